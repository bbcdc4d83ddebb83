#include "scene/captions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "scene/scene.hpp"

namespace foothold::scene {
namespace {

Cell cell_at(const Level& level, Point point) {
    return {static_cast<int>(std::floor(point.x / level.cell_width)) + level.course.origin.x,
            static_cast<int>(std::floor(point.y / level.cell_height)) + level.course.origin.y};
}

std::string text_of(Cell cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

}  // namespace

std::vector<Unmodelled> unmodelled_by_name(const Course& course) {
    std::vector<Marker> things = course.unmodelled;
    std::ranges::stable_sort(things, {}, [&](const Marker& thing) {
        return std::hypot(thing.box.feet().x - course.start.x, thing.box.feet().y - course.start.y);
    });
    std::vector<Unmodelled> groups;
    std::map<std::string_view, std::size_t> group_of;
    for (const Marker& thing : things) {
        const auto [entry, is_new] = group_of.try_emplace(thing.name, groups.size());
        if (is_new) groups.push_back({thing.name, thing.box});
        ++groups[entry->second].count;
    }
    return groups;
}

Cell cell_of_feet(const Level& level, Point feet) {
    return cell_at(level, {feet.x, feet.y - 1});
}

Cell cell_of(const Level& level, const Box& box) {
    return cell_at(level, centre_of(box));
}

Cell cell_of(const Level& level, const Trap& trap) {
    return cell_of_feet(level,
                        (trap.ground.empty() ? trap.area : trap.ground[trap.ground.size() / 2]).feet());
}

std::string_view name_of(Certainty certainty) {
    return certainty == Certainty::proven ? "proven" : "suspected";
}

std::string caption(const Level& level, const TightestJump& jump) {
    return fmt::format("tightest jump: {} to {}, with {:g} px of slack",
                       text_of(cell_of_feet(level, jump.from)), text_of(cell_of_feet(level, jump.to)),
                       std::round(jump.slack * 10) / 10);
}

std::string caption(const Level& level, const Trap& trap) {
    return fmt::format("trap at {}: no way on to a goal ({})", text_of(cell_of(level, trap)),
                       name_of(trap.certainty));
}

std::string caption(const Level& level, const MissedItem& missed) {
    return fmt::format("{} at {}: {} ({})", missed.item.name, text_of(cell_of(level, missed.item.box)),
                       missed.why == MissedItem::Why::out_of_reach ? "out of reach" : "no way back",
                       name_of(missed.certainty));
}

std::string caption(const Level& level, const Unmodelled& things) {
    return fmt::format("not modelled: {} at {}{}", things.name, text_of(cell_of(level, things.box)),
                       things.count > 1 ? fmt::format(" and {} more", things.count - 1) : "");
}

}  // namespace foothold::scene
