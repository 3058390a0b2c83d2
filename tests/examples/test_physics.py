"""Runs the example in which ODE moves the bodies."""
import csv
import os
import subprocess
import unittest
from pathlib import Path

BUILD = Path(os.environ["UNDINE_BUILD"]).resolve()


class PhysicsTest(unittest.TestCase):
    def test_the_boat_carries_its_cargo_and_shoves_the_crates(self):
        done = subprocess.run([BUILD / "ode_harbour"], capture_output=True, encoding="utf-8", check=True)
        boat, cargo, *crates = [{key: float(value) for key, value in row.items() if key != "body"}
                                for row in csv.DictReader(done.stdout.splitlines())]
        self.assertAlmostEqual(boat["mean_submerged_volume"], 3 * 7 * 0.3 + 1000 / 1025, delta=0.15)
        self.assertGreater(boat["z"], 20)
        self.assertAlmostEqual(cargo["z"], boat["z"], delta=1)
        self.assertEqual(cargo["mean_submerged_volume"], 0)
        for index, crate in enumerate(crates):
            self.assertAlmostEqual(crate["mean_submerged_volume"], 0.6 * 150 * (index + 1) / 1025, delta=0.02)
        self.assertGreater(max(crate["z"] for crate in crates), 25)


if __name__ == "__main__":
    unittest.main()
