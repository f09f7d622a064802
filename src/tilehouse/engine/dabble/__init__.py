"""Finds the best rows for a rack of Dabble."""
