"""Names for a release, made from its content so that every server with the same files agrees on them."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

LENGTH = 12


def fingerprint(folders: Iterable[Path], *facts: str) -> str:
    digest = sha256(repr(facts).encode())
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.relative_to(folder).as_posix().encode() + sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:LENGTH]
