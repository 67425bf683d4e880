"""The rooms whose hands are read. A new one is its own file, and one entry here."""

from razz_trainer.history.formats import fulltilt, kingsclub, merge, pokerstars, winamax

ROOMS = (pokerstars.ROOM, fulltilt.ROOM, winamax.ROOM, kingsclub.ROOM, merge.ROOM)

# Rooms that are not read, by the start of a hand, so that a refusal can name them.
UNREAD_ROOMS = {
    "888poker": r"\*+ (?:888|Pacific|Cassava).*Hand History|#Game No ?: ?\d",
    "partypoker": r"\*+ Hand History for Game",
    "GGPoker": r"Poker Hand #\w+:",
    "iPoker": r"GAME #\d+:? .*(?:Hold'?em|Omaha|Stud|Razz)|(?:<\?xml.*>)?<session sessioncode",
    "Ignition/Bovada": r"(?:Ignition|Bovada|Bodog)\S* Hand #",
    "Winning Poker Network": r"(?:Game )?Hand #\d+ - .+ - \d{4}/|Game started at: ",
    "Absolute Poker": r"Stage #\w+:",
    "Ongame": r"\*+ History for hand",
    "Unibet": r"Unibet Hand #",
    "CoinPoker": r"CoinPoker Hand #",
    "PokerBros": r"PokerBros Hand #",
    "Betfair": r"\*+ Betfair Poker",
}
