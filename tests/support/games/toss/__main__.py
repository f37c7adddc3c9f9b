"""lanplay, with Toss in its list of games."""

from lanplay.cli.main import main
from lanplay.games.catalog import GAMES
from tests.support.games.toss.game import TOSS

GAMES[TOSS.id] = TOSS
main()
