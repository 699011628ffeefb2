import platform
from pathlib import Path

import pytest

from game.ui.collector import full_pass

PIECE, PIECES = 60_000, 1000


def resident_pages():
    return int(Path("/proc/self/statm").read_text().split()[1])


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators give pages back by themselves")
def test_memory_freed_between_live_blocks_goes_back_to_the_system():
    full_pass()
    before = resident_pages()
    pieces = [b"x" * PIECE for _ in range(PIECES)]
    peak = resident_pages()
    pieces[:] = pieces[::-50]
    full_pass()
    assert resident_pages() - before < (peak - before) / 2
