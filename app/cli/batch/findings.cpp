#include "cli/batch/findings.hpp"

#include "scene/captions.hpp"

namespace foothold::cli {

std::vector<Finding> findings_of(const Level& level, const Report& report) {
    std::vector<Finding> found;
    if (const auto& miss = report.nearest_miss) {
        found.push_back({.kind = "nearest_miss",
                         .message = "nearest miss: " + miss->message,
                         .cell = miss->cell,
                         .figures = {{"too_wide", miss->too_wide}, {"too_high", miss->too_high}}});
    }
    if (const auto& jump = report.tightest_jump) {
        found.push_back({.kind = "tightest_jump",
                         .message = scene::caption(level, *jump),
                         .cell = scene::cell_of_feet(level, jump->from),
                         .figures = {{"slack", jump->slack}}});
    }
    for (const Trap& trap : report.traps) {
        found.push_back({"trap", scene::caption(level, trap), scene::cell_of(level, trap), trap.certainty});
    }
    for (const MissedItem& missed : report.missed_items) {
        found.push_back(
            {missed.why == MissedItem::Why::out_of_reach ? "item_out_of_reach" : "item_with_no_way_back",
             scene::caption(level, missed), scene::cell_of(level, missed.item.box), missed.certainty});
    }
    for (const Unmodelled& things : unmodelled_by_name(level.course.unmodelled, level.course.start)) {
        found.push_back({"unmodelled", scene::caption(level, things), scene::cell_of(level, things.box)});
    }
    return found;
}

}  // namespace foothold::cli
