// Fifth or sixth street, on which a player holds two cards and the betting leads to more cards.
#pragma once

#include <vector>

#include "betting.h"
#include "trees.h"

template <int TREES>
class EarlyStreet {
    static_assert(TREES <= LANES);

  public:
    static constexpr int NEXT_TREES = TREES * ENDS;

    EarlyStreet(const Cards& deck, const std::array<Range, 2>& ranges, int first,
                const ByTree<TREES>& pots)
        : deck(deck), first(first), pot(pots.blocks[0]) {
        for (int player : {0, 1}) {
            for (int holding = 0; holding < HOLDINGS; ++holding)
                if (ranges[player][holding] > 0 && combinations(deck, HOLDING[holding]) > 0)
                    held[player].push_back(holding);
            regrets[player].resize(HOLDINGS);
            average[player].resize(HOLDINGS);
        }
    }

    const std::vector<int>& holdings_of(int player) const { return held[player]; }

    ByTree<NEXT_TREES> next_pots() const {
        ByTree<NEXT_TREES> pots;
        for (int end = 0; end < ENDS; ++end)
            pots.template set_after<TREES>(end, pot + float(added_to_pot(end)));
        return pots;
    }

    void fix(int player, const std::vector<ByPlay>& chances) {
        fixed_player = player;
        average[player] = chances;
    }

    // `later` turns the rival's reach on the next street into the hero's values there.
    template <class Later>
    Table<TREES> values(const Pass& pass, const Table<TREES>& reach, Later later) {
        const int hero = pass.hero, rival = pass.rival();
        const Pass as_fixed{hero, Task::follow_average};

        Table<NEXT_TREES> next_reach;
        std::array<ByEnd, HOLDINGS> gained{};
        std::array<ByEnd, RANKS> gained_with_card{};
        ByEnd gained_in_all{};
        for (int holding : held[rival]) {
            const ByPlay plan =
                rival_plan(rival == fixed_player ? as_fixed : pass, regrets[rival][holding],
                           average[rival][holding], reach[holding].blocks[0], rival == first);
            const auto [low, high] = HOLDING[holding];
            const float ways = combinations(deck, HOLDING[holding]);
            for (int end = 0; end < ENDS; ++end) {
                next_reach[holding].template set_after<TREES>(shared_end(end, hero),
                                                              reaching(plan, end));
                const Lanes gain = gained[holding][end] = gained_at_once(plan, end, pot);
                gained_in_all[end] += ways * gain;
                gained_with_card[low][end] += ways / deck[low] * gain;
                gained_with_card[high][end] += ways / deck[high] * gain;
            }
        }

        const Table<NEXT_TREES> next_values = later(next_reach);

        Table<TREES> result;
        for (int holding : held[hero]) {
            const auto [low, high] = HOLDING[holding];
            ByEnd towards;
            for (int end = 0; end < ENDS; ++end)
                towards[end] = gained_in_all[end] - gained_with_card[low][end] -
                               gained_with_card[high][end] + gained[holding][end] +
                               next_values[holding].template after<TREES>(shared_end(end, hero));
            result[holding].blocks[0] =
                hero_value(hero == fixed_player ? as_fixed : pass, regrets[hero][holding],
                           average[hero][holding], towards, hero == first);
        }
        return result;
    }

  private:
    Cards deck;
    int first;
    Lanes pot;
    int fixed_player = -1;
    std::vector<int> held[2];
    std::vector<ByPlay> regrets[2], average[2];
};
