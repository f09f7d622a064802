"""The review of a game of Scrabble: each turn against the best move that its rack allowed."""
