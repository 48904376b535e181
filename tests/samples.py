"""The round that most examples use: the knocker has 8, and the defender 26 after three layoffs."""

from pathlib import Path

from ginrummy.advisor.request import AdviceRequest
from ginrummy.asking import read_part
from ginrummy.checking import Check
from ginrummy.turns.given_position import check_position

ROOT = Path(__file__).parent.parent

KNOCKER = "7H 8H 9H 10H KC KD KS AS 2C 5C"
DEFENDER = "5H 6H JH QC QD QS 3D 4D 9S 10S"
GIN = "7H 8H 9H 10H KC KD KS 2C 3C 4C"
ROUND = {"knocker": KNOCKER, "defender": DEFENDER}
# Two lay-downs leave 10. With 5D in the set the knocker scores 3, and with it in the run is undercut for 28.
TWO_WAYS = {"knocker": "AC 5C 2D 3D 4D 5D 3H 5H 5S 6S", "defender": "2C 4C 6C AD 6D 2H 4H AS 2S 4S"}


def position_of(**fields):
    """The engine's position for a request of advice."""
    request, check = read_part(AdviceRequest, fields), Check()
    return check.finish(check_position(check, request.rules, request))
