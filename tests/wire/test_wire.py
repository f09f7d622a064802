"""A page that was opened before an upgrade goes on working after it."""

import json
import re
from dataclasses import make_dataclass
from pathlib import Path
from typing import Annotated, Literal

import pytest
from pydantic import Field, TypeAdapter

from tests.wire.breaks import breaks
from tests.wire.current import wire

RELEASES = sorted(Path(__file__).parent.glob("*.json"))
# Limits that a schema now states, on values that the release's own code refused as well.
ALWAYS_REFUSED = re.compile(
    "|".join(
        [
            r"\w+ /api/puzzles/missed\S* takes request: \.(path 0|query game) is narrowed to "
            r"(maxLength 80|pattern \^\[\\w-\]\*\$)",
            r"POST /api/tables takes .*\.(seats\[\]|words|after) is narrowed to maxLength 200",
            r"POST /api/uploads takes .*\.data is narrowed to maxLength 262144",
            r"PUT /api/me takes .*\.name is narrowed to maxLength 4000",
            r"SOCKET .*<set_seat>\.level is narrowed to maxLength 200",
            r"SOCKET .*>\.id is narrowed to (maxLength 40|pattern \^\[A-Za-z0-9_-\]\+\$)",
        ]
    )
)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_all_that_a_released_page_sends_and_reads_is_still_there(release):
    found = breaks(json.loads(release.read_bytes()), wire())
    assert "\n".join(each for each in found if not ALWAYS_REFUSED.fullmatch(each)) == ""


def message(verb, **fields):
    """A field is its type, or its type and default."""
    listed = [(name, *(f if isinstance(f, tuple) else (f,))) for name, f in fields.items()]
    schema = TypeAdapter(make_dataclass("Any", listed)).json_schema()
    return {"parts": {f"it {verb} this": schema}, "shapes": []}


def short(most):
    return Annotated[str, Field(max_length=most)]


@pytest.mark.parametrize(
    ("verb", "old", "new", "found"),
    [
        ("takes", {"a": int}, {}, ".a is gone"),
        ("takes", {}, {"a": int}, ".a is newly required"),
        ("takes", {"a": (int, 0)}, {"a": int}, ".a is newly required"),
        ("takes", {"a": int | None}, {"a": int}, ".a can no longer be null"),
        ("takes", {"a": float}, {"a": int}, ".a is narrowed to type integer"),
        ("takes", {"a": short(9)}, {"a": short(8)}, ".a is narrowed to maxLength 8"),
        ("takes", {"a": str}, {"a": Literal["x", "y"]}, ".a can no longer be string"),
        ("takes", {"a": Literal["x", "y"]}, {"a": Literal["x", "z"]}, ".a can no longer be y"),
        ("takes", {"a": Literal["x"]}, {"a": Literal["y"]}, "<x> can no longer be object"),
        ("takes", {"a": short(8)}, {"a": short(9) | None, "b": (int, 0)}, None),
        ("gives", {"a": int}, {"b": int}, ".a is gone"),
        ("gives", {"a": list[int]}, {"a": list[int | None]}, ".a[] may now be null"),
        ("gives", {"a": tuple[int]}, {"a": tuple[int | str]}, ".a[0] may now be string"),
        ("gives", {"a": Literal["x", "y"]}, {"a": Literal["x", "y", "z"], "b": int}, None),
    ],
)
def test_the_check_tells_a_break_from_an_addition(verb, old, new, found):
    wanted = [f"it {verb} this: {found}"] if found else []
    assert list(breaks(message(verb, **old), message(verb, **new))) == wanted


def test_the_check_misses_no_route():
    assert list(breaks(message("takes"), message("gives"))) == ["it takes this is gone"]
