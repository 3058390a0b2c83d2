"""Runs the example in which a server and two clients share a sea, as three processes."""
import os
import subprocess
import unittest
from pathlib import Path

EXAMPLE = Path(os.environ["UNDINE_BUILD"]).resolve() / "enet_lockstep"


class NetworkTest(unittest.TestCase):
    def start(self, *words):
        peer = subprocess.Popen([EXAMPLE, *words], stdout=subprocess.PIPE, encoding="utf-8")
        self.addCleanup(peer.stdout.close)
        self.addCleanup(peer.kill)
        return peer

    def test_a_late_client_and_one_that_rolls_back_end_on_the_servers_hash(self):
        server = self.start("server")
        port = server.stdout.readline().split()[1]
        peers = [server]
        for role in ("guess", "late"):
            self.assertIn("waiting for a player", server.stdout.readline())
            peers.append(self.start(role, port))
        self.assertEqual([peer.wait(timeout=100) for peer in peers], [0, 0, 0])
        served, guessed, late = [peer.stdout.read().splitlines() for peer in peers]
        self.assertEqual(guessed.count("rolled back 8 steps"), 3)
        self.assertIn("joined at tick 90", late[0])
        self.assertRegex(served[-1], "^hash [0-9a-f]{16}$")
        self.assertEqual([guessed[-1], late[-1]], [served[-1]] * 2)


if __name__ == "__main__":
    unittest.main()
