"""Runs a command, and prints its exit status, seconds and peak memory.

A process's peak starts at the size of its parent, so this small one stands in between.
"""

import resource
import subprocess
import sys
import time


def peak_bytes(whose: int) -> int:
    return resource.getrusage(whose).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


if __name__ == "__main__":
    start = time.perf_counter()
    status = subprocess.call(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    print(status, time.perf_counter() - start, peak_bytes(resource.RUSAGE_CHILDREN))
