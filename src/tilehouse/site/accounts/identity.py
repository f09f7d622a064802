"""Who is asking. A person is a secret cookie, of which the database holds only a hash."""

from typing import Annotated

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from tilehouse.errors import Refusal
from tilehouse.site import limits
from tilehouse.site.accounts import store as users
from tilehouse.site.accounts.person import Person
from tilehouse.site.http import admission
from tilehouse.site.site import Site, SiteOf

_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.


async def visitor(connection: HTTPConnection, site: SiteOf) -> Person | None:
    token = token_of(site, connection)
    return await site.database.read(users.by_token, token) if token else None


Visitor = Annotated[Person | None, Depends(visitor)]


async def named(person: Visitor) -> Person:
    if person is None:
        raise Refusal("no_name", "Pick a name first.")
    return person


Named = Annotated[Person, Depends(named)]


async def user_of(site: Site, person: Person) -> users.User:
    user = await site.database.read(users.by_id, person.id)
    if user is None:
        raise users.unknown_person()
    return user


def token_of(site: Site, connection: HTTPConnection) -> str:
    token = connection.cookies.get(site.cookie_name, "")
    return token if len(token) <= limits.TOKEN_LENGTH else ""


def address_of(connection: HTTPConnection) -> str:
    return admission.network_of(connection.scope)


def set_cookie(site: Site, request: HTTPConnection, response: Response, token: str) -> None:
    public_url = site.settings.public_url or ""
    is_https = request.scope["scheme"] == "https" or public_url.startswith("https:")
    response.set_cookie(
        site.cookie_name, token, _COOKIE_SECONDS, secure=is_https, httponly=True, samesite="lax"
    )
