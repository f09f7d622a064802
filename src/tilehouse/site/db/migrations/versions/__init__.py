"""One file a revision, named for its number. A released one never changes."""
