"""Judges each turn of a game of Scrabble or Dabble, and says why in plain words."""
