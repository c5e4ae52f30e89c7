## A sheet's card

sheet-about = -# { $game } · { $kind ->
    [hidden] hidden NPC
    [npc] NPC, by { $player }
    [unclaimed] nobody has claimed it yet
   *[player] played by { $player }
}
sheet-unapproved = { $waits ->
    [1] ⏳ Waiting for a master.
   *[0] ⚠️ Not approved.
} { $npc ->
    [1] Meanwhile its author can run it, if the other players agree.
   *[0] Meanwhile it can play, but not in lethal fights.
}
sheet-retired = 📦 Retired.
sheet-dead = { $pending ->
    [1] ☠️ Dead, if a master validates the session. Until then they join nothing.
   *[0] ☠️ Dead, for good.
}
sheet-in-fight = ⚔️ Fighting in session { $session }. Wounds reach the sheet when the fight ends.
sheet-pending = -# ⏳ Part of this comes from a session that is not validated yet.
sheet-experience = Experience: { $points }
sheet-change-waits = ⏳ **Waiting for a master.** Until then the numbers above count.
sheet-was-refused = ✖️ A master refused the latest request{ $noted ->
    [1] : “{ $note }”
   *[0] .
}
sheet-not-yours = **{ $name }** is not your character. Only their player or a master can do that.
sheet-own-character = **{ $name }** is your own character, so that takes another master. An admin can allow it with `/setup server`.
sheet-fighting = **{ $name }** is in a fight in session { $session }. Try again when it is over.
sheet-is-retired = **{ $name }** is retired. Bring them back first, from `/sheet show`.
sheet-too-many = You can have { $most } sheets at most in one game. Retire one with `/sheet retire`.

## Creating and editing

sheet-new-title = { $npc ->
    [1] New NPC
   *[0] New character
} · { $game }
sheet-new-how = Start from a blank sheet, or from one of these. You can change the name and every number.
sheet-other-game = Another game…
sheet-mistakes = Not saved yet
sheet-draft-gone = That is no longer waiting: it was saved already, or it is over a week old.
sheet-too-long-for-form = This sheet is too long for a form. Export it with `/sheet export`, change the file, and import it again.

## Approval

sheet-request-title = 📝 { $change ->
    [1] Change to { $name }
   *[0] New sheet: { $name }
}
sheet-request-answered = Nothing of **{ $name }** is waiting any more. `/master approve` shows what is.
sheet-request-changed = **{ $name }** has changed since this card, so I did nothing. `/master approve` shows the new numbers.
sheet-bad-cost = The cost can go from 0 to { $most }, which is the experience that **{ $name }** has.
sheet-approved-by = ✅ Approved by { $by }{ $cost ->
    [0] {""}
   *[other] , for { $cost } experience
}
sheet-refused-by = ✖️ Refused by { $by }
sheet-told-approved = ✅ The sheet of **{ $name }** is approved{ $cost ->
    [0] .
   *[other] , for { $cost } experience.
}
sheet-told-refused = ✖️ A master refused the request for **{ $name }**. `/sheet show` has their note.
sheet-queue-empty = No sheet is waiting.
sheet-queue-count = { $count ->
    [one] One sheet is waiting.
   *[other] { $count } sheets are waiting.
}
sheet-queue-others = The others…

## Buttons and fields

sheet-button-blank = ✏️ Blank sheet
sheet-button-correct = ✏️ Correct it
sheet-button-numbers = ✏️ Numbers
sheet-button-request = See the request
sheet-button-approve = Approve
sheet-button-cost = For experience…
sheet-button-refuse = Refuse…
sheet-field-cost = Cost in experience
sheet-field-note = A note for the player

## Commands

cmd-sheet = Your characters, and the server's opponents
cmd-sheet-create = Create a character, from a blank sheet or a ready-made one
    .npc = A non-player character
    .hidden = A non-player character that only masters see
cmd-sheet-show = Look at a sheet
    .name = Which character
