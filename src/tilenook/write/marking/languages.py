"""The small words that marking has to know, by language."""

import re


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def base_language(tag: str) -> str:
    return re.split("[-_]", tag.lower())[0]


# Articles that carry gender: masculine, feminine, neuter, and those that do not show it.
_ARTICLES = {
    "ca": "el els un uns | la les una unes | | l'",
    "da": "en | en | et |",
    "de": "der ein den dem einen | die eine einer | das ein dem | des einem eines",
    "el": "ο ένας | η μια μία | το ένα τα | οι",
    "es": "el los un unos | la las una unas | |",
    "fr": "le un du | la une | | l' les des",
    "gl": "o os un | a as unha | |",
    "it": "il lo i gli un uno | la le una un' | | l'",
    "nl": "de | de | het | een",
    "no": "en | ei en | et |",
    "pt": "o os um uns | a as uma umas | |",
    "ro": "un | o | un |",
    "sv": "en | en | ett |",
}
_ARTICLES["nb"] = _ARTICLES["nn"] = _ARTICLES["no"]
# Where a deck names no language, these are unlikely to be anything but articles.
_ARTICLES[""] = "der le el il un | die la una une | das | l' les los las het"
GENDERED_ARTICLES = {code: words(row.replace("|", " ")) for code, row in _ARTICLES.items()}


def articles_for(gender: str, language: str) -> frozenset[str]:
    """The articles that may stand before a noun noted as "m", "f" or "n"."""
    columns = _ARTICLES[language].split("|")
    return words(f"{columns['mfn'.index(gender)]} {columns[3]}")


# A word before a noun or verb that tells nothing about it, and may be left out or added.
PLAIN_ARTICLES = {"en": words("the a an"), "": words("the a an"), "hu": words("a az egy")}
INFINITIVE_MARKS = {"en": "to", "": "to", "sv": "att", "da": "at", "ro": "a"}
INFINITIVE_MARKS |= dict.fromkeys(("no", "nb", "nn"), "å")
# "A few" is not "few".
BOUND_TO_ARTICLE = words("few little lot bit while")

ARTICLES = words("the a an").union(*GENDERED_ARTICLES.values())
PRONOUNS = words(
    "i you he she it we they i'm it's ich du er sie es wir ihr je tu il elle on nous vous ils elles"
    " c'est yo tú él ella usted nosotros ellos ellas ustedes io lui lei eu ele ela você eles elas"
    " ik hij zij я ты он она оно мы вы они"
)
POSSESSIVES = words(
    "my your his her its our their mein dein sein meine deine seine ihre mon ton son ma ta sa"
    " mi tu su"
)
PREPOSITIONS = words(
    "about after at by down for from in into of off on out over to up with an auf aus bei für mit"
    " nach über von vor zu à avec dans de en par pour sur con para por a against around back before"
    " behind between through towards under upon without gegen ohne um unter sans sous sin sobre"
)
SEPARABLE_PREFIXES = words(
    "ab an auf aus ein fern her hin los mit nach statt teil um vor weg zu zurück"
)
CONJUNCTIONS = words(
    "but and or if because which that when so how what where dass weil wenn ob aber sondern wie was"
    " mais si que qui comment pero porque cómo qué ma che mas como maar dat что но если как а"
)
# One of these beside other words makes a remark, such as "yes, please".
COURTESIES = re.compile(
    r"(yes|no|ja|nein|oui|non|s[íìi]|sim|não|да|нет|はい|いいえ"
    r"|fine|gut|bien|bene|bem|хорошо), ?"
    r"(please|thank|sir|of course|bitte|danke|merci|s'il|por fav|gracias|grazie|obrigad|спасибо"
    r"|пожалуйста)|(yes|no|ja|nein|oui|non|sí|да|нет), \S+ \S+ \S",
    re.IGNORECASE,
)
# A greeting with whom it is said to, or with what is asked of them.
ADDRESSES = re.compile(
    r"(hello|hi|good ?\w+|thank(s| you)|sorry|excuse me|hallo|guten? \w+|danke|entschuldigung"
    r"|auf wiedersehen|bon(jour|soir)|salut|merci|pardon|au revoir|hola|buen[oa]s \w+|gracias"
    r"|adiós|perdón|ciao|buon\w+|grazie|olá|bo[ma] \w+|obrigad[oa]), "
    r"((mr?s|mr|miss|sir|madam|herr|frau|monsieur|madame|señor\w*|signor\w*|senhor\w*|please"
    r"|bitte|s'il|por favor)\b|(how|wie|comment|ça|cómo|qué|come|como) )",
    re.IGNORECASE,
)
# These join the last two of a series, unless they stand in an idiom such as "now and then".
AND_OR = words("and or und oder et ou y e и или")
IDIOM_STARTS = PREPOSITIONS | words("now here more sooner again so ab hin hier dann mehr plus más")

DECIMAL_COMMA = words(
    "af az be bg bs ca cs da de el es et eu fi fr gl hr hu id is it kk lt lv mk nb nl nn no pl pt"
    " ro ru sk sl sq sr sv tr uk vi"
)
DECIMAL_POINT_REGIONS = words("es-mx es-us es-419 de-ch it-ch")
