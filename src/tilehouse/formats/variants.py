"""The names that GCG and CGP give to tile sets, boards and kinds of game."""

import re

from tilehouse.errors import Refusal
from tilehouse.formats.notation import excerpt, quoted
from tilehouse.games.tiles import TileSet, shipped_tile_set

_LANGUAGES = {"english": "en", "spanish": "es"}
# Published word lists. A name that is also a word, or begins one, counts only with its edition.
_EDITION = "[-_ ]?[0-9]"
_LEXICONS = {
    "english": f"CSW|NWL|TWL|OSPD|OSW|ECWL|NSWL|OTCWL|SOWPODS|(CEL|WOW|AMERICA)($|{_EDITION})",
    "spanish": f"FISE|FILE{_EDITION}",
    "french": f"(FRA|ODS){_EDITION}",
    "german": f"RD{_EDITION}",
    "dutch": f"DSW{_EDITION}",
    "polish": "OSPS",
    "norwegian": f"NSF{_EDITION}",
    "catalan": f"DISC{_EDITION}",
}
_STANDARD_BOARDS = ("crosswordgame", "standard", "standard15")


def tile_set_for(name: str | None, lexicon: str | None, default: TileSet | None) -> TileSet:
    """The set that is named, or implied by the word list; else the default, or English."""
    name = name or _language_of(lexicon or "")
    if not name:
        return default or shipped_tile_set("scrabble", "en")
    if name.lower() not in _LANGUAGES:
        message = f"The tile set {quoted(name)} is not supported: use english or spanish."
        raise Refusal("unsupported_tiles", message, written=excerpt(name))
    return shipped_tile_set("scrabble", _LANGUAGES[name.lower()])


def is_published(lexicon: str) -> bool:
    """Whether other programs may know a word list by this name, as they do CSW21."""
    return bool(_language_of(lexicon) and re.fullmatch("(?i)[a-z]+[0-9]{0,4}", lexicon))


def _language_of(lexicon: str) -> str | None:
    names = (name for name, pattern in _LEXICONS.items() if re.match(pattern, lexicon, re.I))
    return next(names, None)


def written_name(tile_set: TileSet) -> str | None:
    """None for English, which is what a reader assumes."""
    names = {language: name for name, language in _LANGUAGES.items() if language != "en"}
    return names.get(tile_set.language)


def check_classic(kind: str | None, board: str | None) -> None:
    """Another game or board would be scored wrongly, so it is refused by name."""
    if kind and kind.lower() != "classic":
        message = f"Only the classic game is supported, not {quoted(kind)}."
        raise Refusal("unsupported_game", message, written=excerpt(kind))
    if board and board.lower() not in _STANDARD_BOARDS:
        message = f"Only the standard board is supported, not {quoted(board)}."
        raise Refusal("unsupported_board", message, written=excerpt(board))
