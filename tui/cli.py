"""The command line. Each command's module is imported only when it runs."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn
lazy import traceback

from tui import __version__
lazy from checks.model import Refusal
lazy from checks.store.settings import load_personal
lazy from checks.text.hidden import visible
lazy from tui.messages import speak, t, tell

COULD_NOT_RUN = 2
_APP = "review"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """It may quote a file's name."""
        super().error(visible(message))


def build_parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = _Parser(
        prog="lastlook",
        usage="lastlook [OUTBOX] [--reference FILE]...\n       lastlook COMMAND ...",
        description="The last look at AI-drafted text before you post it. With no command, opens the app.",
    )
    parser.add_argument("--version", action="version", version=f"lastlook {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="lastlook")

    def command(
        name: str, purpose: str, *, paths: str = "", formats: Sequence[str] = (), reference: bool = True
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose)
        if paths:
            added.add_argument(
                "paths", nargs="*", type=Path, metavar=paths, help="drafts or folders (default: the outbox)"
            )
        if formats:
            added.add_argument("--format", choices=formats, default="text")
        if reference:
            added.add_argument(
                "--reference",
                action="append",
                type=Path,
                default=[],
                metavar="FILE",
                help="check against this; may be repeated",
            )
        return added

    app = command(_APP, "open the app (the default)")
    demo = command("demo", "open the app on a temporary copy of a sample workspace", reference=False)
    init = command("init", "show what the reference holds, and write lastlook.toml")
    for each in (app, init):
        each.add_argument("outbox", nargs="?", type=Path, metavar="OUTBOX")
    for each in (app, demo):
        each.add_argument("--lang", choices=("ja", "en"))
    check = command(
        "check", "check drafts; exit 0 only if all are clear", paths="PATH", formats=("text", "json", "agent")
    )
    check.add_argument("--fail-on", choices=("look", "hold"), default="look")
    locate = command("locate", "find where the reference says something")
    locate.add_argument("text", metavar="TEXT")
    locate.add_argument("--subject", default="", metavar="S")
    status = command("status", "show each draft's state and hold note", paths="PATH", formats=("text", "json"))
    status.add_argument("--require-ready", action="store_true", help="exit 0 only if every draft is ready")
    stamp = command("stamp", "record a stage in a draft", reference=False)
    stamp.add_argument("draft", type=Path, metavar="DRAFT")
    stamp.add_argument("--stage", required=True, metavar="S")
    stamp.add_argument("--result", required=True, choices=("clean", "borderline", "allowed", "fix", "rejected"))
    stamp.add_argument("--by", default="", metavar="NAME")
    stamp.add_argument("--read", type=Path, metavar="FILE", help="the excerpt that the stage was handed")
    stamp.add_argument("--report", type=Path, metavar="FILE", help="what the stage wrote")
    audit = command("audit", "re-derive every record, and show how the checks behave", formats=("text", "json"))
    audit.add_argument("--probe", action="store_true", help="plant each kind of defect, and see that it is caught")
    command("fetch", "save the pages that drafts cite", paths="DRAFT", reference=False)
    command("trust", "show this machine's key, or trust another's", reference=False).add_argument(
        "key", nargs="?", metavar="KEY"
    )
    command("completion", "print a shell's completion script", reference=False).add_argument(
        "shell", choices=("bash", "zsh", "tcsh")
    )
    return parser, list(commands.choices)


def main(argv: Sequence[str]) -> int:
    parser, commands = build_parser()
    is_named = bool(argv) and argv[0] in (*commands, "-h", "--help", "--version")
    options = parser.parse_args(
        argv if is_named else [_APP, *argv], argparse.Namespace(parser=parser, commands=commands)
    )

    speak()
    try:
        options.personal = load_personal()
        speak(getattr(options, "lang", "") or options.personal.language)
        status: int = import_module(f"tui.commands.{options.command}").run(options)
        sys.stdout.flush()
        return status
    except Refusal as refusal:
        print(f"lastlook: {tell(refusal.message)}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if os.environ.get("LASTLOOK_DEBUG"):
            traceback.print_exc()
        print(t("crashed", cause=f"{type(error).__name__}: {error}"), file=sys.stderr)
    return COULD_NOT_RUN


def run() -> None:
    # Reading sources makes many objects and frees few; the collector's usual pace would double the time.
    gc.set_threshold(200_000, 20, 50)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    status = main(sys.argv[1:])
    gc.freeze()  # nothing needs collecting on the way out
    sys.exit(status)
