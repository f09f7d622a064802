"""What ratings add to the site."""

from tilehouse.site.db.database import Database
from tilehouse.site.feature import Feature, PersonalPart, Services
from tilehouse.site.ratings import store
from tilehouse.site.ratings.schema import results, standings
from tilehouse.site.ratings.service import Ratings
from tilehouse.site.tables.service import Tables
from tilehouse.site.tables.store.seats import ErasureHooks


def _set_up(services: Services) -> None:
    services.add(Ratings(services[Database]))
    services[Tables].on_finish(store.record_game)
    services[ErasureHooks].append(store.with_rating_kept)


FEATURE = Feature(
    name="ratings",
    tables=[results, standings],
    personal=PersonalPart(lasting=[standings], hand_over=store.hand_over),
    late_routes=["routes"],
    set_up=_set_up,
)
