import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.cli.running import run
from tilehouse import dabble, scrabble

ROOT = Path(__file__).parents[1]
LIBRARY = ROOT / "docs" / "library.md"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def test_the_librarys_examples_and_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(LIBRARY), module_relative=False, encoding="utf-8")
    assert result.failed == 0
    assert result.attempted > 20
    commands = "".join(blocks(LIBRARY, "sh")).splitlines()
    assert commands
    for command in commands:
        ran = run(*shlex.split(command)[1:])
        assert ran.status == 0, f"{command}: {ran.err}"
        assert ran.out


def test_the_docker_build_gets_the_files_that_say_what_to_package():
    allowed = (ROOT / ".dockerignore").read_text(encoding="utf-8").splitlines()
    assert {"!MANIFEST.in", "!pyproject.toml", "!setup.py", "!build_backend"} <= set(allowed)


def test_the_readmes_example_runs(capsys):
    (example,) = blocks(ROOT / "README.md", "python")
    exec(example)
    assert "A B C D E" in capsys.readouterr().out


@pytest.mark.parametrize("module", [scrabble, dabble])
def test_the_example_in_a_docstring_runs(module):
    result = doctest.testmod(module)
    assert result.failed == 0
    assert result.attempted
