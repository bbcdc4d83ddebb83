#pragma once
#include <cstddef>
#include <cstring>
#include <foothold/body.hpp>

namespace foothold {

/// The built-in body's state, from the bytes that AnyController deals in.
[[nodiscard]] inline BodyState body_state(const std::byte* bytes) {
    BodyState state;
    std::memcpy(&state, bytes, sizeof state);
    return state;
}

}  // namespace foothold
