"""The cases that `web/src/board/placingCases.test.ts` gives to the page's preview too."""

import json
from pathlib import Path

import pytest

from tilehouse.errors import Refusal
from tilehouse.formats.notation import read_coordinate, read_play, read_tiles
from tilehouse.games.scrabble.board import Board, Placement, Play
from tilehouse.games.scrabble.placing import play_from
from tilehouse.games.tiles import shipped_tile_set, split_tiles

FILE = json.loads(Path(__file__).with_name("placing_cases.json").read_text(encoding="utf-8"))


def answer_to(case):
    tile_set, board = shipped_tile_set("scrabble", case.get("language", "en")), Board.empty()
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
