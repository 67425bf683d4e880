"""The cards, and what they can make."""

from razz_trainer.activities.reference.glossary.term import Term
from razz_trainer.text.language import _, pgettext


def terms() -> tuple[Term, ...]:
    return (
        Term("Deck", pgettext("term", "Deck"), _(
            "The 52 cards of the game: 13 ranks in each of four suits. No two cards are the same."
        ), pgettext("forms", "deck(|s)"), rule=5),
        Term("Rank", pgettext("term", "Rank"), _(
            "The number or letter on a card. From low to high: ace (A), 2 to 10, jack (J), queen "
            "(Q) and king (K). In Razz, lower is better."
        ), pgettext(
            "forms",
            "rank(|s), !boards rank, !rank (them|the|these|as|just|boards|lows)",
        ), rule=1, cards="Ac2d3h4s5c6d7h8s9cTdJhQsKc"),
        Term("Suit", pgettext("term", "Suit"), _(
            "The sign on a card: spades ♠, hearts ♥, diamonds ♦ or clubs ♣. A suit never makes a "
            "hand better. It only breaks a few ties, such as for the bring-in, where spades are "
            "highest and clubs lowest."
        ), pgettext(
            "forms",
            "suit(|s), spade(|s), heart(|s), diamond(|s), club(|s), !by heart",
        ), rule=8, cards="7s 7h 7d 7c"),
        Term("Ace", pgettext("term", "Ace"), _(
            "The card marked A. In Razz it counts as a one, so it is the lowest card, and the "
            "best."
        ), pgettext("forms", "ace(|s)"), rule=1, cards="As", common=True),
        Term("Deuce", pgettext("term", "Deuce"), _(
            "A two: the next lowest card after the ace."
        ), pgettext("forms", "deuce(|s)"), cards="2h"),
        Term("Jack, queen and king", pgettext("term", "Jack, queen and king"), _(
            "The three cards above the 10: the jack (J), then the queen (Q), then the king (K). "
            "The king is the highest card, and so the worst in Razz."
        ), pgettext(
            "forms",
            "jack(|s), queen(|s), king(|s), (face|picture) card(|s)",
        ), cards="JcQdKs", common=True),
        Term("Hand", pgettext("term", "Hand"), _(
            "One game, from the antes until someone takes the pot. A player's cards are also "
            "called their hand."
        ), pgettext("forms", "hand(|s), !hand(|s) (in it|it in), !hands out"), common=True),
        Term("Low", pgettext("term", "Low"), _(
            "A player's best five cards, named from the top: 8-6-4-2-A is an eight-six low."
        ), pgettext(
            "forms",
            "low(|s), !low (card|cards|door|up|down|board|boards|one|ones|rank|ranks|pair|pairs|en"
            "ough|ante|catch|under|number|numbers), !(is|are|very|as|so|too|catch|catches|caught|l"
            "ook|looks|always|from|how|both|means|ace|be) low, !low to high, !high to low",
        ), rule=1, cards="8s6d4c2hAs"),
        Term("Wheel", pgettext("term", "Wheel"), _(
            "5-4-3-2-A, the best low. Also called the bicycle."
        ), pgettext("forms", "wheel(|s), bicycle"), rule=3, cards="5d4s3h2cAd"),
        Term("Pair", pgettext("term", "Pair"), _(
            "Two cards of the same rank. In Razz a pair is bad: any five cards with no pair beat "
            "any five with one."
        ), pgettext("forms", "pair(|s|ed|ing)"), rule=2, cards="4s4h"),
        Term("Two pair", pgettext("term", "Two pair"), _(
            "Two cards of one rank and two of another. It is worse than one pair."
        ), pgettext("forms", "two pair(|s)"), rule=2, cards="6c6d 3s3h"),
        Term("Three of a kind", pgettext("term", "Three of a kind"), _(
            "Three cards of the same rank. It is worse than two pair."
        ), pgettext("forms", "three of a kind, trips"), rule=2, cards="5s5h5c"),
        Term("Full house", pgettext("term", "Full house"), _(
            "Three cards of one rank and two of another. Only four of a kind is worse."
        ), pgettext("forms", "full house(|s)"), rule=2, cards="9s9h9d 2c2h"),
        Term("Four of a kind", pgettext("term", "Four of a kind"), _(
            "All four cards of one rank. It is the worst kind of hand in Razz."
        ), pgettext("forms", "four of a kind, quads"), rule=2, cards="8s8h8d8c"),
        Term("Straight", pgettext("term", "Straight"), _(
            "Five ranks in a row. Other poker games count it, but Razz does not: 7-6-5-4-3 is "
            "simply a seven low."
        ), pgettext(
            "forms",
            "straight(|s), !straight (to|away|on|from|after|into)",
        ), rule=1, cards="7h6s5d4c3h"),
        Term("Flush", pgettext("term", "Flush"), _(
            "Five cards of one suit. Other poker games count it, but in Razz it neither helps nor "
            "hurts."
        ), pgettext("forms", "flush(|es)"), rule=1, cards="8h6h4h3hAh"),
        Term("Smooth", pgettext("term", "Smooth"), _(
            "Said of a low whose other cards are very low. 8-4-3-2-A is the smoothest eight."
        ), pgettext("forms", "smooth(|er|est)"), cards="8c4d3s2hAc"),
        Term("Rough", pgettext("term", "Rough"), _(
            "Said of a low whose other cards are high too. 8-7-6-5-3 is a rough eight."
        ), pgettext(
            "forms",
            "rough(|er|est), !rough (guide|figure|estimate|estimates|count|idea)",
        ), cards="8c7d6s5h3c"),
        Term("Made hand", pgettext("term", "Made hand"), _(
            "Five cards that already form a low with no pair."
        ), pgettext(
            "forms",
            "made (hand|hands|low|lows|six|seven|eight|nine|ten)",
        ), cards="9d7s5h3c2d"),
        Term("Draw", pgettext("term", "Draw"), _(
            "A hand that still needs a card or more to become a good low, such as 7-4-2-A with a "
            "king."
        ), pgettext("forms", "draw(|s), !to draw, !draws a, !no draws"), cards="7s4d2cAh Kd"),
        Term("Brick", pgettext("term", "Brick"), _(
            "A card that does not help: a high card, or one that pairs you."
        ), pgettext("forms", "brick(|s|ed)")),
        Term("Qualifier", pgettext("term", "Qualifier"), _(
            "The worst low that may win, such as the eight in Stud Hi/Lo. Razz has none."
        ), pgettext("forms", "qualif(ier|iers|y|ies)"), rule=1),
        Term("Razz", pgettext("term", "Razz"), _(
            "The poker game in which the lowest hand wins. Each player gets up to seven cards, and "
            "plays the best five."
        ), pgettext("forms", "razz, !razz trainer"), rule=1, common=True),
        Term("Stud", pgettext("term", "Stud"), _(
            "The family of poker games in which each player has cards of their own, some face up "
            "and some face down. In plain Stud the highest hand wins."
        ), pgettext("forms", "stud, seven-card stud")),
        Term("Deuce-to-seven", pgettext("term", "Deuce-to-seven"), _(
            "Another way to rank lows, in which the ace is high, and straights and flushes count "
            "against you. Razz does not use it."
        ), pgettext("forms", "deuce-to-seven")),
    )  # fmt: skip
