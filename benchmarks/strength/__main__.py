"""How well the expert plays. Wins are in big bets in 100 hands, with their standard error.

It takes hours, and resumes. Name some parts to run only those.
"""

import sys

from benchmarks.strength import contests, fifth_street, timing

PARTS = {
    "time": timing.report,
    "fifth-street": fifth_street.report,
    "best-response": contests.against_a_best_response,
    "former": contests.against_the_former_expert,
    "weak-bots": contests.against_weak_bots,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
