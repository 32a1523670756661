"""Cookies that no script can read, and that no other site's page can send."""

import re

from starlette.requests import Request
from starlette.responses import Response


class Cookie:
    def __init__(self, name: str, days: int, public_url: str | None) -> None:
        self._stem, self._days, self._public_url = name, days, public_url

    def read(self, request: Request) -> str:
        return request.cookies.get(self._name(request), "")

    def write(self, request: Request, response: Response, value: str | None) -> Response:
        """None clears it."""
        response.set_cookie(
            self._name(request),
            value or "",
            max_age=self._days * 86_400 if value else 0,
            # With no path, a browser sends it only to this folder, wherever a proxy has put that.
            path=None,
            secure=self._is_secure(request),
            httponly=True,
            samesite="strict",
        )
        return response

    def _name(self, request: Request) -> str:
        """Cookies know no ports, so two servers on one machine need two names."""
        port = re.search(r":([0-9]+)$", request.headers.get("origin", ""))
        return f"{'__Secure-' * self._is_secure(request)}{self._stem}{port[1] if port else ''}"

    def _is_secure(self, request: Request) -> bool:
        address = request.headers.get("origin") or self._public_url or str(request.url)
        return address.startswith("https:")
