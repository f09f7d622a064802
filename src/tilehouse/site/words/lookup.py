"""What the site says about one word."""

import asyncio
from typing import Annotated

from fastapi import Path

from tilehouse.site.words.wire import WordInfo
from tilehouse.words.language import fold
from tilehouse.words.wordlist import WordList

Word = Annotated[str, Path(max_length=60)]


async def look_up(words: WordList, word: str) -> WordInfo:
    return await asyncio.to_thread(word_info, words, fold(word, words.language))


def word_info(words: WordList, word: str) -> WordInfo:
    found = words.define(word)
    if found is None:
        return WordInfo(word, word in words, None, None, model_written=False)
    roots = {sense.root for sense in found.senses}
    root = roots.pop() if len(roots) == 1 else None
    text = " · ".join(
        str(sense).removeprefix(f"{root}: " if root else "") for sense in found.senses
    )
    return WordInfo(word, True, text, root, found.model_written)
