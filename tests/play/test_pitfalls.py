"""Faults that people have met in other bots. Those about prose and dice are with their kind."""

import asyncio

import pytest

from bot.log.deeds import Moved, Posted, Threw
from bot.services.playing import play
from bot.services.reading import read_steps
from rules.core.say import Refusal
from rules.core.view import ALL_SEEING
from tests.support.bots import actor_for, deeds_of, give_sheet, table_of
from tests.support.duels import BRAWLER


async def table_for(server, *names):
    """One player for each character, fighting in the order given."""
    master = await server.join("Marta", master=True)
    await master.slash("session start")
    players = {}
    for name in names:
        players[name] = await server.join(f"Player {len(players)}")
        await give_sheet(server, players[name], name, **BRAWLER)
        await players[name].slash("session join")
    backend = server.bot.backend
    await play.play(
        backend, actor_for(master, admin=True), "start", {"order": list(range(1, len(names) + 1))}
    )
    await server.settle()
    return master, players


async def whose_turn(server, person):
    table = await table_of(server, person)
    return [table.names()[who] for who in table.game.awaited(table.state)]


@pytest.mark.parametrize(
    ("name", "typed"), [("D'Arco", "D’Arco"), ("Niccolò", "NICCOLÒ"), ("Niccolò", "Niccolo\u0300")]
)
async def test_a_name_matches_however_it_is_typed(server, name, typed):
    master, players = await table_for(server, "Anna", name)
    await players["Anna"].slash("darkness attack", target=typed)
    assert await whose_turn(server, master) == [name]


async def test_the_exact_name_wins(server):
    master, players = await table_for(server, "Anna", "Gianna", "Gian")
    await players["Anna"].slash("darkness attack", target="Gian")
    assert await whose_turn(server, master) == ["Gian"]


async def test_defending_twice_gives_one_roll_and_one_entry(server, duel):
    await duel.begin()
    await duel.anna.slash("darkness attack", target="Dario")
    card, before = duel.card, len(await deeds_of(server, Moved))
    await duel.bruno.press("Dodge", on=card)
    assert (await duel.bruno.press("Dodge", on=card)).private
    assert len(await deeds_of(server, Moved)) == before + 1


async def test_an_interaction_delivered_twice_is_applied_once(server, duel):
    await duel.anna.slash("roll", dice="1d6")
    assert (await server.deliver_again()).posts == []
    assert len(await deeds_of(server, Threw)) == 1


async def test_two_changes_to_one_character_at_the_same_moment_both_count(server, duel):
    await duel.begin()
    backend = server.bot.backend
    hits = [{"target": "Dario", "key": key, "value": 1} for key in ("bashing", "lethal")]
    await asyncio.gather(
        *(play.play(backend, actor_for(duel.master, admin=True), "set", hit) for hit in hits)
    )
    await server.settle()
    assert "✕╱" in (await duel.anna.slash("fight status")).plain


@pytest.mark.parametrize(("leaver", "turns"), [("A", "BCB"), ("B", "CAC"), ("C", "BAB")])
async def test_removing_a_fighter_skips_nobody_and_repeats_nobody(server, leaver, turns):
    master, players = await table_for(server, "A", "B", "C")
    await players["A"].press("Pass")
    await players[leaver].slash("fight leave")
    for name in turns:
        assert await whose_turn(server, master) == [name]
        await players[name].press("Pass")


async def test_the_round_opens_with_whoever_still_stands_and_the_last_fall_ends_cleanly(server):
    master, players = await table_for(server, "A", "B", "C")

    async def fell(name):
        return await master.slash("master set", character=name, what="lethal", value=8)

    await players["A"].press("Pass")
    await fell("A")
    await players["B"].press("Pass")
    await players["C"].press("Pass")
    assert await whose_turn(server, master) == ["B"]
    await fell("C")
    assert "End the fight" in (await fell("B")).buttons
    await players["A"].press("End the fight")
    assert (await table_of(server, master)).fight is None


