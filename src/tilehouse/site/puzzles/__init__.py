"""The daily puzzles, and each person's missed plays."""
