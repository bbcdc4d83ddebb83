#include <foothold/kit/input.hpp>

#include "core/words.hpp"

namespace foothold::formats {

std::string suggest(std::string_view word, std::span<const std::string_view> known, std::string_view kind) {
    return suggestion(nearest(folded(word), known, folded), known, kind);
}

}  // namespace foothold::formats
