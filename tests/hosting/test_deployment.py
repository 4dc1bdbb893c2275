import re
import shlex
import shutil

import pytest
import yaml

from benchmarks.faults.program import ROOT
from benchmarks.faults.proxy import adapted
from spider_race.server.hosting.redis_process import DURABLE
from spider_race.server.settings import Settings

COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
SERVICES = COMPOSE["services"]


def test_the_manual_lists_every_setting_with_its_default():
    section = (ROOT / "docs" / "settings.md").read_text()
    listed = dict(re.findall(r"^\| `(\w+)` \| (.+?) \|", section, re.MULTILINE))
    defaults = {name: str(field.default or "none") for name, field in Settings.model_fields.items()}
    assert listed == defaults | {"data_dir": "your user data folder", "trusted_proxies": "loopback"}


def test_the_manual_shows_the_nginx_block_that_is_tested():
    block = (ROOT / "deploy" / "nginx.conf").read_text().partition("\n")[2]
    assert f"```nginx\n{block}```" in (ROOT / "docs" / "deploy.md").read_text()


def test_the_deployed_redis_is_as_durable_as_the_private_one():
    lines = (ROOT / "deploy" / "redis.conf").read_text().splitlines()
    assert dict(filter(None, (shlex.split(line, comments=True) for line in lines))) == DURABLE


def test_only_the_proxy_is_published_and_it_cannot_reach_the_stores():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["caddy"]
    for store in ("redis", "postgres"):
        assert not set(SERVICES["caddy"]["networks"]) & set(SERVICES[store]["networks"])


def test_the_deployed_redis_has_a_memory_limit():
    assert "--maxmemory ${REDIS_MAXMEMORY:-" in SERVICES["redis"]["command"]


def test_the_published_network_has_ipv6_so_that_its_visitors_keep_their_addresses():
    networks = [COMPOSE["networks"][name] or {} for name in SERVICES["caddy"]["networks"]]
    assert [net.get("enable_ipv6") for net in networks if not net.get("internal")] == [True]


def test_the_variables_that_compose_sets_are_settings():
    names = {name.removeprefix("SPIDER_RACE_").lower() for name in SERVICES["node"]["environment"]}
    assert names <= Settings.model_fields.keys()


@pytest.mark.skipif(not shutil.which("caddy"), reason="It needs caddy.")
def test_a_domain_switches_tls_on():
    (server,) = adapted("spider.example.org")["apps"]["http"]["servers"].values()
    assert server["listen"] == [":443"]
    assert "h3" not in server["protocols"], "Compose publishes no UDP port."
    assert server["routes"][0]["match"] == [{"host": ["spider.example.org"]}]
