#include <foothold/check.hpp>

#include "cli/batch/batch.hpp"
#include "cli/commands/commands.hpp"
#include "formats/proof/proof_file.hpp"
#include "scene/check_picture.hpp"
#include "scene/draw/png.hpp"
#include "scene/proof_animation.hpp"

namespace foothold::cli {
namespace {

void write_outputs(const CheckCommand& command, const Task& task, const Report& report, Outcome& outcome) {
    if (command.proof_folder && outcome.succeeded)
        task.write(*command.proof_folder, proof_file, formats::proof_text(report.proof), outcome);
    if (!command.picture_folder) return;

    const std::string& folder = *command.picture_folder;
    // Without the file's folders, which could crowd its name off the page.
    const std::string title = outcome.title.substr(outcome.file.rfind('/') + 1);
    task.write(folder, picture_file,
               scene::png_of(scene::check_picture(title, task.level, task.body, report)), outcome);
    if (outcome.succeeded && !command.no_gif) {
        task.write(folder, animation_file,
                   scene::gif_of(scene::proof_animation(task.level, report, task.body.tick_rate)), outcome);
    } else {
        // It would show an earlier level being finished, beside the picture of this one.
        task.files.discard(task.path_in(folder, animation_file), animation_file);
    }
}

}  // namespace

Status run(const CheckCommand& command) {
    return run_batch(command.batch, {"check"}, [&](const Task& task, Outcome& outcome) {
        const Report report = check(
            task.body, task.level,
            {.max_steps = command.budget, .findings = !command.verdict_only, .progress = task.progress});
        outcome.verdict = name_of(report.verdict);
        outcome.reason = report.reason;
        outcome.succeeded = report.verdict == Verdict::pass;
        if (outcome.succeeded) outcome.ticks = report.proof.size();
        outcome.steps = report.steps;
        outcome.findings = findings_of(task.level, report);
        write_outputs(command, task, report, outcome);
    });
}

}  // namespace foothold::cli
