"""What the lobby adds to the site."""

from tilehouse.site.db.database import Database
from tilehouse.site.db.notices import Notices
from tilehouse.site.feature import Feature, PersonalPart, Services
from tilehouse.site.http.rates import Rates
from tilehouse.site.lobby import store
from tilehouse.site.lobby.schema import seeks
from tilehouse.site.lobby.service import Pairing
from tilehouse.site.tables.service import Tables
from tilehouse.site.words.service import WordLists


def _set_up(services: Services) -> None:
    services.add(
        Pairing(services[Database], services[Rates], services[WordLists], services[Tables])
    )
    services[Notices].listen(store.TOPIC, services[Pairing].changed)


FEATURE = Feature(
    name="lobby",
    tables=[seeks],
    personal=PersonalPart(transient=[seeks]),
    late_routes=["routes"],
    set_up=_set_up,
)
