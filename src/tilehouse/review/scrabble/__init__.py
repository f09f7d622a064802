"""Game review: each turn of a Scrabble record against the best that its rack allowed."""

from tilehouse.review.scrabble.game import deep_review, deepen, quick_review
from tilehouse.review.scrabble.model import GameReview, TurnReview
from tilehouse.review.scrabble.puzzles import find_puzzle, puzzle_at
from tilehouse.review.scrabble.retry import retry_turn

__all__ = [
    "GameReview",
    "TurnReview",
    "deep_review",
    "deepen",
    "find_puzzle",
    "puzzle_at",
    "quick_review",
    "retry_turn",
]
