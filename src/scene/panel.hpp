#pragma once
#include <foothold/controller.hpp>
#include <foothold/level.hpp>
#include <memory>
#include <span>

#include <foothold/kit/scene.hpp>
#include "scene/marks.hpp"

namespace foothold::scene {

/// One view of a level. Things are added in the level's own pixels, and those out of sight are dropped.
class Panel {
public:
    /// `level` must outlive the panel.
    Panel(const Level& level, std::shared_ptr<const Terrain> terrain, const View& view);

    void add(mark::Draw draw, const Box& box);
    /// The path of the body's middle, broken where it wraps or teleports.
    void add_path(mark::Trace trace, std::span<const Pose> poses);
    void add_line(mark::Trace trace, Point from, Point to);
    /// Pales all that has been added so far.
    void fade();
    /// The goals, the items and what is not modelled.
    void add_course();
    /// The moving platforms with their paths, as they are when a body of that tick rate begins `tick`.
    void add_platforms(Tick tick, int tick_rate);

    [[nodiscard]] Layer layer() && { return std::move(layer_); }

private:
    [[nodiscard]] bool shows(const Box& in_picture) const;

    const Level& level_;
    View view_;
    Layer layer_;
};

}  // namespace foothold::scene
