"""Whole games between the two simplest bots, played in compiled code."""

import random
import threading
from collections.abc import Callable
from dataclasses import dataclass

from tilehouse.engine.moves.search import Engine
from tilehouse.engine.simulation.kernel.duel import Duel
from tilehouse.engine.workers import Workers
from tilehouse.errors import InputError
from tilehouse.games.scrabble.layout import Layout
from tilehouse.games.scrabble.variant import load_layout

_GAMES_A_TASK = 16


@dataclass(frozen=True)
class Policy:
    """Takes the highest equity on each turn, or if greedy the highest score."""

    engine: Engine
    greedy: bool = False


def self_play(
    policies: tuple[Policy, Policy],
    games: int,
    *,
    seed: int | None = None,
    threads: int = 1,
    stop: threading.Event | None = None,
    on_progress: Callable[[int], object] = lambda _done: None,
    layout: Layout | None = None,
) -> list[tuple[int, int]]:
    """The final scores of each game, in the order of the policies, which take turns to start.

    The seed fixes the games, however many threads play them. After `stop` the list is shorter.
    """
    one, other = (policy.engine for policy in policies)
    if one.tile_set.kinds != other.tile_set.kinds:
        raise InputError("The two bots need the same tile set.")
    board = layout or load_layout()
    tiles = one.alphabet.rack(one.tile_set.all_tiles())
    rng = random.Random(seed)

    def new_duel() -> Duel:
        first, second = (each.engine.player(board, greedy=each.greedy) for each in policies)
        return Duel(first, second, tiles)

    def play(duel: Duel, seeds: list[int]) -> list[tuple[int, int]]:
        return [duel.play(seed, number % 2) for number, seed in enumerate(seeds)]

    tasks = (
        [rng.getrandbits(64) for _ in range(min(_GAMES_A_TASK, games - done))]
        for done in range(0, games, _GAMES_A_TASK)
    )
    scores: list[tuple[int, int]] = []
    with Workers(threads, new_duel) as workers:
        for played in workers.run(play, tasks, stop.is_set if stop else bool):
            scores += played
            on_progress(len(scores))
    return scores
