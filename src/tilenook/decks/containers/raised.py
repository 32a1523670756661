"""Superscripts and subscripts, as plain text."""

_SCRIPTS = {"super": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "sub": "₀₁₂₃₄₅₆₇₈₉₊₋"}


def scripted(text: str, script: str) -> str:
    """Keep raised and lowered numbers so, or 10² would become 102."""
    if script not in _SCRIPTS or text.strip("0123456789+-− "):
        return text
    return text.replace("−", "-").translate(str.maketrans("0123456789+-", _SCRIPTS[script]))
