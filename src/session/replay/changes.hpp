#pragma once
#include <foothold/kit/replay.hpp>

/// A saved state as its differences from the one before. A hash can only say that a tick went wrong; these
/// few bytes say which field did, and what it was.
namespace foothold::session {

[[nodiscard]] constexpr bool is_keyframe(Tick tick) {
    return tick % keyframe_interval == 0;
}

/// The new size, then runs, each as its offset, its length and its bytes. The numbers have 32 bits.
[[nodiscard]] Bytes changes_between(std::span<const std::byte> before, std::span<const std::byte> after);

/// Turns the state before `tick` into the one that its imprint records. False if the imprint is malformed.
[[nodiscard]] bool apply(const Imprint& imprint, Tick tick, Bytes& state);

}  // namespace foothold::session
