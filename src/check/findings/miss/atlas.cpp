#include "check/findings/miss/atlas.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <foothold/search/flat_index.hpp>
#include "nav/footwork.hpp"
#include "nav/rehearsal.hpp"

namespace foothold {
namespace {

constexpr float max_sites = 1 << 24;
constexpr std::uint32_t no_perch = UINT32_MAX;

/// A point of the lattice, and the shortest way to it through open space from any perch.
struct Site {
    std::uint32_t perch = no_perch;
    std::uint8_t across = 0;  ///< Sideways steps on that way. These three stop at 255.
    std::uint8_t above = 0;   ///< The most rows that it rises over the perch.
    std::uint8_t below = 0;
    bool is_open : 1 = false;
    bool opens_left : 1 = false;  ///< Nothing thin lies between it and that neighbour.
    bool opens_up : 1 = false;
};

class Surveyor {
public:
    Surveyor(const AnyController& controller, const Gait& gait, const Targets& goals)
        : gait_(gait), goals_(goals), bounds_(controller.world().bounds), body_(controller) {
        const float crowding = bounds_.width / gait.stride * bounds_.height / gait.rung / max_sites;
        const float thinning = std::ceil(std::sqrt(std::max(crowding, 1.0F)));
        spacing_ = {gait.stride * thinning, gait.rung * thinning};
        columns_ = static_cast<int>(std::clamp(std::ceil(bounds_.width / spacing_.x), 1.0F, max_sites));
        rows_ = static_cast<int>(std::clamp(std::ceil(bounds_.height / spacing_.y), 1.0F, max_sites));
        sites_.resize(static_cast<std::size_t>(columns_) * rows_);
    }

    Atlas survey() && {
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) probe({column, row});
        }
        for (int column = 0; column < columns_; ++column) drop_down(column);
        flood();
        gather_ledges();
        gather_hops();
        return std::move(atlas_);
    }

private:
    Site& site(Cell cell) { return sites_[static_cast<std::size_t>(cell.y) * columns_ + cell.x]; }

    /// The box is in the cell's bottom left corner, so among tiles it fits wherever it can pass.
    [[nodiscard]] Point feet_at(Cell cell) const {
        return {bounds_.x + static_cast<float>(cell.x) * spacing_.x + gait_.width / 2,
                bounds_.y + static_cast<float>(cell.y + 1) * spacing_.y};
    }

    void add_perch(Cell cell, const Pose& pose) {
        if (site(cell).perch != no_perch) return;
        site(cell).perch = static_cast<std::uint32_t>(atlas_.perches.size());
        atlas_.perches.push_back({pose});
        homes_.push_back(cell);
    }

    void probe(Cell cell) {
        const Point feet = feet_at(cell);
        if (!body_.start(feet)) return;
        if (body_.is_supported() || goals_.is_reached(body_.pose()) || take_hold(body_))
            add_perch(cell, body_.pose());
        Site& here = site(cell);
        here.is_open = true;
        here.opens_left = cell.x > 0 && site({cell.x - 1, cell.y}).is_open &&
                          (gait_.width >= spacing_.x || body_.start({feet.x - spacing_.x / 2, feet.y}));
        here.opens_up = cell.y > 0 && site({cell.x, cell.y - 1}).is_open &&
                        (gait_.height >= spacing_.y || body_.start({feet.x, feet.y - spacing_.y / 2}));
    }

    /// Finds the ground that lies between rows, such as slopes, by letting the body fall on it.
    void drop_down(int column) {
        for (int row = 0; row + 1 < rows_; ++row) {
            const Site& here = site({column, row});
            if (!here.is_open || here.perch != no_perch || !body_.start(feet_at({column, row}))) continue;
            // In short falls, which do no damage and stop at springs and wrapping edges.
            body_.fly(0, gait_.rise_ticks);
            const std::span<const Pose> fall = body_.poses();
            const auto lowest =
                std::ranges::max_element(fall, {}, [](const Pose& pose) { return pose.box.y; });
            const float depth = body_.is_lost() ? 0 : lowest->box.bottom() - bounds_.y;
            const int sunk_to = std::clamp(static_cast<int>(depth / spacing_.y) - 1, row, rows_ - 1);
            if (body_.is_supported() && lowest == fall.end() - 1 && site({column, sunk_to}).is_open)
                add_perch({column, sunk_to}, body_.pose());
            row = std::max(row, sunk_to - 1);
        }
    }

