"""Words that people put at the top of a column, and what each says about it."""

import re
from enum import IntEnum


class Role(IntEnum):
    """How unlikely a column is to hold a face."""

    FACE = -1
    UNKNOWN = 0
    ASIDE = 3
    BOOKKEEPING = 6


_LANGUAGES = {
    "en": "english englisch anglais inglés ingles inglese engels 英語",
    "de": "german deutsch allemand alemán tedesco duits",
    "fr": "french französisch français francais francés francese frans",
    "es": "spanish spanisch espagnol español espanol spagnolo spaans",
    "it": "italian italienisch italien italiano",
    "pt": "portuguese português",
    "nl": "dutch nederlands",
    "la": "latin latein",
    "pl": "polish polski",
    "tr": "turkish türkçe",
    "ru": "russian russisch русский",
    "el": "greek griechisch",
    "ja": "japanese 日本語 kanji",
    "zh": "chinese mandarin hanzi 中文",
    "ko": "korean 한국어",
    "ar": "arabic العربية",
    "he": "hebrew עברית",
}
_LANGUAGE_OF = {name: tag for tag, names in _LANGUAGES.items() for name in [tag, *names.split()]}

_WORDS = {
    Role.FACE: "front back term terms definition definitions word words meaning meanings question "
    "questions answer answers translation translations expression phrase prompt vocabulary vocab "
    "side face left right source target foreign native country capital singular plural "
    "vorderseite rückseite wort begriff vokabel bedeutung übersetzung frage antwort "
    "recto verso mot terme définition traduction réponse palabra término definición traducción "
    "pregunta respuesta significado parola traduzione слово перевод 単語 意味",
    Role.ASIDE: "reading kana furigana hiragana romaji pinyin pronunciation ipa transliteration "
    "example examples sentence note notes comment comments hint extra beispiel exemple ejemplo",
    Role.BOOKKEEPING: "# id no nr num number index guid uuid key tag tags deck notetype type pos "
    "speech category topic unit lesson lektion chapter level week page date created added gender "
    "audio sound image picture url rank frequency difficulty status",
}
_ROLE_OF = {word: role for role, words in _WORDS.items() for word in words.split()}
_ROLE_OF |= dict.fromkeys(_LANGUAGE_OF, Role.FACE)
_FILLERS = {"a", "b", "of", "part", "card", "column", "field", "in", "text", "name", "language"}


def _words(heading: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|#", heading[:100].casefold())


def role_of(heading: str) -> Role:
    """A heading has a role only if all of its words are of the kind found in headings."""
    words = [word for word in _words(heading) if word not in _FILLERS]
    if not words or len(words) > 3 or not all(word in _ROLE_OF for word in words):
        return Role.UNKNOWN
    return max(_ROLE_OF[word] for word in words)


def language_named(heading: str) -> str:
    return next((_LANGUAGE_OF[word] for word in _words(heading) if word in _LANGUAGE_OF), "")
