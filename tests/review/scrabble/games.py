"""Seeded games between our own bots, to be reviewed."""

from functools import cache

from tilehouse import scrabble
from tilehouse.formats.gcg import read_gcg, transcribe
from tilehouse.review.scrabble.game import quick_review
from tilehouse.words.store import load_words

WORDS = load_words(None)


@cache
def played(seed, levels=("casual", "keen"), language="en"):
    names = ["Ann", "Ben", "Cy"][: len(levels)]
    game, turn = scrabble.Game(names, seed=seed, language=language), 0
    while not game.is_over:
        game.play(game.position().bot_move(levels[turn % len(levels)], seed=turn))
        turn += 1
    return game.gcg()


@cache
def reviewed(seed):
    return quick_review(transcribe(read_gcg(played(seed))), WORDS)
