"""The page's files, which are all that a table serves."""

import gzip
import re
from pathlib import Path

import lanplay
from lanplay.net.web.http import Response

BUILT = Path(lanplay.__file__).parent / "ui" / "web" / "built"
FILES = {
    "/": ("index.html", "text/html; charset=utf-8"),
    "/app.js": ("app.js", "text/javascript; charset=utf-8"),
    "/app.css": ("app.css", "text/css; charset=utf-8"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


class PageFiles:
    """Read all at once, so that an upgrade under a running table cannot mix two editions."""

    def __init__(self) -> None:
        self.edition = (BUILT / "edition").read_text("ascii").strip()
        self._gzipped = {
            path: gzip.compress((BUILT / name).read_bytes(), 6) for path, (name, _) in FILES.items()
        }

    def response(self, path: str, accept_encoding: str) -> Response:
        gzipped, content_type = self._gzipped[path], FILES[path][1]
        if _TAKES_GZIP.search(accept_encoding):
            return Response(200, gzipped, content_type, {"Content-Encoding": "gzip"})
        return Response(200, gzip.decompress(gzipped), content_type)
