"""Free fields, as they are typed in a form: a `label: value` on each line."""

from collections.abc import Mapping
from typing import Any

from bot.sheetfiles import limits
from bot.sheetfiles.labels import Labels
from bot.sheetfiles.phrases import tidy
from rules.core.names import echo, fold
from rules.core.say import Refusal
from rules.core.sheets import SheetRules


def field_lines(fields: Mapping[str, str]) -> list[str]:
    return [f"{label}: {value}" for label, value in fields.items()]


def read_fields(rules: SheetRules[Any], text: str) -> dict[str, str]:
    labels = Labels(rules)
    fields: dict[str, str] = {}
    for line in filter(str.strip, text.splitlines()):
        label, _, value = map(tidy, line.partition(":"))
        if not (fold(label) and value):
            raise Refusal("sheet-field-shape", text=echo(line))
        if labels.is_reserved(label):
            raise Refusal("sheet-field-is-trait", label=echo(label))
        if fold(label) in map(fold, fields):
            raise Refusal("import-twice", label=echo(label))
        fields[label] = value
    return fields


def check_fields(fields: Mapping[str, str]) -> None:
    if len(fields) > limits.MOST_FIELDS or not fit_together(fields):
        raise Refusal("sheet-fields-too-many", most=limits.MOST_FIELDS, length=limits.LONGEST_FIELDS)
    for label, value in fields.items():
        if len(label) > limits.LONGEST_FIELD_NAME or len(value) > limits.LONGEST_FIELD:
            most = limits.LONGEST_FIELD_NAME
            raise Refusal("sheet-field-too-long", label=echo(label), most=most, length=limits.LONGEST_FIELD)


def fit_together(fields: Mapping[str, str]) -> bool:
    return len("\n".join(field_lines(fields))) <= limits.LONGEST_FIELDS
