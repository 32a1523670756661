"""Learns each visitor's address from the proxies that the host trusts, and logs a wrong set-up.

Uvicorn's own middleware says nothing, and under `*` takes the address that the visitor wrote.
"""

import logging
import time
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from tilenook.core.errors import TilenookError

Address = IPv4Address | IPv6Address

_logger = logging.getLogger("tilenook")
_QUIET_SECONDS = 3600
_HARM = "All its visitors count as one address, so one who guesses codes holds up the rest."
_UNTRUSTED = (
    f"%s passes requests on, but is not trusted. {_HARM} "
    "If it is your proxy, add it to FORWARDED_ALLOW_IPS."
)
_SILENT = f"The proxy at %s names no visitor's address. {_HARM} Make it set X-Forwarded-For."
_ANYONE = (
    "FORWARDED_ALLOW_IPS trusts everyone, so whoever reaches this port without the proxy can "
    "choose their address, and escape its limits. Name your proxy's address there instead."
)


class Proxies:
    """`trusted` lists addresses and networks, with commas between. Raises TilenookError."""

    def __init__(self, app: ASGIApp, trusted: str) -> None:
        self._app = app
        self._networks = _networks(trusted)
        self._quiet_until: dict[str, float] = {}
        self._anyone = any(network.prefixlen == 0 for network in self._networks)
        if self._anyone:
            _logger.warning(_ANYONE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("client") and (peer := _address(scope["client"][0])):
            headers = Headers(scope=scope)
            if headers.get("x-forwarded-proto") in ("https", "wss") and self._trusts(peer):
                scope["scheme"] = "https" if scope["type"] == "http" else "wss"
            scope["client"] = (str(self._visitor(peer, headers)), 0)
        await self._app(scope, receive, send)

    def _visitor(self, peer: Address, headers: Headers) -> Address:
        forwarded = ",".join(headers.getlist("x-forwarded-for"))
        if forwarded and not self._trusts(peer):
            self._warn(_UNTRUSTED, peer)
            return peer
        # Each proxy adds its caller at the end. What stands before the first stranger may be a lie.
        visitor = None
        for hop in reversed(forwarded.split(",")[-8:]):
            visitor = _address(hop.strip()[:64])
            if not visitor or self._anyone or not self._trusts(visitor):
                break
        if visitor:
            return visitor
        # We speak no TLS, so a page on HTTPS has come through a proxy.
        secure = headers.get("origin", "").startswith("https:")
        if secure or forwarded or any(name in headers for name in ("forwarded", "x-real-ip")):
            self._warn(_SILENT, peer)
        return peer

    def _trusts(self, address: Address) -> bool:
        return any(address in network for network in self._networks)

    def _warn(self, message: str, peer: Address) -> None:
        # Anyone can send these headers, and must not fill the log with them.
        if (now := time.monotonic()) >= self._quiet_until.get(message, now):
            self._quiet_until[message] = now + _QUIET_SECONDS
            _logger.warning(message, peer)


def _networks(trusted: str) -> list[IPv4Network | IPv6Network]:
    names = trusted.replace("*", "0.0.0.0/0,::/0").replace(",", " ").split()
    try:
        return [ip_network(name, strict=False) for name in names]
    except ValueError:
        raise TilenookError(
            "FORWARDED_ALLOW_IPS takes addresses and networks, such as 127.0.0.1,10.1.0.0/24."
        ) from None


@lru_cache(maxsize=4096)
def _address(text: str) -> Address | None:
    """Some proxies add a port, and a listener on `::` sees IPv4 callers as IPv6."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
