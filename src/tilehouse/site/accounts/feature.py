"""What accounts add to the site."""

from contextlib import aclosing

from tilehouse.site.accounts.passwords import Passwords
from tilehouse.site.accounts.personal_data import PersonalData
from tilehouse.site.accounts.schema import accounts, sessions, users
from tilehouse.site.accounts.service import Accounts
from tilehouse.site.db.database import Database
from tilehouse.site.db.secret import Secret
from tilehouse.site.feature import Feature, PersonalPart, Services
from tilehouse.site.http.rates import Rates


def _set_up(services: Services) -> None:
    passwords, personal_data = Passwords(), PersonalData(services)
    service = Accounts(
        services[Database], services[Rates], services[Secret], passwords, personal_data
    )
    services.add(passwords, personal_data, service)


FEATURE = Feature(
    name="accounts",
    tables=[users, sessions, accounts],
    backup_counts={"players": users},
    personal=PersonalPart(transient=[sessions], lasting=[accounts]),
    routes=["name_routes"],
    late_routes=["routes"],
    set_up=_set_up,
    running=lambda services: aclosing(services[Passwords]),
)