    /// Gives each open site to its nearest perch.
    void flood() {
        std::vector<Cell> wave = homes_;
        for (std::vector<Cell> next; !wave.empty(); wave.swap(next), next.clear()) {
            for (const Cell cell : wave) {
                const Site from = site(cell);
                const auto spread = [&](Cell to) {
                    Site& there = site(to);
                    if (there.perch != no_perch) return;
                    const auto grown = [](int old, int value) {
                        return static_cast<std::uint8_t>(std::clamp(value, old, 255));
                    };
                    const int rise = homes_[from.perch].y - to.y;
                    there.perch = from.perch;
                    there.across = grown(0, from.across + std::abs(to.x - cell.x));
                    there.above = grown(from.above, rise);
                    there.below = grown(from.below, -rise);
                    next.push_back(to);
                };
                if (from.opens_left) spread({cell.x - 1, cell.y});
                if (from.opens_up) spread({cell.x, cell.y - 1});
                if (cell.x + 1 < columns_ && site({cell.x + 1, cell.y}).opens_left)
                    spread({cell.x + 1, cell.y});
                if (cell.y + 1 < rows_ && site({cell.x, cell.y + 1}).opens_up) spread({cell.x, cell.y + 1});
            }
        }
    }

    /// Calls `visit(a, b, across)` where the ways from two perches meet; `across` counts their sideways
    /// steps.
    template <class Visit>
    void for_each_meeting(Visit visit) const {
        for (std::size_t index = 0; index < sites_.size(); ++index) {
            const Site& here = sites_[index];
            const auto meet = [&](const Site& other, int step) {
                if (other.perch != here.perch) visit(here, other, here.across + other.across + step);
            };
            if (here.opens_left) meet(sites_[index - 1], 1);
            if (here.opens_up) meet(sites_[index - columns_], 0);
        }
    }

    void gather_ledges() {
        std::vector<std::uint32_t> leaders(atlas_.perches.size());
        std::iota(leaders.begin(), leaders.end(), 0);
        const auto leader_of = [&](std::uint32_t perch) {
            while (leaders[perch] != perch) perch = leaders[perch] = leaders[leaders[perch]];
            return perch;
        };
        for_each_meeting([&](const Site& a, const Site& b, int across) {
            const Pose& first = atlas_.perches[a.perch].pose;
            const Pose& second = atlas_.perches[b.perch].pose;
            const float rise = std::abs(first.box.bottom() - second.box.bottom());
            const float step = first.support == Support::ground ? std::min(spacing_.x, gait_.jump_height / 2)
                                                                : 1.5F * spacing_.y;
            if (across > 1 || first.support != second.support || rise > step) return;
            const auto [older, newer] = std::minmax({leader_of(a.perch), leader_of(b.perch)});
            leaders[newer] = older;
        });
        for (std::uint32_t perch = 0; perch < leaders.size(); ++perch) {
            const std::uint32_t leader = leader_of(perch);
            atlas_.perches[perch].ledge =
                leader == perch ? atlas_.ledge_count++ : atlas_.perches[leader].ledge;
        }
    }

    void gather_hops() {
        KeyNumbers pairs;
        const auto offer = [&](const Site& from, const Site& to, int across) {
            const Atlas::Hop hop{from.perch, to.perch, spare_of(from, to, across)};
            const auto [number, is_new] = pairs.number(
                std::uint64_t{atlas_.perches[from.perch].ledge} << 32U | atlas_.perches[to.perch].ledge);
            if (is_new) atlas_.hops.push_back(hop);
            if (hop.shortfall < atlas_.hops[number].shortfall) atlas_.hops[number] = hop;
        };
        for_each_meeting([&](const Site& a, const Site& b, int across) {
            if (atlas_.perches[a.perch].ledge == atlas_.perches[b.perch].ledge) return;
            offer(a, b, across);
            offer(b, a, across);
        });
        for (Atlas::Hop& hop : atlas_.hops) hop.shortfall = std::max(hop.shortfall, 0.0F);
    }

    /// As Hop::shortfall, but negative by the width that there is to spare, to choose among hops that work.
    [[nodiscard]] float spare_of(const Site& from, const Site& to, int across) const {
        const float start = atlas_.perches[from.perch].pose.box.bottom();
        const float finish = atlas_.perches[to.perch].pose.box.bottom();
        const auto rows = [&](int count) { return static_cast<float>(count) * spacing_.y; };
        const float top = std::min(start - rows(from.above), finish - rows(to.above));
        const float dip =
            std::max(start + rows(from.below), finish + rows(to.below)) - std::max(start, finish);
        const float too_high = std::max(start - top - gait_.jump_height, 0.0F) + 2 * dip;

        const float peak = std::max(gait_.jump_height, 1.0F);
        const float air_ticks = static_cast<float>(gait_.rise_ticks) *
                                (1 + std::sqrt(std::max(1 - (start - finish) / peak, 0.0F)));
        const float too_wide =
            static_cast<float>(across - 1) * spacing_.x - gait_.width - gait_.run_speed * air_ticks;
        return too_high > 0 ? too_high + std::max(too_wide, 0.0F) : too_wide;
    }

    const Gait& gait_;
    const Targets& goals_;
    Box bounds_;
    Point spacing_;
    int columns_ = 0;
    int rows_ = 0;
    Rehearsal body_;
    std::vector<Site> sites_;
    std::vector<Cell> homes_;  ///< The site of each perch.
    Atlas atlas_;
};

}  // namespace

Atlas atlas_of(const AnyController& controller, const Gait& gait, const Targets& goals) {
    return Surveyor(controller, gait, goals).survey();
}

}  // namespace foothold
