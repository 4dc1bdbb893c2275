"""A real nginx before a real node: the manual's block, and the usual mistakes in it."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from urllib.request import urlopen

import pytest
from websockets import InvalidStatus
from websockets.sync.client import connect

from benchmarks.faults.program import ROOT
from spider_race.protocol.client import Client
from tests.hosting.processes import eventually, finish_the_race, open_a_race
from tests.ports import free_port

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
BLOCK = (ROOT / "deploy" / "nginx.conf").read_text()
# No outgoing socket has this address, so none can take the port before nginx does.
HOST = "127.0.3.1"

pytestmark = pytest.mark.skipif(not NGINX, reason="It needs nginx.")


@contextmanager
def nginx(folder, block, node):
    port = free_port()
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;"
        + "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        + f"server {{ listen {HOST}:{port};\n{block.replace('http://127.0.0.1:8000', node.url)}}}}}"
    )
    (folder / "nginx.pid").unlink(missing_ok=True)
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually((folder / "nginx.pid").exists)
            yield f"http://{HOST}:{port}"
        finally:
            process.terminate()


def as_a_page(url):
    """Whether the socket opens, and what the server says when the page asks why not."""
    try:
        with connect(f"ws{url.removeprefix('http')}/ws", origin=url):
            opened = True
    except InvalidStatus:
        opened = False
    with urlopen(f"{url}/api/socket?origin={url}") as answer:
        return opened, json.load(answer)


def without(*words):
    return "\n".join(line for line in BLOCK.splitlines() if not any(w in line for w in words))


async def test_the_manuals_block_carries_a_race_and_each_mistake_is_named(own_server, tmp_path):
    node = own_server()
    with nginx(tmp_path, BLOCK, node) as url:
        assert as_a_page(url) == (True, {"reason": None, "values": {}})
        await finish_the_race(url, *await open_a_race(url))
        async with Client.connect(url) as ada:
            await ada.create_room()
            assert ada.entry.invitation.link.startswith(url)
    assert node.log == ""

    for block, host in (
        (BLOCK.replace("$http_host", "$host"), HOST),
        (without("header Host"), node.url.removeprefix("http://")),
    ):
        with nginx(tmp_path, block, node) as url:
            named = {"reason": "host", "values": {"page": url, "host": host}}
            assert as_a_page(url) == (False, named)
    (line,) = node.log.splitlines()
    assert "proxy_set_header Host $http_host;" in line

    for block in (without("Upgrade", "Connection"), without("Connection")):
        with nginx(tmp_path, block, node) as url:
            assert as_a_page(url) == (False, {"reason": "upgrade", "values": {}})
    _, line = node.log.splitlines()
    assert "proxy_set_header Upgrade $http_upgrade;" in line


def test_a_proxy_that_is_not_believed_is_named(own_server, tmp_path):
    node = own_server(trusted_proxies="none")
    with nginx(tmp_path, BLOCK, node) as url:
        assert as_a_page(url)[0]
    (line,) = node.log.splitlines()
    assert "SPIDER_RACE_TRUSTED_PROXIES" in line


@pytest.mark.parametrize("origin", ["http://a%0AERROR", "http://a%1B[2J", "null"])
def test_only_an_origin_reaches_the_log(server, origin):
    assert server.json(f"/api/socket?origin={origin}") == {"reason": None, "values": {}}
