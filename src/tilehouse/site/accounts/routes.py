"""An optional account: a name and a password that keep a person's games on any device."""

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from tilehouse.errors import Refusal
from tilehouse.site import limits
from tilehouse.site.accounts import belongings, export, identity, personal_data
from tilehouse.site.accounts import store as users
from tilehouse.site.accounts.identity import Named, Visitor
from tilehouse.site.accounts.names import clean_name
from tilehouse.site.accounts.person import Person
from tilehouse.site.accounts.wire import Farewell, Me, NewAccount, NewPassword, NewSession, User
from tilehouse.site.http import rates
from tilehouse.site.site import Site, SiteOf
from tilehouse.site.tables import views

router = APIRouter(prefix="/api/account")


@router.post("")
async def create(
    body: NewAccount, site: SiteOf, person: Visitor, request: Request, response: Response
) -> Me:
    """A guest stays the same user, and so keeps everything."""
    name, address = clean_name(body.name, for_account=True), identity.address_of(request)
    await rates.spend(site.database, limits.PASSWORDS_BY_ADDRESS, address)
    password_hash = await site.passwords.hash(body.password)
    if person is None:
        await rates.spend(site.database, limits.NEW_GUESTS, address)
        person, token = await site.database.write(_add_with_account, name, password_hash)
        identity.set_cookie(site, request, response, token)
    else:
        await site.database.write(users.add_account, person.id, name, password_hash)
        await site.database.write(personal_data.show_name, Person(person.id, name))
        site.tables.notices.hurry()
    return Me(User(person.id, name, has_account=True))


@router.post("/sign-in")
async def sign_in(
    body: NewSession, site: SiteOf, person: Visitor, request: Request, response: Response
) -> Me:
    if len(body.name) > limits.LABEL_LENGTH:  # No account's is so long.
        raise users.wrong_password()
    found = await site.database.read(users.account_named, body.name)
    account = await _check_password(site, request, found, body.password, users.name_key(body.name))
    if person and not (await identity.user_of(site, person)).password_hash:
        await _see_to_guest(site, person, account.person, body.bring_games)
    token = await site.database.write(users.sign_in, account, limits.SESSIONS_EACH)
    if person:
        await site.database.write(users.sign_out, person.id, identity.token_of(site, request))
    identity.set_cookie(site, request, response, token)
    site.tables.notices.hurry()
    return Me(views.user_view(account))


@router.post("/sign-out")
async def sign_out(site: SiteOf, person: Visitor, request: Request, response: Response) -> Me:
    if person:
        await _account_of(site, person)
        await site.database.write(users.sign_out, person.id, identity.token_of(site, request))
    return _forget(site, response)


@router.put("/password")
async def change_password(body: NewPassword, site: SiteOf, person: Named, request: Request) -> Me:
    """Every other device is signed out."""
    account = await _check_password(site, request, await _account_of(site, person), body.old)
    password_hash = await site.passwords.hash(body.new)
    token = identity.token_of(site, request)
    await site.database.write(users.set_password, person.id, password_hash, token)
    site.tables.notices.hurry()
    return Me(views.user_view(account))


@router.get("/export", response_class=Response)
async def export_data(site: SiteOf, person: Named) -> Response:
    await rates.spend(site.database, limits.EXPORTS, person.id)
    parts = export.as_json(site, await identity.user_of(site, person))
    headers = {"content-disposition": 'attachment; filename="tilehouse-data.json"'}
    return StreamingResponse(parts, media_type="application/json", headers=headers)


@router.post("/delete")
async def delete(
    body: Farewell, site: SiteOf, person: Named, request: Request, response: Response
) -> Me:
    user = await identity.user_of(site, person)
    if user.password_hash:
        await _check_password(site, request, user, body.password)
    await personal_data.erase(site.database, user.id)
    return _forget(site, response)


async def _check_password(
    site: Site, request: Request, account: users.User | None, password: str, name: str | None = None
) -> users.User:
    """A try is counted before it is judged, so that guesses sent all at once gain nothing.

    An account's tries are counted under its hash, so a new password lifts a lock-out. One address
    runs out of its share first, and so cannot lock the owner out of their other devices.
    """
    password_hash = account.password_hash if account else None
    address, target = identity.address_of(request), password_hash or f"nobody {name}"
    await rates.spend(site.database, limits.PASSWORDS_BY_ADDRESS, address)
    await rates.spend(site.database, limits.PASSWORDS_BY_BOTH, f"{address} {target}")
    await rates.spend(site.database, limits.PASSWORDS_BY_ACCOUNT, target)
    if not await site.passwords.matches(password_hash, password) or account is None:
        raise users.wrong_password(with_name=name is not None)
    return account


async def _see_to_guest(site: Site, guest: Person, account: Person, bring: bool | None) -> None:
    """On a shared computer the guest may have been someone else, so the person is asked."""
    if bring is None and (held := await site.database.read(belongings.of_guest, guest.id)).exist:
        raise Refusal(
            "guest_has_games",
            "This browser has a guest's games or other data. Say whether to bring them along.",
            count=held.games or 1,  # A page from 0.1.0 asks only if this is above zero.
            name=guest.name,
            games=held.games,
            messages=held.messages,
            uploads=held.uploads,
        )
    if bring is not False:
        await personal_data.merge(site.database, guest.id, account)


async def _account_of(site: Site, person: Person) -> users.User:
    user = await identity.user_of(site, person)
    if not user.password_hash:
        raise Refusal("no_account", "A guest has no password. Add one first, to keep your games.")
    return user


def _add_with_account(
    connection: sa.Connection, name: str, password_hash: str
) -> tuple[Person, str]:
    person, token = users.add_guest(connection, name)
    users.add_account(connection, person.id, name, password_hash)
    return person, token


def _forget(site: Site, response: Response) -> Me:
    response.delete_cookie(site.cookie_name, httponly=True)
    site.tables.notices.hurry()
    return Me(None)
