"""A step in words, for one viewer. Cards and documents both tell a session through here."""

from collections.abc import Sequence
from typing import Any

from bot.log import deeds
from bot.log.parts import Writing
from bot.log.replay import Step
from bot.log.table import Motion, Table
from rules.core.intents import Intent
from rules.core.notation import describe
from rules.core.parsing import move_name
from rules.core.say import Arg, Char, Say
from rules.core.values import Text
from rules.core.view import Viewer


def tell(step: Step, viewer: Viewer, *, sums: bool = True, state: Any = None) -> list[Say]:
    """The lines of a step; none for prose and bookkeeping. With a later `state`, revealed secrets show."""
    table, by = step.after, step.after.person_name(step.entry.body.by)
    match deed := step.entry.deed:
        case deeds.Moved():
            return _move(step, deed, viewer, sums, table.state if state is None else state)
        case deeds.Threw():
            return _roll(step, deed, viewer, sums)
        case deeds.Entered(member) if is_arrival(step):
            return [Say("told-entered", name=Char(member.who), by=by)]
        case deeds.Departed(who):
            return [Say("told-departed", name=Char(who))]
        case deeds.Configured() if step.before.options != table.options:
            return [Say("told-options")]
        case deeds.Undone():
            return [Say("told-undone", by=by, rolled=_yes(step.before.turns[-1].rolled))]
        case deeds.Ruled():
            return [Say("told-ruling", by=by, text=_words(step.entry.writing))]
        case deeds.Held(reason, who):
            lines = [Say(f"told-held-{reason}", by=by, name=Char(who) if who else by)]
            return [*lines, *_quoted(step.entry.writing)]
        case deeds.Released() if step.entry.body.by != deeds.NOBODY:
            return [Say("told-released", by=by)]
        case deeds.Settled(carried=False):
            return [Say("told-dropped")]
        case deeds.Settled() if names := passed_over(step):
            return [Say("told-passed-over", names=names)]
        case deeds.Paused():
            return [Say("told-paused", by=by)]
        case deeds.Resumed():
            return [Say("told-resumed", by=by)]
        case deeds.Reopened():
            return [Say("told-reopened", by=by)]
        case _:
            return []


def is_arrival(step: Step) -> bool:
    """Whether a character comes in or returns, rather than being brought up to date."""
    deed = step.entry.deed
    if not isinstance(deed, deeds.Entered):
        return False
    return not any(c.who == deed.member.who and c.present for c in step.before.characters)


def passed_over(step: Step) -> tuple[Arg, ...]:
    """The people without whose answer a motion is carried."""
    motion = step.before.motion
    if motion is None or step.entry.deed != deeds.Settled(carried=True):
        return ()
    return tuple(map(step.after.person_name, motion.passed_over))


def ask(table: Table, motion: Motion) -> list[Say]:
    """What a motion asks of the others."""
    by = table.person_name(motion.by)
    name = Char(motion.who) if motion.who else by
    if motion.intent is None:
        return [Say(f"motion-{motion.matter}", by=by, name=name)]
    claims = [Say("told-claim", claim=c.say) for c in table.game.claims(table.state, motion.intent)]
    return [Say(f"motion-{motion.matter}", by=by, name=name, move=_label(table, motion.intent)), *claims]


def _label(table: Table, intent: Intent) -> Arg:
    for prompt in table.game.prompts(table.state):
        for option in () if prompt.private else prompt.options:
            if option.intent == intent:
                return option.path
    return Say("shared-move", move=move_name(type(intent)))


def _move(step: Step, deed: deeds.Moved, viewer: Viewer, sums: bool, state: Any) -> list[Say]:
    assert step.move is not None
    game, lines = step.after.game, []
    if sums and deed.how in ("standing", "silence"):
        lines.append(Say(f"told-how-{deed.how}", name=Char(deed.who)))
    elif sums and deed.how == "master" and step.before.player(deed.who) not in (None, step.entry.body.by):
        lines.append(Say("told-how-master", name=Char(deed.who)))
    for event in step.move.events:
        if (shown := game.show(state, event, viewer)) is not None:
            lines.extend(game.narrate(state, shown, sums=sums))
    if step.after.mock and not step.before.mock:
        lines.append(Say("told-mock"))
    if deed.consent:
        lines.append(Say(f"told-consent-{deed.consent}"))
    return lines


def _roll(step: Step, deed: deeds.Threw, viewer: Viewer, sums: bool) -> list[Say]:
    name = Char(deed.who) if deed.who else step.after.person_name(step.entry.body.by)
    result = describe(step.roll)[: None if sums else 1] if step.roll else ()
    if step.roll and deed.roll:
        return [Say("told-roll", name=name), *_quoted(step.entry.writing), *result]
    lines = [Say("told-secret-roll", name=name)]
    if step.roll and (viewer.knows(deed.who) if deed.who else viewer.master):
        lines += [*_quoted(step.entry.part("secret_text", Writing)), *result]
    return lines


def _quoted(writing: Writing | None) -> Sequence[Say]:
    return [Say("told-quote", text=Text(writing.text))] if writing else []


def _words(writing: Writing | None) -> Arg:
    return Text(writing.text) if writing else Say("erased-word")


def _yes(flag: bool) -> str:
    return "yes" if flag else "no"
