#pragma once
#include "cli/commands/commands.hpp"

namespace foothold::cli {

/// Runs the command that the arguments name, or prints help or what is wrong with them.
[[nodiscard]] Status run_command_line(int count, const char* const* arguments);

}  // namespace foothold::cli
