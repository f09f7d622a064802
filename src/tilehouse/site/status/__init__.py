"""What the site offers, whether it is well, and its metrics."""
