"""Holds many live games of Scrabble, and times each move from its sender to the opponent.

The games begin at all stages of play, and one that ends is followed by its rematch. Beside them
a tenth as many Dabble tables count down to a round, to show how late a timer reaches a page.
"""

import asyncio
import math
import random
import time
from dataclasses import dataclass, field

from pydantic_core import to_jsonable_python

from benchmarks.server import pages, stock
from benchmarks.server.pages import Page, open_table
from benchmarks.server.running import Running, new_database, new_parser, serving, spread
from benchmarks.server.stock import Member
from tilehouse.bots.scrabble.thinking import action_for
from tilehouse.engine.moves.search import engine_for
from tilehouse.games.dabble.options import DabbleOptions
from tilehouse.games.scrabble.board import Board
from tilehouse.games.scrabble.position import Position
from tilehouse.games.scrabble.variant import load_layout
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.words.store import load_words

_MODEL_GAMES = 20
# A new server builds each parser when it first needs it.
_WARM_UP_SECONDS = 5
# A Dabble table waits only a minute for its players, and their sockets take some of that to open.
_READY_SECONDS = 25


def best_move(view: pages.View) -> pages.View:
    """From as little of the view as will do, since this process shares the machine."""
    tiles, board = shipped_tile_set("scrabble", "en"), Board(load_layout(), (*view["squares"],))
    position = Position(board, ((*view["rack"],), ()), (0, 0), 0, tiles)
    return to_jsonable_python(action_for(engine_for(load_words(), tiles).best(position)))


@dataclass
class Run:
    server: Running
    seconds: float
    pace: float
    ends_at: float = 0.0
    moves: list[float] = field(default_factory=list)
    first_moves: list[float] = field(default_factory=list)
    timers: list[float] = field(default_factory=list)
    rematches: int = 0

    async def play(self, seats: list[Page], members: list[Member]) -> None:
        """Moves are due at fixed times, so that a slow server is offered no less."""
        due = time.monotonic() + random.uniform(0, self.pace)
        while due < self.ends_at:
            await asyncio.sleep(due - time.monotonic())
            await self._move(seats)
            if seats[0].table["status"] == "finished":
                seats = await self._rematch(seats, members)
            due += self.pace

    async def count_down(self, seats: list[Page]) -> None:
        page = seats[0]
        dealt = asyncio.create_task(page.until(lambda table: table["view"]["phase"] == "arrange"))
        delay = _WARM_UP_SECONDS + random.uniform(0, min(self.seconds - 4, _READY_SECONDS))
        await asyncio.wait([dealt], timeout=delay)
        for each in seats if page.view["phase"] == "ready" else ():
            await each.act({"type": "ready"})
        self.timers.append(await dealt - page.zero - page.view["began_at"])

    async def _move(self, seats: list[Page]) -> None:
        mover, other = sorted(seats, key=lambda page: page.view["turn"] != page.view["seat"])
        action, turns = best_move(mover.view), len(mover.view["history"])
        sent_at = time.monotonic()
        await mover.act(action)
        seen_at = await other.until(lambda table: len(table["view"]["history"]) > turns)
        is_warm = sent_at > self.ends_at - self.seconds
        (self.moves if is_warm else self.first_moves).append(seen_at - sent_at)
        await mover.until(lambda table: len(table["view"]["history"]) > turns)

    async def _rematch(self, seats: list[Page], members: list[Member]) -> list[Page]:
        path = f"/api/tables/{seats[0].table['id']}/rematch"
        for page, member in zip(seats, members, strict=True):
            answer = await pages.request(self.server.port, "POST", path, member)
            await page.close()
        self.rematches += 1
        return await open_table(self.server.port, answer["id"], members)


async def measure(run: Run, ids: list[str], pairs: list[list[Member]]) -> None:
    server, began = run.server, time.monotonic()
    opening = (open_table(server.port, *table) for table in zip(ids, pairs, strict=True))
    tables = await pages.a_few_at_once(opening)
    for page in (page for seats in tables for page in seats):
        await page.until(lambda table: all(seat["present"] for seat in table["seats"]))
    print(f"{2 * len(ids)} sockets opened on a new server in {time.monotonic() - began:.1f} s")
    # As pages would have by now: the first use builds the routes.
    await pages.request(server.port, "GET", "/api/lobby", pairs[0][0])
    seconds = _WARM_UP_SECONDS + run.seconds
    run.ends_at, cpu = time.monotonic() + seconds, server.cpu_seconds()
    jobs = [
        run.play(seats, pair) if seats[0].table["game"] == "scrabble" else run.count_down(seats)
        for seats, pair in zip(tables, pairs, strict=True)
    ]
    playing = asyncio.gather(*jobs)
    await asyncio.wait([playing], timeout=seconds + 20)
    megabytes = server.megabytes()
    print(f"While warming up: {spread(run.first_moves)}")
    print(f"Move to opponent: {spread(run.moves)}; {run.rematches} rematches")
    print(f"Timer to page:    {spread(run.timers)}")
    print(f"Server: {megabytes:.0f} MB, {(server.cpu_seconds() - cpu) / seconds:.0%} of a core")
    print(f"Faults: {dict(pages.faults) or 'none'}")
    print("All moves were made" if playing.done() and playing.result() else "IT FELL BEHIND")


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--pace", type=float, default=10, help="seconds between a game's moves")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--no-endings", action="store_true", help="leaves games' last moves out")
    parser.add_argument("--pauses", choices=("collector", "python"), help="see pauses.py")
    options = parser.parse_args()
    module = ["benchmarks.server.pauses", options.pauses] if options.pauses else ["tilehouse"]
    random.seed(1)
    # A game's last moves depend on its draws, so this leaves a few to spare.
    left = 4 + math.ceil(options.seconds / options.pace + 0.5) if options.no_endings else 1
    stages = [table for seed in range(_MODEL_GAMES) for table in stock.scrabble_game(seed)[:-left]]
    dabble = stock.new_table("dabble", DabbleOptions(), 0)
    models = random.choices(stages, k=options.games) + [dabble] * (options.games // 10)
    with new_database(options.postgres) as database:
        with stock.stocking(database) as site:
            members = site.members(2 * len(models))
            pairs = [members[n : n + 2] for n in range(0, len(members), 2)]
            ids = site.store(zip(models, pairs, strict=True))
        with serving(database, options.workers, module=module) as server:
            pages.run(measure(Run(server, options.seconds, options.pace), ids, pairs))


if __name__ == "__main__":
    main()
