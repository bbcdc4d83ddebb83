#include "nav/agents/tree_store.hpp"

#include <algorithm>
#include <utility>

namespace foothold::live {
namespace {

constexpr std::size_t tree_count = 12;
constexpr std::ptrdiff_t leader_trees = 2;

/// Whether the aim has moved by less than a quarter of the way that there is to go.
bool is_near_enough(const Aim& old, const Agent& agent) {
    const Aim& aim = agent.order.aim;
    if (old.errand != Errand::follow || aim.errand != Errand::follow || old.carrier != 0 || aim.carrier != 0)
        return false;
    const Point leader = aim.destinations[0].area.feet();
    return old.destinations[0].layer == aim.destinations[0].layer &&
           4 * distance(old.destinations[0].area.feet(), leader) < distance(agent.pose.box.feet(), leader);
}

}  // namespace

TreeStore::Tree::Tree(std::pmr::memory_resource* memory) : aim(memory) {
    aim.destinations.reserve(1);
    search.restart(0);
}

bool TreeStore::Tree::is_for(KindId other_kind, const Temperament& other_temperament,
                             const Aim& other_aim) const {
    return kind == other_kind && route_alike(temperament, other_temperament) && aim == other_aim;
}

TreeStore::TreeStore(std::pmr::memory_resource* memory) {
    trees_.reserve(tree_count);
    while (trees_.size() < tree_count) trees_.emplace_back(memory);
}

void TreeStore::keep(KindId kind, const Temperament& temperament, const Aim& aim, std::uint32_t map_version,
                     GraphSearch& search) {
    auto place =
        std::ranges::find_if(trees_, [&](const Tree& tree) { return tree.is_for(kind, temperament, aim); });
    if (place == trees_.end()) {
        // A leader that keeps moving would soon push out all the rest, so leaders have only a few of their
        // own.
        const auto split = trees_.begin() + leader_trees;
        place = aim.errand == Errand::follow
                    ? std::ranges::min_element(trees_.begin(), split, {}, &Tree::last_use)
                    : std::ranges::min_element(split, trees_.end(), {}, &Tree::last_use);
    }
    // One that met only a few agents near by would be of little use in place of a wide one that is still in
    // use.
    if (4 * search.expanded() < 3 * place->search.expanded() && uses_++ - place->last_use < 16 * tree_count)
        return;
    place->kind = kind;
    place->temperament = temperament;
    place->aim = aim;
    place->map_version = map_version;
    place->last_use = ++uses_;
    std::swap(place->search, search);
}

const TreeStore::Tree* TreeStore::find(const Agent& agent, NodeId anchor) {
    Tree* best = nullptr;
    for (Tree& tree : trees_) {
        if (tree.kind != agent.kind || anchor >= tree.search.size() ||
            !route_alike(tree.temperament, agent.temperament))
            continue;
        const bool serves = (tree.aim == agent.order.aim || is_near_enough(tree.aim, agent)) &&
                            tree.search.cost_to(anchor) != no_cost;
        if (serves && (best == nullptr || tree.map_version > best->map_version)) best = &tree;
    }
    if (best != nullptr) best->last_use = ++uses_;
    return best;
}

bool TreeStore::knows(const Agent& agent) const {
    return std::ranges::any_of(trees_, [&](const Tree& tree) {
        return tree.is_for(agent.kind, agent.temperament, agent.order.aim);
    });
}

void TreeStore::reserve(NodeId nodes) {
    for (Tree& tree : trees_) tree.search.reserve(nodes);
}

void TreeStore::transfer(Archive& archive) {
    for (Tree& tree : trees_) archive(tree);
    archive(uses_);
}

}  // namespace foothold::live
