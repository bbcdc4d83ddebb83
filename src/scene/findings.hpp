#pragma once
#include <foothold/kit/platform_picture.hpp>

#include "scene/callouts.hpp"
#include "scene/reached_ground.hpp"

namespace foothold::scene {

/// A report's findings, as marks on panels and labels over them. All three arguments must outlive it.
class Findings {
public:
    Findings(const Level& level, const BodySpec& body, const Report& report);

    [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
    /// With the moving platforms where they are at `tick`.
    [[nodiscard]] Layer draw(const View& view, Tick tick = 0) const;

    /// In the level's pixels, the most telling first.
    [[nodiscard]] std::vector<Callout> callouts() const;
    /// What deserves a close-up: the first callout of each kind, then the ends of the course.
    [[nodiscard]] std::vector<Callout> highlights() const;
    /// What a label should not hide, in the level's pixels.
    [[nodiscard]] std::vector<Box> obstacles() const;

private:
    [[nodiscard]] Box body_at(Point feet) const;
    /// The part of the route from the tightest jump's take-off to its landing.
    [[nodiscard]] std::span<const Pose> tightest_flight() const;

    const Level& level_;
    const BodySpec& body_;
    const Report& report_;
    std::shared_ptr<const Terrain> terrain_;
    ReachedGround ground_;
    ReachedGround trapped_;
};

}  // namespace foothold::scene
