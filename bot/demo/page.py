"""simcord's browser page, made to show an embed's text more as Discord does."""

import contextlib
from collections.abc import Iterator
from typing import Any
from unittest.mock import patch

from simcord.preview import _markdown
from simcord.preview._server import PreviewServer

_BLANK_LINES = ".embed-card .markdown-paragraph + .markdown-paragraph { margin-top: 1em; }"

_plain_static = PreviewServer._static


@contextlib.contextmanager
def embeds_in_full() -> Iterator[None]:
    """With their blank lines, small print and mentions."""
    with (
        patch.dict(_markdown._FIELD_POLICIES["embed_description"], subtext=True, mentions=True),
        patch.object(PreviewServer, "_static", _static),
    ):
        yield


async def _static(server: PreviewServer, request: Any) -> Any:
    response = await _plain_static(server, request)
    if request.path == "/preview.css":
        response.text += _BLANK_LINES
    return response
