"""The compiled part of the Dabble solver."""
