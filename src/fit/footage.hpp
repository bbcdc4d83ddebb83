#pragma once
#include <span>
#include <string>
#include <vector>

#include "fit/fit.hpp"
#include "fit/track.hpp"

namespace foothold::fit {

/// All recordings end to end, in pixels with y down, and with each tick's buttons beside what they did.
struct Footage {
    struct Origin {
        const formats::Recording* recording;
        int line;
    };

    Track across{.axis = Axis::across};
    Track vertical{.axis = Axis::vertical};
    std::vector<Origin> origins;  ///< For each moment.
    std::vector<std::string> assumptions;
};

/// It refers to `recordings`.
[[nodiscard]] formats::Result<Footage> footage_of(std::span<const formats::Recording> recordings,
                                                  const Options& options);

}  // namespace foothold::fit
