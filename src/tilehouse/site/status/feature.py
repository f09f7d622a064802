"""What the status pages add to the site."""

from tilehouse.site.db.database import Database
from tilehouse.site.feature import Feature
from tilehouse.site.status.health import Health
from tilehouse.site.tables.service import Tables

FEATURE = Feature(
    name="status",
    set_up=lambda services: services.add(Health(services[Database], services[Tables])),
    running=lambda services: services[Health].watching(),
)
