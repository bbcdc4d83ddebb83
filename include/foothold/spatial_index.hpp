#pragma once
#include <cstddef>
#include <foothold/plane.hpp>
#include <vector>

namespace foothold {

/// Finds numbered things near a place, by a grid of buckets. What lies outside the world goes in the buckets
/// at its edge.
class SpatialIndex {
public:
    /// For a world from 0,0 to `size`, with a bucket for every one to four of the things expected.
    SpatialIndex(Vec2 size, std::size_t expected) : world_{{}, {std::max(size.x, 0), std::max(size.y, 0)}} {
        while (index_of(cell_of(world_.high)) > expected) ++shift_;
        buckets_.resize(index_of(cell_of(world_.high)) + 1);
    }

    void add(std::uint32_t id, const Bounds& bounds) {
        any_bucket(bounds, [&](std::size_t bucket) {
            buckets_[bucket].push_back(id);
            return false;
        });
    }
    /// `bounds` is as it was added.
    void remove(std::uint32_t id, const Bounds& bounds) {
        any_bucket(bounds, [&](std::size_t bucket) {
            std::erase(buckets_[bucket], id);
            return false;
        });
    }

    /// Whether `test(id)` holds for a thing in the buckets that `bounds` overlaps. It may be asked of things
    /// that are only near, and more than once of a thing that is more than a point.
    template <class Test>
    bool any_near(const Bounds& bounds, Test test) const {
        return any_bucket(bounds, [&](std::size_t bucket) {
            return std::any_of(buckets_[bucket].begin(), buckets_[bucket].end(), test);
        });
    }
    template <class Visit>
    void for_each_near(const Bounds& bounds, Visit visit) const {
        any_near(bounds, [&](std::uint32_t id) {
            visit(id);
            return false;
        });
    }

private:
    [[nodiscard]] Vec2 cell_of(Vec2 place) const {
        const Vec2 inside = world_.clamped(place);
        return {inside.x >> shift_, inside.y >> shift_};
    }
    [[nodiscard]] std::size_t index_of(Vec2 cell) const {
        return static_cast<std::size_t>(cell.y) * ((world_.high.x >> shift_) + 1) + cell.x;
    }

    template <class Test>
    bool any_bucket(const Bounds& bounds, Test test) const {
        const Vec2 first = cell_of(bounds.low);
        const Vec2 last = cell_of(bounds.high);
        for (std::int32_t y = first.y; y <= last.y; ++y) {
            for (std::int32_t x = first.x; x <= last.x; ++x) {
                if (test(index_of({x, y}))) return true;
            }
        }
        return false;
    }

    Bounds world_;
    int shift_ = 0;  ///< A bucket's side is 2 to this power.
    std::vector<std::vector<std::uint32_t>> buckets_;
};

}  // namespace foothold
