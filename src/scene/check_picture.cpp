#include "scene/check_picture.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "scene/callouts.hpp"
#include "scene/captions.hpp"
#include "scene/draw/font.hpp"
#include "scene/key.hpp"
#include "scene/panel.hpp"
#include "scene/panel_layout.hpp"
#include "scene/reached_ground.hpp"
#include "scene/rulers.hpp"
#include "scene/theme.hpp"

namespace foothold::scene {
namespace {

constexpr float margin = 24;
constexpr float least_page_width = 560;
constexpr std::size_t most_callouts_of_a_kind = 3;
constexpr std::size_t most_obstacles = 4000;

/// Gives the y of its bottom.
float add_heading(Figures& to, std::string_view title, const Report& report, float width) {
    constexpr Font badge_font{15, true};
    constexpr float line_height = 20;
    const std::string verdict(foothold::name_of(report.verdict));
    const Box badge{margin, 20, std::ceil(width_of(verdict, badge_font)) + 24, 28};
    const float middle = centre_of(badge).y;
    to.emplace_back(RoundedBox{badge, 7,
                               report.verdict == Verdict::pass         ? theme::green
                               : report.verdict == Verdict::impossible ? theme::vermilion
                                                                       : theme::faint_ink});
    to.emplace_back(Text{{badge.x + 12, middle}, verdict, badge_font, theme::paper});
    to.emplace_back(Text{{badge.right() + 12, middle},
                         shortened(title, theme::title, width - badge.width - 12),
                         theme::title,
                         theme::ink});
    float y = badge.bottom() + 8;
    for (std::string& line : wrapped(report.reason, theme::plain, width, 3)) {
        to.emplace_back(Text{{margin, y + line_height / 2}, std::move(line), theme::plain, theme::faint_ink});
        y += line_height;
    }
    return y;
}

/// A report's findings, as marks on panels and labels over them.
class Findings {
public:
    Findings(const Level& level, const BodySpec& body, const Report& report)
        : level_(level),
          body_(body),
          report_(report),
          terrain_(std::make_shared<const Terrain>(level)),
          ground_(reached_ground(*terrain_, report.ground)) {
        std::vector<Box> trapped;
        for (const Trap& trap : report.traps)
            trapped.insert(trapped.end(), trap.ground.begin(), trap.ground.end());
        trapped_ = reached_ground(*terrain_, trapped);
    }

    [[nodiscard]] const Terrain& terrain() const { return *terrain_; }

    [[nodiscard]] Layer draw(const View& view) const {
        Panel panel(level_, terrain_, view);
        // Among tiny cells, ground stands out only against paled terrain, and the route against both.
        const bool pales = is_overview(level_, view);
        if (pales) panel.fade();
        for (const Box& box : ground_.holds) panel.add(mark::hold, box);
        for (const Box& box : ground_.floors) panel.add(mark::ground, box);
        if (pales) panel.fade();
        for (const Trap& trap : report_.traps) {
            panel.add(trap.certainty == Certainty::proven ? mark::proven_trap : mark::suspected_trap,
                      trap.area);
        }
        for (const Box& box : trapped_.floors) panel.add(mark::trapped_ground, box);
        panel.add_platforms(0, body_.tick_rate);
        panel.add_path(mark::tightest_jump, tightest_flight());
        panel.add_path(mark::route, report_.route);
        panel.add_course();
        for (const MissedItem& missed : report_.missed_items) panel.add(mark::missed_item, missed.item.box);
        if (const auto& miss = report_.nearest_miss) {
            panel.add_line(mark::failed_try, centre_of(body_at(miss->from)),
                           centre_of(body_at(miss->closest)));
            panel.add(mark::closest_try, body_at(miss->closest));
            panel.add(mark::missed_target, body_at(miss->target));
        }
        panel.add(mark::start, body_at(report_.start));
        return std::move(panel).layer();
    }

    /// In the level's pixels, the most telling first.
    [[nodiscard]] std::vector<Callout> callouts() const {
        std::vector<Callout> found;
        if (const auto& miss = report_.nearest_miss)
            found.push_back({body_at(miss->closest), miss->message, theme::purple});
        if (const std::span<const Pose> flight = tightest_flight(); !flight.empty()) {
            found.push_back({centred_on(centre_of(flight[flight.size() / 2].box), 2, 2),
                             caption(level_, *report_.tightest_jump), theme::orange});
        }
        const auto add_first = [&](const auto& things, auto box_of, Colour colour) {
            for (std::size_t i = 0; i < std::min(things.size(), most_callouts_of_a_kind); ++i) {
                found.push_back({std::invoke(box_of, things[i]), caption(level_, things[i]), colour});
            }
        };
        add_first(report_.traps, &Trap::area, theme::vermilion);
        add_first(
            report_.missed_items, [](const MissedItem& missed) { return missed.item.box; }, theme::faint_ink);
        if (report_.verdict == Verdict::unknown)
            add_first(unmodelled_by_name(level_.course.unmodelled, level_.course.start), &Unmodelled::box,
                      theme::purple);
        return found;
    }

    /// What deserves a close-up: the first callout of each kind, then the ends of the course.
    [[nodiscard]] std::vector<Callout> highlights() const {
        std::vector<Callout> found = callouts();
        const auto same_kind = [](const Callout& a, const Callout& b) { return a.colour == b.colour; };
        found.erase(std::unique(found.begin(), found.end(), same_kind), found.end());
        if (!report_.route.empty()) found.push_back({report_.route.back().box, "the finish"});
        if (report_.route.empty() && !level_.course.goals.empty())
            found.push_back({level_.course.goals.front().box, "the goal"});
        found.push_back({body_at(report_.start), "the start"});
        return found;
    }

