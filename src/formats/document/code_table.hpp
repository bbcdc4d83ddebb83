#pragma once
#include <array>
#include <cstdint>
#include <map>

#include "formats/document/document.hpp"

namespace foothold::formats {

/// One value for each distinct code of a layer. It is asked once a cell, so recent codes skip the search.
template <class T>
class CodeTable {
public:
    /// Calls `make()` the first time that it sees `code`, which is not 0.
    template <class Make>
    T& at(Code code, Make make) {
        Recent& recent = recent_[(code + (code >> flags_shift)) % recent_.size()];
        if (recent.code != code) {
            auto found = values_.find(code);
            if (found == values_.end()) found = values_.emplace(code, make()).first;
            recent = {code, &found->second};
        }
        return *recent.value;
    }

    [[nodiscard]] const std::map<Code, T>& values() const { return values_; }

private:
    struct Recent {
        Code code = 0;
        T* value = nullptr;
    };
    static constexpr unsigned flags_shift = 21;  // Brings the flip flags into the index.

    std::array<Recent, 2048> recent_{};
    std::map<Code, T> values_;
};

/// How many cells hold each tile, value or character, whatever their flips.
[[nodiscard]] inline std::map<Code, std::int64_t> census(const Layer& layer) {
    CodeTable<std::int64_t> counts;
    for (const Chunk& chunk : layer.chunks) {
        chunk.for_each_cell(
            [&](Cell /*cell*/, Code code) { ++counts.at(code & number_mask, [] { return 0; }); });
    }
    return counts.values();
}

}  // namespace foothold::formats
