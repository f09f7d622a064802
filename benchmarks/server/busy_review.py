"""How long a review takes to open, on an idle site and beside games against the champion."""

import threading
import time
from contextlib import ExitStack
from typing import Any

from benchmarks.server.running import new_database, new_parser, serving, spread
from tests.review.scrabble.games import played
from tests.site.moves import best_move
from tests.site.players import Player, seat_all
from tests.site.studying import upload


def keep_the_champion_busy(player: Player, stop: threading.Event) -> None:
    """Answers each of its moves at once."""
    (page,) = seat_all([player], bots=["champion"])
    while not stop.is_set():
        table = page.until(lambda table: table["waiting_on"] != [1])
        if table["status"] != "running":
            (page,) = seat_all([player], bots=["champion"])
        elif table["you"] in table["waiting_on"]:
            page.act(**best_move(page.view))
            page.refresh()


def open_reviews(student: Player, paths: list[str]) -> str:
    seconds = []
    for path in paths:
        began = time.perf_counter()
        student.ask("GET", path)
        seconds.append(time.perf_counter() - began)
    return spread(seconds)


def main() -> None:
    parser = new_parser(__doc__, with_postgres=False)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--reviews", type=int, default=5)
    options = parser.parse_args()
    count, stop = options.reviews, threading.Event()
    with ExitStack() as stack:
        server: Any = stack.enter_context(serving(stack.enter_context(new_database(None))))
        student, *players = (
            stack.enter_context(Player(server, f"Player {n}")) for n in range(options.games + 1)
        )
        paths = [upload(student, played(seed)) for seed in range(2 * count + 1)]
        print(f"The first review, which loads the engine: {open_reviews(student, paths[:1])}")
        print(f"On an idle site: {open_reviews(student, paths[1 : count + 1])}")
        games = [threading.Thread(target=keep_the_champion_busy, args=(p, stop)) for p in players]
        for game in games:
            game.start()
        try:
            time.sleep(15)
            print(f"Beside {options.games} games: {open_reviews(student, paths[count + 1 :])}")
        finally:
            stop.set()
            for game in games:
                game.join()


if __name__ == "__main__":
    main()
