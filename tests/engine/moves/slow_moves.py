"""A slow, plain twin of the move generator, which shares no code with it but the scoring."""

from collections import Counter
from functools import cache
from itertools import product

from tilehouse.errors import Refusal
from tilehouse.games.scrabble.board import Placement
from tilehouse.games.scrabble.placing import play_from


@cache
def _spellings(words, letters):
    """Each word as tiles, the longest tile first."""
    longest_first = sorted(letters, key=len, reverse=True)
    spellings = []
    for word in words:
        tiles = []
        while tile := next((tile for tile in longest_first if word.startswith(tile)), None):
            tiles.append(tile)
            word = word[len(tile) :]
        if not word:
            spellings.append(tuple(tiles))
    return spellings


def _ways_to_hold(letters, rack):
    if not letters:
        yield ()
        return
    for held, laid in ((letters[0], letters[0]), ("?", letters[0].lower())):
        if rack[held]:
            for rest in _ways_to_hold(letters[1:], rack - Counter([held])):
                yield (laid, *rest)


def _gaps(lane, start, word):
    """Where the word needs new tiles, or nothing if it clashes with those in the lane."""
    there = lane[start : start + len(word)]
    if any(old and old.upper() != new for old, new in zip(there, word, strict=True)):
        return []
    return [start + offset for offset, old in enumerate(there) if not old]


def _anchors(board):
    if board.is_empty:
        return {board.layout.star}
    steps = [(0, 1), (0, -1), (1, 0), (-1, 0)]
    squares = product(range(board.size), repeat=2)
    return {(r, c) for r, c in squares if any(board.at(r + dr, c + dc) for dr, dc in steps)}


def _layings(position, words):
    board, rack = position.board, Counter(position.rack)
    lanes = [(False, number, row) for number, row in enumerate(board.rows)]
    if not board.is_empty:
        lanes += [(True, *column) for column in enumerate(zip(*board.rows, strict=True))]
    spellings = _spellings(words, position.tile_set.letters)
    anchors = _anchors(board)
    for down, number, lane in lanes:
        if all(square[down] != number for square in anchors):
            continue
        within_reach = rack + Counter(tile.upper() for tile in lane)
        for word in spellings:
            if (Counter(word) - within_reach).total() > rack["?"]:
                continue
            for start in range(board.size - len(word) + 1):
                gaps = _gaps(lane, start, word)
                squares = [(at, number) if down else (number, at) for at in gaps]
                if anchors.isdisjoint(squares):
                    continue
                for tiles in _ways_to_hold([word[at - start] for at in gaps], rack):
                    yield [Placement(*at, tile) for at, tile in zip(squares, tiles, strict=True)]


def slow_plays(position, words):
    """Lays every word on every square, and keeps what the rules accept, with its score."""
    board, found = position.board, {}
    for placements in _layings(position, words):
        try:
            play = play_from(board, placements, position.tile_set)
        except Refusal:
            continue
        if all(word in words for word in board.words(play)):
            found[play] = board.score(play, position.tile_set)
    return found
