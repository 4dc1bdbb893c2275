"""A copy of web_client/ that a test may edit."""

import os
import shutil

import pytest

from spider_race.server.web.pages import WEB_CLIENT


@pytest.fixture
def editable_client(tmp_path, monkeypatch):
    """The folder from which each server that the test goes on to start takes its page."""
    package = tmp_path / "source" / "spider_race"
    shutil.copytree(WEB_CLIENT, package / "web_client")
    # The server looks beside itself. The engine stays where it is, or it would be compiled again.
    (package / "server").symlink_to(WEB_CLIENT.with_name("server"))
    monkeypatch.setenv("PYTHONPATH", str(package.parent), prepend=os.pathsep)
    return package / "web_client"
