"""What the tests inside other engines share."""
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["UNDINE_BUILD"]).resolve()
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
