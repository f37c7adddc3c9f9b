import pytest

from lanplay.ui.screen.table import shown_table
from tests.support.front_ends import FRONT_ENDS


@pytest.fixture(autouse=True)
def brisk_screen(monkeypatch):
    monkeypatch.setattr(shown_table, "BEAT", 0.001)


@pytest.fixture(params=FRONT_ENDS)
def front_end(request):
    return request.param
