"""How much the long-running tests do. `.ci/run` asks for the full amounts."""

import os

THOROUGH = os.environ.get("ARBITRO_THOROUGH") == "1"


def effort(quick, thorough):
    return thorough if THOROUGH else quick
