import ast
import json
import pickle
from copy import deepcopy

import pytest

from tilenook.core import IllegalMoveError, TilenookError
from tilenook.core.shapes import conform
from tilenook.core.wire import refusal_of
from tilenook.core.words import Message, Words, _parse, message_id, sentences
from tools.extract_messages import SOURCE, extract, message_calls, templates_in

PLURAL = "{n, plural, =0 {none} one {# flag} other {# flags}}"


@pytest.mark.parametrize(
    ("template", "values", "text"),
    [
        ("{a} of {a, number}", {"a": 1234}, "1234 of 1,234"),
        ("{a, number} {b, number}", {"a": 50.0, "b": 0.66666}, "50 0.667"),
        (PLURAL, {"n": 0}, "none"),
        (PLURAL, {"n": 1}, "1 flag"),
        (PLURAL, {"n": 2000}, "2,000 flags"),
        ("{x, select, a {A {y}} other {B}}", {"x": "a", "y": "{y}"}, "A {y}"),
        ("{x, select, a {A} other {# B}}", {"x": "z"}, "# B"),
        ("It's ''so'' '{x}' #", {}, "It's 'so' {x} #"),
        ("{n, plural, other {'#' #}}", {"n": 3}, "# 3"),
        ("{a}; {b}; {c}", {"a": ["x"], "b": [1, 2], "c": [1, 2, 3]}, "x; 1 and 2; 1, 2 and 3"),
    ],
)
def test_a_message_is_its_english(template, values, text):
    assert Message(template, **values) == text


@pytest.mark.parametrize("template", ["{a", "a}", "{a, date}", "{a, plural, one {x}}"])
def test_a_faulty_template_is_a_bug_and_no_refusal(template):
    with pytest.raises(SyntaxError):
        Message(template, a=1)


def test_ids_are_those_that_lingui_generates():
    generated = {"Cancel": "dEgA5A", "Hint": "f-BFfG", "Undo": "9uI_rE", "1×1 {n}": "kEK4CN"}
    assert {text: message_id(text) for text in generated} == generated


def test_words_nest_and_survive_copying():
    inner = Message("row {row}", row=2)
    message = sentences(Message("At {places}.", places=[inner, "x"]), Message("Go."))
    words = conform(json.loads(json.dumps(message.words())), Words, "words")
    assert words["text"] == "At row 2 and x. Go."
    assert words["values"]["first"]["values"] == {"places": [inner.words(), "x"]}
    assert deepcopy(message).words() == pickle.loads(pickle.dumps(message)).words() == words


def test_a_refusal_carries_words_if_its_error_has_a_message():
    message = Message("No {thing}.", thing="way")
    error = pickle.loads(pickle.dumps(IllegalMoveError(message, "no-way")))
    plain = {"kind": "refusal", "code": "no-way", "message": "No way."}
    assert refusal_of(error) == {**plain, "words": message.words()}
    assert refusal_of(TilenookError("No way.", "no-way")) == plain


def test_every_template_is_a_literal_that_parses_and_has_an_id_of_its_own():
    templates = {found["message"] for found in extract()}
    assert "The game is over." in templates
    assert all(map(_parse, templates))
    assert len(set(map(message_id, templates))) == len(templates)
    with pytest.raises(ValueError, match="string literal"):
        list(templates_in('Message(f"No {thing}.")', "example.py"))


# These run in a command or while the server starts, so their errors go only to a terminal or log.
NOT_FOR_PAGES = (
    "cli/",
    "site/",
    "database/backups.py",
    "database/opening.py",
    "rooms/storage/notifications.py",
    "server/listening.py",
    "server/proxies.py",
    "server/running.py",
    # A page takes only the code of these, and has its own sentences.
    "sync/",
    "server/sync_endpoints.py",
    "server/key_cookie.py",
)
TREES = {
    path.relative_to(SOURCE).as_posix(): ast.parse(path.read_text("utf-8"))
    for path in sorted(SOURCE.rglob("*.py"))
    if not path.relative_to(SOURCE).as_posix().startswith(NOT_FOR_PAGES)
}


def names_in(parts):
    for name, _, cases in (part for part in parts if not isinstance(part, str)):
        yield name
        for case in cases.values():
            yield from names_in(case)


def test_every_message_is_given_just_the_values_of_its_template():
    for file, tree in TREES.items():
        for call in message_calls(tree):
            given = {keyword.arg for keyword in call.keywords}
            wanted = set(names_in(_parse(call.args[0].value)))
            # None stands for values that are unpacked with **.
            assert given - {None} <= wanted if None in given else given == wanted, (
                file,
                call.lineno,
            )


def refusal_classes():
    classes = [
        node for tree in TREES.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)
    ]
    names = {"TilenookError"}
    while more := {one.name for one in classes if names & set(map(ast.unparse, one.bases))} - names:
        names |= more
    return names


def plain_refusals(tree, refusals):
    """Yield the lines at which an error is given something that is not known to be a Message."""
    nodes = list(ast.walk(tree))
    makers = {"Message", "sentences", "message_at"} | {
        node.name
        for node in nodes
        if isinstance(node, ast.FunctionDef)
        and node.returns
        and ast.unparse(node.returns) == "Message"
    }

    parameters = {
        node.arg
        for node in nodes
        if isinstance(node, ast.arg)
        and node.annotation
        and ast.unparse(node.annotation) == "Message"
    }

    def is_message(node):
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                return name in makers
            case ast.IfExp(body=one, orelse=other):
                return is_message(one) and is_message(other)
            case ast.Attribute(attr=name):
                # Another error's message, or one that a game declares.
                return name.endswith("message")
            case ast.Name(id=name):
                assigned = [
                    one.value
                    for one in nodes
                    if isinstance(one, ast.Assign) and ast.unparse(one.targets[0]) == name
                ]
                return (name in parameters or bool(assigned)) and all(map(is_message, assigned))
        return False

    calls = [node for node in nodes if is_call_of(node, refusals)]
    for node in nodes:
        # A subclass may choose its own sentence.
        if isinstance(node, ast.ClassDef) and node.name in refusals - {"TilenookError"}:
            calls += [inner for inner in ast.walk(node) if is_call_of(inner, {"super().__init__"})]
    for call in calls:
        given = call.args[:1] or [one.value for one in call.keywords if one.arg == "message"]
        if not all(map(is_message, given)):
            yield call.lineno


def is_call_of(node, names):
    return isinstance(node, ast.Call) and ast.unparse(node.func) in names


def test_every_error_that_can_reach_a_page_is_given_a_message():
    refusals = refusal_classes()
    faults = [f"{file}:{line}" for file in TREES for line in plain_refusals(TREES[file], refusals)]
    assert faults == []


@pytest.mark.parametrize(
    "source",
    [
        'raise ListError("No.")',
        'raise ListError(message="No.")',
        'class ListError(TilenookError): __init__ = lambda self: super().__init__("No.")',
        'raise FormatError(f"No {x}.")',
        'text = "No."; raise SetupError(text)',
        'raise SetupError(Message("No.") + " Never.")',
        'raise SetupError(Message("No.") if x else str(error))',
    ],
)
def test_that_check_finds_plain_text(source):
    assert list(plain_refusals(ast.parse(source), refusal_classes())) == [1]
