import json
import zipfile
from pathlib import Path

import pytest

from tilehouse.errors import InputError
from tilehouse.site import backup

RELEASED = Path(__file__).parents[1] / "releases" / "0.1.0" / "backup.zip"


def repacked(path, changes, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(RELEASED) as source, zipfile.ZipFile(path, "w", method) as archive:
        for name, data in (
            {name: source.read(name) for name in source.namelist()} | changes
        ).items():
            archive.writestr(name, data)
    return path


@pytest.mark.parametrize(
    ("name", "size", "method", "cause"),
    [
        ("tables/chat.jsonl", 30_000_000, zipfile.ZIP_DEFLATED, "unpacks into far more"),
        ("manifest.json", 2_000_000, zipfile.ZIP_DEFLATED, "unpacks into far more"),
        ("padding", 1, zipfile.ZIP_BZIP2, "is not a backup"),
    ],
)
def test_a_backup_is_measured_before_it_is_unpacked(tmp_path, name, size, method, cause):
    path = repacked(tmp_path / "large.zip", {name: b" " * size}, method)
    with pytest.raises(InputError, match=cause):
        backup.restore(str(tmp_path / "site.db"), path)
    assert list(tmp_path.iterdir()) == [path]


def test_the_most_repetitive_site_still_comes_back(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEHOUSE_HOME", str(tmp_path))
    first, second = str(tmp_path / "first.db"), str(tmp_path / "second.db")
    backup.restore(first, RELEASED)
    (tmp_path / "words" / "zeros.words").write_bytes(bytes(40_000_000))
    saved = backup.back_up(first, tmp_path / "backup.zip")
    assert backup.restore(second, tmp_path / "backup.zip") == saved


@pytest.mark.parametrize(
    ("row", "times", "cause"),
    [
        (b'["a", "", 0]', 100_000, "far more rows"),
        (b'["a", "", %b]' % (b"9" * 400), 1, "is damaged"),
        (b'["a", [], 0]', 1, "is damaged"),
    ],
    ids=["short", "a long number", "a list"],
)
def test_rows_that_no_site_has_are_refused(tmp_path, monkeypatch, row, times, cause):
    monkeypatch.setenv("TILEHOUSE_HOME", str(tmp_path))
    with zipfile.ZipFile(RELEASED) as source:
        manifest, users = (
            json.loads(source.read("manifest.json")),
            source.read("tables/users.jsonl"),
        )
    manifest["tables"]["users"]["rows"] += times
    changes = {
        "manifest.json": json.dumps(manifest),
        "tables/users.jsonl": users + (row + b"\n") * times,
    }
    with pytest.raises(InputError, match=cause):
        backup.restore(str(tmp_path / "site.db"), repacked(tmp_path / "odd.zip", changes))
    assert not (tmp_path / "site.db").exists()


def test_thousands_of_empty_word_lists_are_refused(tmp_path):
    with zipfile.ZipFile(RELEASED) as source:
        manifest = json.loads(source.read("manifest.json"))
    manifest["word_lists"] = [f"{number}.words" for number in range(2000)]
    path = repacked(tmp_path / "odd.zip", {"manifest.json": json.dumps(manifest)})
    with pytest.raises(InputError, match="far more word lists"):
        backup.restore(str(tmp_path / "site.db"), path)
