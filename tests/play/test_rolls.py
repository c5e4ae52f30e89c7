from bot.log.deeds import Threw
from tests.support.bots import deeds_of, give_sheet, report_of


async def test_a_roll_in_a_session_is_public_logged_and_verifiable(server, duel):
    reply = await duel.anna.slash("roll", dice="2d6+Forza", comment="@everyone look")
    assert not reply.private and "Livia rolls" in reply.plain and not reply.pings
    await duel.master.slash("session end")
    report = await report_of(server)
    assert (report.passed, report.dice) == (True, 2)


async def test_a_private_roll_shows_its_result_to_the_roller_alone(server, duel):
    reply = await duel.anna.slash("roll", dice="3d1+4000", private=True)
    assert "4003" in reply.plain.replace(",", "")
    assert duel.card.plain == "🎲 Livia rolls in secret"
    await duel.master.slash("session end")
    assert (await report_of(server)).dice == 3


async def test_a_roll_in_a_direct_message_rolls(server):
    assert "7" in (await (await server.join("Anna")).dm.slash("roll", dice="3d1+4")).plain


async def test_a_bad_roll_is_refused_in_private_and_logs_nothing(server, duel):
    for dice in ("10000d10", "2d6+", "1d6+Nonsense"):
        assert (await duel.anna.slash("roll", dice=dice)).private
    assert await deeds_of(server, Threw) == []


async def test_the_largest_roll_fits_and_the_log_has_every_die(server, duel):
    assert not (await duel.anna.slash("roll", dice="1000d1000000")).private
    (entry,) = await deeds_of(server, Threw)
    assert len(entry.deed.dice) == 1000


async def test_rolls_are_saved_for_each_character(server, duel):
    await give_sheet(server, duel.anna, "Gianna")
    await duel.anna.slash("roll", dice="3d1+Forza", save_as="Pugno")
    assert await duel.anna.suggest("roll", "dice") == {"Pugno (3d1+Forza)": "Pugno"}
    assert await duel.anna.suggest("roll", "dice", character="Gianna") == {}
    assert await duel.bruno.suggest("roll", "dice") == {}
    assert "7" in (await duel.anna.slash("roll", dice="PUGNO")).plain
    assert "not itself a roll" in (await duel.anna.slash("roll", dice="1d6", save_as="d20")).plain
    await duel.anna.slash("roll", dice="pugno", forget=True)
    assert await duel.anna.suggest("roll", "dice") == {}


async def test_odds_of_an_expression_come_with_a_chart_and_its_words(server):
    reply = await (await server.join("Anna")).slash("odds", roll="2d6", at_least=7)
    assert reply.private and reply.files["odds.png"].startswith(b"\x89PNG")
    assert "58.3%" in reply.last.message.attachments[0]["description"]


async def test_odds_of_a_pool_work_anywhere(server):
    reply = await (await server.join("Anna")).dm.slash("odds", roll="7")
    assert "Willpower" in reply.plain


async def test_odds_offer_each_of_my_moves_that_has_dice(duel):
    await duel.begin()
    reply = await duel.anna.slash("odds")
    assert "Punch or kick" in reply.plain and "odds.png" in reply.files
    assert "Grab" in (await duel.anna.choose(next(each for each in reply.choices if "Grab" in each))).plain
