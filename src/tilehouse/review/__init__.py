"""Judges each turn of a finished game, and says why in plain words."""
