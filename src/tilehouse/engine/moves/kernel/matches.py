# cython: boundscheck=False, wraparound=False, cdivision=True, infer_types=True
"""The pruned search from Python: one best move, or whole games."""

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.tilehouse.engine.moves.kernel.arena import SlotBoard
from cython.cimports.tilehouse.engine.moves.kernel.best import find_best
from cython.cimports.tilehouse.engine.moves.kernel.board import clear_board, lay_play, load_board
from cython.cimports.tilehouse.engine.moves.kernel.game import Player, choose_move, deal, take_turn
from cython.cimports.tilehouse.engine.moves.kernel.model import Move, MoveIn
from cython.cimports.tilehouse.engine.moves.kernel.rules import Question
from cython.cimports.tilehouse.engine.moves.kernel.seats import Game


@cython.final
@cython.cclass
class Solo:
    """One player's own board. For one thread at a time."""

    player: Player
    position: SlotBoard

    def __init__(self, player: Player) -> None:
        self.player = player

    def best_move(self, question: Question) -> bytes:
        search = cython.address(self.player.search)
        with cython.nogil:
            load_board(question.rules, cython.address(self.position.board), question.squares)
            find_best(
                search,
                cython.address(self.position),
                cython.address(question.rack),
                cython.address(question.outlook),
            )
        return cython.cast(cython.p_char, cython.address(search.best))[: cython.sizeof(Move)]


@cython.final
@cython.cclass
class Duel:
    """Two players with one layout and tile set. For one thread at a time."""

    one: Player
    other: Player
    tiles: bytes
    game: Game
    # Cross-checks depend on the word list, so players with two lists need two boards.
    positions: SlotBoard[2]
    boards: cython.int

    def __init__(self, one: Player, other: Player, tiles: bytes) -> None:
        self.one, self.other, self.tiles = one, other, tiles
        self.boards = 1 if one.search.words == other.search.words else 2

    def play(self, seed: uint64_t, first: cython.int) -> tuple[int, int]:
        """The final scores of a game in which seat `first` starts. The seed fixes the bag."""
        tiles: cython.p_const_uchar = self.tiles
        count: cython.int = len(self.tiles)
        game = cython.address(self.game)
        with cython.nogil:
            memset(game, 0, cython.sizeof(Game))
            game.chance, game.seats, game.turn = seed, 2, first
            deal(game, tiles, count, 0)
            self.play_out()
        return game.scores[0], game.scores[1]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def play_out(self) -> cython.void:
        game = cython.address(self.game)
        rules, other_rules = self.one.search.rules, self.other.search.rules
        position, other_position = self.positions + 0, self.positions + self.boards - 1
        clear_board(rules, cython.address(position.board))
        clear_board(other_rules, cython.address(other_position.board))
        move: MoveIn
        while not game.over:
            if game.turn == 0:
                move = choose_move(self.one, game, position)
            else:
                move = choose_move(self.other, game, other_position)
            take_turn(rules, game, move)
            if move.length:
                lay_play(rules, cython.address(position.board), move)
                if self.boards == 2:
                    lay_play(other_rules, cython.address(other_position.board), move)
