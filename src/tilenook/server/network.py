"""Finds the address at which other machines reach this one, and notices when it changes."""

import re
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
from platformdirs import user_state_path

# A default route in each system's table, with its adapter's name or address.
_DEFAULT_ROUTES = (
    r"^(?P<adapter>\S+)\t0{8}\t\w+\t\w+\t\d+\t\d+\t(?P<metric>\d+)\t0{8}\t",  # Linux
    r"^ *0\.0\.0\.0 +0\.0\.0\.0 +\S+ +(?P<adapter>[\d.]+) +(?P<metric>\d+)",  # Windows
    r"^ *interface: (?P<adapter>\S+)(?P<metric>)",  # macOS and BSD
)


def network_urls(listener: socket.socket) -> list[str]:
    """Return the addresses for other machines, best first, if the listener takes all of them."""
    host, port = listener.getsockname()[:2]
    if host not in ("0.0.0.0", "::"):
        return []
    default = _default_adapter()
    # A network without a router has no default route. There, .1 is mostly a virtual machine's host.
    ranked = sorted(
        (default not in (adapter.name, ip.ip), ip.ip.endswith(".1"), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    )
    return [f"http://{ip}:{port}/" for *_, ip in ranked]


def advice_on(urls: list[str]) -> list[str]:
    """Return what the host should know about these addresses, and remember the first."""
    if not urls:
        return []
    advice = []
    if others := ", ".join(urls[1:]):
        advice.append(f"If they cannot, start again with --public-url and one of {others}")
    hosts = [urlsplit(url).hostname for url in urls]
    before = _swap_remembered(str(hosts[0]))
    if before and before not in hosts:
        lasting = f"http://{socket.gethostname().partition('.')[0]}.local:{urlsplit(urls[0]).port}/"
        advice += [
            f"This machine's address was {before} last time, so old links and slips will not work.",
            "For links that last, have the network reserve an address for this machine,",
            f"or use a name that other devices know it by, such as --public-url {lasting}",
        ]
    return advice


def _swap_remembered(host: str) -> str:
    path = user_state_path("tilenook", False) / "address"
    before = ""
    with suppress(OSError, UnicodeError):
        before = path.read_text("ascii")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(host, "ascii")
    return before


def _default_adapter() -> str | None:
    try:
        table = _routing_table()
    except (OSError, subprocess.TimeoutExpired):
        return None
    routes = [route for form in _DEFAULT_ROUTES for route in re.finditer(form, table, re.MULTILINE)]
    best = min(routes, key=lambda route: int(route["metric"] or 0), default=None)
    return best["adapter"] if best else None


def _routing_table() -> str:
    if sys.platform == "linux":
        return Path("/proc/net/route").read_text(errors="replace")
    command = "route print -4" if sys.platform == "win32" else "/sbin/route -n get default"
    return subprocess.run(command.split(), capture_output=True, errors="replace", timeout=5).stdout
