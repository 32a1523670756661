"""What the first release's pages and databases expect of protocol 1.

That release had one set of options for all games, and one shape for all commands, in which every
field but the kind was optional. Nothing outside this file knows either.
"""

from typing import Any, get_args, get_type_hints

from tilenook.core.contract import AnyRules
from tilenook.rooms.wire import Command

# Its pages read these options in every game, and send them all back.
_OPTIONS = {"lives": 1, "computers": []}

# A field that was left out meant this. No seat is -1 and no round is 0, so they match nothing.
_COMMAND_DEFAULTS = {"name": "", "on": True, "seat": -1, "options": {}, "round": 0}

_COMMAND_FIELDS = {
    kind: fields
    for fields in map(get_type_hints, get_args(Command))
    for kind in get_args(fields["kind"])
}


def add_released_options(options: dict[str, Any]) -> dict[str, Any]:
    """Add the options that a released page reads and this game does not have."""
    return {**_OPTIONS, **options}


def drop_released_options(options: dict[str, Any], rules: AnyRules) -> dict[str, Any]:
    """Drop the options that a released page sends and this game does not have."""
    foreign = _OPTIONS.keys() - rules.room_play.defaults.keys()
    return {name: value for name, value in options.items() if name not in foreign}


def complete_command(message: object) -> object:
    """Give the command in an unchecked message just the fields that its kind has today."""
    if not (isinstance(message, dict) and isinstance(given := message.get("command"), dict)):
        return message
    fields = _COMMAND_FIELDS.get(str(given.get("kind")), {})
    command = {
        name: value
        for name, value in {**_COMMAND_DEFAULTS, **given}.items()
        if name in fields or name not in _COMMAND_DEFAULTS
    }
    if given.get("kind") == "rename" and command["seat"] == _COMMAND_DEFAULTS["seat"]:
        del command["seat"]
    return {**message, "command": command}
