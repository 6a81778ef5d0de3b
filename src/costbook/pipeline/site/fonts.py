"""Cut the fonts down to what the book uses."""

import base64
import hashlib
import io
import logging
import string
from pathlib import Path

from costbook.pipeline.paths import BUILD, CACHE, NODE_MODULES, write
from costbook.pipeline.site.outline import Outline

TEXT_FACES = [(400, "normal"), (400, "italic"), (600, "normal")]
TEXT_CHARACTERS = string.ascii_letters + string.digits + " \u00a0!$%(),-./:;=?+−–‘’“”×÷²·"
TEXT_FONTS = NODE_MODULES / "@fontsource/source-serif-4/files"
KATEX = NODE_MODULES / "katex/dist"


def write_style_sheets(outline: Outline) -> None:
    letters = TEXT_CHARACTERS + "".join(page.letters for page in outline.pages)
    write(BUILD / "text-fonts.css", "".join(_text_face(*face, letters) for face in TEXT_FACES))
    used: dict[str, str] = {}
    for page in outline.pages:
        for font, characters in page.glyphs.items():
            used[font] = used.get(font, " ") + characters
    faces = "".join(_maths_face(font, characters) for font, characters in sorted(used.items()))
    write(BUILD / "maths.css", f'@import "katex/dist/katex.css";{faces}')


def _text_face(weight: int, style: str, letters: str) -> str:
    whole = TEXT_FONTS / f"source-serif-4-latin-{weight}-{style}.woff2"
    name = f"text-{weight}-{style}.woff2"
    write(BUILD / name, _subset(whole, letters))
    # "optional" never swaps a font in late, so the text never moves.
    face = f"font-family:Prose;font-weight:{weight};font-style:{style};font-display:optional"
    return f'@font-face{{{face};src:url("./{name}")}}'


def _maths_face(font: str, characters: str) -> str:
    """Embedded, so that formulas are right in the first paint. KaTeX's whole font is behind it."""
    family, style = font.split("-")
    data = base64.b64encode(_subset(KATEX / f"fonts/KaTeX_{font}.woff2", characters)).decode()
    return (
        f"@font-face{{font-family:KaTeX_{family};font-weight:400;font-display:block;"
        f"font-style:{'italic' if style == 'Italic' else 'normal'};"
        f"src:url(data:font/woff2;base64,{data});{_range(characters)}}}"
    )


def _range(characters: str) -> str:
    return "unicode-range:" + ",".join(f"U+{ord(c):X}" for c in sorted(set(characters)))


def _subset(source: Path, characters: str) -> bytes:
    text = "".join(sorted(set(characters)))
    cached = CACHE / "fonts" / hashlib.sha256(source.read_bytes() + text.encode()).hexdigest()
    if not cached.exists():
        from fontTools import subset  # Slow to import, and seldom needed.

        logging.getLogger("fontTools").setLevel(logging.ERROR)
        options = subset.Options(flavor="woff2", hinting=False, layout_features=["kern", "liga"])
        font, output = subset.load_font(source, options), io.BytesIO()
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=text)
        subsetter.subset(font)
        subset.save_font(font, output, options)
        write(cached, output.getvalue())
    return cached.read_bytes()
