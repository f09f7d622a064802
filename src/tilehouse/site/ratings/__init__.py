"""Results, ratings, profiles and the leaderboard."""
