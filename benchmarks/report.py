"""Prints figures, each with its target where it has one."""

from collections.abc import Sequence
from statistics import quantiles


def p95(samples: Sequence[float]) -> float:
    return quantiles(samples, n=20, method="inclusive")[-1]


def report(
    what: str, value: float, unit: str, *, most: float | None = None, least: float | None = None
) -> None:
    verdict = ""
    if most is not None:
        verdict = f"{'ok' if value <= most else 'MISSED'}: at most {most:g}"
    if least is not None:
        verdict = f"{'ok' if value >= least else 'MISSED'}: at least {least:g}"
    print(f"  {what:<58}{value:>10.4g} {unit:<5}{verdict}", flush=True)
