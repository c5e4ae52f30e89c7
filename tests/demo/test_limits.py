import pytest

from bot.demo.limits import command_faults, command_size


def part(name="go", **fields):
    return {"type": 1, "name": name, "description": "Go", **fields}


def test_size_counts_the_longest_translation_of_each_field():
    option = part("to", choices=[{"name": "Up", "name_localizations": {"it": "Sopra"}, "value": "up"}])
    command = part(name_localizations={"it": "vai"}, options=[option])
    assert command_size(command) == len("vai" + "Go" + "to" + "Go" + "Sopra" + "up")
    assert list(command_faults([command])) == []


@pytest.mark.parametrize(
    ("command", "fault"),
    [
        (part(name_localizations={"it": "Vai"}), "lowercase"),
        (part(name_localizations={"it": "vai via"}), "lowercase"),
        (part(description_localizations={"it": "x" * 101}), "101 characters"),
        (part(options=[part("a"), part("b", name_localizations={"it": "a"})]), "two are named 'a'"),
        (part(options=[part("a"), part("b", required=True)]), "required option after"),
        (part(options=[part(f"a{n}") for n in range(26)]), "26 options"),
        (part(options=[part(choices=[{"name": "x" * 100, "value": "x" * 100}] * 25)] * 2), "over 8000"),
        (part("x" * 33, type=3), "33 characters"),
    ],
)
def test_what_discord_would_refuse_is_named(command, fault):
    assert fault in "\n".join(command_faults([command]))
