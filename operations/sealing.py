"""A backup under a passphrase: a mark, a salt and a nonce, the archive in AES-256-GCM, and its tag."""

import os
from pathlib import Path
from typing import BinaryIO

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from salesagent.local.home import StartupError

MARK = b"SalesAgent backup, sealed 1\n"
_SALT, _NONCE, _TAG, _CHUNK = 16, 12, 16, 2**20


def is_sealed(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(MARK)) == MARK
    except OSError:
        return False  # whoever reads it next says why it cannot be


def _cipher(passphrase: str, head: bytes) -> Cipher[modes.GCM]:
    key = Scrypt(head[:_SALT], 32, n=2**17, r=8, p=1).derive(passphrase.encode(errors="surrogateescape"))
    return Cipher(algorithms.AES(key), modes.GCM(head[_SALT:]))


def seal(source: BinaryIO, target: BinaryIO, passphrase: str) -> None:
    encryptor = _cipher(passphrase, head := os.urandom(_SALT + _NONCE)).encryptor()
    target.write(MARK + head)
    while chunk := source.read(_CHUNK):
        target.write(encryptor.update(chunk))
    target.write(encryptor.finalize() + encryptor.tag)


def unseal(path: Path, target: BinaryIO, passphrase: str) -> None:
    """Raises StartupError."""
    left = path.stat().st_size - len(MARK) - _SALT - _NONCE - _TAG
    try:
        with path.open("rb") as source:
            decryptor = _cipher(passphrase, source.read(len(MARK) + _SALT + _NONCE)[len(MARK) :]).decryptor()
            while left > 0 and (chunk := source.read(min(left, _CHUNK))):
                target.write(decryptor.update(chunk))
                left -= len(chunk)
            decryptor.finalize_with_tag(source.read(_TAG))
    except (InvalidTag, ValueError):
        raise StartupError(f"The passphrase is wrong, or {path} is damaged. Nothing was changed.") from None
