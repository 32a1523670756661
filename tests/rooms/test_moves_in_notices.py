"""Short moves reach other servers in the notice itself."""

import asyncio
import json
from unittest.mock import AsyncMock, Mock

from tilenook.rooms.codes import new_code
from tilenook.rooms.storage.log import Log
from tilenook.rooms.storage.store import _BATCH, _SHORT_MOVE, _news_of


def test_every_fact_is_announced_once_in_notices_that_postgresql_takes():
    code, most = new_code(), _SHORT_MOVE - len('{"seat": 0, "id": ""}')
    for name, kind in (("x" * most, "moves"), ("x" * (most + 1), "logs"), ("ж" * most, "logs")):
        body = json.dumps({"seat": 0, "id": name}, ensure_ascii=False)
        rows = [(code, f"1000/{at}", 199_999, body) for at in range(_BATCH)]
        notices = list(_news_of(rows))
        assert [one[1] for news in notices for one in news[kind]] == [row[1] for row in rows]
        assert all(len(json.dumps({"from": "12345678", **news})) < 8000 for news in notices)


def test_a_log_takes_the_next_fact_skips_an_old_one_and_reads_across_a_gap():
    class Owner:
        def __init__(self):
            self.applied, self.reads = [], []

        async def apply(self, facts):
            self.applied += facts

        async def tail(self, room, log, seq):
            self.reads.append(seq)
            return list("abcd"[seq:]), 0

    async def scenario(owner):
        log = Log(owner, "room", "1", owner.apply, lambda: None)
        log.memory = AsyncMock(return_value=Mock())
        for seq in (0, 0, 1, 3, 2):
            await log.take(seq, "abcd"[seq])

    asyncio.run(scenario(owner := Owner()))
    assert (owner.applied, owner.reads) == (list("abcd"), [2])
