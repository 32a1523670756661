"""What a page and a room say to each other. Each request with an id gets one answer."""

# ruff: noqa: F403
from tilenook.rooms.wire.entrance import *
from tilenook.rooms.wire.homework import *
from tilenook.rooms.wire.replies import *
from tilenook.rooms.wire.requests import *
from tilenook.rooms.wire.sheets import *
from tilenook.rooms.wire.views import *
