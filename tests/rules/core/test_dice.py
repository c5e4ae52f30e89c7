import hashlib
import hmac
from collections import Counter

import pytest

from rules.core.dice import MOST_DICE, DiceError, GivenDice, SeededDice, Stream, commitment

SEED = bytes(range(32))


def words(seed, entry, source):
    """The scheme, written out a second time."""
    for counter in range(1000):
        block = hmac.new(seed, f"{entry}:{source}:{counter}".encode(), hashlib.sha256).hexdigest()
        yield from (int(block[at : at + 8], 16) for at in range(0, 64, 8))


def test_the_faces_of_a_seed_never_change():
    dice = SeededDice(SEED, b"secret", 7, "1234567890")
    assert (*dice.rolls(10, 10), dice.roll(6), dice.roll(1_000_000)) == (
        3,
        10,
        3,
        3,
        2,
        8,
        2,
        4,
        5,
        9,
        6,
        576200,
    )
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


@pytest.mark.parametrize("sides", [1, 6, 20, 1_000_000, 3 * 2**30])
def test_faces_follow_the_scheme_singly_or_in_handfuls(sides):
    fair = [word % sides + 1 for word in words(SEED, 3, "9") if word < 2**32 // sides * sides][:50]
    stream = Stream(SEED, 3, "9")
    assert [stream.face(sides) for _ in range(50)] == fair
    assert Stream(SEED, 3, "9").faces(50, sides) == fair


def test_a_die_whose_sides_do_not_divide_a_word_favours_no_face():
    # A plain remainder would put half of these in the lowest third.
    faces = Stream(SEED, 1, "").faces(6000, 3 * 2**30)
    assert 1850 < sum(face <= 2**30 for face in faces) < 2150


def test_the_first_die_of_each_entry_is_even():
    counts = Counter(Stream(SEED, entry, "1").face(10) for entry in range(10_000))
    chi_squared = sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 11))
    assert chi_squared < 27.88  # The 99.9th percentile, for nine degrees of freedom.


def test_secret_dice_have_their_own_seed_and_leave_the_open_ones_alone():
    dice = SeededDice(SEED, b"secret", 1, "1")
    hidden, shown = dice.rolls(5, 100, secret=True), dice.rolls(5, 100)
    assert list(hidden) == Stream(b"secret", 1, "1").faces(5, 100)
    assert list(shown) == Stream(SEED, 1, "1").faces(5, 100)
    assert dice.thrown == [(100, face) for face in shown]
    assert dice.thrown_in_secret == [(100, face) for face in hidden]


def test_a_move_cannot_roll_for_ever():
    dice = SeededDice(SEED, b"", 1, "1")
    dice.rolls(MOST_DICE, 6)
    with pytest.raises(DiceError, match="dice-endless"):
        dice.roll(6)


@pytest.mark.parametrize(
    ("faces", "key"),
    [
        ([1], "dice-too-few"),
        ([1, 2, 3], "dice-too-many"),
        ([1, 7], "dice-bad-face"),
        ([0, 1], "dice-bad-face"),
    ],
)
def test_given_dice_must_fit(faces, key):
    dice = GivenDice(faces)
    with pytest.raises(DiceError, match=key):
        dice.rolls(2, 6)
        dice.finish()
