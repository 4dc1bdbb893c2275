import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_examples_of_the_client_run(server):
    examples = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/client.md").read_text("utf-8"), re.S
    )
    race, engine = (
        subprocess.check_output([sys.executable, "-c", example, server.url], text=True, timeout=120)
        for example in examples
    )
    assert "wrong_rank" in race
    assert race.endswith("1 North 499\n2 South 500\n")
    assert "6>4" in engine


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
