"""What the study tools add to the site."""

from tilehouse.site.feature import Feature, Services
from tilehouse.site.jobs.analysis import Analysis
from tilehouse.site.tables.service import Tables


def _set_up(services: Services) -> None:
    bots = services[Tables].bots
    services.add(Analysis(bots.worker, bots.long_worker))


FEATURE = Feature(name="study", routes=["hint_routes"], set_up=_set_up)
