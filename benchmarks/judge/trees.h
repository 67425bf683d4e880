// What one street hands to the next, and gets back: a number for each holding in each tree.
#pragma once

#include <array>
#include <cstring>

#include "cards.h"
#include "lanes.h"

// A player's weight for one real combination of each holding.
using Range = std::array<float, HOLDINGS>;

// A number for each of a street's betting trees, in blocks of lanes.
template <int TREES>
struct ByTree {
    static constexpr int BLOCKS = (TREES + LANES - 1) / LANES;
    Lanes blocks[BLOCKS]{};

    // The trees that follow one end of the street before, which had COUNT trees.
    template <int COUNT>
    Lanes after(int end) const {
        Lanes lanes{};
        std::memcpy(&lanes, reinterpret_cast<const float*>(blocks) + end * COUNT, 4 * COUNT);
        return lanes;
    }

    template <int COUNT>
    void set_after(int end, Lanes lanes) {
        std::memcpy(reinterpret_cast<float*>(blocks) + end * COUNT, &lanes, 4 * COUNT);
    }
};

// Either the rival's reach or the hero's value, of one real combination of each holding.
// A value is summed over the rival's combinations that share no card with it.
template <int TREES>
using Table = std::array<ByTree<TREES>, HOLDINGS>;
