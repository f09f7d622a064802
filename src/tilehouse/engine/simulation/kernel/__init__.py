"""The compiled part of simulation."""
