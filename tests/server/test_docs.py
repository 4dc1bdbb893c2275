import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LEAGUE = """
import asyncio, sys
from spider_race.protocol.client import Client
async def main():
    async with Client.connect(sys.argv[1]) as host, Client.connect(sys.argv[1]) as guest:
{}
asyncio.run(main())
"""
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_examples_of_the_client_run(server):
    examples = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/client.md").read_text("utf-8"), re.S
    )
    examples[1] = LEAGUE.format(textwrap.indent(examples[1], " " * 8))
    race, league, engine = (
        subprocess.check_output([sys.executable, "-c", example, server.url], text=True, timeout=120)
        for example in examples
    )
    assert "wrong_rank" in race
    assert race.endswith("1 North 499\n2 South 500\n")
    assert league == "[(1, 1)]\n"
    assert "6>4" in engine


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
