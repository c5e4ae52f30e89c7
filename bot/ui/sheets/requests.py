"""The card of numbers that wait for a master, and the master's answers."""

from typing import TYPE_CHECKING

from bot.services.backend import Backend
from bot.services.characters import sheet_access, sheet_requests
from bot.services.characters.ledger import Sheet, read_sheet
from bot.services.characters.namesakes import namesake_warning
from bot.services.characters.sheet_requests import request_of
from bot.services.outbox import Notice
from bot.services.servers import server_of
from bot.services.settings import Server
from bot.ui import forms
from bot.ui.actions import action, danger, success
from bot.ui.cards import Card, Colour
from bot.ui.delivery.courier import draws
from bot.ui.exchange import Exchange
from bot.ui.sheets.lines import about, change_lines, mention, number_lines
from bot.ui.state import paragraphs
from bot.voice import Voice, escape
from rules.core.prompts import MOST_CHOICES
from rules.core.say import Say
from rules.core.sheets import read_number
from rules.core.values import Text

if TYPE_CHECKING:
    from bot.client import Arbitro


async def request_card(
    backend: Backend, server: Server, sheet: Sheet, voice: Voice, *, queued: bool = False
) -> Card:
    """With `queued`, an answer leads on to the next request."""
    rules, ids = server.sheet_rules(sheet.game), (sheet.row.id, request_of(sheet) or 0, queued)
    changes = change_lines(rules, sheet.numbers, sheet.requested, voice)
    buttons = [success(approve.button(voice("sheet-button-approve"), *ids))]
    experience = []
    if sheet.experience > 0:
        buttons.append(ask_cost.button(voice("sheet-button-cost"), *ids))
        experience = [voice("sheet-experience", points=sheet.experience)]
    buttons.append(danger(ask_note.button(voice("sheet-button-refuse"), *ids)))
    head = [about(sheet.row, voice)]
    if not sheet.approved and (warning := await namesake_warning(backend, server, sheet)):
        head.append(f"⚠️ {voice.markdown(warning)}")
    return Card(
        paragraphs(head, changes or number_lines(rules, sheet.requested, voice), experience),
        _title(sheet, voice),
        Colour.ASKING,
        [[*buttons]],
    )


def _title(sheet: Sheet, voice: Voice) -> str:
    return voice(
        "sheet-request-title", name=Text(sheet.row.name), change=int(sheet.requested != sheet.numbers)
    )


@draws("sheet-request")
async def draw_request(bot: "Arbitro", notice: Notice) -> Card | None:
    server = await server_of(bot.backend, notice.guild)
    sheet = await read_sheet(bot.backend, server, notice.data["sheet"])
    if request_of(sheet) != notice.data["source"] or sheet.row.hidden:
        return None
    return await request_card(bot.backend, server, sheet, await bot.public_voice(notice.guild))


@draws("sheet-verdict")
async def draw_verdict(bot: "Arbitro", notice: Notice) -> Card:
    sheet = await read_sheet(bot.backend, await server_of(bot.backend, notice.guild), notice.data["sheet"])
    voice, name = await bot.public_voice(notice.guild), Text(sheet.row.name)
    if notice.data["approved"]:
        text = voice("sheet-told-approved", name=name, cost=notice.data["cost"])
    else:
        text = voice("sheet-told-refused", name=name)
    return Card(text, users=[sheet.row.owner_id] if sheet.row.owner_id else [])


@action("sheet-queue")
async def queue(ex: Exchange, sheet: int = 0) -> None:
    """One request, by default the oldest that this master may answer, with a menu of the others."""
    await _show_queue(ex, int(ex.values[0]) if ex.values else sheet)


async def _show_queue(ex: Exchange, wanted: int = 0, answered: str = "") -> None:
    server, waiting = await ex.server(), await sheet_requests.waiting(ex.backend, ex.actor)
    if not waiting:
        await ex.show(f"{answered}\n{ex.voice('sheet-queue-empty')}".strip())
        return
    shown = min(waiting, key=lambda s: (s.row.id != wanted, not sheet_access.judges(server, ex.actor, s.row)))
    card = await request_card(ex.backend, server, shown, ex.voice, queued=True)
    card.call = f"{answered}\n{ex.voice('sheet-queue-count', count=len(waiting))}"
    if others := [(each.row.name, str(each.row.id)) for each in waiting if each is not shown]:
        card.rows.append([queue.menu(ex.voice("sheet-queue-others"), others[:MOST_CHOICES])])
    await ex.show(card)


@action("sheet-approve")
async def approve(ex: Exchange, sheet: int, request: int, queued: bool = False) -> None:
    cost = read_number(ex.voice("sheet-field-cost"), ex.answers.get("cost") or "0")
    before = await sheet_requests.approve(ex.backend, ex.actor, sheet, request, cost)
    await _answered(ex, before, queued, Say("sheet-approved-by", by=mention(ex.actor.user), cost=cost))


@action("sheet-refuse")
async def refuse(ex: Exchange, sheet: int, request: int, queued: bool = False) -> None:
    before = await sheet_requests.refuse(ex.backend, ex.actor, sheet, request, ex.answers.get("note") or "")
    await _answered(ex, before, queued, Say("sheet-refused-by", by=mention(ex.actor.user)))


@action("sheet-ask-cost")
async def ask_cost(ex: Exchange, sheet: int, request: int, queued: bool = False) -> None:
    asked = await sheet_access.judged(ex.backend, ex.actor, sheet)
    hint = ex.voice.plain(Say("sheet-experience", points=asked.experience))
    cost = forms.text_field("cost", ex.voice("sheet-field-cost"), hint=hint, required=True, most=6)
    await ex.open_form(asked.row.name, approve.id(sheet, request, queued), [cost])


@action("sheet-ask-note")
async def ask_note(ex: Exchange, sheet: int, request: int, queued: bool = False) -> None:
    note = forms.text_field("note", ex.voice("sheet-field-note"), long=True, most=sheet_requests.LONGEST_NOTE)
    asked = await sheet_access.judged(ex.backend, ex.actor, sheet)
    await ex.open_form(asked.row.name, refuse.id(sheet, request, queued), [note])


async def _answered(ex: Exchange, before: Sheet, queued: bool, outcome: Say) -> None:
    await ex.posted()
    if queued:
        await _show_queue(ex, answered=f"**{escape(before.row.name)}** · {ex.voice.markdown(outcome)}")
        return
    voice = await ex.bot.public_voice(ex.actor.guild)
    rules = (await ex.server()).sheet_rules(before.game)
    changes = change_lines(rules, before.numbers, before.requested, voice)
    lines = [about(before.row, voice), *changes, voice.markdown(outcome)]
    await ex.amend(Card("\n".join(lines), _title(before, voice), Colour.PLAIN))
