"""`python -m tests.benchmarks.awkward`: awkward input at two sizes, as draft and as reference, under a 1 GiB cap."""

import resource
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.run import LASTLOOK
from tests.benchmarks.timing import run_to_end
from tests.support.samples import CLEAN, GUIDE

UNITS = {
    "words, no punctuation": "egg case hatch ",
    "kana, no punctuation": "たまごがかえる",
    "unclosed <": "<a ",
    "unclosed [": "[a ",
    "unclosed 「": "「あ",
    "unclosed <!--": "<!--",
    "quotation marks": '"a ',
    "stars": "*a **",
    "digits": "1234567890",
    "figures": "12 kg, ",
    "claims": f"{CLEAN} ",
    "short lines": "- an egg\n",
    "headings": "## Egg case\nx\n",
    "links": "https://example.org/a(",
    "citations": "40 days [L7]. ",
    "wrong claims": "Cockroach egg cases hatch in 90 days. ",
}
PAST_THE_LIMITS = {
    "a draft of 100 MiB": ("outbox/a.md", "a" * (100 << 20)),
    "a reference of 100 MiB": ("reference.md", "a" * (100 << 20)),
    "a million lines": ("reference.md", "a\n" * 10**6),
    "deep frontmatter": ("outbox/a.md", "---\na: " + "[" * 100_000 + "\n---\nx"),
    "a deep reference": ("reference.md", "> " * 100_000 + "x"),
    "aliases": ("outbox/a.md", "---\na: &a [x]\nb: [*a, *a]\n---\nx"),
}


def seconds_with(name, text):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "outbox").mkdir()
        for file, content in ({"reference.md": GUIDE, "outbox/a.md": CLEAN} | {name: text}).items():
            Path(folder, file).write_text(content, encoding="utf-8")
        return run_to_end([LASTLOOK, "check", "--format", "json"], folder)[0]


def main(chosen):
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    print(f"{'':24}draft 25 KB  250 KB   reference 100 KB  1 MB")
    for kind, unit in UNITS.items():
        sizes = (("outbox/a.md", 25_000), ("outbox/a.md", 250_000), ("reference.md", 100_000), ("reference.md", 10**6))
        if not chosen or kind in chosen:
            times = (seconds_with(name, unit * (size // len(unit.encode()))) for name, size in sizes)
            print(f"{kind:24}", *(f"{seconds:9.2f}" for seconds in times), flush=True)
    for kind, (name, text) in PAST_THE_LIMITS.items():
        print(f"{kind:24} {seconds_with(name, text):9.2f}")


if __name__ == "__main__":
    main(sys.argv[1:])
