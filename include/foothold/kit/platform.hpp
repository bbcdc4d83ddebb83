#pragma once
#include <filesystem>
#include <foothold/check.hpp>
#include <foothold/kit/input.hpp>
#include <foothold/kit/scene.hpp>
#include <foothold/nav.hpp>
#include <memory>
#include <optional>

/// Reading and drawing the platform levels that check() takes.
namespace foothold::formats {

struct BuiltLevel {
    std::string name;  ///< The file's stem, or the level's identifier in an LDtk project.
    Result<Level> level;
    /// What was taken from obvious names, a line each, such as "layer 'Collision' is solid".
    std::vector<std::string> assumptions;
    /// What nothing explains, a line each, such as "layer 'Stuff'". Each is also in Course::unmodelled and is
    /// painted material::unexplained. starter_legend() lists them for the user to fill in.
    std::vector<std::string> unexplained;
};

/// Those of a text level, a Tiled map or an LDtk project, in file order. `legend` is a built-in name or a
/// path.
[[nodiscard]] Result<std::vector<BuiltLevel>> read_levels(const std::filesystem::path& path,
                                                          const std::optional<std::string>& legend = {});

/// A built-in body by its name, or a body file by its path. It is always within the limits of BodySpec.
[[nodiscard]] Result<BodySpec> load_body(std::string_view name_or_path);

}  // namespace foothold::formats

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
