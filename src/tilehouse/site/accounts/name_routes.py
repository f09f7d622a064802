"""A visitor's name."""

from fastapi import APIRouter

from tilehouse.site.accounts.identity import Cookie, Visitor
from tilehouse.site.accounts.names import clean_name
from tilehouse.site.accounts.service import AccountsService
from tilehouse.site.accounts.wire import Me, NewName, User

router = APIRouter(prefix="/api/me")


@router.get("")
async def me(accounts: AccountsService, person: Visitor, cookie: Cookie) -> Me:
    if user := await accounts.find(person.id) if person else None:
        cookie.set(cookie.token)
    return Me(user.view if user else None)


@router.put("")
async def pick_name(
    body: NewName, accounts: AccountsService, person: Visitor, cookie: Cookie
) -> Me:
    name = clean_name(body.name)
    if person:
        return Me((await accounts.rename(person, name)).view)
    guest, token = await accounts.add_guest(name, cookie.address)
    cookie.set(token)
    return Me(User(guest.id, name, has_account=False))
