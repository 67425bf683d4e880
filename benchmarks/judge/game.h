// The three streets joined by the deal of sixth street, and the rounds of CFR over them.
#pragma once

#include <cmath>
#include <utility>
#include <vector>

#include "early_street.h"
#include "seventh_street.h"

struct Spot {
    std::array<Cards, 2> boards;
    Cards deck;  // every card that is not in sight, the players' own included
    float pot;
    std::array<Range, 2> ranges;
    int first_on_ties;
};

class Game {
  public:
    explicit Game(const Spot& spot)
        : spot(spot), fifth(spot.deck, spot.ranges, 0, {{Lanes{} + spot.pot}}) {
        for (int rank0 = 0; rank0 < RANKS; ++rank0)
            for (int rank1 = 0; rank1 < RANKS; ++rank1) add_deal(rank0, rank1);
    }

    void fix_fifth_street(int player, const std::vector<ByPlay>& chances) {
        fifth.fix(player, chances);
    }

    // Discounted CFR (Brown and Sandholm, 2019), with the players taking turns.
    void learn(int rounds) {
        for (int round = 1; round <= rounds; ++round) {
            const float age = std::pow(round - 1, 1.5);
            const float weight = std::pow(double(round) / rounds, 4);
            // Early rounds count for too little to be worth their traffic in memory.
            const float average_weight = weight < 0.01f ? 0 : weight;
            for (int hero : {0, 1})
                value({hero, Task::learn, age / (age + 1), 0.5f, average_weight});
        }
    }

    // The hero's share of the pot less further bets.
    double value(const Pass& pass) {
        Table<1> reach;
        for (int holding = 0; holding < HOLDINGS; ++holding)
            reach[holding].blocks[0][0] = spot.ranges[pass.rival()][holding];
        const Table<1> values = fifth.values(
            pass, reach, [&](const Table<ENDS>& next) { return over_deals(pass, next); });

        double sum = 0, pairs = 0;
        for (int holding : fifth.holdings_of(pass.hero)) {
            const double weight =
                spot.ranges[pass.hero][holding] * combinations(spot.deck, HOLDING[holding]);
            Cards rest = spot.deck;
            --rest[HOLDING[holding].low], --rest[HOLDING[holding].high];
            sum += weight * values[holding].blocks[0][0];
            for (int other : fifth.holdings_of(pass.rival()))
                pairs += weight * spot.ranges[pass.rival()][other] *
                         combinations(rest, HOLDING[other]);
        }
        return sum / pairs;
    }

  private:
    struct Deal {
        int rank0, rank1;
        EarlyStreet<ENDS> sixth;
        SeventhStreet seventh;
    };

    void add_deal(int rank0, int rank1) {
        Cards deck = spot.deck;
        if (--deck[rank0] < 0 || --deck[rank1] < 0) return;
        std::array<Cards, 2> boards = spot.boards;
        ++boards[0][rank0], ++boards[1][rank1];
        const int low0 = low_of(boards[0]), low1 = low_of(boards[1]);
        const int first = low0 == low1 ? spot.first_on_ties : low1 < low0;
        EarlyStreet<ENDS> sixth(deck, spot.ranges, first, fifth.next_pots());
        SeventhStreet seventh(deck, boards, spot.ranges, first, sixth.next_pots());
        deals.push_back({rank0, rank1, std::move(sixth), std::move(seventh)});
    }

    Table<ENDS> over_deals(const Pass& pass, const Table<ENDS>& reach) {
        const int stub = size_of(spot.deck) - 4;
        Table<ENDS> result;
        for (Deal& deal : deals) {
            const Table<ENDS> values =
                deal.sixth.values(pass, reach, [&](const Table<SeventhStreet::TREES>& next) {
                    return deal.seventh.values(pass, next);
                });
            for (int holding : deal.sixth.holdings_of(pass.hero)) {
                const float ways = left_beside(spot.deck, HOLDING[holding], deal.rank0) *
                                   (left_beside(spot.deck, HOLDING[holding], deal.rank1) -
                                    (deal.rank0 == deal.rank1));
                result[holding].blocks[0] += ways / (stub * (stub - 1)) * values[holding].blocks[0];
            }
        }
        return result;
    }

    Spot spot;
    EarlyStreet<1> fifth;
    std::vector<Deal> deals;
};
