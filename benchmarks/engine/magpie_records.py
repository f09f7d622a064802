"""Checks that MAGPIE loads our record of each kind of ending, and that we read it back whole.

python -m benchmarks.engine.magpie_records PATH/TO/bin/magpie
"""

import argparse
import sys
from pathlib import Path

from benchmarks.engine import magpie
from tests.formats.endings import ENDINGS
from tilehouse.formats.gcg import Record, portable, read_gcg, write_gcg
from tilehouse.games.tiles import BLANK, shipped_tile_set
from tilehouse.words.store import load_words

# MAGPIE knows no Spanish, and takes other tiles only under the name of a language that it knows.
SPANISH_TILES, SPANISH_LEXICON = "catalan_spanish", "DISCSPANISH"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    magpie.add_options(parser)
    parser.add_argument("--games", type=int, default=10, help="of each kind")
    options = parser.parse_args()
    with magpie.opened(options, load_words(options.words)) as peer:
        _add_spanish(peer)
        for kind, play in ENDINGS.items():
            games = [play(seed) for seed in range(options.games)]
            texts = [write_gcg(portable(game.record())) for game in games]
            for game, text in zip(games, texts, strict=True):
                again = read_gcg(text.encode())
                if (again.ending, again.totals, again.winners) != game.result():
                    sys.exit(f"{kind}: this does not read back as {game.result()}:\n{text}")
            for text, saved in zip(texts, _loaded_and_saved(peer, texts), strict=True):
                ours, theirs = read_gcg(text), read_gcg(saved)
                if _summary(ours) != _summary(theirs):
                    sys.exit(f"{kind}: MAGPIE loaded\n{text}\nas\n{saved}")
            print(f"{kind:<42}{len(games)} loaded")


def _summary(record: Record) -> object:
    """MAGPIE drops the time penalties of a game that was not played to its end."""
    kept = (e for e in record.entries if e.kind != "time" or record.counts_leftovers)
    return record.ending, [(entry.kind, entry.play, entry.total) for entry in kept]


def _loaded_and_saved(peer: magpie.Magpie, texts: list[str]) -> list[str]:
    """It scores every move as it loads a record, and any complaint ends this program."""
    is_spanish = "#tile-distribution spanish" in texts[0]
    commands = []
    for number, text in enumerate(texts):
        given = text.replace("#tile-distribution spanish", f"#tile-distribution {SPANISH_TILES}")
        (peer.folder / f"ours{number}.gcg").write_text(given, encoding="utf-8")
        (peer.folder / f"theirs{number}.gcg").unlink(missing_ok=True)
        # Without its dot, a name would be taken for a game to download.
        commands.append(f"load ./ours{number}.gcg")
        if read_gcg(text).moves:
            commands.append(f"export ./theirs{number}.gcg")
        else:
            # It loads a game with no move, but saves none.
            (peer.folder / f"theirs{number}.gcg").write_text(text, encoding="utf-8")
    lexicon = f"{SPANISH_LEXICON} -ld {SPANISH_TILES}" if is_spanish else magpie.LEXICON
    settings = f"-lex {lexicon} -wmp false -mode sync -shprompt false {magpie.SETTINGS}"
    peer.run(f"setoptions {settings}", commands)
    saved = (peer.folder / f"theirs{number}.gcg" for number in range(len(texts)))
    return [path.read_text(encoding="utf-8").replace(SPANISH_TILES, "spanish") for path in saved]


def _add_spanish(peer: magpie.Magpie) -> None:
    """Our tiles, a list of two words and leaves that are all worth nothing."""
    folder: Path = peer.folder / "data"
    tiles = shipped_tile_set("scrabble", "es")
    rows = (
        f"{k.tile},{k.tile.lower()},{k.count},{k.value},{int(k.tile in tiles.vowels)}\n"
        for k in sorted(tiles.kinds, key=lambda k: k.tile != BLANK)
    )
    path = folder / "letterdistributions" / f"{SPANISH_TILES}.csv"
    path.write_text("".join(rows), encoding="utf-8")
    (folder / "lexica" / f"{SPANISH_LEXICON}.txt").write_text("OSO\nSOL\n")
    peer.run(f"convert text2kwg {SPANISH_LEXICON} {SPANISH_TILES} {magpie.SETTINGS}")
    peer.run(f"createdata klv {SPANISH_LEXICON} {SPANISH_TILES} {magpie.SETTINGS}")


if __name__ == "__main__":
    main()
