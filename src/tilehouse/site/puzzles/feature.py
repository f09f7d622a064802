"""What puzzles add to the site."""

from tilehouse.site.feature import Feature
from tilehouse.site.puzzles import schema

FEATURE = Feature(
    name="puzzles",
    tables=[schema.dabble_daily, schema.missed_plays, schema.daily_puzzles, schema.daily_tries],
    late_routes=["dabble_routes"],
)
