// One street's betting for one holding: its plays, their values and their regrets.
//
// A pass over the game finds the values of one player, the hero, against the other, the rival.
// Whoever acts first, each player has exactly one turn facing each number of bets, 0 to CAP.
// A value is the share of the pot less the bets still to be paid, so a fold is worth nothing.
#pragma once

#include <array>

#include "lanes.h"

constexpr int PLAYS = 3 * CAP + 1;
constexpr int fold_at(int bets) { return 3 * bets - 1; }
constexpr int call_at(int bets) { return 3 * bets; }
constexpr int raise_at(int bets) { return 3 * bets + 1; }
constexpr int first_play(int bets) { return bets == 0 ? call_at(bets) : fold_at(bets); }
constexpr int last_play(int bets) { return bets == CAP ? call_at(bets) : raise_at(bets); }

// The ends of the betting without a fold. End 0 is two checks.
constexpr int ENDS = 2 * CAP + 1;
constexpr int hero_calls(int bets) { return bets == 0 ? 0 : 2 * bets - 1; }
constexpr int rival_calls(int bets) { return 2 * bets; }
constexpr int added_to_pot(int end) { return (end + 1) / 2 * 2; }

// Numbers an end as player 0 does, so that it leads to the same tree whoever is the hero.
constexpr int shared_end(int end, int hero) {
    return hero == 0 || end == 0 ? end : end % 2 ? end + 1 : end - 1;
}

using ByPlay = std::array<Lanes, PLAYS>;
using ByEnd = std::array<Lanes, ENDS>;

enum class Task { learn, follow_average, respond_best };

struct Pass {
    int hero;
    Task task;
    float keep_positive = 0, keep_negative = 0;  // of the hero's old regrets
    float average_weight = 0;                    // of the rival's present play
    int rival() const { return 1 - hero; }
};

// Makes the plays equally likely where none has any weight.
constexpr float LEAST_WEIGHT = 1e-25f;

// The chance of making each play and the player's own plays before it, times `reach`.
inline ByPlay plan_of(const ByPlay& weights, Lanes reach, bool acts_first) {
    ByPlay plan;
#pragma GCC unroll 8
    for (int bets = 0; bets <= CAP; ++bets) {
        Lanes total{};
        for (int play = first_play(bets); play <= last_play(bets); ++play)
            total += plan[play] = positive_part(weights[play]) + LEAST_WEIGHT;
        const Lanes arriving = bets >= 2                 ? plan[raise_at(bets - 2)]
                               : bets == 1 && acts_first ? plan[call_at(0)]
                                                         : reach;
        const Lanes scale = arriving / total;
        for (int play = first_play(bets); play <= last_play(bets); ++play) plan[play] *= scale;
    }
    return plan;
}

// The rival's plan in this pass, which is also added to their average.
inline ByPlay rival_plan(const Pass& pass, const ByPlay& regrets, ByPlay& average, Lanes reach,
                         bool acts_first) {
    const ByPlay plan = plan_of(pass.task == Task::learn ? regrets : average, reach, acts_first);
    if (pass.average_weight > 0)
        for (int play = 0; play < PLAYS; ++play) average[play] += pass.average_weight * plan[play];
    return plan;
}

// How much of the rival's plan goes on to an end.
inline Lanes reaching(const ByPlay& plan, int end) {
    return end % 2 ? plan[raise_at(end / 2)] : plan[call_at(end / 2)];
}

// What the hero's play towards an end gains at once: the pots that the rival folds, less its cost.
inline Lanes gained_at_once(const ByPlay& plan, int end, Lanes pot) {
    if (end == 0) return Lanes{};
    if (end % 2) return -reaching(plan, end);
    const int bets = end / 2;
    Lanes facing{};
    for (int play = first_play(bets); play <= last_play(bets); ++play) facing += plan[play];
    const float cost = bets == 1 ? 1 : 2;
    return (pot + float(2 * bets - 1)) * plan[fold_at(bets)] - cost * facing;
}

// The hero's value of the street. `towards` holds the value of the play towards each end,
// short of the hero's later turns on the street.
inline Lanes hero_value(const Pass& pass, ByPlay& regrets, const ByPlay& average,
                        const ByEnd& towards, bool acts_first) {
    const ByPlay& weights = pass.task == Task::learn ? regrets : average;
    Lanes turn[CAP + 1];
#pragma GCC unroll 8
    for (int bets = CAP; bets >= 0; --bets) {
        ByPlay values;
        if (bets > 0) values[fold_at(bets)] = Lanes{};
        values[call_at(bets)] = towards[hero_calls(bets)];
        if (bets == 0 && acts_first) values[call_at(bets)] += turn[1];
        if (bets < CAP) values[raise_at(bets)] = towards[rival_calls(bets + 1)];
        if (bets + 2 <= CAP) values[raise_at(bets)] += turn[bets + 2];

        if (pass.task == Task::respond_best) {
            turn[bets] = values[first_play(bets)];
            for (int play = first_play(bets) + 1; play <= last_play(bets); ++play)
                turn[bets] = larger(turn[bets], values[play]);
            continue;
        }
        Lanes total{}, sum{};
        for (int play = first_play(bets); play <= last_play(bets); ++play) {
            const Lanes weight = positive_part(weights[play]) + LEAST_WEIGHT;
            total += weight;
            sum += weight * values[play];
        }
        turn[bets] = sum / total;
        if (pass.task != Task::learn) continue;
        for (int play = first_play(bets); play <= last_play(bets); ++play) {
            const Lanes positive = positive_part(regrets[play]);
            regrets[play] = pass.keep_positive * positive +
                            pass.keep_negative * (regrets[play] - positive) +
                            (values[play] - turn[bets]);
        }
    }
    return acts_first ? turn[0] : turn[0] + turn[1];
}
