"""Listening, and the address by which other devices can reach the site."""

import errno
import ipaddress
import socket
from pathlib import Path

import ifaddr
from starlette.requests import HTTPConnection

from tilehouse.errors import InputError
from tilehouse.site.settings import Settings

_EVERY_ADDRESS = ("0.0.0.0", "::", "")
_BACKLOG = 4096
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "virtualbox", "vmware", "hyper-v")
# Docker and Podman each leave one of these in their containers.
_CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))
_HOME_NETWORKS = ipaddress.IPv4Network("192.168.0.0/16")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=both
        )
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} is already in use. If Tilehouse is not running there, "
                f"choose another: --port {port % 65535 + 1}"
            ) from error
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputError(f"Cannot listen on {host}, port {port}: {reason}.") from error


def own_url(settings: Settings) -> str:
    """The site's URL for a browser on this computer."""
    return _url("127.0.0.1" if settings.host in _EVERY_ADDRESS else settings.host, settings.port)


def url_for_others(settings: Settings) -> str | None:
    if settings.public_url or settings.is_loopback:
        return settings.public_url
    host = _network_address() if settings.host in _EVERY_ADDRESS else settings.host
    return _url(host, settings.port) if host and not hides_its_address(settings) else None


def hides_its_address(settings: Settings) -> bool:
    """Whether the site is in a container, whose own address is not the one that others use."""
    return settings.host in _EVERY_ADDRESS and any(mark.exists() for mark in _CONTAINER_MARKS)


def flag_for_others(settings: Settings) -> str:
    """What to start the site with, where `url_for_others` finds no address."""
    return "--public-url http://ADDRESS:PORT" if hides_its_address(settings) else "--host 0.0.0.0"


def share_origin(settings: Settings, request: HTTPConnection) -> str | None:
    """The origin for links that are shared. None where the request's own serves others too."""
    return url_for_others(settings) if _is_to_loopback(request) else settings.public_url


def is_local_only(settings: Settings, request: HTTPConnection) -> bool:
    return _is_to_loopback(request) and url_for_others(settings) is None


def origin_of(request: HTTPConnection) -> str:
    return f"{request.url.scheme}://{request.url.netloc[:300]}"


def _is_to_loopback(request: HTTPConnection) -> bool:
    host = request.url.hostname or ""
    return Settings(host=host).is_loopback or host in _EVERY_ADDRESS


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _network_address() -> str | None:
    """This computer's address on its network, from its own list of interfaces."""
    found = [
        ipaddress.IPv4Address(address.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in adapter.ips
        if address.is_IPv4
    ]
    usable = (address for address in found if not (address.is_loopback or address.is_link_local))
    # A home network is most often 192.168, and a VPN or a container most often is not.
    best = min(usable, key=lambda address: address not in _HOME_NETWORKS, default=None)
    return str(best) if best else None
