#pragma once
#include <foothold/kit/autotest.hpp>

#include "cli/commands/commands.hpp"
#include "runner/files/play_run.hpp"

/// What `replay` found, as text or as JSON. docs/runner-files.md lists the keys.
namespace foothold::cli {

void print_replay(const ReplayCommand& command, const session::Replay& replay,
                  const session::SafeVerification& checked);
/// `results` go with `plays`. Beside a trace, it prints on standard error.
void print_plays(const ReplayCommand& command, std::span<const runner::StagedPlay> plays,
                 std::span<const runner::Played> results);

}  // namespace foothold::cli
