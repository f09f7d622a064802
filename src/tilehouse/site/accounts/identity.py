"""Who is making a request. A person is a secret cookie, of which the database holds only a hash."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from tilehouse.errors import Refusal
from tilehouse.site.accounts import store as users
from tilehouse.site.accounts.person import Person
from tilehouse.site.accounts.service import Accounts, AccountsService
from tilehouse.site.http import admission
from tilehouse.site.http.services import SettingsService
from tilehouse.site.settings import Settings

_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.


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


@dataclass(frozen=True, slots=True)
class SessionCookie:
    """The cookie that came with a request, which the response may change."""

    request: HTTPConnection
    response: Response
    accounts: Accounts
    settings: Settings

    @property
    def token(self) -> str:
        return self.accounts.token_of(self.request)

    @property
    def address(self) -> str:
        """The network that it came from."""
        return address_of(self.request)

    def set(self, token: str) -> None:
        public_url = self.settings.public_url or ""
        is_https = self.request.scope["scheme"] == "https" or public_url.startswith("https:")
        name = self.accounts.cookie_name
        self.response.set_cookie(
            name, token, _COOKIE_SECONDS, secure=is_https, httponly=True, samesite="lax"
        )

    def delete(self) -> None:
        self.response.delete_cookie(self.accounts.cookie_name, httponly=True)


async def _cookie(
    request: HTTPConnection,
    response: Response,
    accounts: AccountsService,
    settings: SettingsService,
) -> SessionCookie:
    """FastAPI would call the class itself in a thread."""
    return SessionCookie(request, response, accounts, settings)


Cookie = Annotated[SessionCookie, Depends(_cookie)]


async def visitor(connection: HTTPConnection, site: Any) -> Person | None:
    return await connection.app.state.services[Accounts].visitor(connection)  # type: ignore[no-any-return]


def token_of(site: Any, connection: HTTPConnection) -> str:
    return str(site[Accounts].token_of(connection))


async def user_of(site: Any, person: Person) -> users.User:
    return await site[Accounts].user_of(person)  # type: ignore[no-any-return]
