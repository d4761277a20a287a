"""The sources of a workspace, each read once and again only when its file changes."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path, PurePosixPath

from checks.claims.grounds import NOTHING, Grounds
from checks.config import MAX_SOURCE_BYTES, MAX_SOURCE_SENTENCES, MAX_SOURCES_OF_A_DRAFT, Config
from checks.drafts.citations import Citations
from checks.drafts.draft import Draft
from checks.drafts.frontmatter import strings_in
from checks.model import Message, Refusal, say
from checks.sources.library import Library
from checks.sources.source import Document
from checks.store.files import Signature, expand, inside, name_of, read_text, signature_of
from checks.store.pages import Pages
from checks.text.links import canonical, is_url
from checks.text.patterns import lazy

_PUBLISHED_AT = ("url", "permalink", "canonical_url", "page", "publish_to")
_FILE_NAME = lazy(r"[^\s/\\|,:;()\[\]`*\"'「」（）、]+")


class Shelf:
    def __init__(self, root: Path, config: Config, outbox: Path, pages: Pages) -> None:
        self._root, self._config, self._outbox, self._pages = root, config, outbox, pages
        self._library_of = lru_cache(maxsize=8)(_library_of)
        self._plan_paths = expand(root, config.plans)
        self._reference_paths = [
            p for p in expand(root, config.references) if p not in self._plan_paths and not self._is_draft(p)
        ]
        self.files = self._signatures()
        documents, self._faults = self._read(self._reference_paths)
        self.reference, unreadable = _library_of(tuple(documents))
        self._plans, missing_plans = self._read(self._plan_paths)
        self._faults += unreadable
        self._other_faults = [fault for fault in missing_plans if fault.code != "file.missing"]
        self._log = self._read_log()

    def is_outdated(self) -> bool:
        """A file that every draft depends on has changed, come or gone."""
        return self._signatures() != self.files

    def whole_reference(self) -> Library:
        """Refuses a reference that is missing, empty or unreadable in any part."""
        if self._faults or not self.reference.facts:
            code, values = (
                self._faults[0] if self._faults else say("file.no-source", files=", ".join(self._config.references))
            )
            raise Refusal(code, **values)
        return self.reference

    def grounds_for(self, draft: Draft, cited: Citations) -> Grounds:
        own: list[Document] = []
        plans = list(self._plans)
        faults: list[Message] = []
        if len(cited.files) + len(cited.urls) > MAX_SOURCES_OF_A_DRAFT:
            return Grounds(self.reference, faults=(say("source.too-many", limit=MAX_SOURCES_OF_A_DRAFT),))
        itself = {name for key in _PUBLISHED_AT for name in strings_in(draft.fields.get(key))}
        for name in cited.files:
            try:
                path = inside(self._root, name)
                if path not in self._reference_paths and path not in self._plan_paths:
                    file = name_of(path, self._root)
                    real = Path(os.path.realpath(path))
                    is_plan = any(map(self._is_draft, (path, real))) or real in self._plan_paths
                    is_plan = is_plan or name in itself or file == draft.path
                    (plans if is_plan else own).append(Document(file, read_text(path, file), supplied=True))
            except Refusal as refusal:
                faults.append(refusal.message)
        unsaved = []
        for url in cited.urls:
            if (page := self._pages.saved(url)) is not None:
                is_itself = canonical(url) in {canonical(name) for name in itself if is_url(name)}
                (plans if is_itself else own).append(Document(url, page, supplied=True, url=url))
            elif canonical(url) not in self.reference.references:
                unsaved.append(url)
        (library, unreadable), (notes, unreadable_notes) = self._library_of(tuple(own)), self._library_of(tuple(plans))
        unreachable = tuple(
            document.url for document in own if document.url and self._pages.last_fetch_failed(document.url)
        )
        # A draft with sources of its own needs no reference, but a broken reference is still a fault.
        needless = (library.facts or unsaved) and len(self._reference_paths) == 1
        faults += [fault for fault in self._faults if not (needless and fault.code == "file.missing")]
        return Grounds(
            self.reference,
            library,
            notes,
            tuple(unsaved),
            unreachable,
            (*faults, *unreadable, *unreadable_notes, *self._other_faults),
        )

    def report(self, name: str) -> str | None:
        try:
            return read_text(inside(self._root, name), name)
        except Refusal:
            return None

    def log_lines_on(self, draft: Draft) -> Sequence[str]:
        return self._log.get(PurePosixPath(draft.path).stem.lower(), ()) if self._log else ()

    def _signatures(self) -> dict[Path, Signature | None]:
        config = self._config
        paths = expand(self._root, (*config.references, *config.plans, *filter(None, [config.pipeline_log])))
        return {path: signature_of(path) for path in paths if not self._is_draft(path)}

    def _is_draft(self, path: Path) -> bool:
        """Its place says nothing if the outbox is the workspace itself, or if it is named as a reference."""
        if any(path == self._root / name for name in self._config.references):
            return False
        return path.is_relative_to(self._outbox) and not self._root.is_relative_to(self._outbox)

    def _read(self, paths: Iterable[Path]) -> tuple[list[Document], list[Message]]:
        documents, faults = [], []
        for path in paths:
            name = name_of(path, self._root)
            try:
                documents.append(Document(name, read_text(path, name)))
            except Refusal as refusal:
                faults.append(refusal.message)
        return documents, faults

    def _read_log(self) -> dict[str, list[str]]:
        """The pipeline log's lines, by the names that they hold."""
        documents, faults = self._read([self._root / self._config.pipeline_log] if self._config.pipeline_log else [])
        self._other_faults += faults
        lines: dict[str, list[str]] = {}
        for line in (line for document in documents for line in document.text.splitlines()):
            cells = [cell.strip(" `*-") for cell in re.split(r"[|/:,]", line.lower())]
            for name in {
                re.split(r"\.(?:md|markdown)", word)[0] for word in (*_FILE_NAME.findall(line.lower()), *cells)
            }:
                lines.setdefault(name, []).append(line)
        return lines


def _library_of(documents: tuple[Document, ...]) -> tuple[Library, list[Message]]:
    names = ", ".join(document.file for document in documents[:3])
    if sum(len(document.text) for document in documents) > MAX_SOURCE_BYTES:
        return NOTHING, [say("file.too-large", file=names, limit=MAX_SOURCE_BYTES // 1024)]
    if sum(document.text.count(end) for document in documents for end in ("\n", ". ", "。")) > MAX_SOURCE_SENTENCES:
        return NOTHING, [say("source.too-long", file=documents[0].file, limit=MAX_SOURCE_SENTENCES)]
    try:
        return Library(documents) if documents else NOTHING, []
    except Refusal as refusal:
        return NOTHING, [refusal.message]
    except Exception as error:  # a source that crashes its reader holds the drafts that need it, and no others
        cause = f"{type(error).__name__}: {error}"
        return NOTHING, [say("source.malformed", file=names, cause=cause)]
