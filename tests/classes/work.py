"""A teacher's class and its pupils at work, on a deck in which "q3" goes with "a3"."""

from tests.classes.people import Member, new_token, post_class
from tests.rooms.lessons import deck_of
from tests.rooms.players import Player

MODES = {
    "match": ("memory", {"match": True}),
    "memory": ("memory", {"match": False}),
    "write": ("write", {}),
    "test": ("write", {"test": True}),
}


def work_of(mode, rows=6, pairs=3):
    game, setup = MODES[mode]
    return {"game": game, "setup": {"pairs": pairs, "deck": deck_of(rows)["deck"], **setup}}


class Teacher(Member):
    """Her pupils are numbered from 1."""

    def __init__(self, address, pupils="Ana\nBo\nCy"):
        token, self._tokens = new_token(), {}
        super().__init__(address, post_class(address, pupils, token=token).json()["code"], token)

    def reconnect(self, address):
        self.socket.close()
        super().__init__(address, self.code, self.token)

    def mark(self, room, pupil):
        """Read a cell afresh."""
        self.reconnect(self.address)
        return self.marks.get((room, pupil))

    def set(self, mode, **size):
        return self.set_work(**work_of(mode, **size))

    def at_work(self, room, number, new_device=False, address=None):
        """Give a pupil who has entered, and has been shown any game that is theirs to play."""
        if new_device or number not in self._tokens:
            code = next(one["code"] for one in self.view["pupils"] if one["id"] == number)
            self._tokens[number] = self.join(code=code).json()["token"]
        pupil = Player(address or self.address, room, self._tokens[number])
        # Whatever entering sends comes before the answer to a ping.
        pupil.send(kind="ping")
        pupil.hears("ping")
        return pupil


def go_on(pupil):
    assert pupil.command("start", round=pupil.room["round"]) is None


def question(pupil):
    return pupil.view["question"]["asked"]["text"]


def write(pupil, typed=None):
    """Answer the question on screen, rightly unless told otherwise. Return any refusal's code."""
    turn = pupil.view["question"]["turn"]
    refusal = pupil.move("answer", turn=turn, typed=typed or f"a{question(pupil)[1:]}")
    if not (refusal or pupil.view["test"]):
        assert pupil.move("next", turn=turn) is None
    return refusal


def write_all(pupil, **first_tries):
    """Finish a round, and return the questions in the order in which they came."""
    asked = []
    while pupil.view["question"]:
        asked.append(question(pupil))
        assert write(pupil, first_tries.pop(asked[-1], None)) is None
    return asked


def score(mark):
    return mark["done"], mark["right"], mark["answered"]
