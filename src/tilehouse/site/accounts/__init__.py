"""Guests and accounts: names, sessions and passwords."""
