"""Running text in a terminal."""

import re
from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.text import Text

LONGEST_LINE = 100

# A line may break after a space or between Chinese characters, but not before a closing mark,
# nor inside a short itemset.
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_BRACKETED = "[{⟨][^{}⟨⟩]{1,22}[}⟩]"
_WORD = re.compile(
    f"[（“「]*(?:[{_WIDE}]|(?:{_BRACKETED}|[^\\s{_WIDE}])+)[，。、；：？！）”」}}⟩,]*\\s*|\\s+"
)


@dataclass(frozen=True)
class Paragraph:
    """Text that wraps well in Chinese too, which has no spaces to break at."""

    text: str
    style: str = ""

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        widest = min(cell_len(self.text), LONGEST_LINE)
        return Measurement(1, widest)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = min(options.max_width, LONGEST_LINE)
        lines = [""]
        for word in _WORD.findall(self.text):
            if lines[-1] and cell_len(lines[-1] + word.rstrip()) > width:
                lines.append("")
            lines[-1] += word
        yield Text("\n".join(map(str.rstrip, lines)), self.style, overflow="fold")
