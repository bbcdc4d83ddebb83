#pragma once
#include <cstdint>

namespace foothold::live {

/// Work that may still be done. A unit is one call of a controller, and all else is priced to take as long.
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
