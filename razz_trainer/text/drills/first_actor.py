"""The sentences of the first-actor drill."""

from razz_trainer.rules.cards import Card
from razz_trainer.rules.lows import Low, best_low
from razz_trainer.rules.opening import Opening
from razz_trainer.text.cards import card_label, low_label, rank_label
from razz_trainer.text.drills.comparing import why_it_is_better, why_not
from razz_trainer.text.language import _
from razz_trainer.text.names import house_name
from razz_trainer.text.rulings import board_label


def title() -> str:
    return _("First to act")


def summary() -> str:
    return _("Find the best board, which opens the betting from fourth street on.")


def level_summary(level: int) -> str:
    return (_("Short, plain boards"), _("Pairs, ties and folds"), _("Traps only, with all-ins"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "pair": _("Paired boards"),
        "ace": _("Aces"),
        "tie": _("Tied boards"),
        "folded": _("Folded seats"),
        "all-in": _("A best board that is all-in"),
        "community": _("A community card"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "folded-acts": _("Counting a folded board"),
        "all-in-acts": _("Asking an all-in player to act"),
        "next-best": _("Passing the turn to the next-best board"),
        "tie-by-suit": _("Breaking a tie of boards by suit"),
        "community-in-board": _("Counting the community card in a board"),
        "pair-ignored": _("Trusting small cards that are paired"),
        "pair-missed": _("Missing a pair"),
        "ace-decides": _("Judging a board by its ace"),
        "clockwise": _("Passing the turn the wrong way"),
        "lowest-card-decides": _("Judging by the lowest card"),
        "highest-acts": _("Letting the worst board open"),
        "misread-board": _("Misreading a board"),
    }[misconception]


def prompt() -> str:
    return _("Who acts first?")


def tag() -> str:
    return _("Acts first")


def headline(ruling: Opening) -> str:
    if ruling.holder != ruling.seat:
        text = _("Seat {number} acts first, as the next with chips.")
    else:
        text = _("Seat {number} acts first with {board}.")
    return text.format(number=ruling.seat + 1, board=board_label(ruling))


def rule(ruling: Opening, rival: Low | None, community: Card | None, house: str) -> str:
    sentences = [_("The lowest board acts first.")]
    if rival:
        sentences.append(why_it_is_better(best_low(ruling.board), rival))
    if ruling.tied:
        sentences.append(
            _(
                "The best boards tie at {board}. Under {house} rules the lowest seat takes a tie, "
                "which is seat {holder}."
            )
        )
    if ruling.holder != ruling.seat:
        sentences.append(
            _("But seat {holder} is all-in, so the turn goes clockwise to the next who has chips.")
        )
    if community:
        sentences.append(_("Under {house} rules the community card, {card}, is in no board."))
    return " ".join(sentences).format(
        board=board_label(ruling),
        house=house_name(house),
        holder=ruling.holder + 1,
        card=card_label(community),
    )


def mistake(misconception: str, seat: int, low: Low, ruling: Opening) -> tuple[str, str]:
    text = {
        "folded-acts": _("This player has folded. Only boards that are still in the hand count."),
        "all-in-acts": _("{board} is the best board, but its owner has no chips left to bet."),
        "next-best": _(
            "{board} is the best board among those with chips. But the turn passes clockwise "
            "from the all-in player, and not to the next-best board."
        ),
        "tie-by-suit": _(
            "It shows {board} too, but sits further from the dealer's left. Some other houses go "
            "by suit; this one goes by seat."
        ),
        "community-in-board": _(
            "With the community card it would look best. Only a player's own up cards count, so "
            "the best board of sixth street also opens seventh."
        ),
        "pair-ignored": _("Its cards are small, but {board} is paired, and that counts first."),
        "pair-missed": _("{board} is paired. Look for matching cards before you compare ranks."),
        "ace-decides": _(
            "It shows an ace. But a board is read from its worst card, and {board} loses before "
            "the ace is reached."
        ),
        "clockwise": _(
            "Go clockwise from seat {holder}, the way that the seat numbers rise, and stop at the "
            "first player who is in the hand and has chips."
        ),
        "lowest-card-decides": _(
            "It shows the smaller card, {lowest}. But the lowest card counts last, and only when "
            "the others tie."
        ),
        "highest-acts": _(
            "{board} is the worst board. The worst card opens only third street; after that, the "
            "best board opens."
        ),
        "misread-board": _("It shows {board}. Read each board from its highest card down."),
    }[misconception]
    return why_not(seat), text.format(
        board=low_label(low), holder=ruling.holder + 1, lowest=rank_label(min(low.ranks))
    )
