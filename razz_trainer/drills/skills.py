"""Every drill, by the key that is stored and typed."""

from razz_trainer.drills.ahead_or_behind import AheadOrBehind
from razz_trainer.drills.best_five import BestFive
from razz_trainer.drills.best_possible import BestPossible
from razz_trainer.drills.bring_in import BringIn
from razz_trainer.drills.count_pot import CountPot
from razz_trainer.drills.deal_a_hand import DealAHand
from razz_trainer.drills.endgame import Endgame
from razz_trainer.drills.estimate_equity import EstimateEquity
from razz_trainer.drills.fifth_street import FifthStreet
from razz_trainer.drills.first_actor import FirstActor
from razz_trainer.drills.folded_cards import FoldedCards
from razz_trainer.drills.irregularity import Irregularity
from razz_trainer.drills.live_outs import LiveOuts
from razz_trainer.drills.my_mistakes import MY_MISTAKES
from razz_trainer.drills.name_low import NameLow
from razz_trainer.drills.next_card import NextCard
from razz_trainer.drills.odd_chip import OddChip
from razz_trainer.drills.open_actions import OpenActions
from razz_trainer.drills.order_lows import OrderLows
from razz_trainer.drills.pot_odds import PotOdds
from razz_trainer.drills.reopening import Reopening
from razz_trainer.drills.show_order import ShowOrder
from razz_trainer.drills.side_pots import SidePots
from razz_trainer.drills.skill import LEVELS, Skill
from razz_trainer.drills.spot_the_error import SpotTheError
from razz_trainer.drills.third_street import ThirdStreet
from razz_trainer.drills.to_call import ToCall
from razz_trainer.drills.winning_low import WinningLow

__all__ = ["ASKED", "LEVELS", "SKILLS", "Skill"]

_ALL = (
    BestFive(),
    NameLow(),
    OrderLows(),
    WinningLow(),
    BringIn(),
    FirstActor(),
    OpenActions(),
    ToCall(),
    CountPot(),
    Reopening(),
    NextCard(),
    ShowOrder(),
    SidePots(),
    OddChip(),
    Irregularity(),
    BestPossible(),
    AheadOrBehind(),
    FoldedCards(),
    LiveOuts(),
    PotOdds(),
    DealAHand(),
    SpotTheError(),
    ThirdStreet(),
    FifthStreet(),
    EstimateEquity(),
    Endgame(),
)
SKILLS: dict[str, Skill] = {skill.key: skill for skill in _ALL}
# With the one that only Today asks.
ASKED: dict[str, Skill] = SKILLS | {MY_MISTAKES.key: MY_MISTAKES}
