// Holdings of three cards, and sums over those that share no card with a given one.
#pragma once

#include <algorithm>
#include <vector>

#include "betting.h"
#include "trees.h"

// Which of the three came last changes no value of seventh street, so merging them loses nothing.
struct Triple {
    int low;
    int ranks[3];
    int without[3];  // the holding that is left without each card
    int ranks_key;   // the same for the same three ranks
    float ways;      // its real combinations
    float per_card[3], per_holding[3];  // one over the combinations of ranks[i], and of without[i]
    float draws[3];                     // the cards that make it from without[i], counted once
};

constexpr int TRIPLE_KEYS = HOLDINGS * RANKS;

// The triples that a range can draw to, from the worst low to the best.
inline std::vector<Triple> triples_of(const Range& range, const Cards& board, const Cards& deck) {
    std::vector<Triple> triples;
    for (const auto [a, b] : HOLDING)
        for (int c = b; c < RANKS; ++c) {
            Triple triple{0, {a, b, c},
                          {holding_index(b, c), holding_index(a, c), holding_index(a, b)}};
            triple.ranks_key = holding_index(a, b) * RANKS + c;
            triple.ways = combinations(deck, {a, b}) * left_beside(deck, {a, b}, c) /
                          (1 + (a == c) + (b == c));
            if (triple.ways <= 0) continue;
            Cards cards = board;
            bool in_range = false;
            for (int i = 0; i < 3; ++i) {
                const int rank = triple.ranks[i];
                const Holding rest = HOLDING[triple.without[i]];
                const bool repeated = i > 0 && rank == triple.ranks[i - 1];
                ++cards[rank];
                in_range |= range[triple.without[i]] > 0;
                triple.per_card[i] = 1.0f / deck[rank];
                triple.per_holding[i] = 1.0f / combinations(deck, rest);
                triple.draws[i] = repeated ? 0 : left_beside(deck, rest, rank);
            }
            triple.low = low_of(cards);
            if (in_range) triples.push_back(triple);
        }
    std::sort(triples.begin(), triples.end(),
              [](const Triple& a, const Triple& b) { return a.low > b.low; });
    return triples;
}

// Amounts of the rival's triples, summed by the cards in them for inclusion and exclusion.
class TripleSums {
  public:
    // Quicker than `add`, but `sum_up` must follow the last of these.
    void start_with(const Triple& triple, const ByEnd& amounts) {
        for (int holding : triple.without) add_to(by_holding[holding], amounts);
    }

    void sum_up() {
        for (int holding = 0; holding < HOLDINGS; ++holding)
            for (int end = 0; end < ENDS; ++end) {
                const Lanes amount = by_holding[holding][end];
                by_rank[HOLDING[holding].low][end] += amount * 0.5f;
                by_rank[HOLDING[holding].high][end] += amount * 0.5f;
                total[end] += amount * (1.0f / 3);
            }
    }

    void add(const Triple& triple, const ByEnd& amounts) {
        start_with(triple, amounts);
        for (int rank : triple.ranks) add_to(by_rank[rank], amounts);
        add_to(total, amounts);
    }

    // The sum over what shares no card with the triple, plus the very same three cards.
    ByEnd beside(const Triple& triple) const {
        ByEnd sums = total;
#pragma GCC unroll 3
        for (int i = 0; i < 3; ++i)
#pragma GCC unroll 16
            for (int end = 0; end < ENDS; ++end)
                sums[end] += triple.per_holding[i] * by_holding[triple.without[i]][end] -
                             triple.per_card[i] * by_rank[triple.ranks[i]][end];
        return sums;
    }

  private:
    static void add_to(ByEnd& sums, const ByEnd& amounts) {
#pragma GCC unroll 16
        for (int end = 0; end < ENDS; ++end) sums[end] += amounts[end];
    }

    ByEnd total{}, by_rank[RANKS]{}, by_holding[HOLDINGS]{};
};
