"""`arbitro run`, `doctor` and `health` as real processes, against a fake Discord on loopback."""

import asyncio
import socket
from types import SimpleNamespace

import discord
import pytest

from bot.store import schema
from bot.store.migrate import open_existing
from tests.support.fake_discord import APPLICATION, TOKEN, until
from tests.support.hosted import Hosted, run_to_end


@pytest.fixture
def nobody():
    """An address on loopback where nothing listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield "{}:{}".format(*reserved.getsockname())


@pytest.mark.parametrize(
    ("token", "said", "requests"),
    [("", "is not set", 0), ("client-secret", "three parts", 0), ("was.since.reset", "Discord refuses", 1)],
)
async def test_a_missing_or_bad_token_exits_2_with_what_to_do(fake, tmp_path, token, said, requests):
    code, output = await run_to_end(fake, tmp_path, "run", DISCORD_TOKEN=token)
    assert (code, len(fake.requests), fake.identified) == (2, requests, [])
    assert said in output and "Reset Token" in output and len(output.splitlines()) == 1
    assert not token or token not in output


async def test_a_missing_intent_exits_2_after_one_try_and_the_switch_runs_without_it(fake, tmp_path):
    fake.content_intent = False
    code, output = await run_to_end(fake, tmp_path, "run")
    assert (code, fake.identified) == (2, [0])
    assert "MESSAGE_CONTENT=false" in output and "File" not in output
    async with Hosted(fake, tmp_path, "run", MESSAGE_CONTENT="false") as bot:
        await bot.ready()


async def test_under_a_supervisor_a_bad_token_waits_unhealthy_instead_of_exiting(fake, tmp_path):
    async with Hosted(fake, tmp_path, "run", "--wait-if-misconfigured", DISCORD_TOKEN="a.b.c") as bot:
        await until(lambda: "Waiting" in bot.output)
        assert (await run_to_end(fake, tmp_path, "health"))[0] == 1
        assert bot.is_running and len(fake.requests) == 1
        bot.terminate()
        assert await bot.exit_code() == 2


async def test_what_may_pass_by_itself_exits_1_so_that_it_is_tried_again(fake, tmp_path, nobody):
    code, output = await run_to_end(SimpleNamespace(address=nobody), tmp_path, "run")
    assert code == 1 and "Discord cannot be reached" in output
    code, output = await run_to_end(fake, tmp_path, "run", DATABASE_URL=f"postgres://me:hunter2@{nobody}/db")
    assert (code, fake.identified) == (1, []) and "refused" in output and "hunter2" not in output


async def test_sigterm_finishes_what_is_in_hand_turns_the_rest_away_and_exits_0(fake, tmp_path, url):
    async with Hosted(fake, tmp_path, "run", DATABASE_URL=url) as bot:
        await bot.ready()
        await fake.answer_to(await fake.slash(10, 5, "session start"))
        await until((tmp_path / "data/healthy").exists)
        assert (await run_to_end(fake, tmp_path, "health"))[0] == 0
        fake.taking_posts.clear()
        in_hand = [await fake.slash(10, user, "roll", dice="2d6") for user in range(20, 30)]
        await until(lambda: any(str(in_hand[0]) in each for each in fake.requests))
        bot.terminate()
        await until(lambda: "Stopping" in bot.output)
        late = await fake.slash(10, 5, "roll", dice="3d6")
        await until(lambda: any(str(late) in each for each in fake.requests))
        fake.taking_posts.set()
        assert await bot.exit_code() == 0
    assert "restarting" in (await fake.answer_to(late)).text
    assert all(map(fake.answers_to, in_hand)) and sum(not each.private for each in fake.sent) == 1 + 10
    assert "WARNING" not in bot.output and "ERROR" not in bot.output
    assert (await run_to_end(fake, tmp_path, "health"))[0] == 1
    db = await open_existing(url)
    assert all(row.message_id for row in await db.rows(schema.notices.select()))
    await db.close()


async def test_one_person_flooding_is_slowed_and_nobody_else_is(fake, tmp_path):
    async with Hosted(fake, tmp_path, "run") as bot:
        await bot.ready()
        flood = [await fake.slash(10, 5, "roll", dice="2d6") for _ in range(200)]
        others = [await fake.slash(10, user, "roll", dice="2d6") for user in range(20, 30)]
        answers = [(await fake.answer_to(each)).text for each in (*flood, *others)]
    slowed = ["too many commands" in answer for answer in answers]
    assert not any(slowed[:20]) and not any(slowed[200:]) and sum(slowed) > 100


async def test_text_that_no_database_takes_is_recorded_and_stays_out_of_the_logs(fake, tmp_path, url):
    odd = "whisper\x00\ud83d"
    async with Hosted(fake, tmp_path, "run", DATABASE_URL=url) as bot:
        await bot.ready()
        opening = await fake.answer_to(await fake.slash(10, 5, "session start", title=odd))
        await fake.say(10, 5, odd)
        await fake.answer_to(await fake.slash(10, 5, "roll", dice="2d6"))
        bot.terminate()
        await bot.exit_code()
    db = await open_existing(url)
    words = [row.words for row in await db.rows(schema.entries.select())]
    (session,) = await db.rows(schema.sessions.select())
    await db.close()
    assert not opening.private and any("whisper" in each for each in filter(None, words))
    assert not any(secret in bot.output for secret in ("whisper", TOKEN, session.seed.hex(), "ERROR"))


async def test_the_doctor_gives_the_invite_link_and_changes_nothing(fake, tmp_path):
    code, output = await run_to_end(fake, tmp_path, "doctor")
    wanted = discord.Permissions(275414895616) | discord.Permissions(create_public_threads=True)
    assert code == 0 and "✗" not in output
    assert f"client_id={APPLICATION}&scope=bot+applications.commands&permissions={wanted.value}" in output
    assert not (tmp_path / "data").exists() and all(each.startswith("GET") for each in fake.requests)


async def test_the_doctor_names_every_fault_at_once(fake, tmp_path):
    fake.content_intent = False
    await asyncio.to_thread((tmp_path / "notes.txt").write_text, "Not a database. " * 100)
    code, output = await run_to_end(fake, tmp_path, "doctor", DATABASE_URL="notes.txt", SHARD_IDS="7")
    faults = [line for line in output.splitlines() if line.startswith("✗")]
    assert code == 2 and len(faults) == 3
    assert "not a database" in faults[0] and "SHARD_COUNT" in faults[1] and "Message Content" in faults[2]
