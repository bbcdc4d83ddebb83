#include "fit/footage.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "level/terrain.hpp"

namespace foothold::fit {
namespace {

using formats::Recording;
using formats::Sample;

constexpr int most_delay_ticks = 4;
constexpr int standing_ticks = 8;  ///< Longer than a rounded position stays at the peak of most jumps.
/// In pixels a tick. A greater change of speed is a respawn or a new room.
constexpr double greatest_jolt = 48;

struct Convention {
    int delay = 0;  ///< Rows from a press to the first position that it has changed.
    double downwards = 1;
};

/// Jumps from the ground show which way is up, and whether positions were logged before or after each step.
std::optional<Convention> convention_of(std::span<const Recording> recordings, double scale) {
    std::array<double, most_delay_ticks + 1> lifts{};
    for (const Recording& recording : recordings) {
        const std::vector<Sample>& rows = recording.samples;
        const auto travel = [&](std::size_t row) { return (rows[row].y - rows[row - 1].y) * scale; };
        for (std::size_t row = 3; row + most_delay_ticks < rows.size(); ++row) {
            if (!motion::holds(rows[row].buttons & ~rows[row - 1].buttons, button::jump) ||
                !is_still(travel(row - 1)) || !is_still(travel(row - 2)))
                continue;
            int delay = 0;
            while (delay < most_delay_ticks && is_still(travel(row + delay))) ++delay;
            if (std::abs(travel(row + delay)) < greatest_jolt) lifts[delay] += travel(row + delay);
        }
    }
    const auto* const most = std::ranges::max_element(lifts, {}, [](double lift) { return std::abs(lift); });
    if (is_still(*most)) return std::nullopt;
    return Convention{static_cast<int>(most - lifts.begin()), *most < 0 ? 1.0 : -1.0};
}

/// The least change of speed on either axis.
double grain_of(const Footage& footage) {
    constexpr double arithmetic_noise = 1e-6;
    double least = greatest_jolt;
    for (const Track* track : {&footage.across, &footage.vertical}) {
        for (std::size_t at = 1; at < track->moments.size(); ++at) {
            const double change = std::abs(track->moments[at].travel - track->moments[at - 1].travel);
            if (change > arithmetic_noise) least = std::min(least, change);
        }
    }
    return least;
}

class FootageMaker {
public:
    FootageMaker(const Options& options, Convention convention) : options_(options), convention_(convention) {
        if (options.level != nullptr) terrain_.emplace(*options.level);
    }

    void add(const Recording& recording) {
        const std::vector<Sample>& rows = recording.samples;
        const std::size_t first = boxes_.size();
        int unbroken = 0;  // Rows since the last gap.
        int stood = 0;
        bool begins_take = true;
        Point before;
        for (std::size_t row = 1; row < rows.size(); ++row) {
            const double across = (rows[row].x - rows[row - 1].x) * options_.scale;
            const double down = (rows[row].y - rows[row - 1].y) * options_.scale * convention_.downwards;
            const bool leaps_away = std::hypot(across - before.x, down - before.y) > greatest_jolt;
            unbroken = rows[row].after_gap || leaps_away ? 0 : unbroken + 1;
            stood = unbroken > 0 && rows[row].on_ground.value_or(is_still(down)) ? stood + 1 : 0;
            before = unbroken > 0 ? Point{static_cast<float>(across), static_cast<float>(down)} : Point{};
            const Box box = box_of(rows[row]);
            // Nothing is known of a body's fall or its jumps until it has stood.
            const bool stands = stood >= standing_ticks;
            if (unbroken < std::max(convention_.delay, 1) || is_unfitted(box) || (begins_take && !stands)) {
                begins_take = true;
                continue;
            }
            Moment moment{.travel = across,
                          .buttons = rows[row - convention_.delay].buttons,
                          .begins_take = std::exchange(begins_take, false)};
            footage_.across.moments.push_back(moment);
            moment.travel = down;
            if (rows[row].on_ground)
                moment.high_side = *rows[row].on_ground ? Surface::certain : Surface::absent;
            footage_.vertical.moments.push_back(moment);
            footage_.origins.push_back({&recording, rows[row].line});
            boxes_.push_back(box);
        }
        if (!terrain_) rule_out_crossed_walls(first);
    }

