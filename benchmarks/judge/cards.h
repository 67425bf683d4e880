// Ranks (the ace is 0), holdings of two cards, and the order of lows.
#pragma once

#include <array>

constexpr int RANKS = 13;
constexpr int HOLDINGS = 91;

// How many cards there are of each rank.
using Cards = std::array<int, RANKS>;

struct Holding {
    int low, high;
};

constexpr int holding_index(int a, int b) {
    const int low = a < b ? a : b, high = a < b ? b : a;
    return low * RANKS - low * (low + 1) / 2 + high;
}

constexpr std::array<Holding, HOLDINGS> HOLDING = [] {
    std::array<Holding, HOLDINGS> all{};
    for (int low = 0; low < RANKS; ++low)
        for (int high = low; high < RANKS; ++high) all[holding_index(low, high)] = {low, high};
    return all;
}();

inline int size_of(const Cards& cards) {
    int size = 0;
    for (int count : cards) size += count;
    return size;
}

// The ways to take a holding from the deck in real cards.
inline int combinations(const Cards& deck, Holding holding) {
    const int lows = deck[holding.low];
    return holding.low == holding.high ? lows * (lows - 1) / 2 : lows * deck[holding.high];
}

// The cards of a rank left in the deck once a holding is out of it.
inline int left_beside(const Cards& deck, Holding holding, int rank) {
    return deck[rank] - (holding.low == rank) - (holding.high == rank);
}

// Orders the best five cards, or a board, among others of as many cards. Lower is better.
inline int low_of(const Cards& cards) {
    Cards best{};
    int taken = 0;
    for (int copy = 1; copy <= 4; ++copy)
        for (int rank = 0; rank < RANKS && taken < 5; ++rank)
            if (cards[rank] >= copy) ++best[rank], ++taken;

    int shape = 0, ranks = 0;
    for (int group = 4; group >= 1; --group)
        for (int rank = RANKS - 1; rank >= 0; --rank)
            if (best[rank] == group) shape += group * (group - 1), ranks = ranks * RANKS + rank;
    return shape << 20 | ranks;
}
