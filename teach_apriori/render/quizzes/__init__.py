"""Quiz banks for learning platforms, made from the same variants as the sheets."""

from collections.abc import Callable

from teach_apriori.render.quizzes.bank import Bank
from teach_apriori.render.quizzes.canvas import canvas_package
from teach_apriori.render.quizzes.moodle import moodle_xml

# A format's name → its file's name, and what writes it.
BANKS: dict[str, tuple[str, Callable[[Bank], bytes]]] = {
    "moodle": ("moodle.xml", moodle_xml),
    "qti": ("canvas-qti.zip", canvas_package),
}
