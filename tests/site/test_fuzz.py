"""No input makes the server fail. The long form is `TILEHOUSE_TEST_FUZZ=20 pytest THIS_FILE`."""

import json
import os
from contextlib import suppress
from random import Random

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter
from schemathesis import GenerationMode
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.site.db import databases
from tests.site.hosting import PATIENCE
from tests.site.moves import next_action
from tests.site.players import Player, seat_all
from tests.site.scene import CGP, idle_app, scene
from tilehouse.site.study.wire import NewSearch
from tilehouse.site.tables.adapters import ADAPTERS
from tilehouse.site.tables.socket_wire import ClientMessage

EFFORT = int(os.environ.get("TILEHOUSE_TEST_FUZZ", "1"))
JUNK = (
    *(None, True, [], {}, [[]], [None], {"type": "x"}),
    *(-1, 0, 15, 20, 2**31, 2**63, -(10**30), 0.5, 1e308, float("nan")),
    *("", " ", "\0", "\ud800", "ß", "İ", "Ñ", "😀", "[RR]", "?", "'", "AB", "x" * 3000),
)
TABLES = [
    ("scrabble", {}),
    ("scrabble", {"validation": "turn", "clock": None}),
    ("dabble", {}),
    ("dabble", {"validation": "challenge", "subject_words": True, "seconds": None}),
]

pytestmark = pytest.mark.timeout(300 * EFFORT)


@pytest.fixture(scope="module", params=databases.KINDS)
def site(request):
    with scene(request.param) as made:
        yield made


def test_schemathesis_finds_no_server_error(site):
    schema = schemathesis.openapi.from_dict(idle_app().openapi())
    failures = []
    for operation in schema.get_all_operations():
        with Player(site.server, "Dee") as dee:
            failures += try_operation(site, operation.ok(), dee)
    assert failures == []


def try_operation(site, operation, dee):
    tables = [site.finished, site.waiting, *(page.table["id"] for page in site.anns.values())]
    modes = [operation.as_strategy(generation_mode=mode) for mode in GenerationMode]
    failures = []

    @settings(
        max_examples=4 * EFFORT, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )
    @given(st.one_of(modes), st.integers().map(Random))
    def send(case, rng):
        # Made-up ids would all stop at "no such table".
        real = site.names | {"table_id": rng.choice(tables)}
        for name in case.path_parameters or ():
            if name in real and rng.random() < 0.8:
                case.path_parameters[name] = real[name]
        player = rng.choice([dee, dee, site.bo]) if "account" not in operation.path else dee
        response = case.call(site.server.url, headers={"Cookie": player.cookie}, timeout=PATIENCE)
        if response.status_code >= 500:
            failures.append((operation.label, case.path_parameters, case.query, case.body))

    send()
    return failures


def test_a_refusal_may_quote_half_a_character(site):
    action = {"type": "place", "placements": [{"row": 7, "column": 7, "tile": "\ud800"}]}
    body = {"content": json.dumps({"action": action})}
    path, kind = f"/api/reviews/u/{site.upload}/turns/0", {"content-type": "application/json"}
    assert site.cy.http.post(path, headers=kind, **body).is_client_error


def made_up(schema, rng, definitions=None):
    """Mostly of the schema's shape, with small numbers and single letters, so that it gets far."""
    definitions = definitions or schema.get("$defs")
    if "$ref" in schema:
        return made_up(definitions[schema["$ref"].rpartition("/")[2]], rng, definitions)
    if rng.random() < 0.03:
        return rng.choice(JUNK)
    if choices := schema.get("oneOf") or schema.get("anyOf"):
        return made_up(rng.choice(choices), rng, definitions)
    if "const" in schema or "enum" in schema:
        return rng.choice(schema.get("enum") or [schema["const"]])
    match schema.get("type"):
        case "object":
            fields = schema.get("properties", {}).items()
            return {name: made_up(field, rng, definitions) for name, field in fields}
        case "array":
            length = rng.choice([0, 1, 1, 2, 5, 7])
            return [made_up(schema.get("items", {}), rng, definitions) for _ in range(length)]
        case "integer" | "number":
            return rng.choice([0, 1, 7, rng.randrange(-1, 22)])
        case "boolean":
            return rng.random() < 0.5
        case "string":
            return rng.choice("AEINRSTae?")
    return None


def spoiled(value, rng):
    """With one part, at any depth, swapped for junk."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(JUNK)
    copy = value.copy()
    key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
    copy[key] = spoiled(value[key], rng)
    return copy


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_no_message_makes_a_table_fail(site, game, options):
    rng = Random(f"{game} {options}")
    messages = TypeAdapter(ClientMessage).json_schema()
    actions = TypeAdapter(ADAPTERS[game].action).json_schema()
    answers, pages = set(), None
    with Player(site.server, "Eve") as eve, Player(site.server, "Fay") as fay:
        for number in range(150 * EFFORT):
            if pages is None or pages[0].refresh()["status"] != "running":
                pages = seat_all([eve, fay], game, options)
            page = rng.choice(pages)
            table, dice = page.refresh(), rng.random()
            message = {"type": "act", "id": f"m{number}", "decision": table["decision"]}
            if dice < 0.35 and table["you"] in table["waiting_on"]:
                action = next_action(table)
                message["action"] = spoiled(action, rng) if dice < 0.2 else action
            elif dice < 0.75:
                message["action"] = made_up(actions, rng)
                if message["action"] == {"type": "resign"} and rng.random() < 0.9:
                    continue
            elif dice < 0.95:
                message = made_up(messages, rng)
            else:
                site.server.advance(rng.choice([3, 30]))
            text = json.dumps(message)
            reply = page.reply_to(text[: rng.randrange(len(text))] if rng.random() < 0.03 else text)
            answers.add(reply.get("problem", {}).get("code", reply["type"]))
    assert "server_error" not in answers
    assert {"ack", "malformed"} < answers


def test_no_message_makes_another_socket_fail(site):
    rng, search = Random(1), {"how": "solve", "cgp": CGP, "words": "english"}
    paths = ["analysis/search", f"reviews/u/{site.upload}/deepen", "lobby/seek/dabble-1-en/x"]
    for path in paths * 5 * EFFORT:
        url, headers = f"ws://127.0.0.1:{site.server.port}/api/{path}", {"Cookie": site.cy.cookie}
        junk = rng.choice(
            [spoiled(search, rng), made_up(TypeAdapter(NewSearch).json_schema(), rng)]
        )
        with connect(url, additional_headers=headers, proxy=None, open_timeout=PATIENCE) as socket:
            with suppress(ConnectionClosed):
                socket.send(rng.choice([json.dumps(junk), rng.randbytes(20)]))
            assert "server_error" not in socket.recv(PATIENCE)
    assert "Traceback" not in site.server.log
