#pragma once
#include <sys/types.h>

#include "session/autotest/vitals.hpp"

namespace foothold::session {

/// The processor time of a process so far; 0 names this one.
[[nodiscard]] Seconds processor_time(pid_t process = 0);

/// Work that is done in a copy of this process, where it can crash or hang without harm. The copy never
/// outlives this object, or this process.
class Child {
public:
    using Work = std::function<std::string(Vitals&)>;

    /// Throws std::system_error if the system has no process to spare.
    Child(Seconds hang_time, const Work& work);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Waits a moment for any of them to have news.
    static void wait_for_any(std::span<Child* const> children);
    /// Takes its news, and ends it if it has hung. Call it after each wait.
    [[nodiscard]] bool has_ended();

    /// What the work returned, once it has ended without a fault.
    [[nodiscard]] const std::string& output() const { return output_; }
    [[nodiscard]] const std::optional<Failure>& fault() const { return fault_; }
    [[nodiscard]] const Vitals& vitals() const { return *vitals_; }

private:
    /// False once the child's end of the pipe is closed.
    bool read_output();
    bool has_hung();
    /// Gives its status.
    int reap();

    Seconds hang_time_;
    Shared<Vitals> vitals_;
    pid_t process_ = 0;  ///< 0 once it is reaped.
    int pipe_ = -1;
    std::string output_;
    std::optional<Failure> fault_;

    std::chrono::steady_clock::time_point last_look_ = std::chrono::steady_clock::now();
    std::uint64_t last_beats_ = 0;
    Seconds time_at_last_beat_{};
    Seconds slept_{};  ///< Since then.
};

}  // namespace foothold::session
