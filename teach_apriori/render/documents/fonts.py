"""Which fonts to ask for. Chinese is named by language, or it would get Japanese forms."""

import re
from pathlib import Path

from teach_apriori.errors import InputError
from teach_apriori.locale import _, language

# Han characters, kana, and the punctuation that goes with them.
CHINESE = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")

_SIMPLIFIED = ("Noto Serif CJK SC", "Source Han Serif SC", "Songti SC", "SimSun")
_TRADITIONAL = ("Noto Serif CJK TC", "Source Han Serif TC", "Songti TC", "PMingLiU")
_NAME = re.compile(r"[\w .+-]+")


def chinese_fonts() -> tuple[str, ...]:
    if language() == "zh-Hant":
        return *_TRADITIONAL, "Noto Sans CJK TC", *_SIMPLIFIED
    return *_SIMPLIFIED, "Noto Sans CJK SC", *_TRADITIONAL


def font_names(fonts: tuple[str, ...]) -> tuple[str, ...]:
    """The user's fonts, for a format that names them and cannot carry them."""
    for font in fonts:
        if not _NAME.fullmatch(font) or Path(font).is_file():
            raise InputError(
                _(
                    "“%(font)s” is not a font's name. Only a PDF can take a font from a file; "
                    "for other formats, install it and give its name.",
                    font=font,
                )
            )
    return fonts
