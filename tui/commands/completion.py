"""`lastlook completion`: a shell's completion script."""

from argparse import Namespace

import shtab


def run(options: Namespace) -> int:
    print(shtab.complete(options.parser, options.shell))
    return 0
