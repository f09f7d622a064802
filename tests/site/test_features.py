"""What features declare matches the database, their folders and the import contracts."""

import asyncio
import json
import time
import tomllib
from contextlib import closing
from fnmatch import fnmatch
from pathlib import Path

import pytest
import sqlalchemy as sa

from tests.site.db.databases import query
from tilehouse.site import app
from tilehouse.site.accounts import store as users
from tilehouse.site.accounts.personal_data import PersonalData
from tilehouse.site.accounts.personal_store import GUEST_SECONDS, user_columns
from tilehouse.site.db import schema
from tilehouse.site.db.database import Database
from tilehouse.site.db.migrate import open_database
from tilehouse.site.feature import Feature, PersonalPart
from tilehouse.site.settings import Settings

SITE = Path(app.__file__).parent
DECLARED = [table for feature in app.FEATURES for table in feature.tables]


def test_each_table_of_the_database_is_declared_once(tmp_path):
    with closing(open_database(str(tmp_path / "site.db"))) as database:
        stored = sa.inspect(database.engine).get_table_names()
    plumbing = [each for each in vars(schema).values() if isinstance(each, sa.Table)]
    declared = [table.name for table in DECLARED + plumbing]
    assert sorted(stored) == sorted([*declared, "alembic_version"])


def test_each_user_id_is_erased_with_its_user_or_is_declared():
    keys = user_columns(DECLARED)
    others = [column for feature in app.FEATURES for column in feature.personal.other_columns]
    assert {key.ondelete for column in keys for key in column.foreign_keys} == {"CASCADE"}
    assert {table.c.user_id for table in DECLARED if "user_id" in table.c} <= {*keys, *others}


def modules(pattern):
    """The full names of the features' modules whose file names match."""
    paths = (path for feature in app.FEATURES for path in (SITE / feature.name).glob(pattern))
    return {f"tilehouse.site.{path.parent.name}.{path.stem}" for path in paths}


def contract(name):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    [found] = (c for c in project["tool"]["importlinter"]["contracts"] if c["name"] == name)
    return found


def test_each_feature_is_listed_with_all_of_its_routes():
    assert {f.name for f in app.FEATURES} == {p.parent.name for p in SITE.glob("*/feature.py")}
    assert {*app.route_modules(), app.status_routes.__name__} == modules("*routes.py")


def test_features_start_in_the_order_in_which_they_may_import():
    name = "Each feature of the site imports only earlier features and the plumbing"
    layers = contract(name)["layers"]
    features = layers[layers.index("app") + 1 : layers.index("http | jobs")]
    assert features[::-1] == [feature.name for feature in app.FEATURES]


@pytest.mark.parametrize(
    ("key", "files"), [("source_modules", "*routes.py"), ("forbidden_modules", "*store*")]
)
def test_the_contract_for_routes_misses_no_module(key, files):
    listed = contract("Routes reach the database only through services")[key]
    assert [
        name for name in modules(files) if not any(fnmatch(name, each) for each in listed)
    ] == []


@pytest.fixture
def with_notes(url, monkeypatch):
    """A site with one more feature, which declares a table and does nothing else."""
    owner = sa.ForeignKey(users.users.c.id, ondelete="CASCADE")
    notes = sa.Table(
        "notes",
        sa.MetaData(),
        sa.Column("user_id", sa.Text, owner, primary_key=True),
        sa.Column("title", sa.Text, primary_key=True),
    )
    feature = Feature(
        name="notes", tables=[notes], personal=PersonalPart(belongings={"notes": notes})
    )
    monkeypatch.setattr(app, "FEATURES", [*app.FEATURES, feature])
    services = app.open_site(Settings(database=url))
    with closing(services[Database]) as database:
        with database.writing() as connection:
            notes.create(connection)
        yield database, services[PersonalData], notes
        with database.writing() as connection:
            notes.drop(connection)


def test_a_declared_table_is_kept_exported_merged_and_erased(url, with_notes):
    database, data, notes = with_notes
    with database.writing() as connection:
        ann, bo, _idle = (users.add_user(connection, name)[0] for name in ("Ann", "Bo", "Cy"))
        connection.execute(notes.insert().values([(ann.id, "a"), (ann.id, "b"), (bo.id, "b")]))

    async def exported(person):
        user = await database.read(users.by_id, person.id)
        return json.loads(b"".join([part async for part in data.export(user)]))["notes"]

    async def check():
        await data.expire_guests(time.time() + GUEST_SECONDS + 60)
        assert sorted(query(url, "SELECT name FROM users")) == [("Ann",), ("Bo",)]
        assert await data.has_belongings(ann.id)
        assert (await data.count_belongings(ann.id))["notes"] == 2
        assert await exported(bo) == [{"user_id": bo.id, "title": "b"}]
        await data.remove(ann.id, bo.id)
        assert await exported(bo) == [{"user_id": bo.id, "title": title} for title in "ab"]
        await data.remove(bo.id)
        assert query(url, "SELECT * FROM notes") == []

    asyncio.run(check())
