"""The stepper, driven through Textual's test pilot."""

import asyncio
import html
import re

import pytest

from teach_apriori import trace
from teach_apriori.explain.steps import FOLDED
from teach_apriori.mining.run import ALGORITHMS
from teach_apriori.render.stepper.app import Stepper


def screen(app):
    texts = re.findall(r"<text[^>]*>([^<]*)</text>", app.export_screenshot())
    return " ".join(html.unescape(" ".join(texts)).split())


def drive(run, *turns, size=(80, 24)):
    """The screen after each turn: some keys, or a new size."""

    async def play():
        app, screens = Stepper(run, "A title", FOLDED), []
        async with app.run_test(size=size) as pilot:
            for turn in turns:
                if isinstance(turn, str):
                    await pilot.press(*turn.split())
                else:
                    await pilot.resize_terminal(*turn)
                await pilot.pause()
                await pilot.pause()
                screens.append(screen(app))
        return screens

    return asyncio.run(play())


def test_arrows_fill_the_table_and_going_back_restores_the_screen():
    first, second, back = drive(trace(), "1 right", "right", "left")
    assert "{milk} is in 4 baskets" in first
    assert "▶ 1 milk" in first
    assert "▶ count each item" in first
    assert ("{bread}" in first, "{bread}" in second) == (False, True)
    assert back == first


def test_a_digit_jumps_to_a_level_and_the_outline_to_any_phase():
    level, outline, chosen, end = drive(trace("breakfast"), "3", "g", "down enter", "end")
    assert "Level 3 › Join" in level
    assert "Go to" in outline
    assert ("Level 3 › Subset check" in chosen, "Go to" in chosen) == (True, False)
    assert "14 frequent itemsets and 16 rules" in end


def test_predict_mode_hides_a_count_until_it_is_answered():
    asked, wrong, right = drive(trace(), "1 p right", "2 enter", "right 4 enter")
    assert ("4/5" in asked, "▶ 1" in asked) == (False, False)
    assert "✗ Not quite. The answer is: 4" in wrong
    assert "✓ Right." in right


def test_predict_mode_asks_pruned_or_kept():
    asked, first, _back, second = drive(
        trace("breakfast"), "3 pagedown p right", "1", "left", "right 2"
    )
    assert "⊘ pruned" not in asked
    assert {"✓ Right." in first, "✓ Right." in second} == {True, False}


def test_help_opens_and_closes():
    opened, closed = drive(trace(), "question_mark", "escape")
    assert ("Scroll the table" in opened, "Scroll the table" in closed) == (True, False)


def test_a_long_table_scrolls_and_a_larger_window_shows_more():
    turns = "end", "down " * 20, "left", (140, 50)
    top, scrolled, _back, large = drive(trace("breakfast"), *turns)
    assert ("Brute force" in top, "Brute force" in scrolled) == (False, True)
    assert "find the minimum count" in large
    assert "keep it if its confidence is high enough" in large


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_frame_shows_its_sentence_at_80_by_24(algorithm):
    async def play():
        run = trace(
            [["[b]x", "y", "z"], ["[b]x", "y"], ["z", "y"]], min_count=2, algorithm=algorithm
        )
        app = Stepper(run, "[red]", FOLDED)
        async with app.run_test(size=(80, 24)) as pilot:
            for place, frame in enumerate(app.frames):
                app.go(place)
                await pilot.pause(0)
                assert frame.step.sentence in screen(app)

    asyncio.run(play())
