"""A visitor's name."""

from fastapi import APIRouter, Request, Response

from tilehouse.site import limits
from tilehouse.site.accounts import identity, personal_data
from tilehouse.site.accounts import store as users
from tilehouse.site.accounts.identity import Visitor
from tilehouse.site.accounts.names import clean_name
from tilehouse.site.accounts.person import Person
from tilehouse.site.accounts.wire import Me, NewName, User
from tilehouse.site.http import rates
from tilehouse.site.site import SiteOf
from tilehouse.site.tables import views

router = APIRouter(prefix="/api/me")


@router.get("")
async def me(site: SiteOf, person: Visitor, request: Request, response: Response) -> Me:
    user = await site.database.read(users.by_id, person.id) if person else None
    if user is None:
        return Me(None)
    identity.set_cookie(site, request, response, identity.token_of(site, request))
    return Me(views.user_view(user))


@router.put("")
async def pick_name(
    body: NewName, site: SiteOf, person: Visitor, request: Request, response: Response
) -> Me:
    name = clean_name(body.name)
    if person is None:
        await site.database.read(users.check_free_for_guest, name)
        await rates.spend(site.database, limits.NEW_GUESTS, identity.address_of(request))
        guest, token = await site.database.write(users.add_guest, name)
        identity.set_cookie(site, request, response, token)
        return Me(User(guest.id, name, has_account=False))
    await rates.spend(site.database, limits.RENAMES, person.id)
    await site.database.write(users.rename, person.id, name)
    await site.database.write(personal_data.show_name, Person(person.id, name))
    site.tables.notices.hurry()
    return Me(views.user_view(await identity.user_of(site, person)))
