# mypy: disable-error-code=attr-defined
# The attributes of the class are declared in the .pxd file, which mypy does not read.
"""A quick estimate of an endgame, as a race to go out with the plays that the board has now.

No tile is laid, so it sees plays that block one another, but none that another opens. Whoever goes
out, the change in spread is the difference of the steps' gains, plus a constant.
"""

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.tilehouse.engine.moves.kernel.arena import MOST_SPOTS, SlotBoard
from cython.cimports.tilehouse.engine.moves.kernel.best import find_spots
from cython.cimports.tilehouse.engine.moves.kernel.board import load_board
from cython.cimports.tilehouse.engine.moves.kernel.lookup import block_key, map_knows
from cython.cimports.tilehouse.engine.moves.kernel.model import (
    BLANKED,
    BoardIn,
    RackIn,
    add_to_rack,
    rack_value,
)
from cython.cimports.tilehouse.engine.moves.kernel.player import Player
from cython.cimports.tilehouse.engine.moves.kernel.rules import CompiledPosition
from cython.cimports.tilehouse.engine.simulation.kernel.race import (
    MEMORY_BITS,
    MOST_TRIED,
    Hopefuls,
    Turn,
)
from cython.cimports.tilehouse.engine.simulation.kernel.runners import (
    Area,
    StepIn,
    best_step,
    best_within,
    is_spoiled,
    join,
    line_up,
)
from cython.cimports.tilehouse.engine.simulation.kernel.seats import Game
from cython.cimports.tilehouse.words.kernel.bits import scramble

ENDLESS = cython.declare(cython.int, 1 << 29)
# How many steps are searched on the first turn, on the second, and on later ones.
TRIED = cython.declare(cython.int[3], [MOST_TRIED, 6, 3])
# In points, the hope that lies in going out next turn, and in having a second spot for it.
OUT_NEXT = cython.declare(cython.int, 12)
SECOND_SPOT = cython.declare(cython.int, 8)


