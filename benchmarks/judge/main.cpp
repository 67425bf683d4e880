// Reads a spot as exact.py writes it, and prints player 0's value with its lower and upper bound.
// CAP, the most bets on a street, is defined on the compiler's command line.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "game.h"

static float read_number() {
    double number;
    if (std::scanf("%lf", &number) != 1) {
        std::fputs("The input ends early.\n", stderr);
        std::exit(1);
    }
    return number;
}

static Spot read_spot() {
    Spot spot;
    for (Cards& board : spot.boards)
        for (int& count : board) count = read_number();
    for (int& count : spot.deck) count = read_number();
    spot.pot = read_number();
    for (Range& range : spot.ranges)
        for (float& weight : range) weight = read_number();
    spot.first_on_ties = read_number();
    return spot;
}

static std::vector<ByPlay> read_chances() {
    std::vector<ByPlay> chances(HOLDINGS);
    for (int play = 0; play < PLAYS; ++play)
        for (ByPlay& of_holding : chances) of_holding[play] = Lanes{} + read_number();
    return chances;
}

int main() {
    const int rounds = read_number();
    const Spot spot = read_spot();
    Game game(spot);
    if (const int fixed_player = read_number(); fixed_player >= 0)
        game.fix_fifth_street(fixed_player, read_chances());

    game.learn(rounds);

    const double value = game.value({0, Task::follow_average});
    const double lower = spot.pot - game.value({1, Task::respond_best});
    const double upper = game.value({0, Task::respond_best});
    std::printf("%.7f %.7f %.7f\n", value, lower, upper);
}
