"""Bring each language's catalogue up to date with the messages in the source.

Run `python -m scripts.catalogues`, fill in the empty `msgstr` lines of each `messages.po`, and
run it again to compile them. The program reads only the compiled `messages.mo`, which loads in
a millisecond.
"""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from jinja2.ext import extract_from_ast

from teach_apriori.locale import LANGUAGES
from teach_apriori.render.html import environment

ROOT = Path(__file__).parents[1]
TRANSLATED = [language for language in LANGUAGES if language != "en"]
FORMS = {"_": 1, "N_": 1, "ngettext": 2}  # how many of a call's arguments are the message

Message = str | tuple[str, ...]  # one with a plural is a pair


def messages() -> list[Message]:
    """Every message in the source and the templates, in the order of the files."""
    calls = [*_python_calls(), *_template_calls()]
    texts = (tuple(arguments[: FORMS[name]]) for name, arguments in calls)
    literal = (text for text in texts if text and all(isinstance(part, str) for part in text))
    return list(dict.fromkeys(text if len(text) > 1 else text[0] for text in literal))


def path_of(language: str) -> Path:
    return ROOT / "teach_apriori" / "locale" / language / "messages.po"


def catalogue(language: str) -> Catalog:
    with path_of(language).open("rb") as file:
        return read_po(file)


def compiled(translations: Catalog) -> bytes:
    buffer = BytesIO()
    write_mo(buffer, translations)
    return buffer.getvalue()


def update(language: str) -> None:
    path, fresh = path_of(language), Catalog(language.replace("-", "_"), fuzzy=False)
    old = catalogue(language) if path.exists() else fresh
    fresh.mime_headers = old.mime_headers
    fresh.header_comment = f"# The messages in {language}. The translations are model-made."
    for message in messages():
        fresh.add(message, known.string if (known := old.get(message)) else "")
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, fresh, width=0, no_location=True)
    path.with_suffix(".mo").write_bytes(compiled(catalogue(language)))
    print(language, sum(not any(message.string) for message in fresh), "to translate")


def _python_calls() -> Iterator[tuple[str, list[object]]]:
    for path in sorted((ROOT / "teach_apriori").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if (
                isinstance(node, ast.Call)
                and isinstance(node.func, ast.Name)
                and node.func.id in FORMS
            ):
                yield (
                    node.func.id,
                    [a.value if isinstance(a, ast.Constant) else a for a in node.args],
                )


def _template_calls() -> Iterator[tuple[str, list[object]]]:
    for path in sorted((ROOT / "templates").rglob("*")):
        if path.suffix in (".html", ".svg", ".xml"):
            tree = environment().parse(path.read_text("utf-8"))
            for _line, name, found in extract_from_ast(tree, tuple(FORMS)):
                yield name, list(found) if isinstance(found, tuple) else [found]


if __name__ == "__main__":
    for name in TRANSLATED:
        update(name)
