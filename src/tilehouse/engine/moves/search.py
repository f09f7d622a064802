"""The Scrabble engine: every play, the best one, and what each is worth."""

import threading
from collections.abc import Iterable, Sequence
from functools import lru_cache

from tilehouse.engine.moves.candidates import Alphabet, Candidate, Candidates
from tilehouse.engine.moves.kernel import listing
from tilehouse.engine.moves.kernel.game import Player
from tilehouse.engine.moves.kernel.matches import Solo
from tilehouse.engine.moves.kernel.rules import CompiledRules, Question
from tilehouse.engine.moves.kernel.wordmap import CompiledMap, build_map
from tilehouse.engine.moves.leaves import Leaves, shipped_leaves
from tilehouse.errors import InputError
from tilehouse.games.scrabble.board import RACK_SIZE, Play
from tilehouse.games.scrabble.layout import Layout
from tilehouse.games.scrabble.placing import play_from, without_tiles
from tilehouse.games.scrabble.position import Position
from tilehouse.games.tiles import APOSTROPHE, BLANK, VOWELS, TileSet
from tilehouse.words.graph import numbered_text, word_graph
from tilehouse.words.graph_cache import cached_table
from tilehouse.words.wordlist import WordList

# Raise this when the layout of the word map changes, so that old files are not read.
_MAP_FORMAT = 1
_LOADING = threading.Lock()


class Engine:
    """A word list, a tile set and leave values. Threads may share one."""

    def __init__(self, words: WordList, tile_set: TileSet, leaves: Leaves | None = None) -> None:
        if tile_set.values.keys() & {APOSTROPHE} or not tile_set.letters:
            raise InputError(f"The tile set {tile_set.name} is not one for Scrabble.")
        self.words = words
        self.tile_set = tile_set
        self.alphabet = Alphabet(tile_set.letters)
        self.graph = word_graph(words, tile_set.letters)
        self.leaves = (leaves or shipped_leaves(tile_set.language)).for_letters(tile_set.letters)
        self._rules: dict[Layout, CompiledRules] = {}
        self._idle: dict[Layout, list[Solo]] = {}

    def prepare(self) -> None:
        """Loads the word map now. `best`, simulation and self-play would do so when first used."""
        _word_map(self.words, self.tile_set.letters)

    def plays(
        self, position: Position, top: int | None = None, *, by_score: bool = False
    ) -> Sequence[Candidate]:
        """The legal plays, highest equity first: across only on an empty board."""
        plays = self.ranked_plays(position, by_score=by_score)
        return plays if top is None else plays[: max(top, 0)]

    def ranked_plays(self, position: Position, *, by_score: bool = False) -> Candidates:
        return self._candidates(listing.all_plays(self.question(position), by_score), position)

    def swaps(self, position: Position) -> Candidates:
        """Each different swap, best first. There is none when the bag is too low."""
        question = self.question(position)
        return self._candidates(listing.all_swaps(question) if position.can_swap else b"", position)

    def best(self, position: Position) -> Candidate:
        """The play or swap with the highest equity, or a skip when there is neither."""
        question = self.question(position)
        idle = self._idle.setdefault(position.layout, [])
        try:
            solo = idle.pop()
        except IndexError:
            solo = Solo(self.player(position.layout))
        move = solo.best_move(question)
        idle.append(solo)
        return self._candidates(move, position)[0]

    def judge(
        self, position: Position, play: Play | None = None, swapped: Iterable[str] = ()
    ) -> Candidate:
        """Any well-placed play, valid or not, or a swap, or a skip, valued as the lists are."""
        question = self.question(position)
        move = checked_move(position, play, tuple(swapped))
        packed = self.alphabet.pack(move, position.board, self.alphabet.rack(position.rack))
        return self._candidates(listing.weighed(question, packed), position)[0]

    def leave_value(self, tiles: Iterable[str]) -> float:
        """What keeping these tiles is worth while there are more to draw."""
        return self.leaves.value(tiles)

    def question(self, position: Position) -> Question:
        """The position for a kernel, checked so that nothing in it can do harm there."""
        if position.tile_set.kinds != self.tile_set.kinds:
            raise InputError(
                f"The position has the tiles {position.tile_set.name}, "
                f"and the engine has {self.tile_set.name}."
            )
        if not 2 <= len(position.racks) == len(position.scores) <= 4:
            raise InputError("A position needs two to four racks, and a score for each.")
        if any(len(rack) > RACK_SIZE for rack in position.racks):
            raise InputError(f"A rack holds {RACK_SIZE} tiles at most.")
        # To play out a partial rack is not to go out.
        bag = position.bag_size or position.undrawn
        return Question(
            self.rules(position.layout),
            self.leaves.table,
            self.alphabet.squares(position.board),
            self.alphabet.rack(position.rack),
            bag,
            0 if bag else self.tile_set.total(position.unseen),
        )

    def rules(self, layout: Layout) -> CompiledRules:
        if layout not in self._rules:
            symbols = self.alphabet.symbols
            self._rules[layout] = CompiledRules(
                self.graph.cells,
                [self.tile_set.values.get(tile, 0) for tile in (BLANK, *self.tile_set.letters)],
                sum(1 << symbols[vowel] for vowel in VOWELS & symbols.keys()),
                layout.size,
                layout.star,
                list(zip(layout.letter_premiums, layout.word_premiums, strict=True)),
            )
        return self._rules[layout]

    def player(self, layout: Layout, *, greedy: bool = False) -> Player:
        """New working space for the pruned search."""
        words = _word_map(self.words, self.tile_set.letters)
        return Player(self.rules(layout), words, None if greedy else self.leaves.table)

    def _candidates(self, moves: bytes, position: Position) -> Candidates:
        return Candidates(moves, self.alphabet, position.board, self.alphabet.rack(position.rack))


@lru_cache(maxsize=32)
def engine_for(words: WordList, tile_set: TileSet, leaves: Leaves | None = None) -> Engine:
    """One engine for all who use the same words and tiles."""
    return Engine(words, tile_set, leaves)


def _word_map(words: WordList, letters: tuple[str, ...]) -> CompiledMap:
    # Threads that start together would otherwise each build a copy.
    with _LOADING:
        return _load_word_map(words, letters)


@lru_cache(maxsize=8)
def _load_word_map(words: WordList, letters: tuple[str, ...]) -> CompiledMap:
    def build() -> bytearray:
        graph = word_graph(words, letters)
        return build_map(numbered_text(words, letters), graph.cells, len(letters) + 1)

    source = f"{_MAP_FORMAT} {words.digest} {' '.join(letters)}"
    return CompiledMap(cached_table("map", source, build))


def checked_move(position: Position, play: Play | None, swapped: tuple[str, ...]) -> Candidate:
    """Refuses a move that the board or the rack does not allow. Its equity is only its score."""
    if play is None:
        return Candidate(None, swapped, 0, without_tiles(position.rack, swapped), 0)
    if swapped:
        raise InputError("A move is a play or a swap, not both.")
    play = play_from(position.board, play.placements, position.tile_set)
    score = position.board.score(play, position.tile_set)
    return Candidate(play, (), score, without_tiles(position.rack, play.new_tiles), score)
