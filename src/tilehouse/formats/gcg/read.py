"""Reads a GCG file into a record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tilehouse.errors import InputError, Refusal
from tilehouse.formats.gcg.lines import (
    LARGEST_FILE,
    LONGEST_FIELDS,
    LONGEST_TEXT,
    PLAYER,
    SETTINGS,
    TEXTS,
    Item,
    Sorter,
    at_line,
    text_of,
    too_long,
)
from tilehouse.formats.gcg.portable import with_true_ending
from tilehouse.formats.gcg.read_events import EventReader
from tilehouse.formats.gcg.record import Entry, Player, Record
from tilehouse.formats.gcg.remarks import APART, with_remarks_read
from tilehouse.formats.published_names import check_classic, variant_for
from tilehouse.games.scrabble.variant import STANDARD, Variant, load_layout
from tilehouse.games.tiles import TileSet
from tilehouse.words.language import DEFAULT_LANGUAGE

_MOST_PLAYERS = 4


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
    """Reads a record. Its `#board-layout` names the variant, which is otherwise the standard one.

    Its pragmas name the tiles, which are otherwise those of `tile_set`, or English.
    """
    text = text_of(data, tile_set.language if tile_set else DEFAULT_LANGUAGE)
    lines = Sorter(text, LONGEST_FIELDS)
    # These are written back as one line, however many they had.
    for item in filter(None, map(lines.pragmas.get, TEXTS)):
        if len(_joined(item)) > LONGEST_TEXT:
            raise at_line(item.line, too_long(LONGEST_TEXT))
    return _record(text, lines, _read_settings(lines.pragmas, tile_set))


def read_kept(text: str, tile_set: TileSet) -> Record:
    """For stored text, which some release has read with these tiles and by its own limits."""
    lines = Sorter(text, LARGEST_FILE)
    layout = load_layout(lines.pragmas.get("board-layout", Item(0, "")).text or STANDARD)
    return _record(text, lines, variant_for(layout, "", "", tile_set))


def _record(text: str, lines: Sorter, variant: Variant) -> Record:
    pragmas = lines.pragmas
    players = _read_players(pragmas)
    reader = EventReader(players, variant, case_is_lost=text.isupper() or text.islower())
    entries = tuple(map(reader.read, lines.events))
    texts = {name: _joined(pragmas[name]) for name in TEXTS if name in pragmas}
    record = Record(
        players=tuple(
            Player(player.nick, player.name, *_last_rack(number, pragmas, entries, reader))
            for number, player in enumerate(players)
        ),
        entries=entries,
        variant=variant,
        lexicon=pragmas["lexicon"].text if "lexicon" in pragmas else "",
        title=texts.get("title", ""),
        description=texts.get("description", ""),
        id=texts.get("id", ""),
    )
    return with_true_ending(with_remarks_read(record))


def _joined(item: Item) -> str:
    return APART.join(filter(None, [" ".join(lines).strip() for lines in item.notes]))


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise at_line(line, refusal) from None


def _read_settings(pragmas: dict[str, Item], tile_set: TileSet | None) -> Variant:
    kind, board, tiles, lexicon = (pragmas.get(name, Item(0, "")) for name in SETTINGS)
    with _at(kind.line):
        check_classic(kind.text)
    with _at(board.line):
        layout = load_layout(board.text or STANDARD)
    with _at(tiles.line if tiles.text else lexicon.line):
        return variant_for(layout, tiles.text, lexicon.text, tile_set)


def _read_players(pragmas: dict[str, Item]) -> list[Player]:
    count = max(2, sum(bool(PLAYER.fullmatch(name)) for name in pragmas))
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
            message = f"#player{number} needs a nickname that no other player has."
            raise at_line(item.line, Refusal("gcg_nickname", message, number=number))
        players.append(Player(nick, name))
    return players


def _last_rack(
    player: int, pragmas: dict[str, Item], entries: Sequence[Entry], reader: EventReader
) -> tuple[tuple[str, ...], int]:
    """With its line. `#incomplete` gives that of the player to move."""
    names = [f"rack{player + 1}", *["incomplete"] * (player == reader.next_player)]
    for item in filter(None, map(pragmas.get, names)):
        with _at(item.line):
            rack = reader.read_rack(item.text)
        if rack and not _is_played_from(rack, item.line, player, entries):
            return rack, item.line
    return (), 0


def _is_played_from(
    rack: tuple[str, ...], line: int, player: int, entries: Sequence[Entry]
) -> bool:
    """Some programs put the opening racks above the events, and others the last ones."""
    for entry in entries:
        if entry.line > line and entry.player == player and entry.kind in ("play", "swap"):
            return bool(entry.rack) and Counter(entry.rack) <= Counter(rack)
    return False
