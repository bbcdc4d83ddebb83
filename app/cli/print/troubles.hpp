#pragma once
#include <foothold/kit/autotest.hpp>

#include "cli/commands/commands.hpp"

/// What `autotest` found, as text or as JSON. docs/autotest.md lists the keys.
namespace foothold::cli {

/// "cause, place (detail)", without the parts that are empty.
[[nodiscard]] std::string sentence_of(const session::Trouble& trouble);

/// `asked` is the number of runs that were wanted.
void print_autotest(const AutotestCommand& command, const session::Game& game, int asked,
                    const session::AutotestReport& report);

}  // namespace foothold::cli
