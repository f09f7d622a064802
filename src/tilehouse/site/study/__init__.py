"""Help with words and positions, and the rules on when it is fair."""
