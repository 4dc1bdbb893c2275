"""The committed project, installed as users install it, and run away from the checkout."""

import subprocess
import sys
import sysconfig
import urllib.request
import venv
from pathlib import Path

import pytest

from benchmarks.faults.program import ROOT
from tests.hosting.processes import finish_the_race, hosting, open_a_race

pytestmark = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="It needs a git clone.")

OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(clone, folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=clone)
    (built,) = folder.glob("*.whl")
    return built


def git_url(clone, _):
    return f"git+{clone.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
async def test_an_installed_copy_serves_the_page_and_a_race(tmp_path, source, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    clone, home = tmp_path / "clone", tmp_path / "venv"
    run("git", "clone", "--quiet", ROOT, clone)
    venv.create(home, symlinks=True)
    # This lends it our libraries. Python does not follow the editable install's own .pth from here.
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    python = home / "bin" / "python"
    run(python, "-m", "pip", "install", "--ignore-installed", *OFFLINE, source(clone, tmp_path))

    found = run(python, "-c", "import spider_race; print(*spider_race.__path__)", cwd=home)
    assert found.strip() == str(packages / "spider_race")
    shipped = (packages / "spider_race").rglob("*")
    wanted = run("git", "ls-files", "engine", "protocol", "server", "web_client", cwd=clone)
    assert {str(file.relative_to(packages / "spider_race")) for file in shipped} >= set(
        wanted.split()
    )

    with hosting(tmp_path / "data", command=home / "bin" / "spider-race", cwd=home) as server:
        with urllib.request.urlopen(server.url) as page:
            assert b"<script" in page.read()
        await finish_the_race(server.url, *await open_a_race(server.url))
