"""The words of the game."""

from razz_trainer.activities.reference.entry import Chapter, Entry, Section
from razz_trainer.activities.reference.letters import folded
from razz_trainer.text.language import _, pgettext


def glossary_chapter() -> Chapter:
    terms = sorted(_terms(), key=lambda term: _alphabetical(term.title))
    return Chapter(
        _("Glossary"),
        _("The words that you will hear at the table."),
        (Section(entries=tuple(terms)),),
    )


def _alphabetical(title: str) -> str:
    # The Czech alphabet has "ch" as a letter of its own, between "h" and "i".
    return folded(title).replace("ch", pgettext("what “ch” is sorted as", "ch"))


def _term(english: str, title: str, text: str, rule: int | None = None) -> Entry:
    return Entry(title, text, see_rule=rule, english="" if english == title else english)


def _terms() -> tuple[Entry, ...]:
    return (
        _term("All-in", pgettext("term", "All-in"), _(
            "Having every chip in the pot. The player stays in the hand, acts no more, and can win "
            "only what they matched."
        ), 20),
        _term("Ante", pgettext("term", "Ante"), _(
            "The small forced bet that every player pays before the deal. It does not count toward "
            "a call."
        ), 5),
        _term("Bet", pgettext("term", "Bet"), _(
            "The first full wager of a street. Its size is fixed."
        ), 12),
        _term("Big bet", pgettext("term", "Big bet"), _(
            "The size of a bet or raise from fifth street on: 20 in a 10/20 game."
        ), 12),
        _term("Bluff", pgettext("term", "Bluff"), _(
            "A bet with a hand that is probably beaten, made so that a better one folds."
        )),
        _term("Board", pgettext("term", "Board"), _(
            "The cards that one player has face up."
        ), 4),
        _term("Brick", pgettext("term", "Brick"), _(
            "A card that does not help: a high card, or one that pairs you."
        )),
        _term("Bring-in", pgettext("term", "Bring-in"), _(
            "The forced bet that starts third street, paid by the highest door card."
        ), 8),
        _term("Burn card", pgettext("term", "Burn card"), _(
            "The top card of the deck, put aside unseen before each street from fourth on. Online "
            "games burn none."
        )),
        _term("Call", pgettext("term", "Call"), _(
            "To match the current bet. What you have already bet on this street counts toward it."
        ), 15),
        _term("Cap", pgettext("term", "Cap"), _(
            "The most bets and raises that one street may have. After it, players can only call or "
            "fold."
        )),
        _term("Check", pgettext("term", "Check"), _(
            "To pass the turn without betting, and stay in. It is possible only when there is "
            "nothing to call."
        ), 10),
        _term("Check-raise", pgettext("term", "Check-raise"), _(
            "To check, and then raise when someone bets on the same street. It is allowed."
        ), 15),
        _term("Community card", pgettext("term", "Community card"), _(
            "One up card that is everybody's seventh, dealt when the deck runs short."
        ), 7),
        _term("Complete", pgettext("term", "Complete"), _(
            "To take the bring-in, or a short all-in, up to a full bet. It is not a raise."
        ), 13),
        _term("Dead card", pgettext("term", "Dead card"), _(
            "A card that you have seen in another hand, folded or not. It cannot come to you."
        )),
        _term("Dead hand", pgettext("term", "Dead hand"), _(
            "A hand that cannot win, because of an irregularity such as too many cards."
        )),
        _term("Door card", pgettext("term", "Door card"), _(
            "A player's first up card, dealt on third street."
        ), 6),
        _term("Down cards", pgettext("term", "Down cards"), _(
            "The cards that only their owner sees: the first two and the seventh. Also called hole "
            "cards."
        ), 6),
        _term("Draw", pgettext("term", "Draw"), _(
            "A hand that still needs a card or more to become a good low, such as 7-4-2-A with a "
            "king."
        )),
        _term("Drawing dead", pgettext("term", "Drawing dead"), _(
            "Unable to win, whatever cards come."
        )),
        _term("Equity", pgettext("term", "Equity"), _(
            "The share of the pot that a hand would win on average if nobody folded."
        )),
        _term("Fixed limit", pgettext("term", "Fixed limit"), _(
            "Betting in which every bet and raise has a set size."
        ), 12),
        _term("Fold", pgettext("term", "Fold"), _(
            "To give up the hand, and all that you have put in the pot."
        ), 15),
        _term("Full wager", pgettext("term", "Full wager"), _(
            "A bet, completion or raise of the whole size, or an all-in for at least half of it."
        ), 17),
        _term("Heads-up", pgettext("term", "Heads-up"), _(
            "With only two players left."
        )),
        _term("House rules", pgettext("term", "House rules"), _(
            "The points that each cardroom, site or tournament settles for itself, such as the "
            "cap."
        )),
        _term("Live card", pgettext("term", "Live card"), _(
            "A card that you have not seen, and that may therefore still come."
        )),
        _term("Low", pgettext("term", "Low"), _(
            "A player's best five cards, named from the top: 8-6-4-2-A is an eight-six low."
        ), 1),
        _term("Made hand", pgettext("term", "Made hand"), _(
            "Five cards that already form a low with no pair."
        )),
        _term("Main pot", pgettext("term", "Main pot"), _(
            "The pot that every player still in the hand can win, the shortest all-in too."
        ), 20),
        _term("Misdeal", pgettext("term", "Misdeal"), _(
            "A mistake in the first deal that voids it. The cards are shuffled and dealt again."
        )),
        _term("Muck", pgettext("term", "Muck"), _(
            "To throw a hand away unshown. The muck is also the pile of folded cards."
        ), 23),
        _term("Odd chip", pgettext("term", "Odd chip"), _(
            "The smallest chip, left over when a pot does not split evenly. The house says who "
            "gets it."
        )),
        _term("Open pair", pgettext("term", "Open pair"), _(
            "A pair among a player's up cards. Unlike in Stud, it does not allow a bigger bet."
        ), 12),
        _term("Outs", pgettext("term", "Outs"), _(
            "The unseen cards that would give you the low you need."
        )),
        _term("Pot", pgettext("term", "Pot"), _(
            "All the antes and bets of the hand, which the winner takes."
        ), 23),
        _term("Pot odds", pgettext("term", "Pot odds"), _(
            "The pot set against the price of a call. Calling 20 to win 100 is 5 to 1, and breaks "
            "even if you win one time in six."
        )),
        _term("Qualifier", pgettext("term", "Qualifier"), _(
            "The worst low that may win, such as the eight in Stud Hi/Lo. Razz has none."
        ), 1),
        _term("Raise", pgettext("term", "Raise"), _(
            "To match the current bet and add one bet more."
        ), 12),
        _term("Rake", pgettext("term", "Rake"), _(
            "The fee that the house takes from a pot."
        )),
        _term("Range", pgettext("term", "Range"), _(
            "All the hands that a player may hold, given the play so far, each as likely as "
            "that play makes it."
        )),
        _term("Reopen the betting", pgettext("term", "Reopen the betting"), _(
            "To give players who have already acted the right to raise again. Only a full wager "
            "does."
        ), 17),
        _term("River", pgettext("term", "River"), _(
            "Seventh street, the last card."
        ), 6),
        _term("Rough", pgettext("term", "Rough"), _(
            "Said of a low whose other cards are high too. 8-7-6-5-3 is a rough eight."
        )),
        _term("Showdown", pgettext("term", "Showdown"), _(
            "The end of a hand, when the players still in show their cards."
        ), 22),
        _term("Side pot", pgettext("term", "Side pot"), _(
            "The chips bet beyond a player's all-in. That player cannot win them."
        ), 20),
        _term("Small bet", pgettext("term", "Small bet"), _(
            "The size of a bet or raise on third and fourth street: 10 in a 10/20 game."
        ), 12),
        _term("Smooth", pgettext("term", "Smooth"), _(
            "Said of a low whose other cards are very low. 8-4-3-2-A is the smoothest eight."
        )),
        _term("Solution", pgettext("term", "Solution"), _(
            "A way to play a whole range that no opponent can take advantage of. It may mix "
            "two plays with one hand."
        )),
        _term("Split pot", pgettext("term", "Split pot"), _(
            "A pot shared by equal lows. Suits never break the tie."
        ), 23),
        _term("Stack", pgettext("term", "Stack"), _(
            "The chips that a player has left to bet."
        )),
        _term("Steal", pgettext("term", "Steal"), _(
            "To complete with a low door card and a weak hand, hoping that all the others fold."
        )),
        _term("Street", pgettext("term", "Street"), _(
            "A deal and its round of betting, named for how many cards a player then holds: third "
            "to seventh."
        ), 6),
        _term("Stub", pgettext("term", "Stub"), _(
            "The part of the deck that is not yet dealt."
        ), 7),
        _term("Up cards", pgettext("term", "Up cards"), _(
            "The cards dealt face up, for all to see: a player's third to sixth."
        ), 6),
        _term("Value bet", pgettext("term", "Value bet"), _(
            "A bet that hopes to be called by a worse hand."
        )),
        _term("Wheel", pgettext("term", "Wheel"), _(
            "5-4-3-2-A, the best low. Also called the bicycle."
        ), 3),
    )  # fmt: skip
