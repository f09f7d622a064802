import json
import zipfile
from contextlib import closing
from random import Random

import pytest

from tests.cli.running import run
from tests.site.db.databases import KINDS, empty_database, every_row, query
from tests.site.hosting import Server
from tests.site.moves import mover_first
from tests.site.players import Player, seat_all
from tilehouse.site import backup as backups
from tilehouse.site.db.migrate import open_database
from tilehouse.site.db.schema import metadata
from tilehouse.words.store import available_lists, load_words


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Moves to a new data folder, as to another machine."""

    def move(name):
        monkeypatch.setenv("TILEHOUSE_HOME", str(tmp_path / name))
        return tmp_path / name

    move("first")
    return move


def import_list(folder, text, *flags):
    (folder / "club.txt").write_text(text)
    assert run("words", "import", folder / "club.txt", *flags).status == 0


@pytest.fixture
def saved(tmp_path, home):
    """The backup of a small site."""
    import_list(tmp_path, "CAT\nDOG\n")
    open_database(None).close()
    url = f"sqlite:///{tmp_path / 'first' / 'tilehouse.db'}"
    query(url, "INSERT INTO users (id, name, created) VALUES ('1', 'Ñandú', 0.1)")
    assert run("backup", tmp_path / "site.zip").status == 0
    home("second")
    return tmp_path / "site.zip"


def rewritten(path, name, change):
    with zipfile.ZipFile(path) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for member, data in (members | {name: change(members[name])}).items():
            archive.writestr(member, data)


def in_manifest(**changes):
    return "manifest.json", lambda data: json.dumps(json.loads(data) | changes)


def test_a_running_site_moves_to_the_other_database_and_back_and_plays_on(tmp_path, home):
    import_list(tmp_path, "CAT A pet.\nDOG A friend.\n")
    file = tmp_path / "site.zip"
    with Server(tmp_path / "old.db") as server, Player(server, "Ann") as ann:
        with Player(server, "Bo") as bo:
            mover, _ = mover_first(seat_all([ann, bo], words="club"))
            mover.act("skip")
        import_list(tmp_path, "EMU\n", "--replace")
        done = run("backup", file, "--database", server.database)
    assert "players: 2, games: 1, imported word lists: 1" in done.out

    home("second")
    with empty_database(KINDS[-1]) as between:
        assert run("restore", file, "--database", between).status == 0
        assert run("backup", file, "--database", between).status == 0
        last = home("third") / "tilehouse.db"
        assert run("restore", file).status == 0
        assert every_row(f"sqlite:///{last}") == every_row(between)
        assert list(load_words("club")) == ["EMU"]
        with Server(between) as server, Player(server) as again:
            again.http.cookies = ann.http.cookies
            page = again.open(mover.table["id"])
            assert (page.table["you"], len(page.view["history"])) == (0, 1)
            page.act("resign")
            word = again.ask("GET", f"/api/tables/{page.table['id']}/words/CAT")
            assert (word["valid"], word["definition"]) == (True, "A pet.")


@pytest.mark.parametrize("kind", KINDS)
def test_a_backup_is_of_one_moment_and_holds_up_no_write(kind, tmp_path, home, monkeypatch):
    save = backups._save
    with empty_database(kind) as url, closing(open_database(url)):

        def save_and_write(connection, table, archive):
            saved = save(connection, table, archive)
            query(url, "INSERT INTO users (id, name, created) VALUES (:id, '', 0)", id=table.name)
            return saved

        monkeypatch.setattr(backups, "_save", save_and_write)
        manifest = backups.back_up(url, tmp_path / "site.zip")
    assert set(manifest.tables) == set(metadata.tables)
    assert manifest.tables["users"].rows == 0


def test_damage_anywhere_is_refused_and_changes_nothing(saved, tmp_path):
    whole, rng = saved.read_bytes(), Random(1)
    with zipfile.ZipFile(saved) as archive:
        users = archive.getinfo("tables/users.jsonl")
    inside = users.header_offset + 60 + len(users.filename)
    flipped = whole[:inside] + bytes([whole[inside] ^ 1]) + whole[inside + 1 :]
    cut = [whole[: rng.randrange(len(whole))] for _ in range(10)]
    for damaged in (b"", b"Not a backup.", flipped, whole[100:], *cut):
        saved.write_bytes(damaged)
        refused = run("restore", saved)
        assert (refused.status, "is damaged" in refused.err) == (2, True), refused.err
        assert not list((tmp_path / "second").rglob("*"))


@pytest.mark.parametrize(
    ("member", "change", "cause"),
    [
        (*in_manifest(format=2), "newer Tilehouse"),
        (*in_manifest(revision="9999"), "newer Tilehouse"),
        (*in_manifest(word_lists=["../club.words"]), "is damaged"),
        (*in_manifest(tables={}), "is damaged"),
        ("tables/users.jsonl", lambda data: b"", "is damaged"),
        ("tables/users.jsonl", lambda data: data * 2, "is damaged"),
    ],
)
def test_a_file_that_is_whole_but_wrong_is_refused(saved, tmp_path, member, change, cause):
    rewritten(saved, member, change)
    assert cause in run("restore", saved).err
    assert not list((tmp_path / "second").rglob("*"))
    with empty_database(KINDS[-1]) as url:
        open_database(url).close()
        before = every_row(url)
        assert cause in run("restore", saved, "--database", url).err
        assert every_row(url) == before


def test_only_a_site_that_nobody_has_used_is_replaced(saved):
    with empty_database(KINDS[-1]) as url:
        open_database(url).close()
        assert run("restore", saved, "--database", url).status == 0
        query(url, "UPDATE users SET name = 'Newer'")
        assert "already holds a site" in run("restore", saved, "--database", url).err
        assert query(url, "SELECT name, created FROM users") == [("Newer", 0.1)]


def test_a_word_list_is_never_written_over(saved, tmp_path):
    import_list(tmp_path, "EMU\n")
    assert "already named 'club'" in run("restore", saved).err
    assert [info.words for info in available_lists() if info.imported] == [1]
    assert not (tmp_path / "second" / "tilehouse.db").exists()


def test_a_backup_that_fails_leaves_every_file_as_it_was(saved, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    database = tmp_path / "first" / "tilehouse.db"
    assert "There is no database" in run("backup", saved).err
    assert "is not a backup" in run("backup", database, "--database", database).err
    assert "no folder" in run("backup", tmp_path / "absent" / "x", "--database", database).err
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before
