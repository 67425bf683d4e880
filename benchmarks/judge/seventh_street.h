// Seventh street after one deal of sixth: the private card, the betting and the showdown.
#pragma once

#include <vector>

#include "betting.h"
#include "trees.h"
#include "triples.h"

class SeventhStreet {
  public:
    static constexpr int TREES = ENDS * ENDS;

    SeventhStreet(const Cards& deck, const std::array<Cards, 2>& boards,
                  const std::array<Range, 2>& ranges, int first, const ByTree<TREES>& pots)
        : first(first), pots(pots) {
        const int stub = size_of(deck) - 4;
        chance_of_two_cards = 1.0f / (stub * (stub - 1));
        for (int player : {0, 1}) {
            triples[player] = triples_of(ranges[player], boards[player], deck);
            const int count = triples[player].size();
            regrets[player].resize(BLOCKS * count + FETCH_AHEAD);
            average[player].resize(BLOCKS * count + FETCH_AHEAD);
            place[player].assign(TRIPLE_KEYS, -1);
            for (int i = 0; i < count; ++i) place[player][triples[player][i].ranks_key] = i;
        }
    }

    Table<TREES> values(const Pass& pass, const Table<TREES>& reach) {
        Table<TREES> result;
        for (int block = 0; block < BLOCKS; ++block) {
            TripleSums sums;
            plan_rival(pass, block, reach, sums);
            sweep_hero(pass, block, sums, result);
        }
        return result;
    }

  private:
    static constexpr int BLOCKS = ByTree<TREES>::BLOCKS;
    static constexpr int FETCH_AHEAD = 4;

    static void fetch_ahead(const ByPlay* row) {
        for (const Lanes& lanes : row[FETCH_AHEAD]) __builtin_prefetch(&lanes);
    }

    // Leaves in `sums` what the hero gains if every showdown is lost.
    [[gnu::flatten]] void plan_rival(const Pass pass, int block, const Table<TREES>& reach,
                                     TripleSums& sums) {
        const int rival = pass.rival(), count = triples[rival].size();
        const Lanes pot = pots.blocks[block];
        ByPlay* const its_regrets = &regrets[rival][block * count];
        ByPlay* const its_average = &average[rival][block * count];
        for (int i = 0; i < count; ++i) {
            const Triple& triple = triples[rival][i];
            fetch_ahead(its_regrets + i);
            if (pass.average_weight > 0) fetch_ahead(its_average + i);
            Lanes arriving{};
            for (int holding : triple.without) arriving += reach[holding].blocks[block];
            const ByPlay plan = rival_plan(pass, its_regrets[i], its_average[i],
                                           triple.ways * arriving, rival == first);
            plans[i] = plan;
            ByEnd gains;
#pragma GCC unroll 16
            for (int end = 0; end < ENDS; ++end) gains[end] = gained_at_once(plan, end, pot);
            sums.start_with(triple, gains);
        }
        sums.sum_up();
    }

    // Goes from the hero's worst low to the best, adding to `sums` the pots won on the way.
    [[gnu::flatten]] void sweep_hero(const Pass pass, int block, TripleSums& sums,
                                     Table<TREES>& result) {
        const int hero = pass.hero, count = triples[hero].size();
        const std::vector<Triple>& rivals = triples[pass.rival()];
        const int rival_count = rivals.size();
        const Lanes pot = pots.blocks[block];
        ByPlay* const its_regrets = &regrets[hero][block * count];
        ByPlay* const its_average = &average[hero][block * count];

        const auto showdown = [&](int rival, int end) {
            return (pot + float(added_to_pot(end))) * reaching(plans[rival], end);
        };
        const auto win = [&](int rival, float share) {
            ByEnd won;
#pragma GCC unroll 16
            for (int end = 0; end < ENDS; ++end) won[end] = share * showdown(rival, end);
            sums.add(rivals[rival], won);
        };

        // Rivals before `beaten` are counted in full, and from there to `tied` by half.
        int beaten = 0, tied = 0;
        for (int i = 0; i < count; ++i) {
            const Triple& triple = triples[hero][i];
            fetch_ahead(its_regrets + i);
            for (; beaten < rival_count && rivals[beaten].low > triple.low; ++beaten)
                win(beaten, beaten < tied ? 0.5f : 1.0f);
            tied = std::max(tied, beaten);
            for (; tied < rival_count && rivals[tied].low == triple.low; ++tied) win(tied, 0.5f);

            ByEnd towards = sums.beside(triple);
            if (const int twin = place[pass.rival()][triple.ranks_key]; twin >= 0) {
                const float share = twin < beaten ? 1.0f : twin < tied ? 0.5f : 0.0f;
                const float one_way = 1 / triple.ways;
#pragma GCC unroll 16
                for (int end = 0; end < ENDS; ++end)
                    towards[end] -= one_way * (gained_at_once(plans[twin], end, pot) +
                                               share * showdown(twin, end));
            }
            const Lanes value = chance_of_two_cards * hero_value(pass, its_regrets[i],
                                                                 its_average[i], towards,
                                                                 hero == first);
            for (int card = 0; card < 3; ++card)
                result[triple.without[card]].blocks[block] += triple.draws[card] * value;
        }
    }

    // The rival's plans in the block at hand. Every deal uses this one array, to keep it in cache.
    static inline ByPlay plans[455];

    int first;
    ByTree<TREES> pots;
    float chance_of_two_cards;
    std::vector<Triple> triples[2];
    std::vector<int> place[2];
    std::vector<ByPlay> regrets[2], average[2];
};
