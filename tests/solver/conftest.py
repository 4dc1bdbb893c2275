import pytest

from spider_race.engine.solver.hints import Hinter
from spider_race.engine.solver.solutions import OpenPlayer
from spider_race.server.solving.cache import compile_solver


@pytest.fixture(scope="session", autouse=True)
def compiled():
    compile_solver()


@pytest.fixture(scope="session")
def open_player():
    return OpenPlayer()


@pytest.fixture(scope="session")
def hinter():
    return Hinter()
