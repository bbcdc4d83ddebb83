#pragma once
#include <cstdint>

namespace foothold::live {

/// Work that may still be done. A unit is one step of a controller. All else is priced by how long it takes
/// beside a step of the built-in body.
struct Budget {
    std::int64_t left = 0;

    /// False, and nothing is taken, if there is not that much.
    [[nodiscard]] bool take(std::int64_t work) {
        if (left < work) return false;
        left -= work;
        return true;
    }
};

}  // namespace foothold::live
