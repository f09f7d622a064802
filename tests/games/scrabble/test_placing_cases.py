"""The cases that `web/src/scrabble/rules/placingCases.test.ts` gives to the page's preview too."""

import json
from pathlib import Path

import pytest
from pydantic_core import to_jsonable_python

from tilehouse.errors import Refusal
from tilehouse.formats.notation import read_coordinate, read_play, read_tiles
from tilehouse.games.scrabble.board import Board, Placement, Play
from tilehouse.games.scrabble.layout import Layout
from tilehouse.games.scrabble.placing import play_from
from tilehouse.games.scrabble.variant import load_layout, load_variant
from tilehouse.games.tiles import shipped_tile_set, split_tiles
from tilehouse.site.words.wire import LanguageInfo
from tilehouse.words.language import known_language

FILE = json.loads(Path(__file__).with_name("placing_cases.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def made_up_home(monkeypatch):
    monkeypatch.setenv("TILEHOUSE_HOME", str(Path(__file__).parents[2] / "home"))


def answer_to(case):
    variant = load_variant(case.get("variant", "standard"), case.get("language", "en"))
    tile_set, board = variant.tile_set, Board.empty(variant.layout)
    for square, word in map(str.split, case.get("board", [])):
        board = board.with_play(Play(*read_coordinate(square), read_tiles(word, tile_set)))
    try:
        if "play" in case:
            play = read_play(case["play"], board, tile_set)
        else:
            laid = [Placement(*read_coordinate(at)[:2], tile) for at, tile in case["tiles"].items()]
            play = play_from(board, laid, tile_set)
    except Refusal as refusal:
        named = {key: fact for key, fact in refusal.facts.items() if key in ("square", "tile")}
        return {"refusal": refusal.code, **named}
    return {"words": list(board.words(play)), "score": board.score(play, tile_set)}


@pytest.mark.parametrize("case", FILE["cases"], ids=lambda case: case["name"])
def test_the_server_gives_the_answer(case):
    answer = ("words", "score", "refusal", "square", "tile")
    assert answer_to(case) == {key: case[key] for key in answer if key in case}


@pytest.mark.parametrize("language", FILE["values"])
def test_the_file_has_the_shipped_tile_values(language):
    groups = FILE["values"][language].items()
    values = {tile: value for tiles, value in groups for tile in split_tiles(tiles)}
    tile_set = shipped_tile_set("scrabble", language)
    assert values == {letter: tile_set.value(letter) for letter in tile_set.letters}


@pytest.mark.parametrize("case", FILE["folding"], ids=lambda case: case["typed"])
def test_the_server_folds_typed_text(case):
    assert known_language(case["language"]).fold(case["typed"]) == case["folded"]


def test_the_file_has_the_boards_and_alphabets_that_the_server_has():
    for name, saved in FILE["variants"].items():
        assert load_layout(name) == Layout(**saved | {"rows": tuple(saved["rows"])})
    for saved in FILE["languages"]:
        sent = to_jsonable_python(LanguageInfo.of(known_language(saved["code"])))
        assert saved == {key: sent[key] for key in saved}
