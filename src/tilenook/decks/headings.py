"""Words that people put at the top of a column, and what each says about it."""

import re
from enum import IntEnum


class Role(IntEnum):
    """How unlikely a column is to hold a face."""

    SIDE = -2
    FACE = -1
    UNKNOWN = 0
    ASIDE = 3
    BOOKKEEPING = 6


UNIT = (
    r"uni(?:t|té|tà|dade?)|le(?:sson|ktion|çon|cción|zione)|lição|chap(?:ter|itre)|kapitel"
    r"|capítulo|einheit|week|woche|sema(?:ine|na)|module?|section|topic|th?[eè]m[ae]|урок|тема|раздел"
)
# The heading of a part of a list, or a cell that says which part its row is from.
SECTION = re.compile(rf"(?:{UNIT}|day|part|teil|level|list|hsk)[ _-]?\d|第.{{1,3}}[课課章单]", re.I)

_LANGUAGES = {
    "en": "english eng englisch anglais inglés ingles inglês inglese engels engelska angielski "
    "anglicky ingilizce английский 英語 英语 英文 영어",
    "de": "german deutsch allemand alemán alemão tedesco duits tyska niemiecki almanca немецкий "
    "德语 ドイツ語",
    "fr": "french französisch français francais francés francês francese frans французский 法语",
    "es": "spanish spanisch espagnol español espanol espanhol spagnolo spaans castellano испанский",
    "it": "italian italienisch italien italiano",
    "pt": "portuguese portugiesisch portugais português portugues",
    "nl": "dutch niederländisch nederlands",
    "la": "latin latein latín latino",
    "pl": "polish polnisch polski",
    "cs": "czech čeština česky",
    "sv": "swedish schwedisch svenska",
    "da": "danish dansk",
    "nb": "norwegian norsk",
    "fi": "finnish suomi",
    "hu": "hungarian magyar",
    "ro": "romanian română",
    "tr": "turkish türkisch türkçe",
    "vi": "vietnamese việt",
    "ru": "russian russisch russe ruso русский",
    "uk": "ukrainian українська",
    "el": "greek griechisch ελληνικά",
    "ja": "japanese japanisch japonais 日本語 日语 日文 kanji 漢字",
    "zh": "chinese chinesisch chinois mandarin hanzi simplified 中文 汉语 汉字 简体 中国語 "
    "简体中文",
    "ko": "korean hangul 한국어",
    "th": "thai ไทย",
    "hi": "hindi",
    "fa": "persian farsi فارسی",
    "ar": "arabic arabisch arabe العربية",
    "he": "hebrew עברית",
}
_LANGUAGE_OF = {name: tag for tag, names in _LANGUAGES.items() for name in [tag, *names.split()]}
# It is a greeting more often than a heading.
del _LANGUAGE_OF["hi"]
# Codes that are common words, such as "is" and "so", are left out.
_CODE = re.compile(
    rf"(?:{'|'.join(_LANGUAGES.keys() - {'hi'})}|af|bg|bn|ca|cn|cy|cz|dk|eo|et|eu|ga|gl|gr|hr|hy|jp"
    r"|ka|kk|kr|lt|lv|mk|ms|sk|sl|sq|sr|sw|ta|tl|ua|ur|uz|ara|ces|chi|cmn|deu|ell|eng|esp|fra|fre"
    r"|ger|heb|hin|ita|jpn|kor|lat|nld|pol|por|rus|spa|swe|tur|ukr|zho)(?:[-_](?:[a-z]{2}|han[st]))?",
    re.IGNORECASE,
)
# The part of a worksheet that a pupil fills in, such as "Name: ____  Score: ___ / 20".
_FORM = re.compile(
    r"(?:[^\W_](?:[^\W_]|[ .'’]){0,30}?[:：\t][\s:]*+(?:_{3}|\.{5}|…{2})[\s_.…/,;\d]*+)++"
)

# Commas part the senses. Within one, the words translate each other.
_TERMS = """
    word words wort wörter mot mots palabra palabras palavra parola woord ord słowo slovo
    kelime слово 単語 語句 单词 词语 生词 단어 كلمة الكلمة sana szó cuvânt riječ дума λέξη
    kata từ คำศัพท์ शब्द מילה کلمه 單字,
    term terms begriff terme término termo termine термин 用語 术语 용어,
    vocabulary vocab vokabel vokabeln vocabulaire vocabulario 词汇 語彙"""
