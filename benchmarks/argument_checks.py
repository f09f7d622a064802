"""The library's own argument checks, against the packages that could make them.

Run it with `uv run --with beartype --with typeguard`.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

DECORATORS = {
    "none": "check = lambda function: function",
    "tilehouse": "from tilehouse.arguments import checked as check",
    "beartype": "from beartype import beartype as check",
    "typeguard": "from typeguard import typechecked as check",
}
# The library has about 30 functions and methods that take arguments.
FUNCTION = """
@check
def square{n}(row: int, column: int, tile: str | None = None) -> int:
    return row
"""
PROGRAM = """
import time, timeit
import tilehouse.scrabble, tilehouse.dabble
library = time.process_time()
{decorator}
{functions}
loading = time.process_time() - library
call = min(timeit.repeat(lambda: square0(1, 2, "A"), timer=time.process_time, number=10_000))
print(library * 1000, loading * 1000, call * 100)
"""


def measure(decorator: str, path: Path) -> list[float]:
    """The least of five runs: ms to load the library, ms more to decorate, and µs for a call."""
    functions = "".join(FUNCTION.format(n=n) for n in range(30))
    path.write_text(PROGRAM.format(decorator=decorator, functions=functions), encoding="utf-8")
    runs = [subprocess.check_output([sys.executable, path]).split() for _ in range(5)]
    return [min(map(float, figures)) for figures in zip(*runs, strict=True)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name, decorator in DECORATORS.items():
            library, loading, call = measure(decorator, Path(folder, "program.py"))
            print(f"{name:<10} {library:.0f} ms + {loading:.0f} ms to load, {call:.1f} µs a call")
