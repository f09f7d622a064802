"""Each refusal that can reach the site is worded there, from facts that the refusal has."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "tilehouse"
# The site never calls the library's faces or the command line.
OFF_SITE = ("scrabble", "dabble", "cli")
MESSAGE = re.compile(r"""^\s*"refusal\.(\w+)":\s*(["'])(.*)\2,$""", re.MULTILINE)


def refusals():
    """The code of each `Refusal(...)` in the source, with the names of its facts."""
    for path in PACKAGE.rglob("*.py"):
        if path.relative_to(PACKAGE).parts[0].removesuffix(".py") in OFF_SITE:
            continue
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Refusal":
                assert isinstance(node.args[0], ast.Constant), f"{path}: write the code in place"
                yield node.args[0].value, {keyword.arg for keyword in node.keywords}


@pytest.fixture(scope="module")
def raised():
    return list(refusals())


@pytest.fixture(params=["en", "es"])
def messages(request):
    paths = (ROOT / "web" / "src").rglob(f"messages.{request.param}.ts")
    texts = (path.read_text(encoding="utf-8") for path in paths)
    return {code: message for text in texts for code, _, message in MESSAGE.findall(text)}


def test_each_code_has_a_message(raised, messages):
    assert raised
    assert {code for code, _ in raised} - messages.keys() == set()


def test_a_message_asks_only_for_facts_that_its_refusal_has(raised, messages):
    for code, facts in raised:
        assert set(arguments(messages.get(code, ""))) <= facts, code


def test_a_code_is_worded_in_one_place():
    paths = (ROOT / "web" / "src").rglob("messages.en.ts")
    codes = Counter(
        found[0] for path in paths for found in MESSAGE.findall(path.read_text("utf-8"))
    )
    assert [code for code, count in codes.items() if count > 1] == []


def test_only_the_last_resort_passes_on_the_servers_english(messages):
    quoting = {code for code, message in messages.items() if "reason" in arguments(message)}
    assert quoting == {"bad_input"}


def test_each_fault_in_a_record_or_a_position_has_a_code():
    """Only files on disk and written Dabble racks, which the site never reads, may go without."""
    paths = [*(PACKAGE / "formats").rglob("*.py"), PACKAGE / "games" / "scrabble" / "position.py"]
    uncoded = {
        function.name
        for path in paths
        for function in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(function, ast.FunctionDef) and "raise InputError" in ast.unparse(function)
    }
    assert uncoded == {"load_gcg", "check_rack"}


def arguments(message):
    """Braces alternate between text and arguments: `{n, plural, one {text {name}}}`."""
    for passed, (brace, name) in enumerate(re.findall(r"([{}])(\w*)", message)):
        if brace == "{" and passed % 2 == 0:
            yield name
