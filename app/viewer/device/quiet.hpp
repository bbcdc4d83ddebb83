#pragma once
#include <fcntl.h>
#include <unistd.h>

namespace foothold::viewer {

/// Silences standard error while it lives. The libraries that SDL tries print pages there when they find no
/// display or sound card.
class Quiet {
public:
    Quiet() : saved_(dup(STDERR_FILENO)) {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    Quiet(const Quiet&) = delete;
    Quiet& operator=(const Quiet&) = delete;
    ~Quiet() {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }

private:
    int saved_;
};

}  // namespace foothold::viewer
