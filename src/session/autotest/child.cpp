#include "session/autotest/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <system_error>
#include <utility>

namespace foothold::session {
namespace {

constexpr std::chrono::milliseconds look_interval{50};

/// Whether it waits for something other than a core or a disk, as in a deadlock.
bool is_asleep(pid_t process) {
    std::string status;
    std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), status);
    const std::size_t name_end = status.rfind(')');
    return name_end != std::string::npos && status.substr(name_end, 3) == ") S";
}

[[noreturn]] void live_as_child(pid_t parent, int pipe, Vitals& vitals, const Child::Work& work) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(EXIT_FAILURE);
    std::signal(SIGINT, SIG_IGN);        // Ctrl-C reaches the whole group, and is the parent's to act on.
    dup2(STDERR_FILENO, STDOUT_FILENO);  // What a game prints must not get into a report.
    vitals.guard([&] {
        const std::string output = work(vitals);
        for (std::string_view rest = output; !rest.empty(); ++vitals.beats) {
            const ssize_t written = write(pipe, rest.data(), std::min<std::size_t>(rest.size(), 1U << 16U));
            if (written < 0 && errno != EINTR) _exit(EXIT_FAILURE);
            rest.remove_prefix(std::max<ssize_t>(written, 0));
        }
    });
    _exit(EXIT_SUCCESS);  // The parent's buffers and destructors are not for it to run.
}

}  // namespace

Seconds processor_time(pid_t process) {
    clockid_t clock = CLOCK_PROCESS_CPUTIME_ID;
    timespec time{};
    if (process == 0 || clock_getcpuclockid(process, &clock) == 0) clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

Child::Child(Seconds hang_time, const Work& work) : hang_time_(hang_time) {
    std::fflush(nullptr);  // Or a game that calls exit() would write the buffers a second time.
    const pid_t parent = getpid();
    std::array<int, 2> ends{-1, -1};
    process_ = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
    if (process_ == 0) live_as_child(parent, ends[1], *vitals_, work);
    const int cause = errno;
    close(ends[1]);
    pipe_ = ends[0];
    if (process_ < 0) {
        close(pipe_);
        throw std::system_error(cause, std::generic_category(), "cannot start a worker");
    }
    fcntl(pipe_, F_SETFL, O_NONBLOCK);
}

Child::~Child() {
    if (process_ != 0) kill(process_, SIGKILL);
    reap();
    close(pipe_);
}

void Child::wait_for_any(std::span<Child* const> children) {
    std::vector<pollfd> pipes;
    for (const Child* child : children) pipes.push_back({child->pipe_, POLLIN});
    poll(pipes.data(), pipes.size(), look_interval.count());
}

bool Child::has_ended() {
    if (process_ == 0) return true;
    if (!read_output()) {
        const int status = reap();
        if (!vitals_->has_returned) fault_ = vitals_->crash(status);
    } else if (has_hung()) {
        kill(process_, SIGKILL);
        reap();
        fault_ = vitals_->hang(hang_time_);
    }
    return process_ == 0;
}

bool Child::read_output() {
    std::array<char, 1U << 16U> chunk;
    ssize_t count = 0;
    while ((count = read(pipe_, chunk.data(), chunk.size())) > 0) output_.append(chunk.data(), count);
    return count < 0;
}

bool Child::has_hung() {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_look_ < look_interval) return false;
    last_look_ = now;
    const Seconds time = processor_time(process_);
    if (const std::uint64_t beats = vitals_->beats; std::exchange(last_beats_, beats) != beats) {
        time_at_last_beat_ = time;
        slept_ = {};
    } else if (is_asleep(process_)) {
        slept_ += look_interval;  // And no more, since it is this process that may have been held up.
    }
    return time - time_at_last_beat_ + slept_ > hang_time_;
}

int Child::reap() {
    int status = 0;
    while (process_ != 0 && waitpid(process_, &status, 0) < 0 && errno == EINTR) {
    }
    process_ = 0;
    return status;
}

}  // namespace foothold::session
