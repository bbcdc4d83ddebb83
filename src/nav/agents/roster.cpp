#include "nav/agents/roster.hpp"

#include <algorithm>

namespace foothold::live {
namespace {

enum Hurry : std::uint32_t { in_air, supported };

}  // namespace

Slot Roster::add() {
    if (free_slots_.empty()) {
        free_slots_.push_back(slot_count());
        agents_.emplace_back(memory_);
        free_slots_.reserve(agents_.capacity());
        for (IndexLists* lists : {&stages_, &buckets_, &thinkers_}) lists->add_item();
    }
    const Slot slot = free_slots_.back();
    free_slots_.pop_back();
    ++agents_[slot].generation;
    return slot;
}

void Roster::remove(Slot slot) {
    withdraw_from_search(slot);
    end_thought(slot);
    ++agents_[slot].generation;
    free_slots_.push_back(slot);
}

void Roster::request_search(Slot slot, bool is_urgent) {
    const std::uint32_t stage = stages_.list_of(slot);
    if (stage == IndexLists::none) buckets_.push_back(bucket_of(slot), slot);
    if (stage == IndexLists::none || (stage == routine && is_urgent))
        stages_.push_back(is_urgent ? urgent : routine, slot);
}

void Roster::withdraw_from_search(Slot slot) {
    stages_.remove(slot);
    buckets_.remove(slot);
}

void Roster::refile(Slot slot) {
    agents_[slot].aim_hash = agents_[slot].order.aim.hash();
    if (buckets_.list_of(slot) != IndexLists::none) buckets_.push_back(bucket_of(slot), slot);
}

void Roster::set_stage(Slot slot, Stage stage) {
    buckets_.remove(slot);
    stages_.push_back(stage, slot);
}

void Roster::wake(Slot slot, Tick now) {
    agents_[slot].handover = std::min(agents_[slot].handover, now);
    request_thought(slot, now);
}

void Roster::request_thought(Slot slot, Tick tick) {
    const Agent& agent = agents_[slot];
    const auto every = static_cast<std::uint32_t>(agent.temperament.think_every);
    if (!agent.is_seen || (every > 1 && (static_cast<std::uint32_t>(tick) + slot) % every != 0)) return;
    const Hurry hurry = agent.pose.support == Support::none && agent.is_off_plan ? in_air : supported;
    if (hurry < thinkers_.list_of(slot)) thinkers_.push_back(hurry, slot);
}

Slot Roster::next_thinker() const {
    return thinkers_.front(thinkers_.size(in_air) > 0 ? in_air : supported);
}

void Roster::transfer(Archive& archive) {
    const std::size_t count = archive.length(agents_.size());
    while (agents_.size() < count) agents_.emplace_back(memory_);
    for (Agent& agent : agents_) archive(agent);
    archive(free_slots_, stages_, buckets_, thinkers_);
}

}  // namespace foothold::live
