import pytest

from bot.games import find_game, game_ids
from bot.locales import LANGUAGES
from bot.packs import shipped_packs
from bot.sheetfiles.boxes import as_boxes, read_boxes
from bot.voice import Voice
from tests.support.bots import serve, sheet_of


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", game_ids())
def test_a_form_gives_back_the_sheet_that_filled_it(game, language):
    rules, voice = find_game(game).sheets(shipped_packs(find_game(game))), Voice(language)
    for sheet in [rules.build({}), *(made.sheet for made in rules.ready_made())]:
        reading = read_boxes(rules, "Anna", [box.text for box in as_boxes(rules, sheet, voice)], voice)
        assert (reading.errors, reading.sheet) == ((), sheet)


@pytest.mark.parametrize(
    ("language", "approve", "waiting"),
    [("en", "Approve", "Waiting for a master"), ("it", "Approva", "In attesa di un master")],
)
async def test_a_ready_made_character_of_each_game_is_created_and_approved(
    tmp_path, language, approve, waiting
):
    async with serve(tmp_path, language) as server:
        anna, master = await server.join("Anna"), await server.join("Marco", master=True)
        for number, game in enumerate(game_ids(), 1):
            offered = await anna.slash("sheet create", game=game)
            await anna.press(offered.buttons[1])
            assert waiting in (await anna.fill(name="Niccolò")).plain
            assert not (await sheet_of(server, number)).approved
            assert (await master.press(approve)).pings == {"Anna"}
            sheet = await sheet_of(server, number)
            made = find_game(game).sheets(shipped_packs(find_game(game))).ready_made()[0]
            assert (sheet.approved, sheet.row.name, sheet.numbers) == (True, "Niccolò", made.sheet)
            assert waiting not in (await anna.slash("sheet show", name=f"#{number}")).plain
