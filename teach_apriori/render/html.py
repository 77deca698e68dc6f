"""The one Jinja environment for pages. It escapes every value, and translates with `_`."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from teach_apriori import __version__
from teach_apriori.explain.blocks import Block
from teach_apriori.explain.figures.diagram import Diagram
from teach_apriori.explain.figures.fp_tree import fp_tree
from teach_apriori.locale import _, language, ngettext
from teach_apriori.render.svg import svg


@cache
def environment(overrides: Path | None = None) -> Environment:
    """A template in the folder `overrides` takes the place of ours of the same name."""
    shipped = Path(str(files("teach_apriori.templates")))
    loader = FileSystemLoader([overrides, shipped] if overrides else shipped)
    jinja = Environment(
        loader=loader,
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )

    def source(*names: str) -> Markup:
        """CSS or JavaScript files as they are, to put inside a page."""
        return Markup("\n".join(loader.get_source(jinja, name)[0] for name in names))

    jinja.globals.update(
        _=_,
        ngettext=ngettext,
        language=language,
        version=__version__,
        source=source,
        svg=svg,
        fp_tree=fp_tree,
    )
    jinja.filters["kind"] = lambda value: type(value).__name__
    return jinja


def render(template: str, overrides: Path | None = None, /, **values: object) -> str:
    """Fill in a template, named from the templates folder: "walkthrough/page.html"."""
    return environment(overrides).get_template(template).render(values)


def macro(template: str, name: str, /, *arguments: object) -> Markup:
    """Call one macro of a template."""
    return Markup(getattr(environment().get_template(template).module, name)(*arguments))


def blocks_html(*blocks: Block | Diagram) -> Markup:
    return macro("shared/blocks.html", "blocks", blocks)
