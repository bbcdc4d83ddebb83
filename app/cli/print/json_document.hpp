#pragma once
#include <nlohmann/json.hpp>

namespace foothold::cli {

using Json = nlohmann::ordered_json;

/// On standard output.
void print(const Json& document);

}  // namespace foothold::cli