async def test_after_a_join_in_mid_round_the_card_and_the_store_agree(server, duel):
    await duel.begin()
    await duel.anna.press("Pass")
    await duel.master.slash("fight npc", name="Thug")
    await duel.master.slash("fight join")
    await duel.master.press("With Livia")
    stored = (await read_steps(server.bot.backend, 1))[-1].after
    order = [stored.names()[row.who] for row in stored.game.view(stored.state, ALL_SEEING).rows]
    shown = [line.split()[1] for line in duel.card.plain.splitlines() if line.startswith(("🔸", "▫"))]
    assert shown == order and len(order) == 3


async def test_a_turn_that_is_undone_and_played_again_ticks_once(server):
    master, players = await table_for(server, "A", "B")
    await players["A"].slash("darkness attack", target="B")
    await players["B"].press("Dodge")
    await players["A"].press("Pass")
    once = (await table_of(server, master)).state
    await master.slash("undo")
    assert (await table_of(server, master)).state != once
    await players["A"].press("Pass")
    assert (await table_of(server, master)).state == once


async def test_each_session_uses_its_own_character_even_in_two_threads_of_one_channel(server):
    anna = await server.join("Anna")
    seats = {}
    for name, strength in (("Livia", 2), ("Gianna", 5)):
        await give_sheet(server, anna, name, strength=strength)
    for name in ("Livia", "Gianna"):
        seats[name] = anna.at(await server.add_thread(name))
        await seats[name].slash("session start")
        await seats[name].slash("session join", character=name)
    for name, strength in (("Livia", 2), ("Gianna", 5)):
        reply = await seats[name].slash("roll", dice="1d6+Forza")
        assert f"{name} rolls" in reply.plain and f"Forza {strength}" in reply.plain


async def test_a_pending_defence_outlives_a_restart_and_a_day(server, duel):
    await duel.begin()
    await duel.anna.slash("darkness attack", target="Dario")
    card = duel.card
    async with server.bot_down():
        server.world.backend.advance_clock(25 * 3600)
    assert "🎲" in (await duel.bruno.press("Dodge", on=card)).plain


async def test_a_status_of_forty_fighters_fits_or_pages(server, duel):
    for _ in range(4):
        await duel.master.slash("fight npc", name="Crypt ghoul", copies=10)
    started = await duel.master.slash("fight start")
    for reply in (started, await duel.anna.slash("fight status")):
        assert all(f"Crypt ghoul {number} " in reply.plain for number in range(2, 41))
    assert (await duel.master.slash("act")).buttons


async def test_everyone_in_a_name_or_comment_pings_nobody(server):
    anna = await server.join("Anna")
    await server.permit(mention_everyone=True)
    await give_sheet(server, anna, "@everyone")
    replies = [
        await anna.slash("session start", title="@everyone"),
        await anna.slash("roll", dice="1d6", comment=f"@here {anna.mention}"),
        await anna.slash("say", text="@everyone"),
    ]
    assert all(reply.posts and not reply.pings for reply in replies)


@pytest.mark.parametrize(
    "text", ["[si avvicina al tavolo]", "@here stasera alle 21", "<1d6> [2d6] [[torno subito]]"]
)
async def test_prose_is_recorded_with_no_roll_and_no_reply(server, duel, text):
    assert (await duel.anna.say(text)).posts == []
    assert [entry.writing.text for entry in await deeds_of(server, Posted)] == [text]
    assert await deeds_of(server, Threw) == []


async def test_negative_damage_is_refused(server, duel):
    with pytest.raises(Refusal):
        args = {"target": "Dario", "key": "lethal", "value": -2}
        await play.play(server.bot.backend, actor_for(duel.master, admin=True), "set", args)
    assert await deeds_of(server, Moved) == []


async def test_ones_that_cancel_successes_are_shown_as_a_subtraction(duel):
    reply = await duel.anna.slash("roll", dice="40d10>=6f1")
    assert "−" in reply.plain.splitlines()[-1] or "−" in reply.plain.splitlines()[-2]
