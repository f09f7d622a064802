"""A game of two players for each way that one can end, played by the real rules."""

from dataclasses import replace
from random import Random

from tilehouse.bots.scrabble.thinking import action_for
from tilehouse.engine.moves.search import engine_for
from tilehouse.formats.gcg import record_of
from tilehouse.games.clock import TimeControl
from tilehouse.games.scrabble.actions import (
    AcceptPlay,
    ChallengePlay,
    ResignGame,
    SkipTurn,
    SwapTiles,
)
from tilehouse.games.scrabble.events import Played
from tilehouse.games.scrabble.game import SCRABBLE
from tilehouse.games.scrabble.options import ScrabbleOptions
from tilehouse.words.store import load_words
from tilehouse.words.wordlist import WordList

# By this list every challenge succeeds.
NO_WORDS = WordList.from_words(["ZZZZ"])
CLOCK = TimeControl(3, 5)


class Scripted:
    def __init__(self, seed, names=("Ana Peña", "Ben"), **options):
        options = ScrabbleOptions(**{"clock": None, **options})
        self.names, self.rng, self.now = names, Random(seed), 0.0
        self.words = load_words(None, language=options.language)
        self.events, self.state = [], None
        self._take(SCRABBLE.start(options, 2, self.rng, self.words))

    def act(self, action, seat=None, words=None):
        seat = self.state.turn if seat is None else seat
        return self._take(
            SCRABBLE.decide(self.state, seat, action, self.now, self.rng, words or self.words)
        )

    def play(self, turns=100):
        """Best moves, until somebody goes out."""
        engine = engine_for(self.words, self.state.tile_set)
        while turns and not self.state.result and not self.state.went_out:
            position = SCRABBLE.view(self.state, self.state.turn, self.words).position()
            self.act(action_for(engine.best(position)))
            turns -= 1
        return self

    def answer(self, action, words=None):
        """To the last turn, if that was a play and the game goes on."""
        is_open = isinstance(self.events[-1], Played)
        return self.act(action, words=words) if is_open else self

    def wait(self, seconds):
        self.now += seconds
        return self._take(SCRABBLE.expire(self.state, self.now, self.rng, self.words))

    def stall(self):
        while not self.state.result:
            swap = SwapTiles(self.state.racks[self.state.turn][:2])
            can_swap = len(self.state.bag) >= 7 and self.state.scoreless_turns % 3 == 1
            self.act(swap if can_swap else SkipTurn())
        return self

    def record(self):
        return record_of(self.events, self.names, called_off=self.state.result is None)

    def result(self):
        """The ending, the totals and the winners, with the players in a record's order."""
        first, result = self.events[0].first, self.state.result
        seats = (first, 1 - first)
        totals = tuple(self.state.scores[seat] for seat in seats)
        if result is None:
            return "called_off", totals, ()
        winners = tuple(n for n, seat in enumerate(seats) if result.scores[seat].rank == 1)
        return result.ending, totals, winners

    def _take(self, events):
        for event in events:
            self.events.append(event)
            self.state = SCRABBLE.apply(self.state, event)
        return self


def _overtime_for_both(seed, **options):
    return Scripted(seed, clock=CLOCK, **options).wait(200).play(1).wait(270)


def _leader_resigns(game):
    return game.act(ResignGame(), seat=game.state.scores.index(max(game.state.scores)))


def _out_play_withdrawn(seed):
    game = Scripted(seed, validation="turn").play()
    return game.answer(ChallengePlay(), NO_WORDS)


def _out_player_resigns(seed):
    game = Scripted(seed, validation="point").play()
    return game if game.state.result else game.act(ResignGame(), seat=1 - game.state.turn)


def _withdrawn_six_times(seed):
    game = Scripted(seed, validation="point")
    while not game.state.result:
        game.play(1).answer(ChallengePlay(), NO_WORDS)
    return game


def _challenged_throughout(seed, **options):
    game = Scripted(seed, **options)
    while not game.state.result:
        game.play(3).answer(ChallengePlay())
    return game


def _odd_list_name(seed):
    game = Scripted(seed).play()
    game.events[0] = replace(game.events[0], words_name="#title our club's list. Called off.")
    return game


ENDINGS = {
    "going out": lambda seed: Scripted(seed).play(),
    "going out, doubled": lambda seed: Scripted(seed, ending="double").play(),
    "an out-play accepted": lambda seed: (
        Scripted(seed, validation="turn").play().answer(AcceptPlay())
    ),
    "an out-play challenged for points": lambda seed: (
        Scripted(seed, validation="point").play().answer(ChallengePlay())
    ),
    "an out-play challenged for the turn": lambda seed: (
        Scripted(seed, validation="turn").play().answer(ChallengePlay())
    ),
    "an out-play withdrawn, then going out": lambda seed: (
        _out_play_withdrawn(seed).play().answer(AcceptPlay())
    ),
    "an out-play withdrawn, then skips": lambda seed: _out_play_withdrawn(seed).stall(),
    "bonuses of 10 a word": lambda seed: _challenged_throughout(
        seed, validation="point", challenge_points=10, challenge_per_word=True
    ),
    "turns lost to challenges": lambda seed: _challenged_throughout(seed, validation="turn"),
    "scoreless from the start": lambda seed: Scripted(seed).stall(),
    "scoreless later": lambda seed: Scripted(seed).play(9).stall(),
    "six plays withdrawn": _withdrawn_six_times,
    "overtime, going out": lambda seed: _overtime_for_both(seed).play(),
    "overtime, doubled": lambda seed: _overtime_for_both(seed, ending="double").play(),
    "overtime, scoreless": lambda seed: _overtime_for_both(seed).stall(),
    "overtime, resigning": lambda seed: _overtime_for_both(seed).play(4).act(ResignGame()),
    "a handicap": lambda seed: _overtime_for_both(seed, extra_minutes=(2,), hint_seats=(0,)).play(),
    "resigning at once": lambda seed: Scripted(seed).act(ResignGame()),
    "resigning in the lead": lambda seed: _leader_resigns(Scripted(seed).play(7)),
    "resigning at an out-play": lambda seed: (
        Scripted(seed, validation="point").play().answer(ResignGame())
    ),
    "resigning after going out": _out_player_resigns,
    "a forfeit": lambda seed: Scripted(seed, clock=CLOCK).play(6).wait(3600),
    "a forfeit at once": lambda seed: Scripted(seed, clock=CLOCK).wait(3600),
    "called off": lambda seed: Scripted(seed).play(5),
    "called off at an out-play": lambda seed: Scripted(seed, validation="turn").play(),
    "one name, going out": lambda seed: Scripted(seed, names=("Ann", "Ann")).play(),
    "one name, resigning": lambda seed: _leader_resigns(Scripted(seed, ("Ann", "Ann")).play(4)),
    "odd names": lambda seed: _leader_resigns(Scripted(seed, ("A. 李", "李")).play(4)),
    "an odd word list": _odd_list_name,
    "Spanish, going out": lambda seed: Scripted(seed, language="es").play(),
    "Spanish, resigning": lambda seed: Scripted(seed, language="es").play(15).act(ResignGame()),
}
