"""Who is making a request. A person is a secret cookie, of which the database holds only a hash."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tilehouse.errors import Refusal
from tilehouse.site.accounts.person import Person
from tilehouse.site.accounts.service import AccountsService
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
