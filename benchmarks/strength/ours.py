"""Today's expert, as the measurements need it."""

from functools import cache
from hashlib import sha256

from benchmarks.strength.blocks import ROOT

_DECIDED_BY = (
    "razz_trainer/solver/**/*.py",
    "razz_trainer/strategy/reading/*.py",
    "razz_trainer/strategy/bots/*.py",
    "resources/razz_resources/values/*",
)


@cache
def fingerprint() -> str:
    """A name for saved results, which changes with all that could change the play."""
    files = sorted(file for pattern in _DECIDED_BY for file in ROOT.glob(pattern))
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:10]