    formats::Result<Footage> finish(const std::string& file) && {
        footage_.across.grain = footage_.vertical.grain = grain_of(footage_);
        if (terrain_ && !find_surfaces()) {
            return tl::unexpected(formats::Error{
                .file = file,
                .what = "where the body rests, the level has no floor under it or no room for it",
                .remedy = "check --anchor, --origin, --scale and --size, or fit without the level"});
        }
        auto& lines = footage_.assumptions;
        lines.emplace_back(convention_.downwards > 0 ? "y points down" : "y points up");
        lines.push_back(
            convention_.delay == 0 ? "each position is logged after its row's buttons act"
            : convention_.delay == 1
                ? "each position is logged before its row's buttons act"
                : fmt::format("buttons act {} rows late, which a body does not model", convention_.delay));
        if (unfitted_ > 0) {
            lines.push_back(fmt::format(
                "{} rows at ladders, ropes, water, ice, springs or teleporters are left out", unfitted_));
        }
        return std::move(footage_);
    }

private:
    [[nodiscard]] Box box_of(const Sample& row) const {
        const Anchor anchor = options_.anchor;
        const auto width = static_cast<float>(options_.width);
        const auto height = static_cast<float>(options_.height);
        const bool from_bottom = terrain_ && convention_.downwards < 0;
        const Point origin =
            options_.origin.value_or(Point{0, from_bottom ? static_cast<float>(terrain_->height()) : 0});
        const float left = anchor == Anchor::feet || anchor == Anchor::centre ? width / 2 : 0;
        const float top = anchor == Anchor::top_left ? 0 : anchor == Anchor::centre ? height / 2 : height;
        return {origin.x + static_cast<float>(row.x * options_.scale) - left,
                origin.y + static_cast<float>(row.y * options_.scale * convention_.downwards) - top, width,
                height};
    }

    bool is_unfitted(const Box& box) {
        constexpr Materials unfitted = material::ladder | material::rope | material::water | material::ice |
                                       material::spring | material::teleporter;
        const bool found = terrain_ && (terrain_->in(cover_of(box.grown(1, 1))) & unfitted) != 0;
        unfitted_ += static_cast<int>(found);
        return found;
    }

    /// There is no wall where the box has been at another time. Without this, a body that turns more sharply
    /// than the built-in one can would be excused as bumping into things.
    void rule_out_crossed_walls(std::size_t first) {
        std::map<float, std::set<float>> been_by_row;
        for (std::size_t at = first; at < boxes_.size(); ++at)
            been_by_row[std::round(boxes_[at].y)].insert(boxes_[at].x);
        for (std::size_t at = first; at < boxes_.size(); ++at) {
            const Box& box = boxes_[at];
            const std::set<float>& been = been_by_row[std::round(box.y)];
            const auto has_been = [&](float from, float to) {
                const auto next = been.lower_bound(box.x + from);
                return next != been.end() && *next <= box.x + to;
            };
            if (has_been(-box.width, -2)) footage_.across.moments[at].low_side = Surface::absent;
            if (has_been(2, box.width)) footage_.across.moments[at].high_side = Surface::absent;
        }
    }

    /// False if the recordings cannot have been made in this level.
    bool find_surfaces() {
        const float margin = std::max(static_cast<float>(footage_.vertical.grain), 0.5F);
        const auto has = [&](const Box& box, Materials materials) {
            const Rect rect = cover_of(box);
            for (int y = rect.top; y < rect.bottom && rect.left < rect.right; ++y) {
                if ((terrain_->floor(rect.left, rect.right, y) & materials) != 0) return true;
            }
            return false;
        };
        const auto surface = [&](const Box& strip, Materials materials = material::solid) {
            return has(strip.grown(margin, margin), materials) ? Surface::near : Surface::absent;
        };
        int balance = 0;
        for (std::size_t at = 0; at < boxes_.size(); ++at) {
            const Box& box = boxes_[at];
            const Box inner = box.grown(-2 * margin, -2 * margin);
            Moment& across = footage_.across.moments[at];
            Moment& vertical = footage_.vertical.moments[at];
            across.low_side = surface({box.x - 1, inner.y, 1, inner.height - margin});
            across.high_side = surface({box.right(), inner.y, 1, inner.height - margin});
            vertical.low_side = surface({box.x, box.y - 1, box.width, 1});
            Surface floor = surface({box.x, box.bottom(), box.width, 1}, material::solid | material::tops);
            if (has({inner.x, box.bottom(), inner.width, 0.1F}, material::solid)) floor = Surface::certain;
            if (vertical.high_side == Surface::unknown) vertical.high_side = floor;
            if (is_still(vertical.travel))
                balance += floor != Surface::absent && !has(inner, material::solid) ? 1 : -1;
        }
        return balance > 0;
    }

    const Options& options_;
    Convention convention_;
    std::optional<Terrain> terrain_;
    Footage footage_;
    std::vector<Box> boxes_;  ///< As each moment ends.
    int unfitted_ = 0;
};

}  // namespace

formats::Result<Footage> footage_of(std::span<const Recording> recordings, const Options& options) {
    for (const Recording& recording : recordings) {
        if (2 * std::ranges::count(recording.samples, true, &Sample::after_gap) >
            std::ssize(recording.samples) + 1) {
            return tl::unexpected(formats::Error{
                .file = recording.file,
                .what = "the ticks of most rows do not count up by one",
                .remedy = "log one row in every step of the physics, and not in every frame that is drawn"});
        }
    }
    const std::optional<Convention> convention = convention_of(recordings, options.scale);
    if (!convention) {
        return tl::unexpected(formats::Error{.file = recordings.front().file,
                                             .what = "no jump from level ground is recorded",
                                             .remedy = "stand still, then jump; or check --scale"});
    }
    FootageMaker maker(options, *convention);
    for (const Recording& recording : recordings) maker.add(recording);
    return std::move(maker).finish(recordings.front().file);
}

}  // namespace foothold::fit
