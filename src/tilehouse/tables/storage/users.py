"""Users, their sessions and their passwords. Of a session's token only a hash is stored."""

import hashlib
import re
import secrets
import time
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass

import sqlalchemy as sa

from tilehouse.errors import Refusal
from tilehouse.tables.storage import locks, notices
from tilehouse.tables.storage.schema.core import sessions, users
from tilehouse.tables.storage.schema.people import accounts, standings
from tilehouse.tables.table import Person

# Its notices name a user, one of whose sessions has ended.
SESSIONS_TOPIC = "sessions"
USER_ID = re.compile("[0-9a-f]{16}")

_BY_TOKEN = (
    sa.select(users.c.id, users.c.name)
    .join(sessions, sessions.c.user_id == users.c.id)
    .where(sessions.c.token_hash == sa.bindparam("token_hash"))
)
_USERS = sa.select(users.c.id, users.c.name, accounts.c.password_hash, users.c.created).outerjoin(
    accounts
)


@dataclass(frozen=True, slots=True)
class User:
    """A guest has no password."""

    id: str
    name: str
    password_hash: str | None
    created: float

    @property
    def person(self) -> Person:
        return Person(self.id, self.name)


def name_key(name: str) -> str:
    """Two accounts cannot have names that differ only in case or in what cannot be seen."""
    visible = "".join(letter for letter in " ".join(name.split()) if letter.isprintable())
    return unicodedata.normalize("NFKC", visible).casefold()


def by_token(connection: sa.Connection, token: str) -> Person | None:
    row = connection.execute(_BY_TOKEN, {"token_hash": _hash(token)}).first()
    return Person(*row) if row else None


def owners(connection: sa.Connection, tokens: Collection[str]) -> dict[str, str]:
    """The user of each token whose session has not ended."""
    by_hash = {_hash(token): token for token in tokens}
    query = sa.select(sessions.c.token_hash, sessions.c.user_id)
    found = connection.execute(query.where(sessions.c.token_hash.in_(by_hash)))
    return {by_hash[token_hash]: user_id for token_hash, user_id in found}


def by_id(connection: sa.Connection, user_id: str) -> User | None:
    return _one(connection, users.c.id == user_id) if USER_ID.fullmatch(user_id) else None


def account_named(connection: sa.Connection, name: str) -> User | None:
    return _one(connection, accounts.c.name_key == name_key(name))


def everyone(connection: sa.Connection) -> list[tuple[User, int]]:
    """The oldest first, each with the number of games that they have finished."""
    played = sa.select(sa.func.sum(standings.c.played)).where(standings.c.user_id == users.c.id)
    query = _USERS.add_columns(played.scalar_subquery()).order_by(users.c.created)
    return [(User(*user), games or 0) for *user, games in connection.execute(query)]


def lock_person(connection: sa.Connection, user_id: str) -> None:
    """So that one person's writes take turns, and none of them meets a deleted account."""
    person = sa.select(users.c.id).where(users.c.id == user_id).with_for_update(key_share=True)
    if connection.scalar(person) is None:
        raise Refusal("no_name", "Pick a name first.")


def add_guest(connection: sa.Connection, name: str) -> tuple[Person, str]:
    """A new person, and the token for their cookie."""
    person = Person(secrets.token_hex(8), name)
    connection.execute(users.insert(), {"id": person.id, "name": name, "created": time.time()})
    return person, _add_session(connection, person.id)


def rename(connection: sa.Connection, user_id: str, name: str) -> None:
    locks.hold(connection, "names")  # First, or a guest could gain an account unseen meanwhile.
    user = by_id(connection, user_id)
    if user and user.password_hash:
        key = _claim(connection, user_id, name)
        connection.execute(accounts.update().filter_by(user_id=user_id), {"name_key": key})
    connection.execute(users.update().filter_by(id=user_id), {"name": name})


def add_account(connection: sa.Connection, user_id: str, name: str, password_hash: str) -> None:
    key = _claim(connection, user_id, name)
    user = by_id(connection, user_id)
    if user is None:
        raise unknown_person()
    if user.password_hash:
        raise Refusal("has_password", "You already have a password.")
    row = {"user_id": user_id, "name_key": key, "password_hash": password_hash}
    connection.execute(accounts.insert(), row)
    connection.execute(users.update().filter_by(id=user_id), {"name": name})


def sign_in(connection: sa.Connection, user: User, most_sessions: int) -> str:
    """A new session's token, unless the password has changed since it was checked."""
    same = sa.select(accounts.c.user_id).filter_by(
        user_id=user.id, password_hash=user.password_hash
    )
    if connection.scalar(same.with_for_update()) is None:
        raise wrong_password()
    theirs = sa.select(sessions.c.token_hash).filter_by(user_id=user.id)
    oldest = theirs.order_by(sessions.c.created.desc()).offset(most_sessions - 1)
    _end_sessions(connection, user.id, sessions.c.token_hash.in_(oldest))
    return _add_session(connection, user.id)


def sign_out(connection: sa.Connection, user_id: str, token: str) -> None:
    _end_sessions(connection, user_id, sessions.c.token_hash == _hash(token))


def set_password(
    connection: sa.Connection, user_id: str, password_hash: str, token: str = ""
) -> None:
    """Ends every session but that of the token."""
    connection.execute(
        accounts.update().filter_by(user_id=user_id), {"password_hash": password_hash}
    )
    _end_sessions(connection, user_id, sessions.c.token_hash != _hash(token))


def remove(connection: sa.Connection, user_id: str) -> None:
    """With every row that refers to them. `personal_data.erase` sees to their seats first."""
    connection.execute(users.delete().filter_by(id=user_id))
    notices.send(connection, SESSIONS_TOPIC, user_id)


def wrong_password() -> Refusal:
    return Refusal("wrong_password", "The name or the password is wrong.")


def unknown_person() -> Refusal:
    return Refusal("unknown_person", "There is no such player.")


def _one(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> User | None:
    row = connection.execute(_USERS.where(condition)).first()
    return User(*row) if row else None


def _claim(connection: sa.Connection, user_id: str, name: str) -> str:
    locks.hold(connection, "names")
    holder = account_named(connection, name)
    if holder and holder.id != user_id:
        raise Refusal("name_taken", "An account has that name already. Choose another.")
    return name_key(name)


def _add_session(connection: sa.Connection, user_id: str) -> str:
    token = secrets.token_urlsafe(32)
    row = {"token_hash": _hash(token), "user_id": user_id, "created": time.time()}
    connection.execute(sessions.insert(), row)
    return token


def _end_sessions(connection: sa.Connection, user_id: str, which: sa.ColumnElement[bool]) -> None:
    if connection.execute(sessions.delete().filter_by(user_id=user_id).where(which)).rowcount:
        notices.send(connection, SESSIONS_TOPIC, user_id)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
