"""The sections that a lecturer can choose from."""

import re
from collections.abc import Collection

from teach_apriori.mining.settings import check_choice

SECTIONS = ("definitions", "baskets", "steps", "figures", "rules", "summary", "mistakes")


def chosen_sections(names: str | None) -> Collection[str]:
    """What `--sections` asks for.

    >>> chosen_sections("Baskets, rules")
    ['baskets', 'rules']
    """
    if names is None:
        return SECTIONS
    chosen = re.findall(r"[^\s,，、;]+", names.lower()) or [names]
    for name in chosen:
        check_choice("sections", name, SECTIONS)
    return chosen
