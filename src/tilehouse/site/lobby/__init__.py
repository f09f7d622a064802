"""Finding people to play: open tables and quick pairing."""
