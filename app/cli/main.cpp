#include <cstdio>
#include <exception>
#include <stdexcept>

#include "cli/arguments.hpp"
#include "cli/print/terminal.hpp"

int main(int count, char** arguments) {
    namespace cli = foothold::cli;
    try {
        const cli::Status status = cli::run_command_line(count, arguments);
        // A report that was lost, as on a full disk, must not read as a pass.
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw std::runtime_error("cannot write to standard output");
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        cli::print_error({.file = "foothold", .what = error.what()});
        return static_cast<int>(cli::Status::bad_input);
    }
}
