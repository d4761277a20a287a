"""Regular expressions that compile on first use. Most runs need few, and a class of kanji is slow to compile."""

import re
from typing import cast


class _Lazy:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> object:
        attribute = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, attribute)
        return attribute


def lazy(source: str, flags: int = 0) -> re.Pattern[str]:
    return cast(re.Pattern[str], _Lazy(source, flags))
