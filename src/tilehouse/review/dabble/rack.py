"""Reviews one round's rack: what it held, and what missing that cost."""

from dataclasses import replace

from tilehouse.bots.dabble.solutions import OneWay, closest_solution
from tilehouse.engine.dabble.advice import advise_return
from tilehouse.engine.dabble.solver import solver_for
from tilehouse.games.dabble.rows import judge, lay, spelled, word_value
from tilehouse.games.dabble.scoring import score_round
from tilehouse.games.dabble.state import DabbleState, FinalHand, Tally
from tilehouse.games.tiles import TileSet
from tilehouse.review.dabble.model import Dearer, Finding, RackReview
from tilehouse.words.language import EVERYDAY
from tilehouse.words.wordlist import WordList


def review_rack(state: DabbleState, tally: Tally, hand: FinalHand, words: WordList) -> RackReview:
    made = [word.tiles for word in hand.counting]
    way = None if hand.complete else closest_solution(hand.rack, made, state.tile_set, words)
    finding = _finding(way)
    missed, conceded = _cost(state, tally, hand, way, words) if way else (0, 0)
    advised = None
    if hand.returned is not None and finding in ("missed_rare", "impossible"):
        advised = advise_return(solver_for(words.up_to(EVERYDAY), state.tile_set), hand.rack).tiles
    return RackReview(
        rack=hand.rack,
        finding=finding,
        one_way=way,
        missed=missed,
        conceded=conceded,
        dearer=_dearer(tally, hand, state.tile_set, words),
        returned=hand.returned,
        advised=advised,
    )


def _finding(way: OneWay | None) -> Finding:
    if way is None:
        return "complete"
    if not way.complete:
        return "impossible"
    everyday = all(word.kept or word.everyday for word in way.words)
    return "missed_everyday" if everyday else "missed_rare"


def _cost(
    state: DabbleState, tally: Tally, hand: FinalHand, way: OneWay, words: WordList
) -> tuple[int, int]:
    """Scores the round again with the better rows, and with everyone else's as they were."""
    rows = lay(hand.rack, [word.tiles for word in way.words])
    judged = judge(rows, state.options, state.tile_set, words, tally.category)
    same = {word.row for word, suggested in zip(judged, way.words, strict=True) if suggested.kept}
    better = replace(
        tally,
        hands=tuple(replace(h, rows=rows, words=judged) if h is hand else h for h in tally.hands),
        claims=tuple(c for c in tally.claims if c.seat != hand.seat or c.row in same),
    )
    others_struck = [a for a in tally.awards if a.reason == "struck" and a.seat != hand.seat]
    change = [0] * len(state.players)
    for award in (*score_round(better, state.tile_set), *others_struck):
        change[award.seat] += award.points
    for award in tally.awards:
        change[award.seat] -= award.points
    gain = change.pop(hand.seat)
    return max(gain, 0), max(-sum(change), 0)


def _dearer(tally: Tally, hand: FinalHand, tile_set: TileSet, words: WordList) -> Dearer | None:
    best = [award for award in tally.awards if award.reason.startswith("best_word")]
    if not best or any(award.seat == hand.seat for award in best):
        return None
    solution = solver_for(words.up_to(EVERYDAY), tile_set).solve(hand.rack, goal="valuable")
    if not solution.complete:
        return None
    word = max(solution.rows, key=lambda row: word_value(row, tile_set))
    value = word_value(word, tile_set)
    return Dearer(text=spelled(word), value=value) if value > (best[0].value or 0) else None
