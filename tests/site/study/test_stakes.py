"""Which questions touch a running game."""

from dataclasses import replace

import pytest

from tests.review.scrabble.games import WORDS, reviewed
from tilehouse.formats.cgp import read_cgp
from tilehouse.games.dabble.rows import lay
from tilehouse.games.dabble.viewing import lone_hand
from tilehouse.games.scrabble.board import Board, Play
from tilehouse.games.scrabble.position import Position
from tilehouse.games.scrabble.variant import STANDARD, load_variant
from tilehouse.games.tiles import shipped_tile_set, split_tiles
from tilehouse.site.study.stakes import can_lay, is_same_game, is_same_hand


def positions(seed):
    return [read_cgp(turn.cgp) for turn in reviewed(seed).turns]


def with_squares(position, squares):
    return replace(position, board=replace(position.board, squares=tuple(squares)))


def disguises(own):
    squares = own.board.squares
    yield own
    yield replace(own.with_rack(own.rack[::-1]), scores=(1, 2), scoreless_turns=3)
    yield own.with_rack(("?", *own.rack[1:]))
    yield own.with_rack(own.rack[:5])
    yield replace(own, racks=own.racks[::-1])
    yield with_squares(own, sum(zip(*own.board.rows, strict=True), ()))
    yield with_squares(own, (tile.swapcase() for tile in squares))
    yield with_squares(own, ("V", *squares[1:]))
    yield with_squares(own, (*squares[15:], *[""] * 15))


def test_a_position_is_known_in_every_disguise():
    for own in positions(1):
        assert all(is_same_game(asked, own) for asked in disguises(own))


def test_a_board_with_a_few_plays_on_it_is_known_without_the_rack():
    game = positions(1)
    assert is_same_game(game[10].with_rack(()), game[10])
    assert is_same_game(game[12], game[10])
    assert not is_same_game(game[1], game[10])


def test_no_turn_of_another_game_is_taken_for_it():
    others = positions(2)
    assert not any(is_same_game(asked, own) for asked in others for own in positions(1))


@pytest.mark.parametrize(
    ("rack", "is_same"),
    [("", False), ("AE", False), ("AEINQUZ", False), ("TSRNIEA", True), ("AEINRSZ", True)],
)
def test_the_empty_board_is_known_only_by_its_rack(rack, is_same):
    own = positions(1)[0].with_rack(tuple("AEINRST"))
    assert is_same_game(own.with_rack(tuple(rack)), own) == is_same


@pytest.mark.parametrize(
    ("word", "rack", "can"),
    [
        ("CATS", "S", True),
        ("CATS", "?", True),
        ("CATS", "CAT", False),
        ("AX", "X", True),
        ("ATE", "E", False),
        ("QI", "IQ", True),
        ("QI", "Q", False),
        ("CHE", "[CH]E", True),
    ],
)
def test_a_word_can_be_laid_from_the_rack_and_one_line(word, rack, can):
    assert can_lay(word, after_cat("es"), split_tiles(rack)) == can


def after_cat(language):
    variant = load_variant(STANDARD, language)
    board = Board.empty(variant.layout).with_play(Play(7, 7, False, tuple("CAT")))
    return Position(board, ((), ()), (0, 0), 0, variant.tile_set)


def test_a_blank_is_two_letters_only_where_the_language_has_such_a_tile():
    assert can_lay("LLO", after_cat("es"), ("?", "O"))
    assert not can_lay("LLO", after_cat("en"), ("?", "O"))


@pytest.mark.parametrize(
    ("letters", "is_same"),
    [
        ("ATDOGFISHMOUSEPLANET"[::-1], True),
        ("MOUSEPLANET?", True),
        ("TENALP", True),
        ("PLANETS", False),
        ("MOUSE", False),
        ("ABCDEFGHIJKLMNOPQRST", False),
    ],
)
def test_a_dabble_rack_is_known_by_half_of_it_or_by_what_is_left(letters, is_same):
    rack = tuple("ATDOGFISHMOUSEPLANET")
    rows = lay(rack, [tuple(word) for word in ("AT", "DOG", "FISH", "MOUSE")])
    hand = lone_hand(rack, rows, shipped_tile_set("dabble", "en"), WORDS)
    assert is_same_hand(letters, hand) == is_same
