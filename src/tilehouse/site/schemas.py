"""Loads every feature's schema, so that `metadata` holds all of the database's tables."""

from importlib import import_module

for _feature in ("words", "accounts", "tables", "ratings", "chat", "lobby", "reviews", "puzzles"):
    import_module(f"tilehouse.site.{_feature}.schema")
