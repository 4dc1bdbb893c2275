"""Checks the versions of libraries that the project promises to work with.

`wheels`: constraints.txt can be installed, with no compiler, on each Python and platform that the
README names. `lowest`: the lowest versions that pyproject.toml admits pass the server's tests.
Both ask the package index, through uv.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parents[1]
UV = (sys.executable, "-m", "uv", "--quiet", "--system-certs")
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = {
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    # numba's last release for Intel Macs came before Python 3.14.
    "x86_64-apple-darwin": PYTHONS[:3],
    "x86_64-pc-windows-msvc": PYTHONS,
}
TOOLS = ("pytest", "pytest-asyncio", "pytest-timeout")
TESTS = (
    "tests/hosting/test_serve.py",
    "tests/hosting/test_backup.py",
    "tests/server/test_races.py",
)


def missing_wheels(target: tuple[str, str]) -> str:
    platform, python = target
    wanted = ("pyproject.toml", "--extra", "valkey", "--constraint", "constraints.txt")
    where = ("--python-platform", platform, "--python-version", python, "--only-binary", ":all:")
    done = subprocess.run(
        [*UV, "pip", "compile", *wanted, *where], cwd=ROOT, capture_output=True, text=True
    )
    return f"Python {python} on {platform}: {done.stderr}" if done.returncode else ""


def wheels() -> int:
    targets = [(platform, python) for platform, pythons in PLATFORMS.items() for python in pythons]
    with ThreadPoolExecutor(4) as pool:
        problems = list(filter(None, pool.map(missing_wheels, targets)))
    print(*problems, f"{len(targets) - len(problems)} of {len(targets)} have wheels.", sep="\n")
    return bool(problems)


def lowest() -> int:
    with tempfile.TemporaryDirectory() as folder:
        python = f"{folder}/bin/python"
        install = (*UV, "pip", "install", "--python", python, "--only-binary", ":all:")
        for command in (
            (*UV, "venv", "--python", sys.executable, folder),
            (*install, "--resolution", "lowest-direct", "--no-binary", "spider-race", "."),
            (*install, *TOOLS),
            (python, "-m", "spider_race.server.solving.worker", "--compile"),
            (python, "-m", "pytest", "-q", *TESTS),
        ):
            if code := subprocess.call(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": ""}):
                return code
    return 0


if __name__ == "__main__":
    checks = {"wheels": wheels, "lowest": lowest}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    sys.exit(checks[parser.parse_args().check]())
