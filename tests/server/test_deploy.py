"""The unit's command, with the settings and the Caddyfile that are shipped, on loopback."""

import re
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.rooms.players import OPEN_SOCKETS, Player, post_room
from tools.services import caddy, find_program
from tools.serving import free_port, server_process

DEPLOY = Path(__file__).parents[2] / "deploy"


@pytest.mark.skipif(not find_program("caddy"), reason="Caddy could not be installed")
@pytest.mark.release
def test_behind_caddy_rooms_work_and_a_guesser_holds_up_nobody_else(tmp_path):
    domain, port = f"127.0.0.1:{free_port()}", free_port()
    public = f"https://{domain}/"

    def shipped(name):
        text = (DEPLOY / name).read_text("utf-8").replace("/var/lib/tilenook", str(tmp_path))
        return text.replace("games.example.org", domain).replace(":8000", f":{port}")

    settings = dict(re.findall(r"(?m)^(\w+)='(.*)'$", shipped("tilenook.env")))
    command = re.search(r"ExecStart=\S+ serve (.*)", shipped("tilenook.service"))[1]
    options = re.sub(r"\$\{?(\w+)\}?", lambda name: settings[name[1]], command).split()
    with (
        server_process(*options, "--port", str(port), env=settings, stderr=subprocess.PIPE) as run,
        caddy(tmp_path, shipped("Caddyfile").replace("{$DOMAIN}", domain)) as authority,
        OPEN_SOCKETS,
    ):
        trust = ssl.create_default_context(cafile=authority)

        def visitor(address):
            line = httpx.HTTPTransport(verify=trust, local_address=address)
            return httpx.Client(base_url=public, transport=line, headers={"Origin": public[:-1]})

        token = "a" * 40
        room = {"game": "memory", "way": "race", "setup": {"pairs": 2}, "token": token}
        code = post_room(run[1], **room).json()["code"]
        host = Player(public, code, token, ssl=trust, origin=public[:-1])
        host.send(kind="code", id="code", show=True)
        right = {"digits": host.reply_to("code")["result"]}
        wrong = {"digits": "111111" if right["digits"] != "111111" else "222222"}
        with visitor("127.0.0.2") as guesser, visitor("127.0.0.3") as pupil:
            assert f'content="{public}"' in pupil.get("").text
            for number in range(110):
                lie = {"X-Forwarded-For": f"192.0.2.{number}"}
                answer = guesser.post("codes", json=wrong, headers=lie)
            assert answer.status_code == 429
            assert pupil.post("codes", json=right).json() == {"code": code}
        run[0].terminate()
        assert run[0].stderr.read() == ""
    assert (tmp_path / "rooms.db").exists()
