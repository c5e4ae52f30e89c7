"""The players' copy and an erased one are the same chain."""

import pytest
from msgspec.structs import replace

from bot.games import game_ids
from bot.log.check import check_log
from bot.log.copies import erased, players_copy
from bot.log.entry import read_lines, write_lines
from tests.support.logs import NAMES, Log
from tests.support.players import PLAYERS_WORD


def checked(entries, log):
    report = check_log(read_lines(write_lines(entries)), log.scribe.table.hash)
    assert report.passed, report.fault
    return report


def played(game_id, **how):
    log = Log(game_id, **how)
    log.post("Abito a Bari.")
    log.start()
    log.play(40)
    log.end()
    return log


def test_the_players_copy_lacks_a_secret_roll_and_its_seed(log):
    copy = players_copy(log.entries)
    assert checked(copy, log).unchecked == 1
    for secret in (b"agguato", log.scribe.seeds.secret.hex().encode()):
        assert secret in write_lines(log.entries) and secret not in write_lines(copy)


@pytest.mark.parametrize("game_id", game_ids())
def test_the_players_copy_lacks_a_hidden_sheet_and_says_what_it_could_not_check(game_id):
    log = played(game_id, hidden=True)
    hidden = next(entry for entry in log.entries if "secret" in entry.parts)
    copy = players_copy(log.entries)
    assert bytes(hidden.parts["secret"].data) not in write_lines(copy)
    assert checked(copy, log).unchecked == checked(log.entries, log).checked > 0


@pytest.mark.parametrize("game_id", game_ids())
@pytest.mark.parametrize("seats", [{1}, {2}, {0, 1, 2}])
def test_erasing_people_leaves_every_move_checked(game_id, seats):
    log = played(game_id)
    copy = [replace(e, parts=erased(e.parts)) if e.body.by in seats else e for e in log.entries]
    report = checked(copy, log)
    assert report.erased and (report.checked, report.unchecked) == (checked(log.entries, log).checked, 0)
    assert (b"Bari" in write_lines(copy)) == (1 not in seats)


@pytest.mark.parametrize("game_id", game_ids())
def test_the_chain_holds_nobodys_name_or_words(game_id):
    chain = b"".join(entry.stored for entry in played(game_id).entries).decode()
    assert not [word for word in ("Marco", "Giulia", *NAMES, "Bari", "porto", PLAYERS_WORD) if word in chain]
