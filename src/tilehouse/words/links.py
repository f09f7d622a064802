"""The links in a list's own definitions, as Zyzzyva writes them: `<cat=n>` and `{cat=n}`.

They are followed when a word is looked up, so a list is stored as it was written.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from tilehouse.words.definition import Definition, Sense

_LINK = re.compile(r"[<{]([^\s<>{}=]{1,64})=(\w{1,12})[>}]")
_ONLY_A_LINK = re.compile(rf"{_LINK.pattern}\s*(?:\[[^][]*\])?")
# Links may run in a circle.
_MOST_FOLLOWED = 8


class LinkedDefinitions:
    """For one look-up. `own` gives the list's text for a word, and `shipped` the language's."""

    def __init__(
        self, own: Callable[[str], str | None], shipped: Callable[[str], Definition | None]
    ) -> None:
        self._own = own
        self._shipped = shipped
        self._followed: set[tuple[str, str]] = set()

    def senses(self, text: str) -> Iterator[Sense]:
        if not _LINK.search(text):
            yield Sense("", text, "list")
            return
        for sense in text.split(" / "):
            if link := _ONLY_A_LINK.fullmatch(sense):
                yield from self._root_senses(link[1].upper(), link[2])
            else:
                yield Sense("", _LINK.sub(self._explained, sense), "list")

    def _root_senses(self, root: str, part: str) -> list[Sense]:
        if meaning := self._meaning(root, part):
            return [Sense("", meaning, "list", root)]
        if borrowed := self._shipped(root):
            return [replace(sense, root=sense.root or root) for sense in borrowed.senses[:2]]
        return [Sense("", root, "list")]

    def _explained(self, link: re.Match[str]) -> str:
        word = link[1].upper()
        meaning = self._meaning(word, link[2])
        return f"{word} ({meaning})" if meaning else word

    def _meaning(self, word: str, part: str) -> str:
        """The word's senses as that part of speech, without their tags, such as `[n -S]`."""
        if (word, part) in self._followed or len(self._followed) == _MOST_FOLLOWED:
            return ""
        self._followed.add((word, part))
        senses = (self._own(word) or "").split(" / ")
        fitting = [sense for sense in senses if f"[{part} " in sense or f"[{part}]" in sense]
        bare = (sense.partition(" [")[0] for sense in fitting or senses)
        return _LINK.sub(self._explained, "; ".join(bare))
