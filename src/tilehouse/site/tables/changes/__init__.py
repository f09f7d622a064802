"""What can happen at a table: pure functions from a table to the next."""
