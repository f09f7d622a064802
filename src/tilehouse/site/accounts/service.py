"""Guests and accounts: who a cookie belongs to, names, signing in and out, and passwords."""

import hashlib
from collections.abc import AsyncIterator, Collection
from typing import Annotated

from starlette.requests import HTTPConnection

from tilehouse.errors import Refusal
from tilehouse.site import limits
from tilehouse.site.accounts import store
from tilehouse.site.accounts.passwords import Passwords
from tilehouse.site.accounts.person import Person
from tilehouse.site.accounts.personal_data import PersonalData
from tilehouse.site.accounts.store import User
from tilehouse.site.db.database import Database
from tilehouse.site.db.secret import Secret
from tilehouse.site.http.rates import Rates
from tilehouse.site.http.services import provided


class Accounts:
    """A `token` is a session's cookie. An `address` is the network that a request came from."""

    def __init__(
        self,
        database: Database,
        rates: Rates,
        secret: Secret,
        passwords: Passwords,
        data: PersonalData,
    ) -> None:
        self._database, self._rates, self._passwords, self._data = database, rates, passwords, data
        # Browsers share cookies between ports, and two sites must not overwrite each other's.
        suffix = hashlib.sha256(f"cookie {secret.text}".encode()).hexdigest()[:8]
        self.cookie_name = f"tilehouse_{suffix}"

    def token_of(self, connection: HTTPConnection) -> str:
        token = connection.cookies.get(self.cookie_name, "")
        return token if len(token) <= limits.TOKEN_LENGTH else ""

    async def visitor(self, connection: HTTPConnection) -> Person | None:
        token = self.token_of(connection)
        return await self._database.read(store.by_token, token) if token else None

    async def owners(self, tokens: Collection[str]) -> dict[str, str]:
        """The user's id for each token whose session has not ended."""
        return await self._database.read(store.owners, tokens)

    async def find(self, user_id: str) -> User | None:
        return await self._database.read(store.find, user_id)

    async def user_of(self, person: Person) -> User:
        return await self._database.read(store.by_id, person.id)

    async def add_guest(self, name: str, address: str) -> tuple[Person, str]:
        """The new person, and their token."""
        await self._database.read(store.check_free_for_guest, name)
        await self._rates.spend(limits.NEW_GUESTS, address)
        return await self._database.write(store.add_guest, name)

    async def rename(self, person: Person, name: str) -> User:
        await self._rates.spend(limits.RENAMES, person.id)
        await self._database.write(store.rename, person.id, name)
        await self._data.show_name(person.id, name)
        return await self.user_of(person)

    async def add_account(
        self, guest: Person | None, name: str, password: str, address: str
    ) -> tuple[Person, str | None]:
        """A guest stays the same user, with the same token. Anyone else is given a token."""
        await self._rates.spend(limits.PASSWORDS_BY_ADDRESS, address)
        password_hash = await self._passwords.hash(password)
        if guest is None:
            await self._rates.spend(limits.NEW_GUESTS, address)
            return await self._database.write(store.add_user_with_account, name, password_hash)
        await self._database.write(store.add_account, guest.id, name, password_hash)
        await self._data.show_name(guest.id, name)
        return guest, None

    async def account_for(self, name: str, password: str, address: str) -> User:
        """The account that has this name and password."""
        if len(name) > limits.LABEL_LENGTH:  # No account's is so long.
            raise store.wrong_password()
        found = await self._database.read(store.account_named, name)
        return await self._check_password(found, password, address, store.name_key(name))

    async def sign_in(
        self, account: User, visitor: Person | None, token: str, bring: bool | None
    ) -> str:
        """Swaps the visitor's token for one of the account's.

        `bring` says whether a guest's data joins the account. On a shared computer the guest may
        have been someone else, so it must be given if there is any.
        """
        if visitor and not (await self.user_of(visitor)).password_hash:
            if bring is None and await self._data.has_belongings(visitor.id):
                raise _guest_has_games(visitor, await self._data.count_belongings(visitor.id))
            if bring is not False:
                await self._data.remove(visitor.id, account.id)
        new_token = await self._database.write(store.sign_in, account, limits.SESSIONS_EACH)
        if visitor:
            await self._database.write(store.sign_out, visitor.id, token)
        return new_token

    async def sign_out(self, person: Person, token: str) -> None:
        await self._account_of(person)
        await self._database.write(store.sign_out, person.id, token)

    async def change_password(
        self, person: Person, token: str, old: str, new: str, address: str
    ) -> User:
        """Ends every session but that of the token."""
        account = await self._check_password(await self._account_of(person), old, address)
        password_hash = await self._passwords.hash(new)
        await self._database.write(store.set_password, person.id, password_hash, token)
        return account

    async def export(self, person: Person) -> AsyncIterator[bytes]:
        await self._rates.spend(limits.EXPORTS, person.id)
        return self._data.export(await self.user_of(person))

    async def erase(self, person: Person, password: str, address: str) -> None:
        user = await self.user_of(person)
        if user.password_hash:
            await self._check_password(user, password, address)
        await self._data.remove(user.id)

    async def _account_of(self, person: Person) -> User:
        user = await self.user_of(person)
        if not user.password_hash:
            raise Refusal(
                "no_account", "A guest has no password. Add one first, to keep your games."
            )
        return user

    async def _check_password(
        self, account: User | None, password: str, address: str, name: str | None = None
    ) -> User:
        """A try is counted before it is judged, so that guesses sent all at once gain nothing.

        An account's tries are counted under its hash, so a new password lifts a lock-out. One
        address runs out of its share first, and so cannot lock the owner out of other devices.
        """
        password_hash = account.password_hash if account else None
        target = password_hash or f"nobody {name}"
        await self._rates.spend(limits.PASSWORDS_BY_ADDRESS, address)
        await self._rates.spend(limits.PASSWORDS_BY_BOTH, f"{address} {target}")
        await self._rates.spend(limits.PASSWORDS_BY_ACCOUNT, target)
        if not await self._passwords.matches(password_hash, password) or account is None:
            raise store.wrong_password(with_name=name is not None)
        return account


AccountsService = Annotated[Accounts, provided(Accounts)]


def _guest_has_games(guest: Person, counts: dict[str, int]) -> Refusal:
    message = "This browser has a guest's games or other data. Say whether to bring them along."
    # A page from 0.1.0 asks only if `count` is above zero.
    return Refusal(
        "guest_has_games", message, count=counts["games"] or 1, name=guest.name, **counts
    )
