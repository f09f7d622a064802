"""What the lobby adds to the site."""

from tilehouse.site.db.notices import Notices
from tilehouse.site.feature import Feature, PersonalPart, Services
from tilehouse.site.lobby import store
from tilehouse.site.lobby.schema import seeks
from tilehouse.site.lobby.service import Pairing


def _set_up(services: Services) -> None:
    services.add(Pairing(services))
    services[Notices].listen(store.TOPIC, services[Pairing].changed)


FEATURE = Feature(
    name="lobby",
    tables=[seeks],
    personal=PersonalPart(transient=[seeks]),
    late_routes=["routes"],
    set_up=_set_up,
)
