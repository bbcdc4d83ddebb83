#pragma once
#include <foothold/spatial_index.hpp>
#include <span>

namespace foothold {

/// How much of a rectangle has a clear line to a place.
enum class Sight : std::uint8_t { none, unsure, whole };

/// Lines of sight among walls, which must outlive it.
class Walls {
public:
    Walls(Vec2 size, std::span<const Segment> walls);

    [[nodiscard]] bool is_clear(Vec2 from, Vec2 to) const;
    /// `none` and `whole` are certain, for every point of the rectangle.
    [[nodiscard]] Sight sight(const Bounds& from, Vec2 to) const;

private:
    std::span<const Segment> walls_;
    std::vector<Bounds> bounds_;
    SpatialIndex index_;
};

}  // namespace foothold
