"""What would decide a person's running games, and whether a question touches it.

Each answer rests only on what their own seats see. None rests on the word list, or a refusal would
itself tell whether a word is valid.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from tilehouse.errors import Refusal
from tilehouse.games.dabble.records import COUNTING, Row
from tilehouse.games.dabble.view import Hand
from tilehouse.games.scrabble.board import Board
from tilehouse.games.scrabble.position import Position
from tilehouse.games.tiles import BLANK

# Fewer tiles than this from a rack are common to many games.
_TELLING_RACK = 4
_TELLING_DABBLE_RACK = 10


@dataclass(frozen=True, slots=True)
class Stakes:
    """Positions and hands are by the id of their table. `words` gives each word's table."""

    positions: dict[str, Position] = field(default_factory=dict)
    hands: dict[str, Hand] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)

    def check_words(self, words: Iterable[str]) -> None:
        for word in words:
            if table := self.words.get(word.upper()):
                message = f"You can still challenge {word.upper()}, so this must wait."
                raise Refusal("word_in_play", message, word=word.upper(), table=table)

    def check_rows(self, rows: Iterable[Row]) -> None:
        self.check_words("".join(row.tiles) for row in rows if all(row.slots))

    def check_position(self, asked: Position) -> None:
        for table, own in self.positions.items():
            if is_same_game(asked, own):
                message = "That is the position of a game that you are playing."
                raise Refusal("position_in_play", message, table=table)

    def check_cannot_lay(self, position: Position, rack: Sequence[str]) -> None:
        """Refuses a rack that could lay a word at stake, for an answer that cannot omit it."""
        self.check_words(word for word in self.words if can_lay(word, position, rack))

    def check_letters(self, letters: str) -> None:
        for table, hand in self.hands.items():
            if is_same_hand(letters, hand):
                message = "Those are your tiles in a game that you are playing."
                raise Refusal("rack_in_play", message, table=table)


def is_same_game(asked: Position, own: Position) -> bool:
    """Whatever the scores and the order of the rack, and with a few tiles changed."""
    laid, rack_size = len(own.board.tiles), own.layout.rack_size
    shared = _tiles_shared(asked.board, own.board)
    # A board that one play could make is common to many games.
    if shared > rack_size and shared >= laid * 3 / 4:
        return True
    is_near = shared >= laid / 2 and len(asked.board.tiles) <= laid + rack_size
    return is_near and any(_is_same_rack(rack, own.rack) for rack in asked.racks)


def is_same_hand(letters: str, hand: Hand) -> bool:
    """Half of a Dabble rack or more, or just those of its tiles that are in no word yet."""
    asked = Counter(letters.replace(BLANK, ""))
    made = (row for row, v in zip(hand.rows, hand.verdicts, strict=True) if v.status in COUNTING)
    used = {slot.index for row in made for slot in row.slots if slot}
    left = "".join(tile for index, tile in enumerate(hand.rack) if tile and index not in used)
    if asked.total() >= _TELLING_RACK and asked == Counter(left.replace(BLANK, "")):
        return True
    shared = (asked & Counter("".join(hand.tiles))).total()
    return shared >= max(_TELLING_DABBLE_RACK, asked.total() * 4 / 5)


def can_lay(word: str, position: Position, rack: Sequence[str]) -> bool:
    """Whether the rack and one line of the board spell it, whatever it would cross."""
    rows, letters = position.board.rows, position.tile_set.letters
    return any(
        _spells(word, line[start:], tuple(rack), letters)
        for line in {*rows, *zip(*rows, strict=True)}
        for start in range(len(line))
        if not (start and line[start - 1])
    )


def _spells(
    word: str, line: tuple[str, ...], rack: tuple[str, ...], letters: Sequence[str]
) -> bool:
    if not word or not line:
        return not word and not (line and line[0])
    if tile := line[0].upper():
        return word.startswith(tile) and _spells(word[len(tile) :], line[1:], rack, letters)
    # A tile may be two characters.
    for tile in {word[:1], word[:2]}.intersection(letters):
        if (held := tile if tile in rack else BLANK) in rack:
            at = rack.index(held)
            if _spells(word[len(tile) :], line[1:], rack[:at] + rack[at + 1 :], letters):
                return True
    return False


def _is_same_rack(asked: Sequence[str], own: Sequence[str]) -> bool:
    """All but one of its letters are the player's. A blank could be any of them."""
    shared = (Counter(asked) & Counter(own)).total()
    foreign = Counter(asked) - Counter(own)
    return shared >= min(_TELLING_RACK, len(own)) > 0 and foreign.total() - foreign[BLANK] <= 1


def _tiles_shared(asked: Board, own: Board) -> int:
    """The most that coincide, when one board is shifted, or turned over its diagonal too."""
    squares: dict[str, list[tuple[int, int]]] = {}
    for tile, row, column in _laid(own):
        squares.setdefault(tile, []).append((row, column))
    shifts = Counter(
        shift
        for tile, row, column in _laid(asked)
        for down, across in squares.get(tile, ())
        for shift in ((False, row - down, column - across), (True, column - down, row - across))
    )
    return max(shifts.values(), default=0)


def _laid(board: Board) -> Iterator[tuple[str, int, int]]:
    for index, tile in enumerate(board.squares):
        if tile:
            yield tile.upper(), *divmod(index, board.size)
