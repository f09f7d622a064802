"""The review of a game of Dabble."""
