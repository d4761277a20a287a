"""The person's signing key and the keys that they trust, in their config folder and never in a workspace."""

import os
from pathlib import Path

from checks.model import Refusal
from checks.record.signing import PREFIX, fingerprint_of, public_key_of
from checks.store.writing import write_atomically
from checks.text.patterns import lazy

_FINGERPRINT = lazy(r"[0-9a-f]{8}(?:-[0-9a-f]{8}){3}")
_KEY = lazy(rf"{PREFIX}[0-9a-f]{{64}}")


class Keys:
    def __init__(self, folder: Path) -> None:
        self._secret_file, self._trusted_file = folder / "signing-key", folder / "trusted-keys"

    def trusted(self) -> set[str]:
        """Fingerprints. The person's own is listed too, so that their decisions outlive a lost key."""
        own = self.public_key()
        return {*self._listed(), *([fingerprint_of(own)] if own else [])}

    def trust(self, key: str, remark: str = "") -> str:
        """`key` is a public key or its fingerprint. Gives the fingerprint."""
        key = key.strip().lower()
        if not _KEY.fullmatch(key) and not _FINGERPRINT.fullmatch(key):
            raise Refusal("trust.not-a-key", key=key)
        fingerprint = fingerprint_of(key) if key.startswith(PREFIX) else key
        if fingerprint not in self._listed():
            lines = [*self._listing().splitlines(), f"{fingerprint} {remark}".strip(), ""]
            write_atomically(self._trusted_file, "\n".join(lines).encode())
        return fingerprint

    def public_key(self) -> str | None:
        secret = self._stored_secret()
        return (secret and public_key_of(secret)) or None

    def is_lost(self) -> bool:
        return "(own)" in self._listing() and not self._stored_secret()

    def secret(self) -> bytes:
        """Made on first use."""
        secret = self._stored_secret()
        if not secret:
            secret = os.urandom(32)
            self.trust(public_key_of(secret), "(own)")
            write_atomically(self._secret_file, secret.hex().encode())
        return secret

    def _stored_secret(self) -> bytes | None:
        try:
            secret = bytes.fromhex(self._secret_file.read_text(encoding="ascii"))
        except OSError, ValueError:
            return None
        return secret if len(secret) == 32 else None

    def _listed(self) -> list[str]:
        """Each opens a line, so that a line can be commented out."""
        return [found[0] for line in self._listing().splitlines() if (found := _FINGERPRINT.match(line.strip()))]

    def _listing(self) -> str:
        try:
            return self._trusted_file.read_text(encoding="utf-8-sig", errors="replace")
        except OSError:
            return ""
