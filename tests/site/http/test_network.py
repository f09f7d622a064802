from dataclasses import replace

import ifaddr
from starlette.requests import Request

from tilehouse.site.http import network
from tilehouse.site.settings import Settings


def test_links_never_name_a_containers_own_address(tmp_path, monkeypatch):
    def opened_at(host):
        return Request({"type": "http", "path": "/", "headers": [(b"host", host.encode())]})

    adapter = ifaddr.Adapter("eth0", "eth0", [ifaddr.IP("172.17.0.2", 16, "eth0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(network, "_CONTAINER_MARKS", [mark := tmp_path / ".dockerenv"])
    settings, here = Settings(host="0.0.0.0"), opened_at("localhost:9000")
    assert network.share_origin(settings, here) == "http://172.17.0.2:8000"

    mark.touch()
    assert network.share_origin(settings, here) is None
    assert network.is_local_only(settings, here)
    assert network.flag_for_others(settings).startswith("--public-url")
    assert not network.is_local_only(settings, opened_at("192.168.1.5:9000"))
    told = replace(settings, public_url="http://192.168.1.5:9000")
    assert network.share_origin(told, here) == told.public_url
