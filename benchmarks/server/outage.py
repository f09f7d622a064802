"""Plays a game of each kind in Firefox, through a crash, and times each page's return."""

import json
import time
from pathlib import Path
from typing import Any

from benchmarks.server.firefox import ENTER, Window, running_firefox
from benchmarks.server.running import new_database, new_parser, serving
from tests.browser.dabble_table import keys_for, solve
from tests.site.hosting import wait_for
from tests.site.moves import best_move

_BANNER = ".table-offline"


class Game:
    """Against the weakest bot, by the mouse and the keyboard."""

    def __init__(self, window: Window, url: str, kind: str) -> None:
        self.window, self.kind = window, kind
        window.go(url)
        self._ask("PUT", "/me", {"name": "Ann"})
        body = {"game": kind, "seats": ["me", "beginner"], "options": {}}
        self._id = self._ask("POST", "/tables", body)["id"]
        window.go(f"{url}/t/{self._id}")

    @property
    def table(self) -> Any:
        return self._ask("GET", f"/tables/{self._id}")["table"]

    def take_turn(self) -> bool:
        """Waits for one first. False once the game is over."""
        table = wait_for(self._table_on_turn, "a turn")
        if table["status"] != "running":
            return False
        (self._play_scrabble if self.kind == "scrabble" else self._play_dabble)(table["view"])
        wait_for(lambda: self._has_answered(table["decision"]), "the turn to be taken")
        return True

    def _table_on_turn(self) -> Any:
        time.sleep(0.3)
        table = self.table
        is_counting_down = table["view"].get("phase") == "countdown"
        is_on_turn = table["you"] in table["waiting_on"] and not is_counting_down
        return table if is_on_turn or table["status"] != "running" else None

    def _has_answered(self, decision: int) -> bool:
        table = self.table
        return table["decision"] != decision or table["you"] not in table["waiting_on"]

    def _play_scrabble(self, view: Any) -> None:
        window, move = self.window, best_move(view)
        wait_for(lambda: window.count(".history-line") == len(view["history"]), "the last play")
        if move["type"] == "place":
            window.click(".play-box input")
            window.type(_notation(move["placements"]) + ENTER)
        else:
            window.click(".turn-buttons > button:last-of-type")
            window.click("dialog .button-primary")

    def _play_dabble(self, view: Any) -> None:
        window = self.window
        wait_for(lambda: window.count(f".dabble[data-phase={view['phase']}]"), view["phase"])
        time.sleep(1)  # A new screen ignores a press that was meant for the last.
        if view["phase"] != "arrange":
            window.click(".dabble-go button")
            return
        if not window.count(".step .tile"):
            window.click(".word-box input")
            window.type(keys_for(solve(view["hand"]["rack"]).rows))
        window.click(".rack-actions > button:last-of-type")

    def _ask(self, method: str, path: str, body: object = None) -> Any:
        headers = {"Content-Type": "application/json"}
        request = {"method": method, "headers": headers, "body": body and json.dumps(body)}
        return self.window.evaluate(f"(await fetch('/api{path}', {json.dumps(request)})).json()")


def _notation(placements: list[Any]) -> str:
    first, last = placements[0], placements[-1]
    row, column = first["row"] + 1, chr(ord("A") + first["column"])
    along = "column" if first["row"] == last["row"] else "row"
    tiles = {new[along]: new["tile"] for new in placements}
    word = "".join(tiles.get(step, ".") for step in range(first[along], last[along] + 1))
    return f"{row}{column} {word}" if along == "column" else f"{column}{row} {word}"


def _seconds_to_return(games: list[Game]) -> dict[str, float]:
    began, back = time.perf_counter(), dict[str, float]()

    def all_are_back() -> bool:
        for game in games:
            if game.kind not in back and not game.window.count(_BANNER):
                back[game.kind] = time.perf_counter() - began
        return len(back) == len(games)

    wait_for(all_are_back, "the pages to come back")
    return back


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--firefox", default="firefox-esr", metavar="PROGRAM")
    parser.add_argument("--seconds", type=float, default=120, help="the outage's length")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="save screenshots here")
    arguments = parser.parse_args()

    def picture(moment: str) -> None:
        for game in games if arguments.pictures else ():
            arguments.pictures.mkdir(parents=True, exist_ok=True)
            game.window.save_picture(arguments.pictures / f"{game.kind}-{moment}.png")

    with new_database(arguments.postgres) as url, running_firefox(arguments.firefox) as firefox:
        with serving(url) as server:
            scrabble = Game(Window(firefox, 1280, 800), server.url, "scrabble")
            for _ in range(3):
                scrabble.take_turn()
            dabble = Game(Window(firefox, 360, 640), server.url, "dabble")
            dabble.take_turn()
            wait_for(lambda: dabble.window.count("[data-phase=arrange]"), "the round")
            games = [dabble, scrabble]
            server.process.kill()
        time.sleep(arguments.seconds)
        assert all(game.window.count(_BANNER) for game in games), "A page missed the outage"
        picture("away")
        with serving(url, port=server.port):
            print(f"Firefox {firefox.version}, after an outage of {arguments.seconds:.0f} s:")
            for kind, seconds in _seconds_to_return(games).items():
                print(f"{kind} is back {seconds:.1f} s after the server", flush=True)
            picture("back")
            for game in games:
                while game.take_turn():
                    pass
                table = game.table
                assert table["status"] == "finished", table["status"]
                scores = [player["score"] for player in table["view"]["players"]]
                print(f"{game.kind} was played to its end: {scores}", flush=True)
            time.sleep(2)
            picture("end")
        print(f"Errors in the pages: {firefox.errors}")


if __name__ == "__main__":
    main()
