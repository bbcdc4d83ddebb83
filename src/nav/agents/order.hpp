#pragma once
#include <cstdint>
#include <foothold/agent.hpp>
#include <memory_resource>
#include <vector>

#include <foothold/archive.hpp>

namespace foothold {

inline void transfer(Archive& archive, Destination& destination) {
    archive(destination.area, destination.layer, destination.worth, destination.in_passing);
}

inline void transfer(Archive& archive, Temperament& temperament) {
    archive(temperament.caution, temperament.danger_costs, temperament.think_every);
}

}  // namespace foothold

namespace foothold::live {

enum class Errand : std::uint8_t { none, go_to, follow, flee, patrol, wander };

inline constexpr std::uint32_t no_choice = UINT32_MAX;

/// All of an order that its search depends on. Agents whose aims, kinds and temperaments are equal share one.
struct Aim {
    explicit Aim(std::pmr::memory_resource* memory) : destinations(memory) {}

    Errand errand = Errand::none;
    std::pmr::vector<Destination> destinations;  ///< For one that flees, where the threat is.
    std::uint32_t choice = no_choice;            ///< Among several, the one that it has set off for.
    std::uint16_t carrier = 0;                   ///< That a leader stands on. Any place on it will do.
    float distance = 0;                          ///< To keep from a threat.

    /// Spreads unequal aims over buckets, and over ticks.
    [[nodiscard]] std::uint32_t hash() const;
    bool operator==(const Aim&) const = default;
    void transfer(Archive& archive) { archive(errand, destinations, choice, carrier, distance); }
};

struct Order {
    explicit Order(std::pmr::memory_resource* memory) : aim(memory), posts(memory) {}

    /// Makes the next post of a patrol the destination.
    void next_post();

    Aim aim;
    Place mark;          ///< Just where the leader or the threat is. The aim has only its cell.
    float distance = 0;  ///< From the mark.
    std::pmr::vector<Place> posts;
    std::uint32_t post = 0;

    void transfer(Archive& archive) { archive(aim, mark, distance, posts, post); }
};

/// Whether a body is near enough to its leader, or far enough from its threat.
[[nodiscard]] bool is_content(const Order& order, const Pose& pose);

[[nodiscard]] inline bool is_point(const Destination& destination) {
    return destination.area.width == 0 && destination.area.height == 0;
}

/// An area of no size stands for a place to put the feet.
[[nodiscard]] Destination destination_at(Place place);

}  // namespace foothold::live
