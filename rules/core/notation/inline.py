"""Rolls inside prose: `Colpisce! [[1d20+5]]`."""

import re

# Code is matched first, and passed over: it is how people quote a roll without making it.
_CODE_OR_ROLL = re.compile(r"```.*?```|``[^`]+``|`[^`]+`|(?<!\\)\[\[([^\[\]]+)\]\]", re.DOTALL)
_HAS_DICE = re.compile(r"(?<![^\W\dx])d\s*[\d%]|\dd\b", re.IGNORECASE)


def find_inline(prose: str) -> list[str]:
    """What stands between double brackets and names a die. `[[back soon]]` is a remark, not a bad roll."""
    if "[[" not in prose:
        return []
    found = (match[1] for match in _CODE_OR_ROLL.finditer(prose))
    # Discord's markdown makes people type `\*` for a multiplication.
    return [text.replace("\\*", "*").strip() for text in found if text and _HAS_DICE.search(text)]