_MEANINGS = """
    meaning meanings bedeutung sens signification significado significato betekenis znaczenie
    anlam nghĩa arti значение 意味 意思 释义 含义 뜻 의미 معنى المعنى
    betydelse betydning merkitys jelentés význam значення σημασία ความหมาย अर्थ משמעות معنی,
    definition definitions définition definición definição definizione определение 定义,
    translation translations übersetzung traduction traducción tradução traduzione vertaling
    översättning tłumaczenie překlad çeviri перевод переклад 翻译 翻訳 訳 번역 해석 الترجمة
    oversettelse oversættelse käännös fordítás traducere preklad prijevod prevod превод μετάφραση
    terjemahan คำแปล अनुवाद תרגום ترجمه 翻譯"""
_WORDS = {
    Role.SIDE: "front vorderseite recto anverso 正面, back rückseite verso reverso 背面",
    Role.FACE: f"""{_TERMS},{_MEANINGS},
        question questions frage pregunta pergunta domanda vraag pytanie вопрос 问题 問題,
        answer answers antwort réponse respuesta resposta risposta antwoord ответ 答案 答え,
        expression phrase ausdruck, explanation description erklärung beschreibung 解释,
        prompt, side, face, left, right, source, target, foreign, native, country, capital,
        singular, character, headword, acronym, abbreviation, infinitive""",
    Role.ASIDE: """
        pronunciation aussprache prononciation pronunciación pronúncia pronuncia lautschrift ipa
        phonetic phonetics transcription транскрипция произношение 音标 发音 発音 발음,
        reading readings kana furigana hiragana romaji pinyin zhuyin jyutping transliteration
        romanization romanisation onyomi kunyomi 拼音 読み 読み方 假名 ふりがな,
        example examples beispiel beispielsatz exemple ejemplo exemplo esempio пример 例句 例文
        예문, sentence sentences satz frase context usage,
        note notes notiz anmerkung remark remarks remarque remarques nota notas comment comments
        kommentar 备注 備考,
        ex, hint, extra, plural, synonym synonyms, antonym antonyms, hanja 한자,
        traditional 繁体 繁體 繁体中文 繁體中文""",
    Role.BOOKKEEPING: """
        number no nr num nummer numéro número № 序号 番号,
        lesson lektion leçon lección lezione урок,
        category kategorie catégorie categoría, pos speech class wortart 词性 品詞 품사,
        gender genus genre género article artikel,
        #, id, index, guid, uuid, key, tag, tags, deck, notetype, type, topic, unit, chapter, level,
        week, page, date, created, added, audio, sound, image, picture, url, rank, frequency,
        difficulty, status""",
}
_KNOWN = {word: (Role.FACE, tag) for word, tag in _LANGUAGE_OF.items()} | {
    word: (role, same)
    for role, senses in _WORDS.items()
    for same in senses.split(",")
    for word in same.split()
}
_FILLER = re.compile("[abs]|of|part|card|column|field|in|text|name|lang|language")


def is_section_heading(line: str) -> bool:
    marked = line.startswith(("#", "//")) or line.endswith((":", "："))
    return marked or bool(SECTION.match(line)) or is_form(line)


def is_form(line: str) -> bool:
    return len(line) < 300 and _FORM.fullmatch(line.strip()) is not None


def is_language_code(heading: str) -> bool:
    return _CODE.fullmatch(heading) is not None


def _words(heading: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|[#№]", heading[:100].casefold())


def role_of(heading: str) -> Role:
    """A heading has a role only if all of its words are of the kind found in headings."""
    words = [word for word in _words(heading) if not _FILLER.fullmatch(word)]
    if is_language_code(heading):
        return Role.FACE
    if not words or len(words) > 4 or not all(word in _KNOWN for word in words):
        return Role.UNKNOWN
    return max(_KNOWN[word][0] for word in words)


def mentions_heading(cell: str) -> bool:
    words = _words(cell)
    return len(words) < 6 and any(word in _KNOWN for word in words if len(word) > 2 or word > "~")


def names_terms(heading: str) -> bool:
    return sense_of(heading) in _TERMS.split(",")


def names_meanings(heading: str) -> bool:
    """Such a word is a heading far more often than it is a word to learn."""
    return sense_of(heading) in _MEANINGS.split(",")


def sense_of(heading: str) -> str:
    """Return the same text for headings that translate each other, and "" for unknown ones."""
    return _KNOWN.get(heading.casefold(), (Role.UNKNOWN, ""))[1]


def language_named(heading: str) -> str:
    return next((_LANGUAGE_OF[word] for word in _words(heading) if word in _LANGUAGE_OF), "")
