"""The inner loop of simulation: a candidate, a random deal, and some static replies."""

from collections.abc import Sequence

import cython
from cython.cimports.libc.stdint import uint8_t, uint64_t
from cython.cimports.libc.string import memcpy
from cython.cimports.tilehouse.engine.judge.kernel.appraiser import Appraiser
from cython.cimports.tilehouse.engine.judge.kernel.model import Verdict, chance_from, logistic
from cython.cimports.tilehouse.engine.moves.kernel.arena import SlotBoard
from cython.cimports.tilehouse.engine.moves.kernel.board import lay_play, load_board
from cython.cimports.tilehouse.engine.moves.kernel.model import (
    POINT,
    RACK,
    Move,
    MoveIn,
    add_to_rack,
)
from cython.cimports.tilehouse.engine.moves.kernel.player import Player
from cython.cimports.tilehouse.engine.moves.kernel.rules import CompiledPosition
from cython.cimports.tilehouse.engine.moves.kernel.slots import copy_position, list_slots
from cython.cimports.tilehouse.engine.simulation.kernel.game import (
    choose_move,
    deal,
    list_unseen,
    take_turn,
)
from cython.cimports.tilehouse.engine.simulation.kernel.race import Race
from cython.cimports.tilehouse.engine.simulation.kernel.seats import (
    MOST_LEADS,
    MOST_TILES,
    SEATS,
    Game,
    random_below,
)
from cython.cimports.tilehouse.words.kernel.bits import scramble

# The lead that wins as many games as a search does over one static move, with up to SMALL_BAG tiles
# in the bag. With more it falls in proportion. Seat 0 searches as `closing` does, and the other is
# taken to simulate two plies.
SEARCH_GAINS = cython.declare(cython.int[2], [11, 6])
SMALL_BAG = cython.declare(cython.int, 6)


