"""Ranks Scrabble moves by playing on from each, and plays whole games."""
