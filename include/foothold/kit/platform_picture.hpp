#pragma once
#include <foothold/check.hpp>
#include <foothold/kit/scene.hpp>
#include <foothold/nav.hpp>
#include <memory>

/// Drawing a platform level, its findings and its agents.
namespace foothold::scene {

class Findings;

/// A level, with what a check found in it. A view costs by its pixels and the findings, not by the cells.
class LevelPicture {
public:
    /// All three must outlive it. For the level alone, give a report that has only its start.
    LevelPicture(const Level& level, const BodySpec& body, const Report& report);

    /// With the moving platforms where they are at `tick`.
    [[nodiscard]] Layer draw(const View& view, Tick tick) const;
    /// For the chief findings that are in view.
    [[nodiscard]] Figures labels(const View& view) const;
    /// The text of every label, in view or not.
    [[nodiscard]] std::vector<std::string> captions() const;

private:
    std::shared_ptr<const Findings> findings_;
};

[[nodiscard]] Colour colour_of(Verdict verdict);

/// The view, moved as little as keeps `subject` in its middle fifth and itself inside the level.
[[nodiscard]] View following(View view, Point subject, const Level& level);

/// A navigator's debug drawing of what is in a view.
[[nodiscard]] Figures debug_figures(const Navigator& navigator, const View& view, DrawOptions options = {});

}  // namespace foothold::scene
