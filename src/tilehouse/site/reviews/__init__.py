"""Reviews of finished games and uploaded records."""
