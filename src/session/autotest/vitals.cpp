#include "session/autotest/vitals.hpp"

#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace foothold::session {
namespace {

Vitals* guarded = nullptr;  ///< Set only in a child, for its signal handler.

/// It exits, where dying of the signal might leave a core file for each of thousands of runs.
void note_signal(int signal) {
    guarded->signal = signal;
    backtrace(guarded->frames.data(), static_cast<int>(guarded->frames.size()));
    _exit(EXIT_FAILURE);
}

void catch_signals() {
    static std::array<char, 1U << 17U> spare_stack;  // The signal may be for the lack of one.
    const stack_t stack{.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
    sigaltstack(&stack, nullptr);
    void* frame = nullptr;
    backtrace(&frame, 1);  // Its first call allocates, which a handler must not.
    struct sigaction action {};
    action.sa_handler = note_signal;
    action.sa_flags = SA_ONSTACK;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP})
        sigaction(signal, &action, nullptr);
}

std::string demangled(const char* symbol) {
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr),
                                                      std::free);
    return name ? name.get() : symbol;
}

/// The innermost of Foothold's functions that the program exports. A child's addresses are its parent's.
std::string function_among(std::span<void* const> frames) {
    constexpr std::string_view ours = "foothold::";
    for (void* frame : frames) {
        Dl_info symbol{};
        if (frame == nullptr || dladdr(frame, &symbol) == 0 || symbol.dli_sname == nullptr) continue;
        const std::string name = demangled(symbol.dli_sname);
        if (name.starts_with("foothold::session::")) break;  // It is the caller of the game, and no clue.
        if (name.starts_with(ours)) return name.substr(ours.size(), name.find_first_of("(<[") - ours.size());
    }
    return {};
}

std::string place_of(const Vitals& vitals) {
    constexpr std::array<std::string_view, 8> places{
        "in the generator", "in loading the level", "in the making",     "in a decision",
        "in a step",        "in an observation",    "in the invariants", "in judging the play"};
    const std::string_view place = places.at(static_cast<std::size_t>(vitals.phase));
    return vitals.bot == nullptr ? std::string(place)
                                 : fmt::format("{} of the bot '{}'", place, vitals.bot->name);
}

}  // namespace

void Vitals::guard(const std::function<void()>& work) {
    guarded = this;
    catch_signals();
    try {
        work();
        has_returned = true;
    } catch (const std::exception& error) {
        exception_type.assign(demangled(typeid(error).name()));
        exception_message.assign(error.what());
    } catch (...) {
        exception_type.assign(demangled(abi::__cxa_current_exception_type()->name()));
    }
}

Failure Vitals::crash(int status) const {
    Trouble trouble{.place = place_of(*this), .detail = exception_message.str()};
    const int fatal = signal != 0 ? signal : WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (const std::string type = exception_type.str(); !type.empty()) {
        trouble.cause = "uncaught " + type;
    } else if (fatal != 0) {
        const char* name = sigabbrev_np(fatal);
        trouble.cause = name == nullptr ? fmt::format("signal {}", fatal) : fmt::format("SIG{}", name);
    } else {
        trouble.cause = fmt::format("exit with status {}", WEXITSTATUS(status));
    }
    if (const std::string function = function_among(frames); !function.empty())
        trouble.place += ", within " + function;
    return {Mishap::crash, std::move(trouble), tick};
}

Failure Vitals::hang(Seconds after) const {
    return {Mishap::hang,
            {"no return", place_of(*this), fmt::format("stopped after {:g} s", after.count())},
            tick};
}

}  // namespace foothold::session
