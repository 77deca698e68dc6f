"""A hint to the memory allocator, worth about a third of the time of a first large call."""

import numpy as np


def expect_large_arrays() -> None:
    """Make and free a large block twice. It is never touched, so it costs nothing.

    After the first, glibc reuses freed memory for large arrays instead of asking for new pages
    each time. The second comes from that memory, and NumPy asks for it to be in huge pages.
    """
    for _ in range(2):
        np.empty(30 << 20, np.uint8)
