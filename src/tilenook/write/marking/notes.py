"""Finds the grammar notes on a card, and rewrites them as brackets or second endings."""

import re

from tilenook.write.marking.endings import with_ending
from tilenook.write.marking.languages import GENDERED_ARTICLES
from tilenook.write.marking.spelling import unaccented

_LABEL = r"(?:n\.? ?[mf]|pl|sg|sing|masc|fem|adj|adv|prep|conj|pron|v[ti]|inv|irr|[mf]pl)"
_GENDER = r"(?:[mfn](?:\.?/[mfn])?)"
_OBJECT = (
    r"(?:sth|sb|smb|smth|s\.o|s\.th|etw|jdn|jdm|jds|jmdn?|jmdm|jn|jm|qqch|qqn|qch|qn|qc|algn)"
    r"(?:'s)?\b\.?"
)
_IN_FULL = {"sth": "something", "sb": "somebody/someone", "etw": "etwas", "qqch": "quelque chose"}
_IN_FULL |= {"qqn": "quelqu'un", "jdn": "jemanden", "jdm": "jemandem"}
_OUTSIDE_BRACKETS = r"(?![^(\[]*[)\]])"
_OBJECTS = re.compile(rf"(?<![\w(]){_OBJECT}(?: ?/ ?{_OBJECT})*{_OUTSIDE_BRACKETS}")
_NOTES = re.compile(
    # v. consult
    r"^(?:n|v|adj|adv|prep|conj|pron|v[ti])\.(?= ?[^\W\d]{2})"
    # chien n.m.
    rf"|(?<=[^\W\d]{{2}})(?:,? (?:{_LABEL}\.|{_GENDER}\.|n[mf]|pl)|, {_GENDER})+(?=$|[,;])"
    # warten auf + Akk.
    r"|(?<=[^\W\d]{2}) \+ ?(?i:akk|acc|dat|gen|abl|inf|subj|ger|-?ing)\w*\.?"
    # to fall, e.g. rain
    r"|(?<=\w), ?(?:e\.g\.|i\.e\.|etc\b|z\. ?B\.|[pP]l[.:] )[^;()\n]*"
)
_BARE_GENDER = re.compile(rf"(?<=[^\W\d]{{3}}) ({_GENDER})$")
_SUFFIX = r"""(?:"-?|-"?)[^\W\d]{0,6}(?:-[^\W\d]{1,3})?"""
_SUFFIXES = re.compile(rf"(?<=[^\W\d])(?:(?:, ?| ){_SUFFIX})+(?=$|[,;]| [(/]){_OUTSIDE_BRACKETS}")
_BARE_PLURAL = re.compile(r", ?(?:e|n|en|er|s|se|nen)$")
_WHOLE_PLURAL = re.compile(r"^((?i:der|die|das) (\w+)), ?(?:die )?(\w+)(?<!in)$")
_INCLUSIVE = re.compile(r"(?<=\w\w)(?:[*:_](?=in(?:nen)?\b)|·(?=(?:e|ne|le|se|ve|t?rice|euse)\b))")
_BARE_ENDING = re.compile(r"^(\w{3,}), ?(\w{1,5})$")
_ARTICLE_AFTER = re.compile(r"^(\w+), ?(\w+'?)$")
_NOTED_GENDER = re.compile(r"[ (\[{](?:n\.?)?([mfn])\.?(?:[)\]}]|$)")


def bracket_notes(text: str, language: str) -> str:
    articles = GENDERED_ARTICLES.get(language, frozenset())
    is_german_noun = language == "de" or text[:4].lower() in ("der ", "die ", "das ")

    def suffixes(found: re.Match[str]) -> str:
        endings = re.findall(r"-[^\W\d]+", found[0])
        if is_german_noun or language in ("en", "nl", "sv", "da", "no", "nb", "la"):
            # These are plurals and cases, which are not the word that was asked.
            endings = [ending for ending in endings if ending == "-in"]
        return "".join(f"/{ending}" for ending in endings)

    found = _ARTICLE_AFTER.match(text)
    if found and found[2] in articles and found[1] not in articles:
        noun, article = found.groups()
        if not with_ending(noun, article, language):
            return f"{article} {noun}"
    if is_german_noun:
        text = _WHOLE_PLURAL.sub(_without_plural, _BARE_PLURAL.sub("", text))
    elif (found := _BARE_ENDING.match(text)) and with_ending(found[1], found[2], language):
        return f"{found[1]}/-{found[2]}"
    if not text.startswith("-"):
        text = _SUFFIXES.sub(suffixes, text)
    if articles and language:
        text = _BARE_GENDER.sub(r" (\1)", text)
    text = _NOTES.sub(lambda note: f" ({note[0].strip(', ')}) ", _INCLUSIVE.sub("/-", text))
    return _OBJECTS.sub(_optional_object, text).strip()


def _without_plural(found: re.Match[str]) -> str:
    noun, other = unaccented(found[2]), unaccented(found[3])
    is_plural = other.startswith(noun[: max(2, len(noun) - 2)]) and len(other) <= len(noun) + 3
    return found[1] if is_plural else found[0]


def _optional_object(found: re.Match[str]) -> str:
    short = re.findall(r"[\w.']+", found[0])
    full = [_IN_FULL[word] for word in re.findall(r"\w+", found[0]) if word in _IN_FULL]
    return f"({'/'.join(short + full)})"


def noted_gender(card: str) -> str | None:
    genders = set(_NOTED_GENDER.findall(card))
    return genders.pop() if len(genders) == 1 else None
