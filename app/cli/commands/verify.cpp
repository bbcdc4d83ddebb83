#include <fmt/format.h>

#include <foothold/check.hpp>

#include "cli/batch/batch.hpp"
#include "cli/commands/commands.hpp"
#include "formats/proof/proof_file.hpp"
#include "level/cell_names.hpp"

namespace foothold::cli {
namespace {

std::string ending_of(const Level& level, const Replay& played) {
    if (played.poses.empty()) return "the body fits nowhere near the start";
    const Pose& last = played.poses.back();
    return fmt::format("{} at {} on tick {}",
                       played.finished ? "the proof reaches a goal"
                       : last.hurt     ? "the body is hurt"
                                       : "the proof ends short of a goal",
                       text_of(CellNames::of(level).over(last.box.feet())), played.poses.size() - 1);
}

}  // namespace

Status run(const VerifyCommand& command) {
    std::error_code ignored;  // Reading reports it.
    const bool is_folder = std::filesystem::is_directory(command.proof, ignored);
    return run_batch(command.batch, {"verify"}, [&](const Task& task, Outcome& outcome) {
        const auto inputs = formats::read_source(is_folder ? task.path_in(command.proof, proof_file)
                                                           : std::filesystem::path(command.proof))
                                .and_then(formats::parse_proof);
        if (!inputs) return outcome.refuse(inputs.error());
        const Replay played = replay(Body(task.body, task.level), task.level.course, *inputs);
        outcome.verdict = played.finished ? name_of(Verdict::pass) : "fail";
        outcome.reason = ending_of(task.level, played);
        outcome.succeeded = played.finished;
        if (played.finished) outcome.ticks = played.poses.size() - 1;
        outcome.steps = std::max<std::int64_t>(std::ssize(played.poses) - 1, 0);
    });
}

}  // namespace foothold::cli
