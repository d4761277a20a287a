"""Ed25519 signatures. The library is imported only where a record is met, to keep start-up short."""

import hashlib
from collections.abc import Mapping
from functools import lru_cache

lazy from cryptography.exceptions import InvalidSignature
lazy from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from checks.record.schema import Record, signed_bytes

PREFIX = "ed25519:"


@lru_cache(maxsize=4)
def public_key_of(secret: bytes) -> str:
    return PREFIX + Ed25519PrivateKey.from_private_bytes(secret).public_key().public_bytes_raw().hex()


def fingerprint_of(key: str) -> str:
    digest = hashlib.sha256(key.encode("utf-8", "replace")).hexdigest()
    return "-".join(digest[at : at + 8] for at in range(0, 32, 8))


def sign(record: Mapping[str, object], secret: bytes) -> dict[str, object]:
    keyed = {**record, "key": public_key_of(secret)}
    return {**keyed, "signature": PREFIX + Ed25519PrivateKey.from_private_bytes(secret).sign(signed_bytes(keyed)).hex()}


def is_intact(record: Record) -> bool:
    """Signed, just as it stands, by the key that it names. Whether that key is trusted is another question."""
    return _verifies(record.text("key"), record.text("signature"), signed_bytes(record.written))


@lru_cache(maxsize=1024)
def _verifies(key: str, signature: str, data: bytes) -> bool:
    try:
        public = Ed25519PublicKey.from_public_bytes(bytes.fromhex(key.removeprefix(PREFIX)))
        public.verify(bytes.fromhex(signature.removeprefix(PREFIX)), data)
    except InvalidSignature, ValueError:
        return False
    return True
