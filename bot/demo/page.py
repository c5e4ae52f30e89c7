"""simcord's browser page, without its developer's tools and with embeds more as Discord shows them."""

import contextlib
from collections.abc import Iterator
from typing import Any
from unittest.mock import patch

from simcord.preview import _markdown
from simcord.preview._server import PreviewServer

_STYLE = """
.embed-card :is(.markdown-paragraph, ol, ul) + .markdown-paragraph { margin-top: 1em; }
#toolbar :is(#capture-open, #inspector-toggle, #view-action-output, details) { display: none; }
"""

_plain_static = PreviewServer._static


@contextlib.contextmanager
def page_for_players() -> Iterator[None]:
    """Meanwhile embeds keep their blank lines, small print and mentions."""
    with (
        patch.dict(_markdown._FIELD_POLICIES["embed_description"], subtext=True, mentions=True),
        patch.object(PreviewServer, "_static", _static),
    ):
        yield


async def _static(server: PreviewServer, request: Any) -> Any:
    response = await _plain_static(server, request)
    if request.path == "/preview.css":
        response.text += _STYLE
    return response
