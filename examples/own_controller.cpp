// A game checks its own level with its own movement code. Exits with 0 only if the level can be finished.
#include <cstdio>
#include <foothold/check.hpp>

#include "game.hpp"

int main() {
    const foothold::Report report =
        foothold::check(Controller{}, {.start = start, .goals = {{"flag", flag}}});
    std::puts(report.reason.c_str());
    if (report.tightest_jump)
        std::printf("the tightest jump has %g px of slack\n", report.tightest_jump->slack);
    return report.verdict == foothold::Verdict::pass ? 0 : 1;
}
