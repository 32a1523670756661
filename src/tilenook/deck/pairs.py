"""Checks pairs, and says which faces are the same, and so which are right answers to each other."""

from typing import TypeAlias

from tilenook.core.errors import SetupError
from tilenook.core.words import Message
from tilenook.deck.pictures import check_picture
from tilenook.deck.wire import Face, Pair

FaceKey: TypeAlias = tuple[str, str]


def face_key(face: Face) -> FaceKey:
    return face["text"], face.get("picture", "")


def with_answers(dealt: list[Pair], deck: list[Pair]) -> list[Pair]:
    """Give the dealt pairs, and then the deck's others that their faces could make."""
    faces = {face_key(face) for pair in dealt for face in pair}
    others = {
        (face_key(pair[0]), face_key(pair[1])): pair
        for pair in deck
        if face_key(pair[0]) in faces and face_key(pair[1]) in faces
    }
    for front, back in dealt:
        others.pop((face_key(front), face_key(back)), None)
    return [*dealt, *others.values()]


def check_faces(pairs: list[Pair]) -> None:
    for face in (face for pair in pairs for face in pair):
        if not face["text"].strip():
            raise SetupError(Message("Every face needs a text, or a description of its picture."))
        check_picture(face)


def pair_text(pair: Pair) -> str:
    return " – ".join(dict.fromkeys(face["text"] for face in pair))
