"""Solves Scrabble positions whose bag is empty, or nearly so."""
