"""Options, input and output that the subcommands share."""

import io
import json
import math
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event
from typing import Annotated, Any, TypeVar, cast

import typer
from typer.core import TyperGroup

from tilehouse.errors import InputError, errors_prefixed
from tilehouse.words.language import language_for
from tilehouse.words.text import arriving_lines, known_encoding

Parsed = TypeVar("Parsed")

_LONGEST_LINE = 1 << 16


def _checked_encoding(name: str | None) -> str | None:
    return name and known_encoding(name)


WordsOption = Annotated[
    str | None,
    typer.Option("--words", metavar="NAME|FILE", help="A list's name, a text file or a KWG."),
]
LanguageOption = Annotated[
    str, typer.Option(metavar="CODE", parser=str.lower, help="The language of tiles and words.")
]
EncodingOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="The encoding of all text input.", callback=_checked_encoding
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
ThreadsOption = Annotated[int, typer.Option("--threads", min=1, max=256, help="Threads to use.")]
SeedOption = Annotated[int | None, typer.Option("--seed", help="Makes the run repeatable.")]


def setting(name: str, metavar: str, help_text: str, **checks: Any) -> Any:
    """An option that the environment variable `TILEHOUSE_NAME` can also set."""
    variable = f"TILEHOUSE_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", metavar=metavar, envvar=variable, help=help_text, **checks)


DatabaseOption = Annotated[
    str | None, setting("database", "URL", "A SQLite file, or postgresql://HOST/NAME.")
]


def new_app(summary: str | None = None) -> typer.Typer:
    """The Typer app of one command. With a `summary`, the command is a group of subcommands."""
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    if summary:
        app.callback(help=summary, invoke_without_command=True)(_need_subcommand)
    return app


def _need_subcommand(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        choices = ", ".join(cast(TyperGroup, context.command).list_commands(context))
        raise InputError(f"Say which: `{context.command_path}` takes {choices}.")


def each_input(
    parts: list[str], parse: Callable[[str], Parsed], language: str, encoding: str | None
) -> Iterator[Parsed]:
    """Parses the arguments as one text, or for "-" each line of standard input as it arrives."""
    if parts != ["-"]:
        yield parse(" ".join(parts))
        return
    stream = cast(io.BufferedIOBase, sys.stdin.buffer)
    lines = arriving_lines(stream, _LONGEST_LINE, encoding, language_for(language).code_page)
    for number, written in enumerate(lines, start=1):
        if line := written.lstrip("\ufeff").strip():
            with errors_prefixed(f"Line {number}:"):
                yield parse(line)


def print_json(value: object) -> None:
    # Flushed, so that a script can write a line and wait for its answer.
    print(json.dumps(value), flush=True)


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> None:
    """Plain columns: the first `left` of them are text, and the rest are figures."""
    lines = [list(headers), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    aligned = [f"{'<' if index < left else '>'}{width}" for index, width in enumerate(widths)]
    for line in lines:
        print("  ".join(map(format, line, aligned)).rstrip())


def notify(message: str) -> None:
    """Prints a remark on standard error, out of the way of a script that reads the output."""
    print(message, file=sys.stderr)


@contextmanager
def progress_bar(label: str, total: float) -> Iterator[Callable[[float], None]]:
    """Gives a function that takes how much is done. Draws only on a terminal.

    Where the `total` is infinite, the bar only pulses.
    """
    if not sys.stderr.isatty():
        yield lambda _done: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(escape(label), total=total if math.isfinite(total) else None)
        yield lambda done: progress.update(task, completed=done)


@contextmanager
def stop_on_interrupt() -> Iterator[Event]:
    """Gives an event that Ctrl-C sets, so that the result so far can be printed before the exit."""
    stop = Event()

    def handle(_signal: int, _frame: object) -> None:
        signal.signal(signal.SIGINT, previous)
        stop.set()

    previous = signal.signal(signal.SIGINT, handle)
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, previous)
    if stop.is_set():
        raise KeyboardInterrupt
