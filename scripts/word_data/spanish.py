"""The Spanish list: forms from Hunspell's dictionary, familiarity from wordfreq."""

import gzip
from collections import Counter, defaultdict

import msgpack

from tilehouse.words.language import fold
from tilehouse.words.text import is_word
from word_data.hunspell import Dictionary
from word_data.sources import Sources, edit_sections

# Suffixes such as -ción and -ismo make a new word. The others make a form of the same one.
_DERIVING = frozenset("ABCFHJKLMOPQT")
_VERB_FORMS = frozenset("REIXD")
# How many of the commonest forms reach each level: about as many as in English.
_LEVEL_SIZES = ((10, 4_000), (20, 12_000), (35, 40_000), (50, 70_000), (60, 90_000))
_SEEN = 70
_KNOWN_ROOT = 55
_UNSEEN = 80

Roots = dict[str, set[tuple[str, str]]]


def spanish_forms(sources: Sources) -> Roots:
    """From each form, with its accents, to its roots. A root is a word and "verbo" or ""."""
    dictionary = Dictionary(sources.hunspell / "es_ES")
    edits = edit_sections("es", "edits")
    dropped = {word.lower() for word in edits["drop"]}
    added = [entry.lower().replace("/s", "/S") for entry in edits["add"]]
    entries = [entry for entry in dictionary.entries if entry.partition("/")[0] not in dropped]
    entries += added
    roots: Roots = defaultdict(set)
    for form in dictionary.forms(entries):
        if not is_word(form.word):
            continue
        if not form.flag or form.flag in _DERIVING:
            roots[form.word].add((form.word, ""))
        else:
            # The flags beyond ASCII join pronouns to verbs.
            is_verb = form.flag in _VERB_FORMS or not form.flag.isascii()
            roots[form.word].add((form.parent, "verbo" if is_verb else ""))
    return dict(roots)


def frequencies(sources: Sources) -> dict[str, float]:
    """wordfreq keeps a list of words for each hundredth of a power of ten."""
    data = gzip.decompress((sources.wordfreq / "data/large_es.msgpack.gz").read_bytes())
    _header, *buckets = msgpack.unpackb(data)
    return {word: 10 ** (-step / 100) for step, words in enumerate(buckets) for word in words}


def spanish_levels(forms: Roots, frequency: dict[str, float]) -> dict[str, int]:
    """By how often a form is written, though a rare form of a common word is still known."""
    ranked = sorted((form for form in forms if form in frequency), key=lambda f: (-frequency[f], f))
    seen = {
        form: next((level for level, size in _LEVEL_SIZES if rank < size), _SEEN)
        for rank, form in enumerate(ranked)
    }
    levels: dict[str, int] = {}
    for form, roots in forms.items():
        level = seen.get(form, _UNSEEN)
        if any(seen.get(root, _UNSEEN) <= 20 for root, _ in roots):
            level = min(level, _KNOWN_ROOT)
        word = fold(form)
        levels[word] = min(level, levels.get(word, level))
    return levels


def root_pointers(forms: Roots, frequency: dict[str, float]) -> dict[str, list[tuple[str, str]]]:
    """From each folded word to its roots other than itself, the commonest first."""
    weights: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for form, roots in forms.items():
        word = fold(form)
        for root, part in roots:
            if fold(root) != word:
                weights[word][root, part] = frequency.get(root, 0)
    return {word: sorted(found, key=lambda r: (-found[r], r)) for word, found in weights.items()}


def spanish_offensive(forms: Roots) -> tuple[set[str], set[str]]:
    sections = edit_sections("es", "offensive")
    slurs = _with_forms(forms, sections["slurs"])
    return slurs, _with_forms(forms, sections["offensive"]) - slurs - set(sections["harmless"])


def _with_forms(forms: Roots, entries: list[str]) -> set[str]:
    listed = {entry.lower() for entry in entries}
    plurals = {fold(word + ("s" if word[-1] in "aeo" else "es")) for word in listed}
    rude, shared = set(), set()
    for form, roots in forms.items():
        others = {root for root, _ in roots} - listed
        if len(others) < len({root for root, _ in roots}):
            rude.add(fold(form))
        if others - {form}:
            shared.add(fold(form))
    return set(map(fold, listed)) | plurals | (rude - shared)
