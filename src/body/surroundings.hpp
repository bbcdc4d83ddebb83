#pragma once
#include <algorithm>
#include <array>
#include <foothold/body.hpp>
#include <span>
#include <vector>

#include "level/terrain.hpp"
#include "level/track.hpp"

namespace foothold {

/// The terrain, with the platforms near a body where they are at the end of one tick. A Collider can move
/// through it.
class Surroundings {
public:
    struct Near {
        Track::Stride stride;
        Materials materials;  ///< solid, or the flag of a top.
        int id;
    };

    /// Nothing outside `reach` may be asked about.
    Surroundings(const Terrain& terrain, const Tracks& tracks, const Rect& reach, Tick tick)
        : terrain_(terrain) {
        tracks.for_each_near(reach, [&](int id) {
            const Track::Stride stride = tracks[id].during(tick);
            if (stride.to.overlaps(reach)) add({stride, surface_of(tracks[id].materials()), id});
        });
    }

    /// By id.
    [[nodiscard]] std::span<const Near> platforms() const {
        return many_.empty() ? std::span<const Near>(few_.data(), count_) : many_;
    }

    /// Makes a platform no obstacle.
    void leave_out(int id) { std::ranges::find(stored(), stored() + count_, id, &Near::id)->materials = 0; }

    [[nodiscard]] Materials in(const Rect& rect) const { return terrain_.in(rect) | platforms_in(rect); }
    [[nodiscard]] Materials floor(int left, int right, int y) const {
        return terrain_.floor(left, right, y) | platforms_in({left, y, right, y + 1});
    }
    [[nodiscard]] int cell_height() const { return terrain_.cell_height(); }
    [[nodiscard]] int row_of(int y) const { return terrain_.row_of(y); }

    [[nodiscard]] Materials platforms_in(const Rect& rect) const {
        Materials found = 0;
        for (const Near& near : platforms()) {
            const Rect& at = near.stride.to;
            if (at.overlaps(rect) && (near.materials == material::solid || at.top >= rect.top))
                found |= near.materials | material::partial;
        }
        return found;
    }

private:
    static Materials surface_of(Materials materials) {
        return (materials & material::solid) != 0 ? material::solid : top_flags_of(materials);
    }

    Near* stored() { return many_.empty() ? few_.data() : many_.data(); }

    void add(const Near& near) {
        if (count_ == few_.size()) many_.assign(few_.begin(), few_.end());
        if (count_ >= few_.size()) many_.push_back(near);
        Near* const all = stored();
        std::size_t place = count_++;
        for (; place > 0 && all[place - 1].id > near.id; --place) all[place] = all[place - 1];
        all[place] = near;
    }

    const Terrain& terrain_;
    std::size_t count_ = 0;
    std::array<Near, 4> few_{};
    std::vector<Near> many_;  ///< Holds them all once `few_` cannot, so that a step seldom allocates.
};

}  // namespace foothold
