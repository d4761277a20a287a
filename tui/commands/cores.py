"""Spreading a long run of drafts over the machine's cores."""

import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any
lazy import multiprocessing
lazy from concurrent.futures import ProcessPoolExecutor

WORTH_FORKING = 200  # drafts
MOST_WORKERS = 4
_WARM_UP = 3  # drafts done first, so that every worker inherits the sources ready to use

_work: Callable[[str], Any]


def on_all_cores[Result](work: Callable[[str], Result], names: Sequence[str]) -> Iterator[Result]:
    """In order. Only Linux forks safely; elsewhere one core does it all."""
    global _work
    workers = min(MOST_WORKERS, len(os.sched_getaffinity(0))) if sys.platform == "linux" else 1
    if workers < 2 or len(names) < WORTH_FORKING:
        yield from map(work, names)
        return
    yield from map(work, names[:_WARM_UP])
    _work = work
    gc.freeze()  # or the collector would touch, and so copy, every inherited page
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork")) as pool:
        yield from pool.map(_inherited_work, names[_WARM_UP:], chunksize=50)


def _inherited_work(name: str) -> Any:
    return _work(name)
