"""Private: checks the library's arguments against their annotations, and names a wrong one.

The packages that do this would make the library much slower to load: see docs/performance.md.
"""

import inspect
import reprlib
import typing
from collections import abc
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from itertools import chain, repeat
from numbers import Integral, Real
from os import PathLike
from types import NoneType, UnionType
from typing import Any, TypeVar, cast

from tilehouse.errors import InputError
from tilehouse.words.wordlist import WordList

Public = TypeVar("Public", bound=Callable[..., Any])

_NOUNS: dict[object, str] = {
    NoneType: "None",
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "a string",
    PathLike: "a path",
    typing.IO: "an open file",
    typing.Literal: "a string",
    abc.Callable: "a function",
}
_LISTS = (abc.Iterable, abc.Sequence)
_NUMBERS: dict[object, type[Any]] = {int: Integral, float: Real}


class WrongTypeError(InputError, TypeError):
    """An argument of the library that is not of its annotated type."""


def checked(public: Public) -> Public:
    """Decorates a function, or a class for its constructor and public methods."""
    if not inspect.isclass(public):
        return cast(Public, _checking(public))
    for name, member in list(vars(public).items()):
        if name == "__init__" or not name.startswith("_"):
            if isinstance(member, classmethod):
                setattr(public, name, classmethod(_checking(member.__func__)))
            elif inspect.isfunction(member):
                setattr(public, name, _checking(member))
    return cast(Public, public)


def _checking(function: Callable[..., Any]) -> Callable[..., Any]:
    hints = {name: hint for name, hint in function.__annotations__.items() if name != "return"}
    # A bot may call a method for each square, so the usual types take a short way.
    usual = {name: frozenset(_choices(hint)) for name, hint in hints.items()}
    spec, owner = inspect.getfullargspec(function), function.__qualname__.removesuffix(".__init__")

    def fitted(name: str, value: object) -> object:
        if name not in usual or type(value) in usual[name]:
            return value
        try:
            return _fitted(value, hints[name])
        except WrongTypeError as error:
            wanted = _described(hints[name])
            raise WrongTypeError(f"{owner}: {name!r} takes {wanted}, not {error}.") from None

    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        names = chain(spec.args, repeat(spec.varargs or ""))
        keywords = {name: fitted(name, value) for name, value in kwargs.items()}
        return function(*map(fitted, names, args), **keywords)

    return call if hints else function


def _fitted(value: Any, hint: object) -> object:
    """The value as plain Python: NumPy's numbers are converted, and an iterator is read."""
    for choice in _choices(hint):
        kind = typing.get_origin(choice) or choice
        if kind in _LISTS and isinstance(value, kind) and not isinstance(value, bytes):
            if isinstance(value, str | WordList):
                return value
            return tuple(_item(each, typing.get_args(choice)[0]) for each in value)
        if kind in _NUMBERS:
            if isinstance(value, _NUMBERS[kind]) and not isinstance(value, bool):
                return int(value) if isinstance(value, Integral) else float(value)
        elif kind not in _LISTS and _is_a(value, kind):
            return value
    raise WrongTypeError(reprlib.repr(value))


def _item(value: object, hint: object) -> object:
    if type(value) is hint:
        return value
    with suppress(WrongTypeError):
        return _fitted(value, hint)
    raise WrongTypeError(f"a list that holds {reprlib.repr(value)}")


def _is_a(value: object, kind: Any) -> bool:
    if kind is typing.IO:
        return hasattr(value, "read")
    return isinstance(value, str if kind is typing.Literal else kind)


def _choices(hint: object) -> tuple[Any, ...]:
    is_union = typing.get_origin(hint) in (UnionType, typing.Union)
    return typing.get_args(hint) if is_union else (hint,)


def _described(hint: object) -> str:
    *others, last = dict.fromkeys(map(_noun, _choices(hint)))
    return f"{', '.join(others)} or {last}" if others else last


def _noun(hint: Any) -> str:
    kind = typing.get_origin(hint) or hint
    if kind in _LISTS:
        return f"a list (each item {_described(typing.get_args(hint)[0])})"
    return _NOUNS.get(kind) or f"a {kind.__name__}"
