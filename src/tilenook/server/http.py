"""What the JSON endpoints share: who may call them, reading a body, and answering."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from tilenook.core.errors import TilenookError
from tilenook.core.wire import refusal_of
from tilenook.core.words import Message
from tilenook.database.budget import Holder, Lease, number_of, server_full
from tilenook.rooms import limits
from tilenook.rooms.failures import as_refusal

Endpoint = Callable[[Request], Awaitable[Response]]

# A body this small is never refused for lack of memory, so that pupils can always sign in.
_SMALL_BYTES = 16_000
# JSON takes about this many times its size while it is parsed and checked.
_PARSED = 8

# Any other refusal is a 400.
_STATUS = {
    "foreign-origin": 403,
    "not-host": 403,
    "not-seated": 403,
    "staff-only": 403,
    "unknown-token": 403,
    "withdrawn": 403,
    "wrong-code": 403,
    "wrong-password": 403,
    "no-class": 404,
    "no-copy": 404,
    "no-picture": 404,
    "no-room": 404,
    "no-such-code": 404,
    "other-build": 409,
    "stale": 409,
    "key-changed": 410,
    "moved": 410,
    "switched-off": 410,
    "too-large": 413,
    "too-fast": 429,
    "too-many-guesses": 429,
    "internal-error": 500,
    "server-full": 503,
    "store-failed": 503,
    "copy-full": 507,
}


def json_response(value: object, status: int) -> Response:
    # Starlette's JSONResponse fails on half a surrogate pair, which a client's text may hold.
    return Response(json.dumps(value), status, {"Cache-Control": "no-store"}, "application/json")


def guard(endpoint: Endpoint, public_url: str | None) -> Endpoint:
    """Refuse other sites, and answer any exception with a Refusal under the status of its code."""

    async def guarded(request: Request) -> Response:
        try:
            check_origin(request, public_url)
            return await endpoint(request)
        except ClientDisconnect:
            # Nobody is left to read this.
            return Response(status_code=400)
        except Exception as error:
            refusal = refusal_of(as_refusal(error))
            return json_response(refusal, _STATUS.get(refusal["code"], 400))
        finally:
            if lease := getattr(request.state, "memory", None):
                lease.end()

    return guarded


def client_address(connection: HTTPConnection) -> str:
    """Return what limits count as one address. In IPv6 a single home has a whole /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def address_number(connection: HTTPConnection) -> int:
    return number_of(client_address(connection))


def check_origin(connection: HTTPConnection, public_url: str | None) -> None:
    """Refuse other sites' pages. A browser always names the origin; other programs need not."""
    if public_url:
        public = urlsplit(public_url)
        host = public.netloc.lower().removesuffix(":443" if public.scheme == "https" else ":80")
        allowed = [f"{public.scheme}://{host}"]
    else:
        allowed = [f"{scheme}://{connection.headers.get('host')}" for scheme in ("http", "https")]
    if connection.headers.get("origin") not in (None, *allowed):
        message = Message("This works only from this server's pages.")
        raise TilenookError(message, "foreign-origin")


async def read_body(
    request: Request, most_bytes: int, too_large: Message, weight: int = _PARSED
) -> bytes:
    """Each byte counts as `weight` against the memory, until the request has been answered."""
    body = bytearray()
    lease = request.state.memory = Lease(request.app.state.memory, Holder(address_number(request)))
    try:
        async with asyncio.timeout(limits.UPLOAD_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most_bytes:
                    raise TilenookError(too_large, "too-large")
                if len(body) > _SMALL_BYTES:
                    _take_memory(lease, weight * len(chunk))
    except TimeoutError:
        raise _busy() from None
    return bytes(body)


def _take_memory(lease: Lease, size: int) -> None:
    try:
        lease.take(size)
    except TilenookError:
        raise _busy() from None


def _busy() -> TilenookError:
    """Pages try again after this code, whereas "server-full" tells them that the disk is."""
    return TilenookError(server_full().message, "too-fast")
