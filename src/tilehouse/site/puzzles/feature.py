"""What puzzles add to the site."""

from tilehouse.site.feature import Feature, Services
from tilehouse.site.puzzles import schema, scrabble_store
from tilehouse.site.puzzles.dabble_service import DailyRacks
from tilehouse.site.puzzles.scrabble_service import Puzzles
from tilehouse.site.reviews.service import Reviews
from tilehouse.site.reviews.uploads import Uploads


def _set_up(services: Services) -> None:
    services.add(Puzzles(services), DailyRacks(services))
    services[Reviews].on_open = services[Puzzles].queue_missed
    services[Uploads].on_disown = scrabble_store.drop_missed


# Each row about a person has a foreign key to them, so export, merging and erasure need no more.
FEATURE = Feature(
    name="puzzles",
    tables=[schema.dabble_daily, schema.missed_plays, schema.daily_puzzles, schema.daily_tries],
    late_routes=["scrabble_routes", "dabble_routes"],
    set_up=_set_up,
)
