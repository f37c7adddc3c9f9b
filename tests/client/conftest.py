import pytest

from lanplay.ui.screen.table import stay
from tests.client.front_ends import FRONT_ENDS


@pytest.fixture(autouse=True)
def brisk_screen(monkeypatch):
    monkeypatch.setattr(stay, "BEAT", 0.001)


@pytest.fixture(params=FRONT_ENDS)
def front_end(request):
    return request.param
