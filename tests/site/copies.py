"""A copy of web_client/ that a test may edit."""

import shutil

import pytest

from spider_race.server.web.pages import WEB_CLIENT


@pytest.fixture
def editable_client(tmp_path, monkeypatch):
    """The folder from which each server that the test goes on to start takes its page."""
    package = tmp_path / "source" / "spider_race"
    shutil.copytree(WEB_CLIENT, package / "web_client")
    for name in ("engine", "protocol", "server"):
        (package / name).symlink_to(WEB_CLIENT.with_name(name))
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    return package / "web_client"
