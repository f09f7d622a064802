"""How much one network address may ask of this process: open sockets, and requests a second.

These counts are in memory, because a refusal must cost less than the request would have. This
computer's own address has no share to use up: behind a proxy that names no client, it is everybody.
"""

import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from starlette.types import Scope

from tilehouse.errors import Refusal
from tilehouse.site import limits
from tilehouse.site.http.rates import too_fast

_MOST_ADDRESSES = 50_000
_OWN = "loopback"


def network_of(scope: Scope) -> str:
    """The client's address; for IPv6 its network, of which a home has every address."""
    return _network(scope["client"][0] if scope.get("client") else "")


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host[:64]
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return _OWN
    return str(address if address.version == 4 else ipaddress.ip_network((address, 64), False))


class Allowance:
    """Allows `a_second` uses each second, and saves up as many as `burst` unused ones."""

    def __init__(self, a_second: int, burst: int) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._at = float(burst), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._a_second)
        self._at = now
        if has_one := self._left >= 1:
            self._left -= 1
        return has_one


class Admission:
    def __init__(self) -> None:
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0
        self._allowance_of = lru_cache(_MOST_ADDRESSES)(
            lambda _address: Allowance(limits.REQUESTS_A_SECOND, limits.REQUEST_BURST)
        )

    def count_request(self, scope: Scope) -> None:
        address = network_of(scope)
        if address != _OWN and not self._allowance_of(address).take():
            raise too_fast(1)

    @contextmanager
    def holding_socket(self, scope: Scope) -> Iterator[None]:
        self.count_request(scope)
        address = network_of(scope)
        has_its_share = address != _OWN and self._sockets[address] >= limits.SOCKETS_BY_ADDRESS
        if has_its_share or self._all_sockets >= limits.SOCKETS:
            raise Refusal("too_many_sockets", "Too many pages are open. Close some, or wait.")
        self._sockets[address] += 1
        self._all_sockets += 1
        try:
            yield
        finally:
            self._all_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
