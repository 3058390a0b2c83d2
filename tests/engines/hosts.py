"""What the tests inside other hosts share."""
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["UNDINE_BUILD"]).resolve()
ROUTE = ROOT / "tests/bindings/route.json"
CRATE = ROOT / "examples/crate.json"
# An engine may bring its own Mesa, and two versions damage each other's cache of shaders.
OWN_CACHE = {**os.environ, "MESA_SHADER_CACHE_DIR": str(BUILD / "engines_cache")}
SCREEN = ("xvfb-run", "-a", "-s", "-screen 0 1280x720x24")


def run(*words, **options):
    """All that it prints."""
    done = subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", check=False,
                          timeout=1800, **options)
    if done.returncode != 0:
        raise AssertionError(f"{words[0]} ended with {done.returncode}:\n{done.stdout[-4000:]}")
    return done.stdout


def undine(*words, **options):
    return subprocess.run([BUILD / "undine", *words], capture_output=True, encoding="utf-8", check=True,
                          **options).stdout.strip()


def crate_report():
    """What each host's example prints: the command's crate and hash after ten seconds."""
    place = undine("simulate", CRATE, "--duration", "10", "--every", "10").splitlines()[-1].split(",")[2:5]
    return f"crate {' '.join(f'{float(each):.4f}' for each in place)}\nhash {undine('hash', CRATE, '--time', '10')}\n"
