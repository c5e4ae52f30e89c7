"""What all pictures share: colours, the font and the file format."""

import functools
import io
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageFont

WIDTH = 1080
"""Three pixels to each point of a phone's screen."""

# The strong colours are from Okabe and Ito's set, which colour-blind people can tell apart.
BLUE = "#0072b2"
SKY = "#56b4e9"
VERMILION = "#d55e00"
YELLOW = "#f0e442"
GREEN = "#009e73"
ORANGE = "#e69f00"
PINK = "#cc79a7"
PURPLE = "#6b3fa0"
PAPER = "#1e2027"
SLATE = "#3b3f4c"
GREY = "#b4b9c6"
WHITE = "#ffffff"
INK = "#15161a"

_FONT = Path(__file__).parent / "font" / "DejaVuSansCondensed-Bold.ttf"
_COLOURS = 96
_NO_SUCH_LETTER = "\U0010ffff"


@functools.lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


def drawable(text: str) -> str:
    """The text without the signs that the font would show as empty boxes, such as most emoji."""
    letters = unicodedata.normalize("NFC", text)
    return " ".join("".join(c for c in letters if _shape(c) != _shape(_NO_SUCH_LETTER)).split())


@functools.lru_cache(maxsize=1024)
def _shape(letter: str) -> bytes:
    return bytes(font(16).getmask(letter))


def shorten(text: str, size: int, room: float) -> str:
    """As much of the text as fits on a line."""
    text = drawable(text[:200])
    if font(size).getlength(text) <= room:
        return text
    while text and font(size).getlength(text + "…") > room:
        text = text[:-1]
    return text.rstrip() + "…"


def stack(panels: Sequence[Image.Image]) -> Image.Image:
    """The panels one above another, centred."""
    width = max(panel.width for panel in panels)
    picture = Image.new("RGB", (width, sum(panel.height for panel in panels)), PAPER)
    top = 0
    for panel in panels:
        picture.paste(panel, ((width - panel.width) // 2, top))
        top += panel.height
    return picture


def to_png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()
