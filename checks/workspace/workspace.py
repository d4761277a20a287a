"""A workspace: its settings, its sources and its drafts, each with its review and state."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from checks.claims.grounds import Grounds
from checks.config import MAX_DRAFT_BYTES, MAX_SOURCES_OF_A_DRAFT, Config
from checks.drafts.citations import Citations, find_citations
from checks.drafts.draft import Draft, content_hash
from checks.drafts.stages import stamped_steps
from checks.model import Message, Refusal, Review, say
from checks.record.schema import record_of
from checks.record.state import Standing, Witness, confirm_ready, is_changed, standing_of
from checks.review import config_for, crashed, review
from checks.rules.base import Background
from checks.rules.registry import RULES
from checks.store.files import expand, load_draft, name_of, read_bytes, walk
from checks.store.folders import config_folder, state_folder
from checks.store.journal import Journal
from checks.store.keys import Keys
from checks.store.pages import Pages
from checks.store.settings import find_root, load_config
from checks.store.shelf import Shelf

HISTORY = ("posted", "archived")
MOST_REPORTS = 20
_DECISION_ID = re.compile(rb"\bd[0-9a-f]{20}\b")
_ESCAPE = re.compile(rb"\\[xuU\r\n]")  # by which YAML can spell an id some other way


class Item(NamedTuple):
    """One version of a draft, with all that was made of it."""

    draft: Draft
    standing: Standing
    review: Review
    grounds: Grounds
    config: Config
    background: Background


class Workspace:
    """`outbox` and `references` beat the settings. `home` replaces the person's own folders."""

    def __init__(
        self, root: Path, outbox: Path | None = None, references: Sequence[Path] = (), home: Path | None = None
    ) -> None:
        self.root = root
        self._outbox, self._references = (
            outbox and _absolute(outbox),
            [name_of(_absolute(path), root) for path in references],
        )
        self.state_folder = home or state_folder()
        self.keys, self.journal = Keys(home or config_folder()), Journal(self.state_folder)
        self.pages = Pages(self.state_folder / "pages")
        self.load_settings()

    @classmethod
    def around(cls, paths: Sequence[Path], references: Sequence[Path] = ()) -> Workspace:
        return cls(find_root(paths[0] if paths else None), references=references)

    def load_settings(self) -> None:
        """On a Refusal, nothing has changed."""
        config = load_config(self.root, [rule.name for rule in RULES])
        self.config = config._replace(references=tuple(self._references)) if self._references else config
        self.outbox = self._outbox or _absolute(self.root / config.outbox)
        self.__dict__.pop("shelf", None)

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.root, self.config, self.outbox, self.pages)

    def draft_names(self, folder: Path | None = None) -> list[str]:
        """Less the references and plans, where those lie among the drafts."""
        config = self.config
        named = [
            name for name in (*config.references, *config.plans, config.pipeline_log) if (self.root / name).is_file()
        ]
        others = {name_of(path, self.root) for path in expand(self.root, named)}
        names = (name_of(path, self.root) for path in walk(_absolute(folder or self.outbox)))
        return [name for name in names if name not in others]

    def select(self, paths: Iterable[Path]) -> dict[str, bool]:
        """The drafts at or under `paths`, each with whether it was named by itself."""
        selected: dict[str, bool] = {}
        for path in map(_absolute, paths):
            if path.is_dir():
                selected |= {name: selected.get(name, False) for name in self.draft_names(path)}
            elif os.path.lexists(path):
                selected[name_of(path, self.root)] = True
            else:
                raise Refusal("file.missing", file=name_of(path, self.root))
        return selected

    def load(self, name: str) -> Draft:
        return load_draft(self.root, name)

    def witness(self, carriers: dict[str, list[str]] | None = None, also: Iterable[str] = ()) -> Witness:
        """Without `carriers`, the outbox and the drafts in `also` are searched when the first approval is met."""
        found = carriers

        def carrying(decision_id: str) -> list[str]:
            nonlocal found
            found = self._find_carriers(also) if found is None else found
            return found.get(decision_id, [])

        return Witness(str(self.root), self.keys.trusted(), self.journal.history(), self.config.bookkeeping, carrying)

    def assess(self, draft: Draft, witness: Witness, standing: Standing | None = None) -> Item:
        """Whatever crashes holds this draft, with the cause, and no other."""
        standing = standing or standing_of(draft, witness)
        try:
            return self._assess(draft, witness, standing)
        except Exception as error:
            result = crashed(error)
            return Item(
                draft, confirm_ready(standing, draft, result, Grounds()), result, Grounds(), self.config, Background()
            )

    def _assess(self, draft: Draft, witness: Witness, standing: Standing) -> Item:
        config, record = config_for(draft, self.config), standing.record
        unchanged = record if record and not is_changed(draft, record) else None
        stamps = stamped_steps(draft, config.stages)
        edited_from = witness.history.edited_from(content_hash(draft, config.bookkeeping)) if stamps else set()
        background = Background(
            edited_from.union(unchanged.list_in_receipt("edited_from") if unchanged else ()),
            {step.report: self.shelf.report(step.report) for step in stamps[-MOST_REPORTS:] if step.report},
            self.shelf.log_lines_on(draft),
            [(quoted.quote, int(quoted.line)) for quoted in unchanged.sources] if unchanged else (),
        )
        citations = find_citations(draft)
        grounds = self.shelf.grounds_for(draft, citations)
        # Time rules are judged as of the approval, or an approval would lapse by the calendar.
        today = (unchanged.day if unchanged and standing.state == "ready" else None) or date.today()
        result = review(draft, grounds, self.config, today, background, citations)
        return Item(draft, confirm_ready(standing, draft, result, grounds), result, grounds, config, background)

    def files_behind(self, draft: Draft, cited: Citations) -> list[Path]:
        """Those that one draft's review depends on, beyond what all do."""
        pages = [self.pages.path_of(url) for url in list(cited.urls)[:MAX_SOURCES_OF_A_DRAFT]]
        reports = [step.report for step in stamped_steps(draft, ())[-MOST_REPORTS:] if step.report]
        named = [self.root / name for name in (*cited.files[:MAX_SOURCES_OF_A_DRAFT], *reports)]
        return [*named, *pages, *(page.with_suffix(".failed") for page in pages)]

    def losses(self) -> list[Message]:
        """A lost key or journal is said plainly, and stops nothing."""
        if self.keys.is_lost():
            return [say("key.lost")]
        is_damaged = not self.journal.history().by_id or self.journal.damaged_lines
        return [say("journal.lost")] if is_damaged and self.keys.public_key() else []

    def _find_carriers(self, also: Iterable[str]) -> dict[str, list[str]]:
        """A file is parsed only if it spells an id that another file spells too."""
        spelt: dict[bytes, list[str]] = {}
        for name in dict.fromkeys([*(self.draft_names() if self.outbox.is_dir() else ()), *also]):
            with suppress(Refusal):
                data = read_bytes(self.root / name, name, MAX_DRAFT_BYTES)
                ids = set(_DECISION_ID.findall(data))
                if _ESCAPE.search(data) and (record := record_of(self.load(name))):
                    ids.add(record.id.encode())
                for decision_id in ids:
                    spelt.setdefault(decision_id, []).append(name)
        carriers: dict[str, list[str]] = {}
        for name in dict.fromkeys(name for names in spelt.values() if len(names) > 1 for name in names):
            if record := record_of(self.load(name)):
                carriers.setdefault(record.id, []).append(name)
        return carriers


def _absolute(path: Path) -> Path:
    """Links are kept, so that a draft goes by the name that the person sees."""
    return Path(os.path.abspath(path))  # noqa: PTH100
