import asyncio
import json

import pytest

from tilenook.database.opening import open_database
from tilenook.rooms.storage.notifications import listen
from tilenook.rooms.storage.store import CHANNEL, Store
from tools.services import find_program, postgres


@pytest.mark.skipif(not find_program("initdb"), reason="PostgreSQL could not be installed")
def test_news_arrives_through_an_address_with_spaces_and_an_outage_is_logged(caplog):
    async def scenario(database, store):
        heard = asyncio.Queue()
        task = asyncio.create_task(listen(store, heard.put_nowait, lambda: heard.put_nowait("on")))
        for outages in range(2):
            assert await asyncio.wait_for(heard.get(), 20) == "on"
            assert len(caplog.messages) == 2 * outages
            with store.engine.begin() as connection:
                # A stranger's notice on the channel must not end the listening.
                for payload in ["{" * outages + json.dumps({"from": "a"}), '{"from": "b"}']:
                    connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, payload))
            if not outages:
                assert await asyncio.wait_for(heard.get(), 20) == {"from": "a"}
            assert await asyncio.wait_for(heard.get(), 20) == {"from": "b"}
            store.engine.dispose()
            if not outages:
                database.stop()
                database.start()
        task.cancel()

    with postgres() as database:
        engine = open_database(f"{database.url}?application_name=our school")
        asyncio.run(scenario(database, Store(engine)))
    assert caplog.messages[0].startswith("Cannot listen to PostgreSQL")
    assert caplog.messages[1] == "Listening to PostgreSQL again."
