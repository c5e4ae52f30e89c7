"""Generated rolls."""

from hypothesis import strategies as st

SIGNS = "0123456789 dDkhlrotfx!<>=%#()+-−*/.,è"


@st.composite
def groups(draw, counts=(1, 2, 3, 4, 10), sides=(2, 4, 6, 10, 20)):
    count, size = draw(st.sampled_from(counts)), draw(st.sampled_from(sides))
    face = draw(st.integers(2, size))
    reroll = draw(st.sampled_from(["", "", "r1", "ro1", f"ro<={face}"]))
    explode = draw(st.sampled_from(["", "", "!", f"!{face}"]))
    select = draw(st.sampled_from(["", "", "kh1", f"kl{count}", "dl1", "dh1"]))
    success = draw(st.sampled_from(["", "", f">={face}", f"<{face}", f"={face}", f"t{face}f1"]))
    return f"{count}d{size}{reroll}{explode}{select}{success}"


def expressions(group):
    def larger(inner):
        joined = st.tuples(inner, st.sampled_from("++-*"), inner).map("".join)
        return joined | inner.map("({})".format) | inner.map("-({})/2".format)

    sums = st.recursive(group | st.sampled_from(["0", "3", "12", "corpo"]), larger, max_leaves=12)
    return st.tuples(st.sampled_from(["", "", "", "3x ", "10x", "40x"]), sums).map("".join)
