"""What systems, editors and sync tools leave in lanplay's folder."""

import os
import re
from pathlib import Path

_STRAY = re.compile(
    r"""
      ^[.~]                    # hidden files, macOS's ._ forks, and editors' locks
    | conflicted\ copy         # Dropbox, Nextcloud
    | \.sync-conflict-\d       # Syncthing
    | _conflict-\d             # ownCloud
    | [(\[](case\ |SF)?conflict  # Dropbox, Seafile, Google Drive, pCloud
    """,
    re.VERBOSE | re.IGNORECASE,
)


def names_without_strays(folder: Path) -> list[str]:
    """Sorted. A folder that cannot be listed holds nothing."""
    try:
        return sorted(name for name in os.listdir(folder) if not _STRAY.search(name))  # noqa: PTH208
    except OSError:
        return []
