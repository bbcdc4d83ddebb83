#pragma once
#include <foothold/check.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace foothold::cli {

/// One thing that a check found besides its verdict, in a form that every kind of output can list.
struct Finding {
    std::string_view kind;  ///< As JSON spells it.
    std::string message;
    Cell cell;  ///< As the level's editor names it.
    std::optional<Certainty> certainty;
    std::vector<std::pair<std::string_view, float>> figures;
};

/// Those of one kind are together, and the most telling kinds come first.
[[nodiscard]] std::vector<Finding> findings_of(const Level& level, const Report& report);

}  // namespace foothold::cli
