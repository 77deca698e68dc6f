"""Numbers as students type them: 3/4, 0.75, 75%, 0.67 for 2/3, or a whole line of working."""

import ast
import operator
import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from teach_apriori.errors import InputError
from teach_apriori.locale import _

_DECIMAL = re.compile(r"(\d*\.\d+|\d+\.?)(%?)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")
_COMPARISON = re.compile(r"(?<=[\d%)])\s*(?:[<>≥≤]|\s\(?[^\W\dx]|[(,;]\s*[^\W\d]|[✓✗√]).*")
_FILLER = re.compile(r"^(about|approx\.?|大约|大約|约|約)|(baskets?|[个個].*|[.。,;!]+)$")
# In “3.3, so 4” the answer is what the words lead to.
_THEREFORE = re.compile(
    r"(?:[ ,;]{0,3}(?:\b(?:so|hence|thus|therefore|i\.e\.?|round(?:ed|s|ing)?|up|down|to|gives"
    r"|at least)(?![a-z])|∴|所以|因此|即|至少|向[上下]|取整?|[为為得])){1,6}"
    r"[\s:]*(?=\d+[ .。]*(?:baskets|[个個].*)?$)"
)
_ZERO = re.compile(r"(none|zero|[无無零]|[没沒]有)[.。]?")
_SIGNS = str.maketrans("×x·÷⁄−", "***//-")
_OPERATORS = {ast.Mult: operator.mul, ast.Div: operator.truediv, ast.Add: operator.add}
_LONGEST = 200
_ROUGHEST = Fraction(6, 100)


class Unreadable(InputError):
    """An answer that is neither right nor wrong. The message says how to write it."""


@dataclass(frozen=True)
class Typed:
    """A number, and the unit of its last digit if it was written as a decimal."""

    value: Fraction
    unit: Fraction = Fraction(0)

    def rounds(self, exact: Fraction | int) -> bool:
        """Whether this is the number rounded or cut short, however roughly."""
        error = exact - self.value
        return not error or -self.unit / 2 <= error < self.unit

    def means(self, exact: Fraction | int) -> bool:
        """Whether this is the number, to two decimal places or more.

        >>> [read_number(text).means(Fraction(2, 3)) for text in ("0.67", "66.7%", "0.7", "0.68")]
        [True, True, False, False]
        """
        close = self.unit <= Fraction(1, 100) and abs(exact - self.value) <= exact * _ROUGHEST
        return self.value == exact or (close and self.rounds(exact))


def read_number(text: str, whole: bool = False) -> Typed:
    """The number that a line of working ends with. In a `whole` one, a comma marks thousands.

    >>> {read_number(text).value for text in ("3/4", "０．７５", "75 %", "0.6/0.8 = 0,75 ≥ 0.7")}
    {Fraction(3, 4)}
    """
    plain = unicodedata.normalize("NFKC", text).lower().strip()
    plain = re.sub(r"(?<=\d)。(?=\d)", ".", plain.replace(">=", "≥").replace("<=", "≤"))
    if whole and _ZERO.fullmatch(plain):
        return Typed(Fraction(0))
    terms = re.split(r"[-=]+>|[=≈~→⇒]", _THEREFORE.sub("=", plain) if whole else plain)
    while len(terms) > 1 and re.search(r"[\d%)]\s*[<>≥≤]", "".join(terms[:-1])):
        terms.pop()
    last = _term(terms[-1], whole)
    if last is None:
        raise Unreadable(_("I cannot read “%(text)s” as a number.", text=text.strip()))
    # In "2/3 = 0.7" the fraction is the answer, and the decimal only its rounding.
    before = _term(terms[-2], whole) if len(terms) > 1 and not whole else None
    return before if before and last.unit < 1 and last.rounds(before.value) else last


def as_whole(typed: Typed) -> int:
    if typed.value.denominator != 1:
        raise Unreadable(_("A count is a whole number of baskets."))
    return int(typed.value)


def _term(text: str, whole: bool) -> Typed | None:
    if len(text) > _LONGEST:
        return None
    text = _FILLER.sub("", _COMPARISON.sub("", text.strip()).strip()).strip()
    if whole and _THOUSANDS.fullmatch(text):
        text = text.replace(",", "")
    text = re.sub(r"\s+%", "%", text.replace(",", ".")).translate(_SIGNS)
    if both := re.fullmatch(r"([\d./%]+)\s*\(([\d./%]+)\)", text):
        return _term(both[1], whole)
    if found := _DECIMAL.fullmatch(text):
        scale = 100 if found[2] else 1
        places = len(found[1].partition(".")[2])
        return Typed(Fraction(found[1]) / scale, Fraction(1, 10**places * scale))
    try:
        arithmetic = re.sub(r"([\d.]+)%", r"(\1/100)", text)
        return Typed(_evaluate(ast.parse(arithmetic, mode="eval").body))
    except (SyntaxError, ValueError, ZeroDivisionError):
        return None


def _evaluate(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(int() | float() as value):
            return Fraction(str(value))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return Fraction(_OPERATORS[type(sign)](_evaluate(left), _evaluate(right)))
    raise ValueError("not arithmetic")
