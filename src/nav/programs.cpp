#include "nav/programs.hpp"

#include <algorithm>
#include <utility>

#include <foothold/random.hpp>

namespace foothold {

ProgramId Programs::add(std::span<const Buttons> inputs) {
    const auto id = static_cast<ProgramId>(presses_.size());
    std::uint64_t hash = 0;
    for (std::size_t first = 0, end = 0; first < inputs.size(); first = end) {
        while (end < inputs.size() && inputs[end] == inputs[first] && end - first < UINT8_MAX) ++end;
        presses_.push_back({inputs[first], static_cast<std::uint8_t>(end - first)});
        hash = hash * 65537 + (end - first) * 256 + inputs[first];
    }
    presses_.emplace_back();

    const auto [known, is_new] = index_.find_or_add(scramble(hash), id, [&](ProgramId other) {
        return std::equal(presses_.begin() + id, presses_.end(), presses_.begin() + other);
    });
    if (!is_new) presses_.resize(id);
    return known;
}

void Programs::unpack(ProgramId id, std::vector<Buttons>& inputs) const {
    inputs.clear();
    for (; presses_[id].ticks != 0; ++id)
        inputs.insert(inputs.end(), presses_[id].ticks, presses_[id].buttons);
}

std::vector<Buttons> Programs::inputs(ProgramId id) const {
    std::vector<Buttons> inputs;
    unpack(id, inputs);
    return inputs;
}

void Programs::leave_room() {
    constexpr std::size_t least_presses = 1 << 14;
    presses_.reserve(2 * presses_.size() + least_presses);
    index_.leave_room();
}

void Programs::transfer(Archive& archive) {
    archive(presses_);
    if (!archive.is_loading()) return;
    // Adding them again in order gives each its old id, and builds the index.
    const Programs loaded = std::exchange(*this, {});
    while (presses_.size() < loaded.presses_.size())
        add(loaded.inputs(static_cast<ProgramId>(presses_.size())));
}

}  // namespace foothold
