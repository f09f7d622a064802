"""Who is making a request. A person is a secret cookie, of which the database holds only a hash."""

from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from tilehouse.errors import Refusal
from tilehouse.site.accounts import store as users
from tilehouse.site.accounts.person import Person
from tilehouse.site.accounts.service import Accounts, AccountsService
from tilehouse.site.http import admission


async def _visitor(connection: HTTPConnection, accounts: AccountsService) -> Person | None:
    return await accounts.visitor(connection)


Visitor = Annotated[Person | None, Depends(_visitor)]


async def named(person: Visitor) -> Person:
    if person is None:
        raise Refusal("no_name", "Pick a name first.")
    return person


Named = Annotated[Person, Depends(named)]


def address_of(connection: HTTPConnection) -> str:
    return admission.network_of(connection.scope)


async def visitor(connection: HTTPConnection, site: Any) -> Person | None:
    return await connection.app.state.services[Accounts].visitor(connection)  # type: ignore[no-any-return]


def token_of(site: Any, connection: HTTPConnection) -> str:
    return str(site[Accounts].token_of(connection))


async def user_of(site: Any, person: Person) -> users.StoredUser:
    return await site[Accounts].user_of(person)  # type: ignore[no-any-return]
