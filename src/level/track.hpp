#pragma once
#include <cstdint>
#include <foothold/level.hpp>
#include <vector>

#include "level/terrain.hpp"

namespace foothold {

/// A platform that moves further than this in a tick, in pixels, has vanished and appeared elsewhere.
inline constexpr int max_platform_stride = 256;

/// Where one platform is at every tick, in whole pixels.
class Track {
public:
    /// What a platform does during one tick.
    struct Stride {
        Rect from;  ///< The same as `to` if it appears there, since it then takes nothing along.
        Rect to;
        bool appears = false;
    };
    /// A straight stretch, or a pause.
    struct Leg {
        std::int64_t begins = 0;  ///< In ticks from the start of the period.
        std::int64_t ticks = 0;
        Rect from;
        int across = 0;
        int down = 0;

        /// In pixels a tick, before places are rounded.
        [[nodiscard]] Point velocity() const {
            return {static_cast<float>(across) / static_cast<float>(ticks),
                    static_cast<float>(down) / static_cast<float>(ticks)};
        }
        /// After some of its ticks, or all.
        [[nodiscard]] Rect at(std::int64_t ticks_in) const;
    };

    /// For a body that takes `tick_rate` steps a second.
    Track(const Platform& platform, int tick_rate);

    /// When `tick` begins. Any tick will do, even a negative one.
    [[nodiscard]] Rect at(Tick tick) const;
    [[nodiscard]] Stride during(Tick tick) const;
    [[nodiscard]] const Leg& leg_at(Tick tick) const { return *moment_of(tick).leg; }

    [[nodiscard]] std::int64_t period() const { return period_; }
    [[nodiscard]] const std::vector<Leg>& legs() const { return legs_; }
    /// Bounds all its places.
    [[nodiscard]] const Rect& sweep() const { return sweep_; }
    /// At least the pixels that it takes a body along either axis in one tick.
    [[nodiscard]] int longest_stride() const { return longest_stride_; }
    [[nodiscard]] Materials materials() const { return materials_; }

private:
    struct Moment {
        const Leg* leg;
        std::int64_t ticks_in;
    };
    [[nodiscard]] Moment moment_of(Tick tick) const;

    std::vector<Leg> legs_;  ///< Never empty, and each lasts a tick or more.
    std::int64_t period_ = 0;
    std::int64_t phase_ = 0;
    Rect sweep_;
    int longest_stride_ = 0;
    Materials materials_;
};

/// All of a level's platforms, with a tree of their sweeps for finding those near a place.
class Tracks {
public:
    Tracks(const std::vector<Platform>& platforms, int tick_rate);

    [[nodiscard]] bool empty() const { return tracks_.empty(); }
    [[nodiscard]] const std::vector<Track>& all() const { return tracks_; }
    /// Ids count from 1.
    [[nodiscard]] const Track& operator[](int id) const { return tracks_[id - 1]; }
    [[nodiscard]] int longest_stride() const { return longest_stride_; }
    /// What any of them is made of.
    [[nodiscard]] Materials materials() const { return materials_; }

    /// Calls `visit` with the id of each platform whose sweep overlaps `rect`, in no set order.
    template <class Visit>
    void for_each_near(const Rect& rect, Visit visit) const {
        for (std::size_t i = 0; i < nodes_.size();) {
            const Node& node = nodes_[i];
            const bool is_near = node.bounds.overlaps(rect);
            if (is_near && node.id != 0) visit(node.id);
            i = is_near ? i + 1 : node.next;
        }
    }
    /// What the platforms whose sweeps overlap `rect` are made of.
    [[nodiscard]] Materials materials_near(const Rect& rect) const {
        Materials found = 0;
        for_each_near(rect, [&](int id) { found |= (*this)[id].materials(); });
        return found;
    }

private:
    /// Stored with each node before those under it.
    struct Node {
        Rect bounds;
        std::uint32_t next = 0;  ///< The first node that is not under this one.
        int id = 0;              ///< 0 unless it is a leaf.
    };
    void add_nodes(std::span<int> ids);

    std::vector<Track> tracks_;
    std::vector<Node> nodes_;
    int longest_stride_ = 0;
    Materials materials_ = 0;
};

}  // namespace foothold