    /// What a label should not hide, in the level's pixels.
    [[nodiscard]] std::vector<Box> obstacles() const {
        std::vector<Box> found{body_at(report_.start)};
        const auto add_some = [&](const auto& things, auto box_of) {
            for (std::size_t i = 0; i < things.size(); i += things.size() / most_obstacles + 1) {
                found.push_back(std::invoke(box_of, things[i]));
            }
        };
        add_some(level_.course.goals, &Goal::box);
        add_some(level_.course.items, &Marker::box);
        add_some(report_.route, &Pose::box);
        add_some(report_.ground, std::identity{});
        return found;
    }

private:
    [[nodiscard]] Box body_at(Point feet) const {
        return centred_on({feet.x, feet.y - body_.height / 2.0F}, body_.width, body_.height);
    }

    /// The part of the route from the tightest jump's take-off to its landing.
    [[nodiscard]] std::span<const Pose> tightest_flight() const {
        if (!report_.tightest_jump) return {};
        const auto supported = [](const Pose& pose) { return pose.support != Support::none; };
        const auto end = report_.route.end();
        const auto take_off = std::ranges::next(report_.route.begin(), report_.tightest_jump->tick, end);
        const auto landing = std::find_if(std::find_if_not(take_off, end, supported), end, supported);
        return {take_off, std::ranges::next(landing, 1, end)};
    }

    const Level& level_;
    const BodySpec& body_;
    const Report& report_;
    std::shared_ptr<const Terrain> terrain_;
    ReachedGround ground_;
    ReachedGround trapped_;
};

/// Where a box of the level lies in the picture: in the panel that holds its middle, and cut to that panel.
Box in_picture(std::span<const View> views, const Box& box) {
    const Point centre = centre_of(box);
    const auto after = std::find_if(views.begin() + 1, views.end(), [&](const View& view) {
        return view.corner.x > std::max(centre.x, 0.0F) || view.corner.y > std::max(centre.y, 0.0F);
    });
    const View& view = *(after - 1);
    const Box whole = view.of(box);
    const auto across = [&](float x) { return std::clamp(x, view.area.x, view.area.right()); };
    const auto down = [&](float y) { return std::clamp(y, view.area.y, view.area.bottom()); };
    return {across(whole.x), down(whole.y), across(whole.right()) - across(whole.x),
            down(whole.bottom()) - down(whole.y)};
}

/// A row of legible views under an overview, each with its caption. They are added to `views`. Gives the y of
/// the row's bottom.
float add_close_ups(Figures& to, std::vector<View>& views, const Level& level, const Findings& findings,
                    const Box& room) {
    const std::vector<Callout> highlights = findings.highlights();
    std::vector<Point> subjects;
    subjects.reserve(highlights.size());
    for (const Callout& highlight : highlights) subjects.push_back(centre_of(highlight.subject));
    const PanelLayout layout = lay_out_close_ups(level, subjects, room.width);
    constexpr float caption_height = 28;
    for (std::size_t i = 0; i < layout.views.size(); ++i) {
        View& view = views.emplace_back(layout.views[i]);
        view.area.x += room.x;
        view.area.y += room.y + caption_height;
        to.emplace_back(Text{{view.area.x, room.y + caption_height - 4},
                             shortened(highlights[i].text, theme::label, close_up_width),
                             theme::label,
                             theme::ink});
    }
    return room.y + caption_height + layout.height;
}

Figures labels_over(std::span<const View> views, const Findings& findings, const Box& room) {
    std::vector<Callout> callouts = findings.callouts();
    for (Callout& callout : callouts) callout.subject = in_picture(views, callout.subject);
    std::vector<Box> obstacles = findings.obstacles();
    for (Box& box : obstacles) box = in_picture(views, box);
    for (const View& view : views) {
        obstacles.push_back({view.area.x, view.area.y - ruler_height, view.area.width, ruler_height});
        obstacles.push_back({view.area.x - ruler_width, view.area.y, ruler_width, view.area.height});
    }
    Figures labels;
    add_callouts(labels, callouts, room, obstacles);
    return labels;
}

}  // namespace

Scene check_picture(std::string_view title, const Level& level, const BodySpec& body, const Report& report) {
    const Findings findings(level, body, report);
    PanelLayout map = lay_out_panels(level);
    const float page_width = std::max(map.width + margin + 4, least_page_width);
    const float text_width = page_width - 2 * margin;

    Figures page;
    const float map_top = add_heading(page, title, report, text_width);
    for (View& view : map.views) {
        view.area.x += std::floor((page_width - margin + 4 - map.width) / 2);
        view.area.y += map_top;
    }
    std::vector<View> views = map.views;
    float bottom = map_top + map.height;
    if (is_overview(level, views.front()))
        bottom = add_close_ups(page, views, level, findings, {4, bottom, page_width - margin, 0});
    for (const View& view : views) add_rulers(page, level, view);
    bottom = add_key(page, {margin, bottom + 20}, text_width, findings.terrain(), level, report);

    Scene scene{static_cast<int>(page_width), static_cast<int>(bottom + 20), theme::paper};
    scene.layers.push_back({scene.bounds(), std::move(page)});
    for (const View& view : views) scene.layers.push_back(findings.draw(view));
    const Box room{ruler_width + 10, map_top + ruler_height + 6, page_width - ruler_width - margin - 16,
                   map.height - ruler_height - 12};
    scene.layers.push_back({scene.bounds(), labels_over(map.views, findings, room)});
    return scene;
}

}  // namespace foothold::scene
