"""A worksheet's hand, replayed from the written rules with no help from the engine.

Seats count from 0, amounts are `Decimal`s and cards are strings such as "Ks".
"""

from decimal import Decimal
from itertools import combinations, pairwise

from tests.drills.referee import best_five, rank, value

ZERO = Decimal(0)
MOST_WAGERS = {"cardroom": 5, "tournament": 5, "online": 4}


def height(card):
    return rank(card), "cdhs".index(card[1])


def replay(question, upto=None):
    """The ledger after all the actions, or the first `upto`. An illegal one fails an assert."""
    ledger = Ledger(question["hand"], question["rules"])
    for action in question["hand"]["actions"][:upto]:
        ledger.do(action)
    return ledger


class Ledger:
    def __init__(self, hand, house):
        self.house = house
        self.ante, self.bring_in, self.small_bet, self.big_bet = (
            Decimal(hand[name]) for name in ("ante", "bring_in", "small_bet", "big_bet")
        )
        self.chip = Decimal("0.01" if "." in hand["ante"] else 1)
        stacks = list(map(Decimal, hand["starting_stacks"]))
        assert 2 <= len(stacks) <= 8
        self.seats = range(len(stacks))
        self.put_in = [min(self.ante, stack) for stack in stacks]  # over the whole hand
        self.stacks = [stack - ante for stack, ante in zip(stacks, self.put_in, strict=True)]
        self.cards = [[] for _ in stacks]  # in the order dealt
        self.community = None
        self.folded, self.mucked, self.shown = set(), set(), []
        self.stub, self.burns = 52, 0
        self.street = 2
        self._begin_street()

    @property
    def live(self):
        return [seat for seat in self.seats if seat not in self.folded]

    @property
    def with_chips(self):
        return [seat for seat in self.live if self.stacks[seat]]

    @property
    def limit(self):
        return self.small_bet if self.street < 5 else self.big_bet

    @property
    def pot(self):
        """With the bets of a round that is still going."""
        return sum(self.put_in)

    @property
    def phase(self):
        if len(self.live) == 1:
            return "over"
        if self.to_act is not None:
            return "betting"
        if self.awaiting or self.street < 7:
            return "dealing"
        return "over" if self.to_show is None else "showdown"

    def clockwise(self, first):
        return [(first + step) % len(self.seats) for step in self.seats]

    def board(self, seat):
        return self.cards[seat][2:6]

    def holding(self, seat):
        return self.cards[seat] + ([self.community] if self.community else [])

    def holder(self):
        """The highest door card or the lowest board, all-in or not."""
        if self.street == 3:
            return max(self.seats, key=lambda seat: height(self.cards[seat][2]))
        return min(self.live, key=lambda seat: value(self.board(seat)))

    def do(self, action):
        who, verb, *rest = action.partition("#")[0].split()
        if who == "d":
            cards = [rest[-1][at : at + 2] for at in range(0, len(rest[-1]), 2)]
            self._deal(None if verb == "db" else int(rest[0][1:]) - 1, cards)
        elif verb == "sm":
            self._show(int(who[1:]) - 1, bool(rest))
        else:
            self._act(int(who[1:]) - 1, verb, Decimal(rest[0]) if rest else None)

    # Dealing

    def next_deal(self):
        """Between streets: (burns shuffled back in, a burn, "up" or "down" or "community")."""
        assert self.phase == "dealing"
        assert not self.awaiting
        stub, players = self.stub, len(self.live)
        face = "down" if self.street == 6 else "up"
        if self.house == "online":
            return False, False, "community" if stub < players else face
        if stub >= players + 2:
            return False, True, face
        if stub + 3 >= players + 2:
            return True, True, face
        return stub <= 2, True, "community"

    def _begin_street(self):
        self.street += 1
        self.awaiting = self.live  # for this street's cards
        self.bets = [ZERO for _ in self.seats]
        self.full = ZERO  # the last full wager
        self.wagers = 0
        self.acted = set()  # since the last full wager
        self.to_act = self.aggressor = None

    def _deal(self, seat, cards):
        assert self.phase == "dealing"
        if not self.awaiting:
            reshuffle, burn, face = self.next_deal()
            assert (face == "community") == (seat is None)
            if reshuffle:
                self.stub, self.burns = self.stub + self.burns, 0
            self.stub, self.burns = self.stub - burn, self.burns + burn
            self._begin_street()
        else:
            assert seat is not None
        assert len(cards) in ((1, 3) if self.street == 3 else (1,))
        seen = [card for held in [*self.cards, cards] for card in held if card != "??"]
        assert len(set(seen)) == len(seen)
        self.stub -= len(cards)
        if seat is None:
            self.community, self.awaiting = cards[0], []
        else:
            assert seat == self.awaiting.pop(0)
            self.cards[seat] += cards
            if len(self.cards[seat]) < 3:
                self.awaiting.append(seat)
        if not self.awaiting:
            self.began_heads_up = len(self.with_chips) == 2
            self._pass_turn(self.holder())

    # Betting

    def _reach(self, seat):
        """The most that some opponent could have in on this street."""
        return max(self.bets[other] + self.stacks[other] for other in self.live if other != seat)

    def _price(self, seat):
        least = self.bring_in if self.street == 3 and any(self.bets) else ZERO
        return max(*self.bets, min(least, self._reach(seat)))

    def to_call(self, seat):
        return min(self._price(seat) - self.bets[seat], self.stacks[seat])

    @property
    def capped(self):
        lifted = self.house == "cardroom" and self.began_heads_up
        return not lifted and self.wagers >= MOST_WAGERS[self.house]

    def options(self):
        """For the seat to act: what a call or bring-in adds, and what a wager goes *to*."""
        seat = self.to_act
        stack, owed = self.stacks[seat], self.to_call(seat)
        if self.street == 3 and not any(self.bets):
            found = {"bring-in": min(self.bring_in, stack)}
            if self.house != "online" and seat != self.holder():
                found["fold"] = ZERO
        else:
            found = {"fold": ZERO, "call" if owed else "check": owed}
        price = max(*self.bets, self.bring_in if self.street == 3 else ZERO)
        most = self.bets[seat] + stack
        answered = self._reach(seat) > (price if any(self.bets) else ZERO)
        if seat not in self.acted and not self.capped and most > price and answered:
            name = "complete" if price > self.full else "raise" if self.full else "bet"
            found[name] = min(self.full + self.limit, most)
        return found

    def wager_to(self):
        """A bet, completion or raise, whichever is open. None if none is."""
        found = self.options()
        return found.get("bet") or found.get("complete") or found.get("raise")

    def _act(self, seat, verb, amount):
        assert seat == self.to_act
        found = self.options()
        if verb == "f":
            assert "fold" in found
            self.folded.add(seat)
        elif verb == "pb":
            assert "bring-in" in found
            self._pay(seat, found["bring-in"])
        elif verb == "cc":
            assert "bring-in" not in found
            self._pay(seat, self.to_call(seat))
        else:
            size = self.wager_to()
            assert size
            assert amount in (size, min(size, self._reach(seat)))
            self._pay(seat, amount - self.bets[seat])
            self.aggressor = seat
            if 2 * (size - self.full) >= self.limit:
                self.full, self.wagers, self.acted = amount, self.wagers + 1, set()
        self.acted.add(seat)
        self._pass_turn(seat + 1)

    def _pay(self, seat, amount):
        self.stacks[seat] -= amount
        self.bets[seat] += amount
        self.put_in[seat] += amount

    def _pass_turn(self, first):
        def due(seat):
            fresh = seat not in self.acted and len(self.with_chips) > 1
            return seat in self.with_chips and (fresh or self.bets[seat] < max(self.bets))

        waiting = filter(due, self.clockwise(first)) if len(self.live) > 1 else iter(())
        self.to_act = next(waiting, None)
        if self.to_act is None:
            second, most = sorted(self.put_in)[-2:]
            self._pay(self.put_in.index(most), second - most)

    # Showdown

    def show_order(self):
        first = self.aggressor if self.street == 7 else None
        if first is None:
            first = self.holder() if self.house == "tournament" else 0
        order = [seat for seat in self.clockwise(first) if seat in self.live]
        return sorted(order, key=lambda seat: -self.put_in[seat])

    @property
    def to_show(self):
        done = {*self.shown, *self.mucked}
        return next((seat for seat in self.show_order() if seat not in done), None)

    def _show(self, seat, shows):
        early = self.phase == "dealing" and len(self.with_chips) < 2
        assert seat in self.live if early else self.phase in ("showdown", "over")
        assert early or seat == self.to_show or seat in self.shown
        if shows:
            self.shown.append(seat)
        else:
            self.mucked.add(seat)

    def pots(self):
        """The main pot and then each side pot, as (amount, the seats that can win it)."""
        levels = sorted({ZERO, *(self.put_in[seat] for seat in self.live)})
        return [
            (
                sum(
                    max(ZERO, (paid if top == levels[-1] else min(paid, top)) - floor)
                    for paid in self.put_in
                ),
                [seat for seat in self.live if self.put_in[seat] >= top],
            )
            for floor, top in pairwise(levels)
        ]

    def winners(self, seats):
        seats = [seat for seat in seats if seat not in self.mucked] or seats
        if len(seats) == 1:
            return seats
        lows = {seat: value(best_five(self.holding(seat))) for seat in seats}
        return [seat for seat in seats if lows[seat] == min(lows.values())]

    def odd_chip_order(self, winners):
        def highest(seat):
            low = value(best_five(self.holding(seat)))
            fives = (five for five in combinations(self.holding(seat), 5) if value(five) == low)
            return max(height(card) for five in fives for card in five if card != self.community)

        if self.house == "online" or len(winners) == 1:
            return sorted(winners)
        return sorted(winners, key=highest, reverse=True)

    def awards(self):
        """For each pot, what each of its winners gets."""
        found = []
        for amount, seats in self.pots():
            order = self.odd_chip_order(self.winners(seats))
            share, odd = divmod(amount / self.chip, len(order))
            found.append({seat: (share + (n < odd)) * self.chip for n, seat in enumerate(order)})
        return found
