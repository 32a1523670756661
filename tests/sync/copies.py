"""A page's side of sync, without the encryption."""

import json
from hashlib import sha256
from itertools import count

import httpx

_KEYS = count()


class Device:
    def __init__(self, address, proof=None):
        self.proof = proof or sha256(str(next(_KEYS)).encode()).hexdigest()
        self.http = httpx.Client(
            base_url=f"{address}sync/",
            headers={"Sync-Proof": self.proof, "Connection": "close"},
            trust_env=False,
            verify=False,
        )

    def begin(self):
        self.http.put("copy").raise_for_status()
        return self

    def append(self, body, **query):
        return self.http.post("changes", content=body, params=query).raise_for_status().json()

    def compact(self, up_to, *bodies):
        pieces = [self.http.post("pieces", content=body).json()["digest"] for body in bodies]
        return self.http.post("compact", json={"up_to": up_to, "pieces": pieces})

    def end(self, reason="switched-off"):
        return self.http.request("DELETE", "copy", json={"reason": reason})

    def page(self, after="", **query):
        answer = self.http.get("changes", params={"after": after, **query}).raise_for_status()
        line, _, rest = answer.content.partition(b"\n")
        page, bodies = json.loads(line), []
        for change in page["changes"]:
            bodies.append(rest[: change["bytes"]])
            rest = rest[change["bytes"] :]
        assert not rest
        return page, bodies

    def read(self, after="", **query):
        page, bodies = self.page(after, **query)
        if page["cursor"] == page["head"]["cursor"]:
            return bodies
        return bodies + self.read(page["cursor"], **query)


def refusal(answer):
    return answer.status_code, answer.json()["code"]
