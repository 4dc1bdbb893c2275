"""Every HTTP route."""

from starlette.applications import Starlette
from starlette.routing import Route

from spider_race.server.settings import Settings
from spider_race.server.web.pages import Pages
from spider_race.server.web.previews import Previews


def make_app(settings: Settings, api: list[Route], previews: Previews) -> Starlette:
    # The pages come last, because they answer every address that is left.
    return Starlette(routes=[*api, *Pages(settings, previews).routes()])
