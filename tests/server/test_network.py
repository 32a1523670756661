import socket
from types import SimpleNamespace

import pytest
from ifaddr import IP, Adapter

from tilenook.server import network
from tilenook.server.listening import listen

LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
vpn\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
vbox\t00000000\t0238A8C0\t0003\t0\t0\t1000\t00000000\t0\t0\t0
wifi\t00000000\t0100140A\t0003\t0\t0\t600\t00000000\t0\t0\t0
"""
WINDOWS = """Network Destination        Netmask          Gateway       Interface  Metric
          0.0.0.0          0.0.0.0         10.8.0.1         10.8.0.6    281
          0.0.0.0          0.0.0.0        10.20.0.1        10.20.0.9     35
     192.168.56.0    255.255.255.0         On-link      192.168.56.1     25
"""
MACOS = "   route to: default\n    gateway: 10.20.0.1\n  interface: wifi\n      flags: <UP>\n"


def urls(monkeypatch, table, host="0.0.0.0", **addresses):
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(network, "_routing_table", lambda: table)
    return network.network_urls(SimpleNamespace(getsockname=lambda: (host, 8000)))


@pytest.mark.parametrize("table", [LINUX, WINDOWS, MACOS], ids=["linux", "windows", "macos"])
@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_the_default_routes_address_comes_first(monkeypatch, table, host):
    others = {"lo": "127.0.0.1", "vbox": "192.168.56.1", "cable": "10.1.0.5", "vpn": "10.8.0.6"}
    assert urls(monkeypatch, table, host, **others, wifi="10.20.0.9") == [
        f"http://{ip}:8000/" for ip in ("10.20.0.9", "10.1.0.5", "10.8.0.6", "192.168.56.1")
    ]


def test_without_a_router_a_virtual_machines_address_comes_last(monkeypatch):
    found = urls(monkeypatch, "", vbox="192.168.56.1", wifi="192.168.7.20")
    assert found[0] == "http://192.168.7.20:8000/"


def test_the_host_hears_of_other_addresses_and_of_a_changed_one(monkeypatch, tmp_path):
    monkeypatch.setattr(network, "user_state_path", lambda *names: tmp_path / "new")
    first, second = "http://10.0.0.5:8000/", "http://10.0.0.6:8000/"
    assert network.advice_on([first]) == network.advice_on([first]) == network.advice_on([]) == []
    advice = " ".join(network.advice_on([second]))
    assert "was 10.0.0.5 last time, so old links" in advice
    assert "--public-url http://" in advice
    # The old address still answers, so its links still work.
    [others] = network.advice_on([first, second])
    assert others.endswith(f"--public-url and one of {second}")


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_every_ipv6_address_includes_ipv4():
    with listen("::", 0) as listener:
        socket.create_connection(("127.0.0.1", listener.getsockname()[1]), 5).close()
