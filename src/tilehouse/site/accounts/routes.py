"""An optional account: a name and a password that keep a person's games on any device."""

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from tilehouse.site.accounts.identity import Cookie, Named, Visitor
from tilehouse.site.accounts.names import clean_name
from tilehouse.site.accounts.service import AccountsService
from tilehouse.site.accounts.wire import Farewell, Me, NewAccount, NewPassword, NewSession, User

router = APIRouter(prefix="/api/account")


@router.post("")
async def create(
    body: NewAccount, accounts: AccountsService, person: Visitor, cookie: Cookie
) -> Me:
    """A guest stays the same user, and so keeps everything."""
    name = clean_name(body.name, for_account=True)
    person, token = await accounts.add_account(person, name, body.password, cookie.address)
    if token:
        cookie.set(token)
    return Me(User(person.id, name, has_account=True))


@router.post("/sign-in")
async def sign_in(
    body: NewSession, accounts: AccountsService, person: Visitor, cookie: Cookie
) -> Me:
    account = await accounts.account_for(body.name, body.password, cookie.address)
    cookie.set(await accounts.sign_in(account, person, cookie.token, body.bring_games))
    return Me(account.view)


@router.post("/sign-out")
async def sign_out(accounts: AccountsService, person: Visitor, cookie: Cookie) -> Me:
    if person:
        await accounts.sign_out(person, cookie.token)
    cookie.delete()
    return Me(None)


@router.put("/password")
async def change_password(
    body: NewPassword, accounts: AccountsService, person: Named, cookie: Cookie
) -> Me:
    """Every other device is signed out."""
    user = await accounts.change_password(person, cookie.token, body.old, body.new, cookie.address)
    return Me(user.view)


@router.get("/export", response_class=Response)
async def export_data(accounts: AccountsService, person: Named) -> Response:
    parts = await accounts.export(person)
    headers = {"content-disposition": 'attachment; filename="tilehouse-data.json"'}
    return StreamingResponse(parts, media_type="application/json", headers=headers)


@router.post("/delete")
async def delete(body: Farewell, accounts: AccountsService, person: Named, cookie: Cookie) -> Me:
    await accounts.erase(person, body.password, cookie.address)
    cookie.delete()
    return Me(None)
