#pragma once
#include <foothold/kit/show.hpp>

/// The parts of session::Editing.
namespace foothold::runner {

[[nodiscard]] std::vector<session::Brush> brushes();
[[nodiscard]] std::string blank_level();
[[nodiscard]] scene::Scene draw_level(std::string_view text);
[[nodiscard]] std::vector<std::string> remarks_on(std::string_view text);

}  // namespace foothold::runner
