"""Find the sentences of an exercise, above and below the table that was pasted with them."""

import re
from itertools import compress, takewhile

from teach_apriori.data.readers import vocabulary
from teach_apriori.data.readers.formats.pasted import Lines, header_names
from teach_apriori.data.readers.thresholds import mentions_threshold
from teach_apriori.errors import InputError
from teach_apriori.locale import _

_LONGEST = 600
_SUBJECT = re.compile(
    r"\b(item ?sets?|transactions?|baskets|data ?(base|set)|apriori|fp.(growth|tree)|eclat"
    r"|generate|frequent|(association|strong|confident) rules?"
    r"|support (count|and|of)|confidence (and|of))\b"
    r"|[频頻]繁|高頻|[关關][联聯][规規][则則]|算法|事[务務]|交易"
    r"|[数數][据據][库庫集]|資料[庫集]|支持度|置信度|信賴度",
    re.IGNORECASE,
)
_GRAMMAR = re.compile(
    r"\b(the|all|is|are|has|have|that|these|which|what|your|using|below|following|let|find|show"
    r"|list|use|give|given|consider|assume|suppose|compute|calculate|explain|draw|apply)\b"
    r"|所有|下列|如下|以下|下表|找出|[写寫列给給求画畫]出|[请請试試设設]|假定|已知|[计計]算|哪些",
    re.IGNORECASE,
)
# A heading, a part such as (a) or (ii), a page number, or the marks on offer.
_HEADING = re.compile(
    r"(question|exercise|problem) \d[\d.]*\b[^,]*|\(?([a-h]|[ivx]{1,4})\)\s.*|page \d+( of \d+)?"
    r"|.*\d ?(marks|points|分[)）])\W*",
    re.IGNORECASE,
)
_ID = re.compile(r"\|? ?T?\d+(?:[\s,:：|]|$)")
_END = re.compile(r"[.?:。？：][)）]?$")
_PHRASE = re.compile(r"(\w+ ){2}\w|[一-鿿]{5}|[一-鿿]{2}\w{5}")
_CLAUSE = re.compile(r"(\S*\w ){5}\w|\w{12}")
# An id, a quotation mark or a bracket starts a row, and only a row has a bar or a tab inside it.
_ROW = re.compile(r"[\"'@{\[]|T?\d+,|T\d|.{6,}\t|.*\|")


def sentences_around(lines: Lines) -> Lines:
    """The question's own lines. There are none unless they speak of mining, and the rest do not."""
    texts = [text for _number, text in lines]
    prose = _prose(texts)
    top, bottom = _around_ids(texts, prose) or (
        _reach(texts, prose),
        len(texts) - _reach(texts[::-1], prose[::-1]),
    )
    around = lines[:top] + lines[bottom:]
    among = [lines[place][0] for place in range(top, bottom) if prose[place]]
    if among and any(map(mentions_threshold, compress(texts, prose))):
        raise InputError(
            _(
                "Line %(line)s reads as a sentence among the baskets. Delete it, and give one "
                "table at a time. If every line is a basket, add --skip-lines 0.",
                line=among[0],
            )
        )
    if among or bottom - top < 2:
        return []
    return around if any(_SUBJECT.search(t) or mentions_threshold(t) for _n, t in around) else []


def _prose(texts: list[str]) -> list[bool]:
    """Which lines are sentences, or the start or the end of one that was wrapped."""
    prose = [_is_sentence(text) for text in texts]
    for place in range(1, len(texts)):
        prose[place] = prose[place] or (prose[place - 1] and _finishes(texts, place))
    for place in reversed(range(len(texts) - 1)):
        text, goes_on = texts[place], prose[place + 1] and not texts[place + 1][0].isupper()
        if goes_on and len(text) < _LONGEST and not _ID.match(text) and not _ROW.match(text):
            prose[place] = prose[place] or bool(_CLAUSE.search(text) and _GRAMMAR.search(text))
    return prose


def _is_sentence(text: str) -> bool:
    if len(text) > _LONGEST or _ROW.match(text) or header_names(text):
        return False
    if _HEADING.fullmatch(text) or (mentions_threshold(text) and _states_a_value(text)):
        return True
    grammar, subject = len(_GRAMMAR.findall(text)), bool(_SUBJECT.search(text))
    if not _PHRASE.search(text) or re.search(r"[a-z][,;][a-z]", text, re.IGNORECASE):
        return False
    if _END.search(text):
        return bool(grammar or subject)
    return grammar + subject > 1 and bool(subject or _CLAUSE.search(text))


def _states_a_value(text: str) -> bool:
    """Not so a header such as `rule,min_sup,run 2`."""
    return bool(re.search(r"\d", text)) and not re.search(r"^\w+[,;]\S|[a-z],[a-z]", text)


def _finishes(texts: list[str], place: int) -> bool:
    """Whether a line is the tail of the sentence above it, and not a row with a full stop."""
    before, text, *after = texts[place - 1 : place + 2]
    alone = not any(_END.search(line) and not _is_sentence(line) for line in after)
    return not _END.search(before) and bool(_END.search(text)) and alone and not _ROW.match(text)


def _around_ids(texts: list[str], prose: list[bool]) -> tuple[int, int] | None:
    """Where a table with ids starts and stops: at the nearest sentences, whatever lies beyond."""
    rows = [place for place, text in enumerate(texts) if _ID.match(text) and not prose[place]]
    if len(rows) < 2:
        return None
    top = max((place + 1 for place in range(rows[0]) if prose[place]), default=0)
    bottom = next((place for place in range(rows[-1], len(texts)) if prose[place]), len(texts))
    doubtful = (prose[:top] + prose[bottom:]).count(False)
    return (top, bottom) if doubtful < len(rows) else None


def _reach(texts: list[str], prose: list[bool]) -> int:
    """How far the sentences go from the start, with any captions among them."""
    run = takewhile(lambda i: prose[i] or vocabulary.is_title(texts[i]), range(len(texts)))
    return max((place + 1 for place in run if prose[place]), default=0)
