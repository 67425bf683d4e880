"""Turn a room's lines into the engine's steps. No card, and no order of cards, is guessed."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby

from razz_trainer.history.faults import HistoryFault
from razz_trainer.history.rooms.hand import RoomHand, RoomLine, Verb
from razz_trainer.rules.cards import Card, Cards, known
from razz_trainer.rules.hand import BOARD, is_down
from razz_trainer.rules.money import to_chips
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import (
    BringIn,
    CheckOrCall,
    Deal,
    DealCommunity,
    Fold,
    Muck,
    Show,
    Step,
    WagerTo,
)

_ON_TABLE = (Verb.ANTE, Verb.RETURN, Verb.COLLECT, Verb.CASH_OUT, Verb.NET)


class RoomSteps:
    def __init__(
        self, hand: RoomHand, players: Sequence[str], decimals: int, small_bet: Decimal
    ) -> None:
        self._hand, self.players, self._decimals = hand, players, decimals
        self._small_bet = small_bet
        self._steps: list[tuple[Step, RoomLine]] = []
        self._dealt: list[list[Card | None]] = [[] for _name in players]
        self._shown: list[set[Card]] = [set() for _name in players]
        self._folded: set[int] = set()
        self._mucked: set[int] = set()
        self._community: Cards = ()
        self.hero: int | None = None
        self.unordered: list[int] = []  # seats whose last card could be any of their down cards
        self.unshown: dict[int, tuple[Card, ...]] = {}  # such seats' down cards, if they mucked
        self._read_play()
        self._read_outcomes()

    @property
    def steps(self) -> list[tuple[Step, RoomLine]]:
        """The steps, each with its line.

        A deal gets the cards that came to light later in a known order.
        """
        cards = [iter(dealt) for dealt in self._dealt]
        return [
            (Deal(step.seat, tuple(next(cards[step.seat]) for _card in step.cards)), entry)
            if isinstance(step, Deal)
            else (step, entry)
            for step, entry in self._steps
        ]

    def _read_play(self) -> None:
        entries = [entry for entry in self._hand.entries if entry.verb not in _ON_TABLE]
        for dealing, group in groupby(entries, lambda each: each.verb in (Verb.STREET, Verb.DEAL)):
            if not dealing:
                for entry in group:
                    self._act(entry)
                continue
            streets: list[list[RoomLine]] = []
            for entry in group:
                if entry.verb is Verb.STREET:
                    streets.append([])
                elif not streets:
                    raise entry.fault()
                streets[-1].append(entry)
            for heading, *deals in streets:
                self._deal_street(heading, deals)

    def _deal_street(self, heading: RoomLine, deals: Sequence[RoomLine]) -> None:
        street = int(heading.amount)
        if street != max(BOARD.start, *map(len, self._dealt)) + 1:
            raise heading.fault()
        if heading.cards:
            if len(heading.cards) > 1:
                raise heading.fault(HistoryFault.BAD_LINE)
            self._community = heading.cards
            self._steps.append((DealCommunity(*heading.cards), heading))
            return
        lines: dict[int, RoomLine] = {}
        for entry in deals:
            if lines.setdefault(self._seat(entry), entry) is not entry:
                raise entry.fault()
        for seat, dealt in enumerate(self._dealt):
            if seat in lines:
                cards = self._new_cards(seat, street, lines[seat])
            elif seat in self._folded | self._mucked:
                continue
            elif street == Street.SEVENTH and seat != self.hero:
                cards = (None,)
            else:
                raise heading.fault(HistoryFault.NO_CARD, self.players[seat])
            dealt += cards
            self._steps.append((Deal(seat, cards), lines.get(seat, heading)))
        if street == Street.THIRD:
            seen = [seat for seat, dealt in enumerate(self._dealt) if all(dealt)]
            self.hero = seen[0] if len(seen) == 1 else None

    def _new_cards(self, seat: int, street: int, entry: RoomLine) -> tuple[Card | None, ...]:
        *earlier, new = entry.cards
        if street == Street.THIRD:
            if len(earlier) not in (0, BOARD.start):
                raise entry.fault(HistoryFault.BAD_LINE)
            return *(earlier or (None, None)), new
        seen = known(tuple(earlier))
        if seen and seen != known(tuple(self._dealt[seat][BOARD])):
            self._learn(seat, tuple(earlier), entry)
        return (new,)

    def _learn(self, seat: int, cards: Cards, entry: RoomLine) -> None:
        """From a list of all of a seat's cards, which must agree with what is known."""
        dealt, faces = self._dealt[seat], known(cards)
        seen = {*known(tuple(dealt)), *self._shown[seat]}
        if len(set(faces)) < len(faces) or len(cards) != len(dealt) or not seen <= set(faces):
            raise entry.fault()
        if not (news := [card for card in faces if card not in seen]):
            return
        if self._loses_order(seat, cards):
            self.unshown[seat] = tuple(news)
            self.unordered.append(seat)
        elif all(had in (None, card) for had, card in zip(dealt, cards, strict=True)):
            dealt[:] = cards
        else:
            raise entry.fault()

    def _loses_order(self, seat: int, cards: Cards, out_of_order: bool = False) -> bool:
        dealt = self._dealt[seat]
        hidden = sum(is_down(place) and not card for place, card in enumerate(dealt))
        jumbled = self._hand.sorts_down_cards or len(cards) < len(dealt) or out_of_order
        return jumbled and hidden > BOARD.start and not self._shown[seat]

    def _act(self, entry: RoomLine) -> None:
        seat = self._seat(entry)
        step: Step
        if entry.verb is Verb.WAGER or (
            entry.verb is Verb.BRING_IN and entry.amount >= self._small_bet
        ):
            step = WagerTo(seat, to_chips(entry.amount, self._decimals))
        elif entry.verb is Verb.BRING_IN:
            step = BringIn(seat)
        elif entry.verb is Verb.FOLD:
            self._folded.add(seat)
            self._steps.append((Fold(seat), entry))
            if entry.cards:
                self._act(entry._replace(verb=Verb.SHOW))
            return
        elif entry.verb is Verb.SHOW:
            step = Show(seat, entry.cards)
            if self._loses_order(
                seat, entry.cards, list(entry.cards[BOARD]) != self._dealt[seat][BOARD]
            ):
                self.unordered.append(seat)
            self._shown[seat] |= set(known(entry.cards)) - set(self._community)
        elif entry.verb is Verb.MUCK:
            # Full Tilt says it of a winner whom nobody called, too.
            if len(self._folded | self._mucked | {seat}) == len(self.players):
                return
            step = Muck(seat)
            self._mucked.add(seat)
        else:
            step = CheckOrCall(seat)
        self._steps.append((step, entry))

    def _read_outcomes(self) -> None:
        for seat, name in enumerate(self.players):
            if (outcome := self._hand.outcomes.get(name)) is None:
                continue
            cards = tuple(card for card in outcome.cards if card not in self._community)
            if not (faces := set(known(cards))):
                continue
            if outcome.verb is Verb.MUCK:
                self._learn(seat, cards, outcome)
            elif not self._shown[seat] <= faces:
                raise outcome.fault()
            elif self._shown[seat] != faces:
                self._act(outcome)

    def _seat(self, entry: RoomLine) -> int:
        if entry.name not in self.players:
            raise entry.fault(HistoryFault.NOT_DEALT_IN)
        return self.players.index(entry.name)
