"""The headings that schools' lists put above names."""

import re
from unicodedata import combining, normalize

# A plain "Name" is the whole name, or whichever half the other columns lack.
_HEADINGS = {
    "plain": "name, names, nom, noms, nombre, nombres, nome, nomes, namen, naam, имя, "
    "الاسم, اسم, 名前",
    "whole": "full name, display name, pupil, pupils, student, students, learner, "
    "schüler, schülerin, schüler/in, schüler*innen, vollständiger name, élève, élèves, "
    "nom complet, nom prénom, nom et prénom, prénom nom, alumno, alumna, alumno/a, alumnos, "
    "estudiante, nombre completo, nombre y apellidos, apellidos y nombre, aluno, aluna, "
    "aluno(a), alunos, estudante, nome completo, фио, фи, фамилия имя, фамилия имя отчество, "
    "ученик, ученики, учащийся, الطالب, الاسم الكامل, 氏名, 生徒, 生徒名, 生徒氏名, 姓名, 学生, "
    "学生姓名, surname forename, last name first name, name vorname, nachname vorname",
    "given": "first name, first, forename, forenames, given name, given names, known as, "
    "vorname, vornamen, rufname, prénom, prénoms, primeiro nome, nome próprio, الاسم الأول, "
    "名, 名字, voornaam, imię",
    "family": "last name, last, surname, family name, nachname, familienname, nom de famille, "
    "apellido, apellidos, primer apellido, segundo apellido, apellido paterno, apellido materno, "
    "sobrenome, apelido, último nome, фамилия, اسم العائلة, اللقب, 姓, 姓氏, "
    "cognome, achternaam, nazwisko",
}
_QUALIFIERS = re.compile(
    r"^(legal|preferred|(pupil|student|child)(['’]?s)?)\b"
    r"|\b(of (the )?(pupil|student)|de l['’]élève|del (alumno|estudiante)|do aluno|des schülers"
    r"|ученика|учащегося|الطالب)$"
)


def _key(heading: str) -> str:
    return "".join(
        one for one in normalize("NFKD", heading) if one.isalnum() and not combining(one)
    )


_PARTS = {_key(one): part for part, listed in _HEADINGS.items() for one in listed.split(", ")}


def _part_of(cell: str) -> str | None:
    heading = cell[:60].casefold().replace("_", " ").strip(" :*")
    return _PARTS.get(_key(heading)) or _PARTS.get(_key(_QUALIFIERS.sub("", heading)))


def name_columns(cells: list[str]) -> list[int]:
    """Give the columns of the name, the given name first, or none if this row heads nothing."""
    parts = list(map(_part_of, cells))
    plain, whole, given, family = (
        [at for at, one in enumerate(parts) if one == part] for part in _HEADINGS
    )
    # "Student" may head a number, where "Name" heads the name.
    if given and family:
        return given[:1] + _surnames(family, cells)
    if plain and family:
        return plain[:1] + _surnames(family, cells)
    if plain and given:
        return given[:1] + plain[:1]
    return (plain or whole or given or family)[:1]


def _surnames(family: list[int], cells: list[str]) -> list[int]:
    """Spanish lists have two surnames. Elsewhere a second such column repeats the first."""
    return family[:2] if "apellido" in cells[family[0]].casefold() else family[:1]
