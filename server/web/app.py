"""Every HTTP route."""

from functools import partial

from starlette.applications import Starlette
from starlette.routing import Route

from spider_race.server.settings import Settings
from spider_race.server.web.pages import PAGE_PATHS, Pages


def make_app(settings: Settings, api: list[Route]) -> Starlette:
    pages = Pages(settings)
    routes = [
        Route("/static/{name:path}", pages.static),
        *api,
        *(Route(path, pages.page) for path in PAGE_PATHS),
        # A link that was pasted with a slash at its end still opens.
        *(Route(f"{path}/", pages.page) for path in PAGE_PATHS[1:]),
        Route("/{rest:path}", partial(pages.page, status=404)),
    ]
    return Starlette(routes=routes)
