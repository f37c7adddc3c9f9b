"""Fuzz one reader with atheris: python -m tests.unit.fuzz TARGET [SECONDS]

An input that breaks it is left in tests/unit/fuzz/findings/, where it becomes a test.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["lanplay", "lanplay_protocol", "h11", "tomllib"]):
    from tests.unit.fuzz.targets import TARGETS

name, seconds = sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else 300
target, samples = TARGETS[name]
findings = Path(__file__).with_name("findings")
findings.mkdir(exist_ok=True)
corpus = tempfile.mkdtemp(prefix="lanplay-fuzz-")
for number, sample in enumerate(samples()):
    Path(corpus, str(number)).write_bytes(sample)
flags = [f"-max_total_time={seconds}", "-timeout=20", f"-artifact_prefix={findings}/{name}."]
atheris.Setup([sys.argv[0], corpus, *flags], target)
atheris.Fuzz()
