"""The source of random draws in real games: the operating system's. Tests give a seeded one."""

import os
from random import SystemRandom

_BYTES_AT_ONCE = 64


class _BufferedRandom(SystemRandom):
    """Asks the system once for a whole draw: each call gives the interpreter to another thread."""

    _unused = b""

    def getrandbits(self, k: int, /) -> int:
        size = (k + 7) // 8
        if len(self._unused) < size:
            self._unused = os.urandom(max(size, _BYTES_AT_ONCE))
        taken, self._unused = self._unused[:size], self._unused[size:]
        return int.from_bytes(taken) >> (8 * size - k)


def system_randomness(_label: str) -> SystemRandom:
    return _BufferedRandom()
