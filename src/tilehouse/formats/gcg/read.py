"""Reads a GCG file: its encoding, its pragmas, and which lines are events."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from tilehouse.errors import InputError, Refusal
from tilehouse.formats.gcg.read_events import EventReader
from tilehouse.formats.gcg.record import Entry, Player, Record
from tilehouse.formats.notation import excerpt, quoted
from tilehouse.formats.variants import check_classic, tile_set_for
from tilehouse.games.tiles import TileSet
from tilehouse.words.text import decode_text, one_line

LARGEST_FILE = 1_000_000
_MOST_EVENTS = 1000
_MOST_PLAYERS = 4

_ENCODINGS = re.compile(r"utf(8|16|32)(le|be|sig|bom)?|iso88591|latin1|(cp|windows)1252|(us)?ascii")
_PLAYER = re.compile(r"player[0-9]{1,2}")
_SETTINGS = ("game-type", "board-layout", "tile-distribution", "lexicon", "character-encoding")
_TEXTS = ("title", "description", "id")


@dataclass
class _Item:
    """A pragma or an event, and the lines of prose that follow it."""

    line: int
    text: str
    prose: list[str] = field(default_factory=list)

    @property
    def joined(self) -> str:
        return " ".join([self.text, *self.prose])


def load_gcg(path: Path, tile_set: TileSet | None = None) -> Record:
    """As `read_gcg`, and an error names the file."""
    try:
        with path.open("rb") as file:
            return read_gcg(file.read(LARGEST_FILE + 1), tile_set)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def read_gcg(data: bytes | str, tile_set: TileSet | None = None) -> Record:
    """The record's own pragmas name the tiles; without any they are `tile_set`, or English."""
    if len(data) > LARGEST_FILE:
        message = "This is too large for a game record: the limit is 1 MB."
        raise Refusal("too_large", message, kilobytes=LARGEST_FILE // 1000)
    text = _decoded(data)
    pragmas, events = _sort_lines(text)
    tile_set = _read_settings(pragmas, tile_set)
    players = _read_players(pragmas)
    reader = EventReader(players, tile_set, case_is_lost=text.isupper() or text.islower())
    entries = tuple(_read_event(reader, event) for event in events)
    for number, player in enumerate(players):
        if rack := pragmas.get(f"rack{number + 1}"):
            with _at(rack.line):
                players[number] = replace(player, rack=reader.read_rack(rack.text))
    texts = {name: pragmas[name].joined for name in (*_TEXTS, "lexicon") if name in pragmas}
    return Record(players=tuple(players), entries=entries, tile_set=tile_set, **texts)


@contextmanager
def _at(line: int) -> Iterator[None]:
    """Adds the line to a refusal, which keeps its own code."""
    try:
        yield
    except Refusal as refusal:
        refusal.message = f"Line {line}: {refusal.message}"
        refusal.facts["line"] = line
        raise


def _decoded(data: bytes | str) -> str:
    try:
        return decode_text(data.encode(errors="replace") if isinstance(data, str) else data)
    except InputError as error:
        raise Refusal("gcg_broken_text", str(error)) from error


def _sort_lines(text: str) -> tuple[dict[str, _Item], list[_Item]]:
    pragmas: dict[str, _Item] = {}
    events: list[_Item] = []
    # Where plain lines go. Those above the first pragma, like a title, are dropped.
    prose: list[str] | None = []
    for number, line in enumerate(map(one_line, text.split("\n")), 1):
        with _at(number):
            if line.startswith(">"):
                if len(events) == _MOST_EVENTS:
                    message = f"A record may hold at most {_MOST_EVENTS} events."
                    raise Refusal("gcg_too_many_events", message, most=_MOST_EVENTS)
                events.append(_Item(number, line[1:]))
                prose = None
            elif line.startswith("#"):
                prose = _take_pragma(_Item(number, line[1:]), pragmas, events, prose)
            elif line and prose is None:
                message = f"{quoted(line)} is neither a pragma (#) nor an event (>)."
                raise Refusal("gcg_stray_line", message)
            elif line and prose is not None:
                prose.append(line)
    return pragmas, events


def _take_pragma(
    item: _Item, pragmas: dict[str, _Item], events: list[_Item], prose: list[str] | None
) -> list[str] | None:
    """Files the pragma, and returns where the plain lines after it go."""
    name, _, item.text = item.text.partition(" ")
    name = name.lower()
    if name == "note":
        notes = events[-1].prose if events else []
        notes += filter(None, [item.text])
        return notes
    if _PLAYER.fullmatch(name) and (events or name in pragmas):
        message = f"#{name} must come once, before the first event: one game a file."
        raise Refusal("gcg_player_again", message, pragma=name)
    if name in (*_SETTINGS, *_TEXTS) or name.startswith(("player", "rack")):
        pragmas[name] = item
        return item.prose if name in _TEXTS else None
    return prose


def _read_settings(pragmas: dict[str, _Item], tile_set: TileSet | None) -> TileSet:
    kind, board, tiles, lexicon, encoding = (pragmas.get(name, _Item(0, "")) for name in _SETTINGS)
    if encoding.text and not _ENCODINGS.fullmatch(re.sub("[-_ ]", "", encoding.text.lower())):
        with _at(encoding.line):
            message = f"Cannot decode {quoted(encoding.text)}: save the file as UTF-8."
            raise Refusal("gcg_encoding", message, written=excerpt(encoding.text))
    with _at(kind.line):
        check_classic(kind.text, None)
    with _at(board.line):
        check_classic(None, board.text)
    with _at(tiles.line):
        return tile_set_for(tiles.text, lexicon.text, tile_set)


def _read_players(pragmas: dict[str, _Item]) -> list[Player]:
    count = max(2, sum(bool(_PLAYER.fullmatch(name)) for name in pragmas))
    if count > _MOST_PLAYERS:
        message = f"A game has at most {_MOST_PLAYERS} players, and this names {count}."
        raise Refusal("gcg_too_many_players", message, most=_MOST_PLAYERS, count=count)
    players: list[Player] = []
    for number in range(1, count + 1):
        if (item := pragmas.get(f"player{number}")) is None:
            message = f"This is not a whole GCG record: it has no #player{number} line."
            raise Refusal("gcg_no_player", message, number=number)
        nick, _, name = item.text.partition(" ")
        if not nick or any(nick == other.nick for other in players):
            with _at(item.line):
                message = f"#player{number} needs a nickname that no other player has."
                raise Refusal("gcg_nickname", message, number=number)
        players.append(Player(nick, name))
    return players


def _read_event(reader: EventReader, event: _Item) -> Entry:
    with _at(event.line):
        return replace(reader.read(event.text), line=event.line, note="\n".join(event.prose))
