#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace foothold {

/// "1 level", "2 levels".
[[nodiscard]] inline std::string counted(std::int64_t count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

/// Takes the first line off `text`, and gives it without its end, which is LF, CR LF or CR.
std::string_view take_line(std::string_view& text);

/// The one of `known` whose `key_of` is fewest slips of typing from `key`, if any comes close.
[[nodiscard]] std::optional<std::string_view> nearest(std::string_view key,
                                                      std::span<const std::string_view> known,
                                                      std::string (*key_of)(std::string_view));

/// "did you mean 'speed'? Known keys: speed, braking". `kind` is the plural.
[[nodiscard]] std::string suggestion(std::optional<std::string_view> near,
                                     std::span<const std::string_view> known, std::string_view kind);

}  // namespace foothold
