"""Many Dabble tables whose timers end in the same second: how soon each page has its result."""

import asyncio
import time

from benchmarks.server import pages, stock
from benchmarks.server.pages import Page, open_table
from benchmarks.server.running import new_database, new_parser, serving, spread
from benchmarks.server.stock import Member
from tests.site.moves import best_rows
from tilehouse.games.dabble.options import DabbleOptions
from tilehouse.games.dabble.waiting import GRACE

_MODEL_DEALS = 20


async def play_round(page: Page) -> tuple[float, float]:
    """Lays some words and lets the time run out. Gives when it did, and when the result came."""
    await page.until(lambda table: table["view"]["phase"] == "arrange")
    ends_at = page.view["ends_at"]
    await asyncio.sleep(5)
    await page.act(best_rows(page.view, words=5 - page.view["seat"]))
    shown_at = await page.until(lambda table: table["view"]["phase"] in ("swap", "result", "over"))
    return page.zero + ends_at, shown_at


async def measure(port: int, ids: list[str], groups: list[list[Member]]) -> None:
    opening = (open_table(port, *table) for table in zip(ids, groups, strict=True))
    tables = await pages.a_few_at_once(opening)
    for page in (page for seats in tables for page in seats[1:]):
        await page.act({"type": "ready"})
        await page.until(lambda table: table["you"] not in table["waiting_on"])
    began = time.monotonic()
    for seats in tables:
        await seats[0].act({"type": "ready"})
    rounds = await asyncio.gather(*(play_round(page) for seats in tables for page in seats))
    ends, shown = zip(*rounds, strict=True)
    print(f"{len(ids)} timers ended within {max(ends) - min(ends):.2f} s, ", end="")
    print(f"{min(ends) - began:.0f} s after the start")
    print(f"Timer at zero to result, with the rules' {GRACE:.0f} s of grace: ", end="")
    print(spread([shown_at - end for end, shown_at in rounds]))
    print(f"First timer at zero to last result: {max(shown) - min(ends):.2f} s")
    print(f"Faults: {dict(pages.faults) or 'none'}")


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seats", type=int, default=2)
    options = parser.parse_args()
    seats = options.seats
    deals = [stock.new_table("dabble", DabbleOptions(), n, seats) for n in range(_MODEL_DEALS)]
    best_rows({"hand": {"rack": deals[0].state.players[0].rack, "draft_number": 0}})  # Warms up.
    with new_database(options.postgres) as database:
        with stock.stocking(database) as site:
            groups = [site.members(seats) for _ in range(options.tables)]
            ids = site.store((deals[n % len(deals)], group) for n, group in enumerate(groups))
        with serving(database) as server:
            pages.run(measure(server.port, ids, groups))


if __name__ == "__main__":
    main()
