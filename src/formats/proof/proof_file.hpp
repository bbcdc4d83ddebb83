#pragma once
#include <foothold/controller.hpp>
#include <span>
#include <string>
#include <vector>

#include <foothold/kit/input.hpp>

/// A proof file has a line for each tick: the held buttons as letters from LRUDJ and ABC, or `.` for none.
namespace foothold::formats {

[[nodiscard]] std::string proof_text(std::span<const Buttons> inputs);

/// Letters may come in any order and case, among spaces. Blank lines may only end the file: elsewhere one
/// might be a tick or might not.
[[nodiscard]] Result<std::vector<Buttons>> parse_proof(const Source& source);

}  // namespace foothold::formats
