"""The specification and its vectors."""

import json

from tests.support.project import ROOT

PROTOCOL = ROOT / "protocol"
SPECIFICATION = (PROTOCOL / "README.md").read_text("utf-8")


def vectors(name):
    return json.loads((PROTOCOL / "vectors" / f"{name}.json").read_text("utf-8"))


def as_json(value):
    return json.loads(json.dumps(value, default=bytes.hex))
