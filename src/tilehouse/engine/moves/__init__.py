"""Lists the plays of a Scrabble position, and finds the best by score and leave."""
