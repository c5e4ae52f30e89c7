"""What each release stored still opens, whole, and what it offered still works."""

import json
import lzma
from pathlib import Path

import pytest

from bot.documents.records import Order
from bot.log.check import check_log
from bot.log.entry import read_lines
from bot.services.actor import Actor
from bot.services.exports import session_files
from bot.services.playing import play
from bot.snowflakes import id_at
from bot.store import schema
from tests.releases.reading import contents, opened, surface

HERE = Path(__file__).parent


def each(pattern):
    files = sorted(HERE.glob(f"*/{pattern}"))
    assert files
    return pytest.mark.parametrize("file", files, ids=lambda file: f"{file.parent.name}/{file.name}")


def expected_of(file):
    return json.loads(file.with_name(file.name.split(".")[0] + ".json").read_text(encoding="utf-8"))


def unpacked(file, folder):
    path = folder / "arbitro.db"
    path.write_bytes(lzma.decompress(file.read_bytes()))
    return path


def narrowed(found, to):
    """Without the keys that a later release has added."""
    if isinstance(found, dict) and isinstance(to, dict):
        return {key: narrowed(found[key], to[key]) for key in to if key in found}
    return found


@each("*.jsonl.xz")
def test_a_log_verifies_to_its_fingerprint(file):
    fingerprint = expected_of(file)["sessions"]["1"]["hash"]
    report = check_log(read_lines(lzma.decompress(file.read_bytes())), fingerprint)
    assert (report.fault, report.unchecked) == (None, 0)


@each("*.db.xz")
async def test_a_database_opens_whole_and_exports(file, tmp_path):
    expected = expected_of(file)
    async with opened(unpacked(file, tmp_path)) as backend:
        assert narrowed(await contents(backend), expected) == expected
        (row,) = await backend.db.rows(schema.sessions.select())
        (document,) = await session_files(backend, row.guild_id, row.id, "it", Order("md"))
    assert any(sheet["name"].split()[0] in document.data.decode() for sheet in expected["sheets"].values())


@each("surface.json")
async def test_a_pending_defence_is_answered_by_its_old_button(file, tmp_path):
    pending = expected_of(file)["pending"]
    _, action, session, card, who, key, *_ = pending["id"].split(":")
    async with opened(unpacked(file.with_name("open.db.xz"), tmp_path)) as backend:
        actor = Actor(
            pending["guild"], pending["channel"], pending["user"], "Bruno", id_at(backend.now() + 86400)
        )
        draft = await play.choose(backend, actor, int(session), int(card), int(who), key)
    assert action == "move" and any(step.rolled for step in draft.steps)


@each("surface.json")
def test_commands_and_buttons_take_what_they_did(file):
    released, today = expected_of(file), surface()
    for name, options in released["commands"].items():
        now = today["commands"][name]
        assert {each.strip("[]") for each in options} <= {each.strip("[]") for each in now}, name
        assert {each for each in now if each[0] != "["} <= set(options), name
    for name, arguments in released["buttons"].items():
        now = today["buttons"][name]
        assert [each.strip("[]") for each in now[: len(arguments)]] == [
            each.strip("[]") for each in arguments
        ], name
        assert {each for each in now if each[0] != "["} <= set(arguments), name
