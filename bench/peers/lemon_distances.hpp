#pragma once
#include <cstdint>
#include <memory>
#include <vector>

#include "link.hpp"

namespace foothold::bench {

/// LEMON's Dijkstra on its fastest graph, StaticDigraph. One instance keeps its maps and heap for all runs.
class LemonDistances {
public:
    LemonDistances(std::uint32_t node_count, const std::vector<Link>& links);
    ~LemonDistances();

    void run(std::uint32_t source);
    /// UINT32_MAX where the last run did not reach.
    [[nodiscard]] std::uint32_t cost_to(std::uint32_t node) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace foothold::bench
