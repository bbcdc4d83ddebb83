#include "formats/levels.hpp"

namespace foothold::formats {

Result<std::vector<BuiltLevel>> read_levels(const std::filesystem::path& path,
                                            const std::optional<std::string>& legend) {
    const auto build = [&](const Legend* meanings) {
        return read_document(path).map(
            [&](const Document& document) { return build_levels(document, meanings); });
    };
    if (!legend) return build(nullptr);
    return load_legend(*legend).and_then([&](const Legend& loaded) { return build(&loaded); });
}

}  // namespace foothold::formats
