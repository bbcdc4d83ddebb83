#pragma once
#include <span>
#include <string>
#include <string_view>

namespace foothold::formats {

/// A remedy for a word that is not among `known`: "did you mean 'speed'? Known keys: speed, braking".
/// `kind` is the plural, such as "keys". The question is left out when nothing comes close.
[[nodiscard]] std::string suggest(std::string_view word, std::span<const std::string_view> known,
                                  std::string_view kind);

}  // namespace foothold::formats
