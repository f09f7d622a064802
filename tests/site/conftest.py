from contextlib import ExitStack

import pytest

from tests.site.db.databases import KINDS, empty_database
from tests.site.hosting import Server
from tests.site.players import Player


@pytest.fixture(params=KINDS)
def url(request):
    with empty_database(request.param) as made:
        yield made


@pytest.fixture(scope="session", params=KINDS)
def shared_server(request):
    with empty_database(request.param) as made, Server(made, metrics_token="let-me-see") as server:
        yield server


@pytest.fixture
def server(shared_server):
    """Shared between tests, each of which has its own people and tables."""
    shared_server.seed(0)
    return shared_server


@pytest.fixture
def player(server):
    """Makes a player, or without a name a stranger."""
    with ExitStack() as stack:
        yield lambda name=None: stack.enter_context(Player(server, name))


@pytest.fixture
def ann(player):
    return player("Ann")


@pytest.fixture
def bo(player):
    return player("Bo")
