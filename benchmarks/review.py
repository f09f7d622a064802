"""Times the quick review of every record in a folder, and the deep review of the slowest."""

import argparse
import statistics
import time
from pathlib import Path

from tilehouse.formats.gcg import load_gcg, transcribe
from tilehouse.review.scrabble.deepening import (
    DEEP_SECONDS,
    deep_review,
    deepen_turn,
    turns_to_deepen,
)
from tilehouse.review.scrabble.game import quick_review
from tilehouse.review.scrabble.ranking import steady_effort
from tilehouse.words.store import load_words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder of English .gcg files")
    parser.add_argument("--words", help="a word list's name or file")
    parser.add_argument("--deep", type=int, default=1, help="how many games to review deeply")
    parser.add_argument("--seconds", type=float, default=DEEP_SECONDS)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()

    words = load_words(options.words)
    records = {path.name: load_gcg(path) for path in sorted(options.folder.glob("*.gcg"))}
    if not records:
        parser.error(f"there is no .gcg file in {options.folder}")
    start = time.perf_counter()
    quick_review(transcribe(max(records.values(), key=lambda record: len(record.entries))), words)
    print(f"First review, with loading: {time.perf_counter() - start:.2f} s")

    elapsed, processor, turns, judged = {}, {}, 0, 0
    for name, record in records.items():
        start, used = time.perf_counter(), time.process_time()
        review = quick_review(transcribe(record), words)
        elapsed[name], processor[name] = time.perf_counter() - start, time.process_time() - used
        turns += len(review.turns)
        judged += sum(player.turns_judged for player in review.players)
    print(f"{len(records)} records, {turns} turns, {judged} with a known rack")
    for label, times in (("elapsed", elapsed.values()), ("processor", processor.values())):
        print(f"Quick, {label}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")

    for name in sorted(records, key=lambda name: -processor[name])[: options.deep]:
        start = time.perf_counter()
        deep_review(
            transcribe(records[name]), words, seconds=options.seconds, threads=options.threads
        )
        print(f"Deep, {name}: {time.perf_counter() - start:.1f} s on {options.threads} threads")
        start = time.perf_counter()
        review = quick_review(transcribe(records[name]), words)
        for turn in turns_to_deepen(review):
            deepen_turn(turn, words, steady_effort(turns=len(review.turns)))
        print(f"Deep as on the site, {name}: {time.perf_counter() - start:.1f} s on 1 thread")


if __name__ == "__main__":
    main()
