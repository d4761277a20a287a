import sys

import pytest

from checks.model import Refusal
from checks.store.writing import write_atomically


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX file modes")
def test_our_own_files_are_private_and_get_their_folders(tmp_path):
    path = tmp_path / "state" / "pages" / "a"
    write_atomically(path, b"one")
    assert path.stat().st_mode & 0o777 == 0o600
    write_atomically(path, b"two", mode=0o644)
    assert path.stat().st_mode & 0o777 == 0o644
    assert {file.name: file.read_bytes() for file in path.parent.iterdir()} == {"a": b"two"}


def test_a_folder_that_cannot_be_made_is_a_refusal(tmp_path):
    draft = tmp_path / "a.md"
    draft.touch()
    with pytest.raises(Refusal, match=r"write\.failed"):
        write_atomically(draft / "a", b"one")
