#pragma once
#include <cstdint>
#include <foothold/controller.hpp>
#include <span>
#include <vector>

#include <foothold/archive.hpp>
#include <foothold/search/flat_index.hpp>

namespace foothold {

using ProgramId = std::uint32_t;

/// Sequences of buttons, each kept once. The millions of moves in a large level use few different ones.
class Programs {
public:
    /// The same inputs always get the same id.
    ProgramId add(std::span<const Buttons> inputs);
    [[nodiscard]] std::vector<Buttons> inputs(ProgramId id) const;
    /// The same, in place of what `inputs` held.
    void unpack(ProgramId id, std::vector<Buttons>& inputs) const;
    [[nodiscard]] Buttons first_buttons(ProgramId id) const { return presses_[id].buttons; }

    /// Makes room for as many again.
    void leave_room();
    void transfer(Archive& archive);

private:
    /// A run of ticks with the same buttons. One of no ticks ends a program.
    struct Press {
        Buttons buttons = 0;
        std::uint8_t ticks = 0;

        bool operator==(const Press&) const = default;
        void transfer(Archive& archive) { archive(buttons, ticks); }
    };

    std::vector<Press> presses_;  ///< An id is the index of a program's first.
    FlatIndex index_;
};

}  // namespace foothold
