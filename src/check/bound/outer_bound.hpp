#pragma once
#include <array>
#include <memory>

#include "check/bound/flood.hpp"

namespace foothold {

/// The two floods of a built-in body, each made when it is first needed.
class OuterBound {
public:
    enum class Precision : std::uint8_t { loose, exact };

    /// `rules` is null for a game's own controller, and then every flood gives up.
    explicit OuterBound(const BodyRules* rules) : rules_(rules) {}

    /// As Flood::run, from one state. Gives up where there is no flood of that precision.
    Flood::Outcome flood(
        Precision precision, const std::byte* start, const Targets& targets, std::int64_t budget,
        const Flood::Listener& listener = [](std::uint32_t) { return true; });
    /// Null where there is none of that precision.
    [[nodiscard]] Flood* get(Precision precision);

private:
    const BodyRules* rules_;
    std::array<std::unique_ptr<Flood>, 2> floods_;
};

}  // namespace foothold
