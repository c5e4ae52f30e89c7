"""Finding what a person meant by a name."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from rapidfuzz import fuzz, process

from rules.core.say import Refusal
from rules.core.values import Text

T = TypeVar("T")

_SAME_SIGNS = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'") | dict.fromkeys("_-‐‑–—", " "))
_MOST_SUGGESTED = 8
_LONGEST_ECHO = 60
_ALIKE = 80


def fold(name: str) -> str:
    """The name without regard to case, accents, Unicode form, spacing or the kind of apostrophe."""
    letters = unicodedata.normalize("NFKD", name.translate(_SAME_SIGNS)).casefold()
    return " ".join("".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).split())


def vocabulary(names: Mapping[T, Iterable[str]]) -> dict[str, T]:
    """From each thing's names to a table that is looked up with `fold(typed)`."""
    return {fold(name): thing for thing, aliases in names.items() for name in aliases}


def matches(typed: str, named: Iterable[tuple[str, T]], *, partial: bool = True) -> list[T]:
    """The best matches: exact, else equal when folded, else (if `partial`) by the start of a word."""
    wanted = fold(typed)
    candidates = [(name, fold(name), thing) for name, thing in named]
    found = [thing for name, _, thing in candidates if name == typed.strip()]
    found = found or [thing for _, folded, thing in candidates if folded == wanted]
    if not found and partial and wanted:
        found = [thing for _, folded, thing in candidates if f" {wanted}" in f" {folded}"]
    return [thing for at, thing in enumerate(found) if thing not in found[:at]]


def pick(typed: str, named: Iterable[tuple[str, T]], *, partial: bool = True) -> T:
    """The one thing that `typed` names. Refuses, with the nearest names, when there is none or several."""
    candidates = list(named)
    found = matches(typed, candidates, partial=partial)
    if len(found) == 1:
        return found[0]
    if found:
        names = [name for name, thing in candidates if thing in found][:_MOST_SUGGESTED]
        raise Refusal("name-ambiguous", typed=echo(typed), names=tuple(map(Text, names)))
    if not candidates:
        raise Refusal("name-none", typed=echo(typed))
    raise Refusal("name-unknown", typed=echo(typed), names=nearest(typed, [name for name, _ in candidates]))


def nearest(typed: str, names: Iterable[str]) -> tuple[Text, ...]:
    ranked = process.extract(echo(typed), list(dict.fromkeys(names)), processor=fold, limit=_MOST_SUGGESTED)
    return tuple(Text(name) for name, _, _ in ranked)


def resembling(typed: str, names: Iterable[str]) -> str | None:
    """The name of which `typed` may be a misspelling."""
    found = process.extractOne(typed, list(names), scorer=fuzz.ratio, processor=fold, score_cutoff=_ALIKE)
    return found[0] if found and fold(found[0]) != fold(typed) else None


def echo(typed: str) -> Text:
    """What someone typed, short enough to quote back."""
    return Text(typed if len(typed) <= _LONGEST_ECHO else typed[: _LONGEST_ECHO - 1] + "…")
