"""A page whose table is laid out by the test."""

from tests.browser.cards import at_rest, stored
from tests.browser.link import visit_linked

PHONE = {"size": (360, 640), "has_touch": True, "is_mobile": True}
CALM = {"reduced_motion": "reduce"}
STOCK = " ".join(["2S"] * 10)


def run(suit, ranks="KQJT98765432A"):
    return " ".join(rank + suit for rank in ranks)


async def staged(visit, game, query="", **how):
    """A practice game with this table in place of its own. Unless asked to, nothing flies."""
    how = CALM | how
    page, link = await visit_linked(visit, f"/deal/13?suits=4{query}", game, **how)
    await stored(page)
    await at_rest(page)
    return page, link


def actions(link):
    return [act["action"] for act in link.acts]
