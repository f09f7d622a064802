"""Writes this release's site to tests/releases, where every later release must be able to open it.

Run it once for each release, from the project's root: `python -m scripts.write_release_site`.
"""

import base64
import gzip
import json
import os
import tempfile
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from tests.releases.facts import PASSWORD, facts_of, study_of
from tests.releases.forms import stored_forms
from tests.site.hosting import Server
from tests.site.moves import begin_round, best_rows, mover_first, phony, play_out, take_turn
from tests.site.players import Player, seat_all
from tilehouse import __version__
from tilehouse.site.backup import back_up
from tilehouse.words.store import import_words, load_words
from tilehouse.words.wordlist import WordList

FOLDER = Path(__file__).parents[1] / "tests" / "releases" / __version__
RECORD = """#title Año nuevo
#player1 Cy Cy
#player2 Di Di
>Cy: AEJKOST 8G AT +4 4
#note Too hasty.
>Di: CDEGIOU 8F C.. +5 5
"""


def import_club_list(home: Path) -> WordList:
    """Short everyday words, which keep the files small."""
    words = (w for w in load_words(game="dabble").up_to(35) if len(w) <= 6 and w.isalpha())
    (home / "club.txt").write_text("\n".join([*words, "CAT The club's pet.", "DOG Its guard."]))
    return import_words(home / "club.txt").words


def play(server: Server, ann: Player, bo: Player, words: WordList) -> list[str]:
    """Gives the tables' ids."""
    ann.ask("POST", "/api/account", {"name": "Ann", "password": PASSWORD})
    finished = [seat_all([ann, bo], game, rated=True) for game in ("scrabble", "dabble")]
    for pages in finished:
        play_out(server, pages, words)
    table_id = finished[0][0].table["id"]
    ann.ask("POST", f"/api/tables/{table_id}/chat", {"text": "¡Buena partida!"})
    ann.ask("GET", f"/api/reviews/t/{table_id}")

    [alone] = seat_all([ann], bots=["beginner"])
    while alone.refresh()["waiting_on"] != [0]:
        server.advance(1)
    take_turn(alone, words)
    dabble = seat_all([ann, bo], "dabble", {"seconds": 300})
    begin_round(server, dabble)
    dabble[0].act(**best_rows(dabble[0].view, 3))
    scrabble = seat_all([ann, bo], options={"validation": "turn"}, rated=True)
    mover, _ = mover_first(scrabble)
    mover.act(**phony(mover.view))
    started = (pages[0].table["id"] for pages in (*finished, [alone], dabble, scrabble))
    return [*started, ann.create(listed=True)]


def study(cy: Player, day: str) -> None:
    """For someone who is in no game, since those get no help."""
    cy.ask("POST", "/api/account", {"name": "Cy", "password": PASSWORD})
    upload = cy.ask("POST", "/api/uploads", {"data": base64.b64encode(RECORD.encode()).decode()})
    cy.ask("GET", f"/api/reviews/u/{upload['id']}")
    cy.ask("POST", f"/api/puzzles/missed/u-{upload['id']}/0/hint")
    cy.ask("POST", f"/api/puzzles/daily/en/{day}/hint")
    daily = f"/api/dabble/daily/en/{day}"
    rows = best_rows(cy.ask("POST", daily), 3)
    cy.ask("PUT", f"{daily}/rows", {"rows": rows["rows"], "number": rows["number"]})


def main() -> None:
    if FOLDER.exists():
        raise SystemExit(f"{FOLDER} exists. A released site is never written again.")
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        os.environ["TILEHOUSE_HOME"] = str(home)
        words, database = import_club_list(home), home / "tilehouse.db"
        server = stack.enter_context(Server(database, frozen=True, words="club"))
        ann, bo, cy = (stack.enter_context(Player(server, name)) for name in ("Ann", "Bo", "Cy"))
        tables = play(server, ann, bo, words)
        notes: dict[str, Any] = {"tables": tables, "bos_cookies": dict(bo.http.cookies)}
        day = datetime.now(UTC).date().isoformat()
        study(cy, day)
        notes["facts"], notes["study"] = facts_of(ann, tables), study_of(cy, day)
        notes["day"], notes["time"] = day, server.frozen_at
        server.stop()
        FOLDER.mkdir()
        (FOLDER / "site.db.gz").write_bytes(gzip.compress(database.read_bytes(), mtime=0))
        (FOLDER / "notes.json").write_text(json.dumps(notes) + "\n")
        (FOLDER / "forms.json").write_text(json.dumps(stored_forms()) + "\n")
        back_up(None, FOLDER / "backup.zip")


if __name__ == "__main__":
    main()