@cython.final
@cython.cclass
class Race:
    """For two seats, and one thread at a time. It remembers, since late deals often repeat."""

    def __init__(self, player: Player) -> None:
        self.player = player

    def estimate(self, compiled: CompiledPosition, other_rack: bytes) -> int | None:
        """The mover's change in spread, or None if a rack has too many blanks."""
        game = cython.declare(Game)
        memset(cython.address(game), 0, cython.sizeof(Game))
        game.racks[0] = compiled.rack
        for symbol in other_rack:
            add_to_rack(game.racks + 1, symbol)
        position = cython.address(self.player.position)
        load_board(compiled.rules, cython.address(position.board), compiled.squares)
        return game.scores[0] if self.finish(cython.address(game), position) else None

    def finish(
        self, game: cython.pointer[Game], position: cython.pointer[SlotBoard]
    ) -> cython.bint:
        """Ends the game with the estimate, if the bag is empty and the map knows both racks."""
        rack, other = game.racks + game.turn, game.racks + (1 - game.turn)
        if game.in_bag or not (map_knows(rack) and map_knows(other)):
            return False
        key = _key(cython.address(position.board), self.player.search.rules.size, rack, other)
        memo = self.memory + (key >> (64 - MEMORY_BITS))
        if memo.key != key:
            memo.key, memo.value = key, self.run(position, rack, other)
        game.scores[game.turn] += memo.value
        game.over = True
        return True

    def run(self, position: cython.pointer[SlotBoard], rack: RackIn, other: RackIn) -> cython.int:
        search, board = cython.address(self.player.search), cython.address(position.board)
        rules, mine, theirs = search.rules, self.spots + 0, self.spots + 1
        memset(mine.counts, 0, cython.sizeof(mine.counts))
        memset(theirs.counts, 0, cython.sizeof(theirs.counts))
        # The ways out are quick to find, and often make the other plays needless.
        find_spots(search, position, rack, mine, True)
        whole: cython.int = (1 << rack.count) - 1
        if mine.counts[whole]:
            return mine.best[whole][0].score + 2 * rack_value(rules, other)
        find_spots(search, position, other, theirs, True)
        other_whole: cython.int = (1 << other.count) - 1
        if theirs.counts[other_whole] < MOST_SPOTS:
            find_spots(search, position, other, theirs, False)
        find_spots(search, position, rack, mine, False)
        line_up(self.runners + 0, rules, board, rack, mine)
        line_up(self.runners + 1, rules, board, other, theirs)
        turn = cython.declare(Turn)
        memset(cython.address(turn), 0, cython.sizeof(Turn))
        turn.mover, turn.other = self.runners + 0, self.runners + 1
        turn.hand, turn.other_hand = whole, other_whole
        held: cython.int = rack_value(rules, other) - rack_value(rules, rack)
        return _search(cython.address(turn), -ENDLESS, ENDLESS) + 2 * held


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _key(board: BoardIn, size: cython.int, rack: RackIn, other: RackIn) -> uint64_t:
    key: uint64_t = block_key(rack.tiles, rack.count) + rack.count
    key = scramble(key) + block_key(other.tiles, other.count) + other.count
    for row in range(size):
        line: uint64_t = 0
        for column in range(size):
            line = line * (2 * BLANKED + 1) + board.lanes[row].tiles[column]
        key = scramble(key) + line
    return scramble(key)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _search(turn: cython.pointer[Turn], alpha: cython.int, beta: cython.int) -> cython.int:
    """The mover's gains less the other's, by alpha-beta. Whoever can go out does so."""
    taken = cython.address(turn.taken)
    step: StepIn = best_step(turn.mover, turn.hand, taken)
    if step:
        return step.gain
    hopefuls = cython.declare(Hopefuls)
    best: cython.int = _sort_steps(turn, cython.address(hopefuls))
    reply: Turn = Turn(
        turn.other, turn.mover, turn.other_hand, turn.hand, turn.ply + 1, False, turn.taken
    )
    if not hopefuls.count and best == -ENDLESS:
        if turn.after_a_pass:
            # With nobody out, tiles that are left count once, where the gains reckon on twice.
            return turn.mover.values[turn.hand] - turn.other.values[turn.other_hand]
        reply.after_a_pass = True
        return -_search(cython.address(reply), -beta, -alpha)
    for index in range(hopefuls.count):
        if best >= beta:
            break
        step = hopefuls.steps[index]
        reply.other_hand = turn.mover.hands[turn.hand ^ step.part]
        join(cython.address(reply.taken), taken, cython.address(step.tiles))
        answer = _search(cython.address(reply), step.gain - beta, step.gain - max(alpha, best))
        best = max(best, step.gain - answer)
    return best


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _sort_steps(turn: cython.pointer[Turn], hopefuls: cython.pointer[Hopefuls]) -> cython.int:
    """Returns the best result of the steps that let the other go out, and lists the rest."""
    mover, other, taken = turn.mover, turn.other, cython.address(turn.taken)
    after = cython.declare(Area)
    threat: StepIn = best_within(other, turn.other_hand, taken)
    saved: cython.int = 0  # by spoiling the threat
    if threat:
        join(cython.address(after), taken, cython.address(threat.tiles))
        second: StepIn = best_within(other, turn.other_hand, cython.address(after))
        saved = threat.gain - (second.gain if second else 0)
    best: cython.int = -ENDLESS
    hopefuls.count = 0
    part: cython.int = turn.hand
    while part:
        leave: cython.int = mover.hands[turn.hand ^ part]
        for index in range(mover.counts[part]):
            step: StepIn = mover.steps[part] + index
            if is_spoiled(step, taken):
                continue
            join(cython.address(after), taken, cython.address(step.tiles))
            out: StepIn = best_step(other, turn.other_hand, cython.address(after))
            if out:
                best = max(best, step.gain - out.gain)
                continue
            hope: cython.int = step.gain
            if threat and is_spoiled(threat, cython.address(step.tiles)):
                hope += saved
            out = best_step(mover, leave, cython.address(after))
            if out:
                hope += out.gain + OUT_NEXT + SECOND_SPOT * (mover.counts[leave] > 1)
            else:
                hope += mover.top_gains[leave]
            _offer(hopefuls, step, hope, TRIED[min(turn.ply, 2)])
        part = (part - 1) & turn.hand
    return best


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _offer(
    hopefuls: cython.pointer[Hopefuls], step: StepIn, hope: cython.int, room: cython.int
) -> cython.void:
    at = hopefuls.count
    while at and hopefuls.hopes[at - 1] < hope:
        hopefuls.hopes[at], hopefuls.steps[at] = hopefuls.hopes[at - 1], hopefuls.steps[at - 1]
        at -= 1
    hopefuls.hopes[at], hopefuls.steps[at] = hope, step
    hopefuls.count = min(hopefuls.count + 1, room)
