from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from teach_apriori.explain import notation


@given(st.integers(0, 10**6), st.integers(1, 10**6), st.fractions(0, 1, max_denominator=1000))
def test_a_division_is_true_as_it_is_written(above, below, minimum):
    value = Fraction(above, below)
    _fraction, *worked, sign, threshold = notation.division(above, below, minimum).split()
    assert Fraction(threshold) == minimum
    assert (sign == "≥") == (value >= minimum)
    if worked:
        shown = Fraction(worked[1])
        assert (worked[0] == "=") == (shown == value)
        assert (shown >= minimum) == (value >= minimum)
        assert abs(shown - value) <= Fraction(1, 2000)


def test_a_share_is_never_rounded_to_all_or_nothing():
    assert notation.rounded_percent(Fraction(99999, 100000)) == "99.999%"
    assert notation.rounded_percent(Fraction(1, 100000)) == "0.001%"


def test_a_negative_value_keeps_its_sign():
    assert notation.decimal(Fraction(-1, 25)) == "−0.04"
