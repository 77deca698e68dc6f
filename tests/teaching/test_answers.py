from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teach_apriori.teaching.answers.lists import read_itemsets, read_rules
from teach_apriori.teaching.answers.numbers import Unreadable, read_number
from teach_apriori.teaching.answers.words import Vocabulary
from teach_apriori.teaching.questions import KINDS, ask
from tests.teaching.runs import built_in, typed

LETTERS = Vocabulary("abcdn")


def sets(text, names=LETTERS, size=None):
    return sorted("".join(sorted(entry.items)) for entry in read_itemsets(text, names, size))


@pytest.mark.parametrize(
    "text",
    [
        "2/3", "4/6", "2 / 3", "0.67", ".667", "0.66", "0,67", "66.7%", "67 %", "０．６７", "0。67",
        "2/3 = 0.67", "2/3 ≈ 0.7", "0.5/0.75", "(2/4)/(3/4)", "2÷3", "2/3 >= 0.5", "about 0.67",
        "2/3 (0.67)", "67%.", "0.67, kept", "50%/75%",
    ],
)  # fmt: skip
def test_two_thirds_is_read_however_it_is_written(text):
    assert read_number(text).means(Fraction(2, 3))


@pytest.mark.parametrize("text", ["0.7", "0.68", "0.65", "67", "3/2", "1", "0.660", "2/3 = 0.5"])
def test_other_numbers_are_not_two_thirds(text):
    assert not read_number(text).means(Fraction(2, 3))


def test_a_small_support_needs_its_significant_digits():
    assert read_number("0.0061").means(Fraction(60, 9835))
    assert not read_number("0.01").means(Fraction(60, 9835))


@pytest.mark.parametrize(
    "text", ["3", "3.", "3 baskets", "3个", "2.4 -> 3", "ceil(0.3*8) = 3", "３", "3 (rounded up)"]
)
def test_a_count_may_end_a_line_of_working(text):
    assert read_number(text, whole=True).value == 3


@pytest.mark.parametrize("text", ["many", "1/0", "3 4", "9**9**9", "1e999", "true", "(" * 150, "%"])
def test_what_is_no_number_is_unreadable(text):
    with pytest.raises(Unreadable):
        read_number(text)


@pytest.mark.parametrize(
    "text",
    [
        "{a,b}, {a,c}", "{c, a} {b, a}", "AB AC", "ab,ac", "ab; ac", "b a, c a",
        "a,b a,c", "a,b; a,c", "{{a,b},{a,c}}", "{ab, ac}", "(a b)(a c)",
        "[a,b] and [a,c]", "｛a，b｝、｛a，c｝", "a、b；a、c", "{a,b}:3 {a,c}:2", "ab 3, ac 2",
        "{a,b} (3), {a,c} (2)", "a+b, a+c", "a b\na c", "ab and ac.",
        "{'a', 'b'}, {'a', 'c'}", "a b,a c",
    ],
)  # fmt: skip
def test_itemsets_are_read_however_they_are_punctuated(text):
    assert sets(text, size=2) == ["ab", "ac"]


@pytest.mark.parametrize("text", ["a b c", "a, b, c", "{a, b, c}", "ABC", "{a} {b} {c}"])
def test_single_items_need_no_brackets(text):
    assert sets(text, size=1) == ["a", "b", "c"]


@pytest.mark.parametrize("text", ["a, b c", "{a}, {b, c}", "a bc", "a; b, c", "a, BC"])
def test_itemsets_of_mixed_sizes_are_told_apart(text):
    assert sets(text) == ["a", "bc"]


@pytest.mark.parametrize("text", ["none", "None.", "{}", "∅", "-", "无", "沒有", "empty"])
def test_an_empty_list_has_many_names(text):
    assert sets(text) == []


@pytest.mark.parametrize(
    "text", ["ab->c, c->ab", "{a,b} → {c}; {c} → {b,a}", "a, b => c, c => a, b", "AB-->C C-->AB"]
)
def test_rules_are_read_with_any_arrow(text):
    rules = read_rules(text, LETTERS, 3)
    assert [(set(x), set(y)) for x, y, _ in rules] == [({"a", "b"}, {"c"}), ({"c"}, {"a", "b"})]


def test_rules_that_could_be_cut_in_two_places_are_asked_again():
    with pytest.raises(Unreadable, match="semicolon"):
        read_rules("a -> b, c, d -> n", LETTERS)


def test_chinese_names_need_nothing_between_them():
    names = Vocabulary(["牛奶", "面包", "鸡蛋"])
    assert sets("牛奶面包，面包和鸡蛋", names, 2) == ["牛奶面包", "面包鸡蛋"]


def test_items_that_differ_only_in_case_stay_apart():
    assert sets("{a}", Vocabulary("aA")) == ["a"]


def test_a_misspelt_item_is_asked_again_with_the_nearest_name():
    judged = ask("frequent", built_in("breakfast"), size=1).judge("bread, mlik")
    assert judged.verdict == "unreadable"
    assert "“milk”" in judged.feedback[0]


@pytest.mark.parametrize(
    "names",
    [
        ["whole milk", "milk", "rolls/buns"],
        ["a,b", "a", "b"],
        ["play=yes", "wind=no", "age=[20, 30)"],
        ["1", "2", "12"],
        ["none", "and", "x: y"],
        ["{x}", "c#", "p -> q"],
        [1, 2, 3],
    ],
)
@pytest.mark.parametrize("kind", KINDS)
def test_odd_item_names_survive_being_shown_and_read(names, kind):
    question = ask(kind, typed([names, names, names[:2], names[1:]], min_support="0.5"))
    assert question.judge(question.answer_text).verdict == "right"


@given(st.sampled_from(sorted(KINDS)), st.text("abc123 ,;:={}()->/.%\n牛", max_size=25))
def test_no_text_crashes_a_question(kind, text):
    question = ask(kind, typed("abc abc ab bc ac", min_support="0.4"))
    assert question.judge(text).verdict in ("right", "wrong", "blank", "unreadable")


@pytest.mark.parametrize("text", ["none", "Zero.", "没有"])
def test_a_count_of_nothing_may_be_a_word(text):
    assert read_number(text, whole=True).value == 0


def test_a_name_may_start_with_an_equals_sign():
    (rule,) = read_rules("x -> =1+1", Vocabulary(["x", "=1+1"]))
    assert rule.consequent == ("=1+1",)


@pytest.mark.parametrize(
    "text",
    ["0.3*11 = 3.3 so 4", "3.3, rounded up to 4", "3.3, so at least 4 baskets", "3.3，向上取整为4"],
)
def test_a_whole_answer_is_the_number_that_the_words_lead_to(text):
    assert read_number(text, whole=True).value == 4
