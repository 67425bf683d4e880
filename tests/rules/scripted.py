"""Hands written out in PHH's notation, at 10/20 with an ante of 2 and a bring-in of 3."""

import pytest

from razz_trainer.history.phh_actions import read_action
from razz_trainer.rules.cards import DECK, parse_cards
from razz_trainer.rules.hand import Phase
from razz_trainer.rules.house import CARDROOM
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.dealing import waiting_for_cards
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.refusals import IllegalStep
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.rules.steps import BringIn, Deal, Show

# The last seat brings it in, and the lower a seat, the better its board and its low.
HANDS = ("Ac2c3c4c5c6cKc", "Ad2d4d5d6d7dKd", "Ah2h5h6h7h8hKh", "As2s6s7s8s9sKs")


class Table:
    """Deals each seat the cards named for it, and spare ones after those."""

    def __init__(self, *cards, stacks=None, house=CARDROOM, stakes=STANDARD_STAKES):
        named = [parse_cards(text) for text in cards]
        self.spare = [card for card in DECK if all(card not in each for each in named)]
        self.to_come = [list(each) for each in named]
        self.hand = start(stakes, stacks or [500] * len(cards), house)
        self.deal()

    def deal(self):
        while self.hand.phase is Phase.DEALING:
            seat = waiting_for_cards(self.hand)[0]
            self.apply(Deal(seat, ((self.to_come[seat] or self.spare).pop(0),)))
        return self

    def apply(self, step):
        self.hand = apply(self.hand, step)
        return self

    def act(self, script):
        for action in script.split(","):
            self.apply(read_action(action, 0))
        return self

    def play(self, script):
        """Act, and deal whatever is then due."""
        for action in script.split(","):
            self.act(action).deal()
        return self

    def check_to(self, street):
        """Bring it in, call and check until this street is dealt. 8 is the showdown."""
        while self.hand.phase is Phase.BETTING and self.hand.street < street:
            self.apply(self.options.stay.step).deal()
        return self

    def finish_round(self):
        while self.hand.phase is Phase.BETTING:
            self.apply(self.options.stay.step)
        return self

    def show_down(self):
        for seat in self.check_to(8).hand.show_order:
            self.apply(Show(seat))
        return self

    @property
    def options(self):
        return options(self.hand)

    @property
    def turn(self):
        """Who is to act and what they may do, such as `p2: fold, call 10, raise 20`."""
        moves = [
            choice.move.name.lower() + (f" {choice.total}" if choice.paid else "")
            for choice in self.options.choices
        ]
        return f"p{self.options.seat + 1}: {', '.join(moves)}"

    @property
    def won(self):
        return [seat.won for seat in self.hand.seats]

    def refusal(self, action):
        with pytest.raises(IllegalStep) as caught:
            apply(self.hand, read_action(action, 0))
        return caught.value.refusal


def seated(count, **setup):
    return Table(*HANDS[:count], **setup)


def on_fifth(*stacks, **setup):
    """Fifth street, where the limit is 20. Each seat has put in 5, and has this much left."""
    return seated(len(stacks), stacks=[stack + 5 for stack in stacks], **setup).check_to(5)


def crowd(seats, house, folds):
    """A large table up to the deal of seventh street. `folds` has the folds on each street."""
    table = Table(*[""] * seats, house=house)
    table.apply(BringIn(table.hand.to_act))
    for street in (3, 4, 5, 6):
        for _ in range(folds.get(street, 0)):
            table.apply(table.options.fold.step)
        table.finish_round()
        if street < 6:
            table.deal()
    return table