@cython.final
@cython.cclass
class Playouts:
    """Plays on from one position, as seat 0. For one thread at a time."""

    player: Player
    plies: cython.int
    owners: tuple[bytes, ...]
    pool: cython.p_const_uchar
    in_pool: cython.int
    leaves: cython.p_const_uchar
    leave_limits: cython.p_const_int
    leave_count: cython.int
    rest: uint8_t[MOST_TILES]  # for the pool less a leave, and for the unseen tiles
    curves: cython.p_const_double
    curve_count: cython.int
    start: Game
    game: Game
    after: SlotBoard  # the candidate has been played
    later: SlotBoard
    kept: cython.int[SEATS]  # what each seat's last leave is worth
    appraiser: Appraiser
    race: Race
    doubt: cython.double  # 0 unless the playouts are those of a late turn
    verdict: Verdict  # on the last move of the playout
    lead_count: cython.int
    leads: cython.int[MOST_LEADS]  # each is added to the spread, and has its own wins
    wins: cython.double[MOST_LEADS]
    spreads: cython.double

    def __init__(
        self,
        player: Player,
        compiled: CompiledPosition,
        racks: Sequence[bytes],
        scores: Sequence[int],
        scoreless_turns: int,
        pool: bytes,
        curves: bytes,
        plies: int,
    ) -> None:
        """`pool` is what lies on no known rack. `curves` has two doubles for each unseen count."""
        self.player, self.plies, self.owners = player, plies, (pool, curves)
        self.pool, self.in_pool, self.lead_count = pool, len(pool), 1
        self.curves = cython.cast(cython.p_double, cython.cast(cython.p_char, curves))
        self.curve_count = len(curves) // (2 * cython.sizeof(cython.double))
        self.start.seats, self.start.scoreless_turns = len(racks), scoreless_turns
        self.game.rack_size = compiled.rules.rack_size
        seat: cython.int
        for seat in range(self.start.seats):
            self.start.scores[seat] = scores[seat]
            for symbol in racks[seat]:
                add_to_rack(self.start.racks + seat, symbol)
        load_board(compiled.rules, cython.address(player.position.board), compiled.squares)
        list_slots(compiled.rules, player.search.words, cython.address(player.position))

    def draw_leaves_from(self, leaves: bytes, limits: bytes) -> None:
        """The last seat then holds one of these in each deal, beside its known tiles.

        A leave is its size and RACK symbols, all from the pool. `limits` has an int for each:
        the running sum of their weights.
        """
        self.owners += (leaves, limits)
        self.leaves, self.leave_count = leaves, len(leaves) // (1 + RACK)
        self.leave_limits = cython.cast(cython.p_int, cython.cast(cython.p_char, limits))

    def judge_by(self, appraiser: Appraiser) -> None:
        """For two seats. It then judges where each playout stops, in place of the curves."""
        self.appraiser = appraiser

    def end_by(self, race: Race | None, doubt: float) -> None:
        """For a late turn of two seats. A race estimates each endgame, in place of static play.

        `doubt` is the lead after an endgame that counts as a 73% chance.
        """
        self.race, self.doubt = race, doubt

    def chances(
        self, moves: bytes, seed: uint64_t, deals: cython.int, leads: Sequence[int]
    ) -> list[float]:
        """For each packed move in turn, its winning chance with each of these head starts."""
        self.lead_count = min(len(leads), MOST_LEADS)
        for at in range(self.lead_count):
            self.leads[at] = leads[at]
        found, first = [], cython.cast(MoveIn, cython.cast(cython.p_char, moves))
        for index in range(len(moves) // cython.sizeof(Move)):
            with cython.nogil:
                self.try_move(first + index, seed, deals)
            for at in range(self.lead_count):
                found.append(self.wins[at] / deals)
        self.lead_count, self.leads[0] = 1, 0
        return found

    def run(
        self, moves: Sequence[bytes], seed: uint64_t, deals: cython.int
    ) -> list[tuple[float, float]]:
        """For each move, its winning chances and its spreads, summed over the same deals."""
        packed = b"".join(moves)
        move = cython.declare(Move)
        source: cython.p_const_char = packed
        count: cython.int = len(moves)
        sums = bytearray(2 * count * cython.sizeof(cython.double))
        out = cython.cast(cython.p_double, cython.cast(cython.p_char, sums))
        with cython.nogil:
            for index in range(count):
                memcpy(cython.address(move), source, cython.sizeof(Move))
                source += cython.sizeof(Move)
                self.try_move(cython.address(move), seed, deals)
                out[2 * index], out[2 * index + 1] = self.wins[0], self.spreads
        return [(out[2 * index], out[2 * index + 1]) for index in range(count)]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def try_move(self, move: MoveIn, seed: uint64_t, deals: cython.int) -> cython.void:
        rules, after = self.player.search.rules, cython.address(self.after)
        copy_position(rules, after, cython.address(self.player.position))
        if move.length:
            lay_play(rules, cython.address(after.board), move)
        list_slots(rules, self.player.search.words, after)
        self.spreads = 0
        for at in range(self.lead_count):
            self.wins[at] = 0
        for number in range(deals):
            self.deal_again(scramble(seed + number))
            self.make(move, cython.address(self.player.position), self.plies)
            self.play_on()
            self.judge()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def deal_again(self, random_state: uint64_t) -> cython.void:
        game = cython.address(self.game)
        game.random_state, game.turn, game.over = random_state, 0, False
        game.seats, game.scoreless_turns = self.start.seats, self.start.scoreless_turns
        for seat in range(game.seats):
            game.scores[seat] = self.start.scores[seat]
            game.racks[seat] = self.start.racks[seat]
            self.kept[seat] = 0
        if self.leave_count:
            deal(game, self.rest, self.hand_out(self.random_leave()), 1)
        else:
            deal(game, self.pool, self.in_pool, 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def random_leave(self) -> cython.p_const_uchar:
        low: cython.int = 0
        high: cython.int = self.leave_count - 1
        drawn = random_below(cython.address(self.game.random_state), self.leave_limits[high])
        while low < high:
            middle = (low + high) // 2
            if self.leave_limits[middle] > drawn:
                high = middle
            else:
                low = middle + 1
        return self.leaves + low * (1 + RACK)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def hand_out(self, leave: cython.p_const_uchar) -> cython.int:
        """Returns how many tiles are left in `rest`."""
        left = self.in_pool
        memcpy(self.rest, self.pool, left)
        for index in range(1, 1 + leave[0]):
            at = 0
            while self.rest[at] != leave[index]:
                at += 1
            left -= 1
            self.rest[at] = self.rest[left]
            add_to_rack(self.game.racks + self.game.seats - 1, leave[index])
        return left

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def make(
        self, move: MoveIn, position: cython.pointer[SlotBoard], replies: cython.int
    ) -> cython.void:
        game = cython.address(self.game)
        bag_lasts: cython.bint = game.in_bag > (move.count if move.length else 0)
        if self.appraiser is not None and replies == 0 and bag_lasts:
            unseen = list_unseen(game, self.rest)
            self.appraiser.look(cython.address(position.board), self.rest, unseen, game.in_bag)
            self.verdict = self.appraiser.appraise(game.racks + game.turn, move)
        self.kept[game.turn] = move.equity - move.score * POINT
        take_turn(self.player.search.rules, game, move)
        if self.doubt:
            # Each seat draws from its own end, so that the moves tried share more of their luck.
            for at in range(game.in_bag // 2):
                other = game.in_bag - 1 - at
                game.bag[at], game.bag[other] = game.bag[other], game.bag[at]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def play_on(self) -> cython.void:
        """Once the bag is empty, leaves and tables mean little, so the game is played out."""
        rules, game = self.player.search.rules, cython.address(self.game)
        position, later = cython.address(self.after), cython.address(self.later)
        plies = self.plies
        move: MoveIn = cython.NULL
        while not game.over and (plies > 0 or not game.in_bag):
            if move and move.length:
                if position != later:
                    copy_position(rules, later, position)
                    position = later
                lay_play(rules, cython.address(position.board), move)
            if self.race is not None and self.race.finish(game, position):
                return
            if self.doubt and game.in_bag:
                gain: cython.int = SEARCH_GAINS[game.turn] * SMALL_BAG
                game.scores[game.turn] += gain // max(game.in_bag, SMALL_BAG)
            move = choose_move(self.player, game, position)
            plies -= 1
            self.make(move, position, plies)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def judge(self) -> cython.void:
        game = cython.address(self.game)
        standings = cython.declare(cython.double[SEATS], [0, 0, 0, 0])
        for seat in range(game.seats):
            standings[seat] = game.scores[seat] + (
                0 if game.over else self.kept[seat] * 1.0 / POINT
            )
        spread: cython.double = standings[0] - standings[1]
        for seat in range(2, game.seats):
            spread = min(spread, standings[0] - standings[seat])
        self.spreads += spread
        for at in range(self.lead_count):
            self.wins[at] += self.chance(spread + self.leads[at])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def chance(self, spread: cython.double) -> cython.double:
        game = cython.address(self.game)
        if self.doubt and not game.in_bag:
            return logistic(spread / self.doubt)
        if game.over:
            return 1.0 if spread > 0 else 0.5 if spread == 0 else 0.0
        if self.appraiser is not None:
            verdict = cython.address(self.verdict)
            return chance_from(verdict, spread) if game.turn else 1 - chance_from(verdict, -spread)
        curve = self.curves + 2 * min(game.in_bag + game.rack_size, self.curve_count - 1)
        lead: cython.double = curve[0] if game.turn == 0 else -curve[0]
        return logistic((spread + lead) / curve[1])
