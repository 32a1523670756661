"""The start of a round, worked out once for all who play it."""

import json
from typing import Any

from tilenook.core.contract import AnyRules, is_heavy
from tilenook.core.record import Entry
from tilenook.core.search import finish
from tilenook.core.session import AnySession, Session
from tilenook.core.setups import pairs_in
from tilenook.deck.pictures import picture_names
from tilenook.rooms.lobby.dealing import chance
from tilenook.rooms.lobby.rounds import Round

_CELL_BYTES, _PAIR_BYTES = 4, 1000


class Opening:
    """The game `before` any move, and in a race `after` the `entry` that is due as it begins.

    On a huge board each takes a tenth of a second. Done for one racer after another, that would
    give the first a start of seconds on the last.
    """

    def __init__(self, rules: AnyRules, played: Round, is_race: bool) -> None:
        setup = played.setup(rules)
        self.round = played
        self.heavy = is_heavy(rules, setup)
        # What each copy of the game takes of the memory.
        self.bytes = _CELL_BYTES * rules.size(setup) + _PAIR_BYTES * len(pairs_in(setup))
        self.pictures = picture_names(setup)
        self.before: AnySession = Session(rules, setup, chance, verified=True)
        self.view = self.before.view(None)
        self.after = self.before
        self.entry: Entry | None = None
        self.patch: Any = None
        if is_race and self.before.due_at() == 0:
            self.after = self.before.fork()
            # It is compared with entries that have been through the database.
            entry: Entry = json.loads(json.dumps(finish(self.after.decide_due(0))))
            self.entry, self.patch = entry, self.after.patch(self.after.commit(entry), None)
