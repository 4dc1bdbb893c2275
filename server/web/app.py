"""Every HTTP route."""

from functools import partial

from starlette.applications import Starlette
from starlette.routing import Route

from spider_race.server.node.node import Node
from spider_race.server.web.api import api_routes
from spider_race.server.web.pages import PAGE_PATHS, Pages


def make_app(node: Node) -> Starlette:
    pages = Pages(node.settings)
    routes = [
        Route("/static/{name:path}", pages.static),
        *api_routes(node),
        *(Route(path, pages.page) for path in PAGE_PATHS),
        # A link that was pasted with a slash at its end still opens.
        *(Route(f"{path}/", pages.page) for path in PAGE_PATHS[1:]),
        Route("/{rest:path}", partial(pages.page, status=404)),
    ]
    return Starlette(routes=routes)
