"""A review, and a player's habits, for the terminal."""

from pathlib import Path

from tilehouse.cli.common import print_table
from tilehouse.games.tiles import join_tiles
from tilehouse.review.scrabble.habits import Habits
from tilehouse.review.scrabble.model import GameReview, PlayerSummary, ReviewedMove, TurnReview
from tilehouse.review.scrabble.summary import TURNS_FOR_ACCURACY, costly_turns
from tilehouse.review.scrabble.wording import LEAKS, explanation, word_list_remark


def print_review(path: Path, game: GameReview) -> None:
    print(f"{path}: {', '.join(f'{player.name} {player.total}' for player in game.players)}")
    print(word_list_remark(game))
    for warning in game.warnings:
        print(f"Warning. {warning}")
    print()
    headers = ("Turn", "Player", "Rack", "Played", "Best", "Verdict", "Cost", "Win")
    print_table(headers, (_row(turn, game) for turn in game.turns), left=6)
    print()
    for turn in sorted(costly_turns(game.turns), key=lambda turn: turn.number):
        print(f"Turn {turn.number + 1}, {game.players[turn.player].name}: {explanation(turn)}")
    for player in game.players:
        print(f"\n{player.name}: {'; '.join(_figures(player))}.")
    print()


def print_habits(habits: Habits) -> None:
    print(f"{habits.name}'s habits")
    print_table(("", ""), habit_figures(habits))
    if habits.leaks:
        print()
        rows = ((LEAKS[leak.kind], leak.turns, f"{leak.cost:.0f}") for leak in habits.leaks)
        print_table(("Where the points go", "Turns", "Points"), rows)
    if habits.words_to_learn:
        print(f"\nWords worth learning: {', '.join(habits.words_to_learn)}")


def habit_figures(habits: Habits) -> list[tuple[str, str]]:
    figures = {
        "Games": f"{habits.games}",
        "Won, of those finished": f"{habits.wins:g} of {habits.finished}",
        "Mean score": _shown(habits.mean_score, "{:.0f}"),
        "Turns judged": f"{habits.turns_judged}",
        "Accuracy": accuracy_text(habits),
        "Luck a game": _shown(habits.mean_luck, "{:+.0f}"),
        "Bingos played": f"{habits.bingos}",
        "Bingos missed": f"{habits.missed_bingos}",
    }
    costs = habits.cost_by_phase.items()
    return [*figures.items(), *((f"Cost a turn: {phase}", f"{cost:.1f}") for phase, cost in costs)]


def accuracy_text(of: PlayerSummary | Habits) -> str:
    return _shown(of.accuracy if of.turns_judged >= TURNS_FOR_ACCURACY else None, "{:.0f}%")


def move_text(move: ReviewedMove) -> str:
    if move.kind == "play":
        return f"{move.notation} {move.score}"
    return f"{move.kind} {move.notation[1:]}".rstrip()


def _shown(value: float | None, form: str) -> str:
    return "unknown" if value is None else form.format(value)


def _row(turn: TurnReview, game: GameReview) -> tuple[object, ...]:
    return (
        turn.number + 1,
        game.players[turn.player].name,
        join_tiles(turn.rack),
        move_text(turn.played) + " (off)" * turn.withdrawn,
        move_text(turn.best[0]) if turn.best and turn.verdict != "best" else "",
        turn.verdict,
        f"{turn.cost:.1f}" if turn.best else "",
        f"{turn.played.win:.0%}",
    )


def _figures(player: PlayerSummary) -> list[str]:
    if player.accuracy is None:
        return ["no turn could be judged, because the record lacks usable racks"]
    figures = [
        f"accuracy {accuracy_text(player)} (turns judged: {player.turns_judged})",
        f"luck {_shown(player.luck, '{:+.0f} points')}",
    ]
    if player.costliest:
        figures.append(f"costliest turns {', '.join(str(n + 1) for n in player.costliest)}")
    if player.words_to_learn:
        figures.append(f"words worth learning {', '.join(player.words_to_learn)}")
    return figures
