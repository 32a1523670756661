"""Opens the port before the server starts, so that a failure gets a plain sentence."""

import errno
import socket

from tilenook.core.errors import TilenookError


def listen(host: str, port: int) -> socket.socket:
    """Return a listening socket. Raises TilenookError, naming the cause."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError):
        raise TilenookError(f'"{host}" is not a known host name or address.') from None
    # Where a name has both, IPv4 is the one that every client tries.
    family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    both = address[0] == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except OSError as error:
        causes = {
            errno.EADDRINUSE: f"Port {port} is already in use; choose another with --port.",
            errno.EACCES: f"This user may not open port {port}; choose another with --port.",
            errno.EADDRNOTAVAIL: f"{host} is not an address of this machine.",
        }
        cause = causes.get(error.errno or 0, f"Cannot listen on {host}: {error.strerror}.")
        raise TilenookError(cause) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    """Return the address to open in a browser on this machine."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
