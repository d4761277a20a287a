"""A real workspace in a temporary folder, driven as a user would."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import yaml

from checks.record.receipt import Seen, noted
from checks.store.folders import config_folder
from checks.workspace import decisions
from checks.workspace.workspace import Workspace
from tests.support.samples import CLEAN, GUIDE, PASSING
from tui.cli import main

DRAFT = "outbox/a.md"


def live_at(home, monkeypatch):
    """From now on the person's config and state folders are under `home`, as on another machine."""
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(home / "state"))


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.out, self.err
        return json.loads(self.out)


class Site:
    """Names are paths from the root. Where a draft's name is left out, it is `outbox/a.md`."""

    def __init__(self, root):
        self.root = root

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def read(self, name=DRAFT):
        return (self.root / name).read_bytes().decode()

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def reference(self, text=GUIDE):
        self.write("reference.md", text)

    def settings(self, toml):
        self.write("lastlook.toml", toml)

    def personal(self, toml):
        self.write(config_folder() / "config.toml", toml)

    def draft(self, body=CLEAN, name=DRAFT, **fields):
        """With frontmatter that passes. A field given as None is left out; a bare file name is put in the outbox."""
        kept = {key: value for key, value in (PASSING | fields).items() if value is not None}
        front = yaml.safe_dump(kept, allow_unicode=True, sort_keys=False, width=1000)
        return self.write(name if "/" in name else f"outbox/{name}", f"---\n{front}---\n{body}\n")

    def run(self, *argv):
        with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            try:
                code = main([*map(str, argv)])
            except SystemExit as stopped:
                code = stopped.code
        return Ran(code, out.getvalue(), err.getvalue())

    def check(self, name=DRAFT):
        (report,) = self.run("check", name, "--format", "json").json["drafts"]
        return report

    def status(self, name=DRAFT):
        (report,) = self.run("status", name, "--format", "json").json["drafts"]
        return report

    def workspace(self):
        return Workspace(self.root)

    def item(self, name=DRAFT):
        workspace = self.workspace()
        return workspace.assess(workspace.load(name), workspace.witness())

    def findings(self, name=DRAFT, check=None):
        return [finding for finding in self.item(name).review.findings if check in (None, finding.check)]

    def codes(self, name=DRAFT, check=None):
        """The message code of each finding."""
        return [finding.message.code for finding in self.findings(name, check)]

    def decide(self, name=DRAFT, decision="approved", note="", override=None, variant=0):
        """Having seen all of it. `override` is the reason given for every hold finding. Gives the warnings."""
        item = self.item(name)
        seen = Seen(
            chars_shown=len(item.draft.variants[variant].text) if item.draft.variants else 0,
            seconds=12,
            lines={(fact.file, fact.line) for claim in item.review.claims for fact in claim.matches},
            variant=variant,
            overrides={noted(f): override for f in item.review.findings if override and f.level == "hold"},
            checklist=item.config.checklist,
        )
        return decisions.decide(self.workspace(), item, decision, "Reviewer", seen, note)

    def mark_posted(self, name=DRAFT):
        return decisions.mark_posted(self.workspace(), self.item(name), "Reviewer")
