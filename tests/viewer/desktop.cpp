#include "desktop.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <sstream>
#include <thread>

namespace foothold::test {

using namespace std::chrono_literals;

bool comes_true(const std::function<bool()>& condition) {
    const auto limit = std::chrono::steady_clock::now() + 90s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

Process::Process(std::vector<std::string> words) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const int file = open(folder_.write("output", "").c_str(), O_WRONLY | O_CLOEXEC);
    id_ = fork();
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(file, STDOUT_FILENO);
        dup2(file, STDERR_FILENO);
        execvp(arguments[0], arguments.data());
        _exit(not_found);
    }
    close(file);
    if (id_ < 0) throw std::runtime_error("cannot start " + words[0]);
}

Process::~Process() {
    end(SIGTERM);
}

bool Process::has_ended() {
    int status = 0;
    if (!status_ && waitpid(id_, &status, WNOHANG) == id_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return status_.has_value();
}

int Process::end(int signal) {
    if (!has_ended()) kill(id_, signal);
    while (!comes_true([this] { return has_ended(); })) kill(id_, SIGKILL);
    return status_.value_or(-1);
}

void Desktop::SetUp() {
    if (Process({"xdotool", "version"}).end() == Process::not_found)
        GTEST_SKIP() << "xdotool is not installed";
    server.emplace(std::vector<std::string>{"Xvfb", "-displayfd", "1", "-screen", "0", "700x520x24",
                                            "-nolisten", "tcp", "-noreset"});
    // It prints its display's number, on a line of its own, when it is ready.
    std::string number;
    ASSERT_TRUE(comes_true([&] {
        std::istringstream lines(server->output());
        for (std::string line; std::getline(lines, line) && !lines.eof();) {
            if (!line.empty() && line.find_first_not_of("0123456789") == std::string::npos) number = line;
        }
        return !number.empty() || server->has_ended();
    }));
    if (server->has_ended() && server->end() == Process::not_found) GTEST_SKIP() << "Xvfb is not installed";
    ASSERT_NE(number, "") << server->output();

    // Mesa and the other libraries that SDL loads keep memory to the end, and are unloaded before it is
    // counted.
    const std::vector<std::pair<const char*, std::string>> variables{
        {"DISPLAY", std::string(":").append(number)},
        {"SDL_VIDEODRIVER", "x11"},
        {"SDL_AUDIODRIVER", "dummy"},
        {"XDG_CONFIG_HOME", home.path()},
        {"XDG_DATA_HOME", home.path()},
        {"XDG_CACHE_HOME", home.path()},
        {"XMODIFIERS", "@im=none"},
        {"LP_NUM_THREADS", "0"},
        {"ASAN_OPTIONS", "detect_leaks=0"}};
    for (const auto& [name, value] : variables)
        setenv(name, value.c_str(), 1);  // NOLINT(concurrency-mt-unsafe)
}

std::string Desktop::xdotool(std::vector<std::string> words) {
    words.insert(words.begin(), "xdotool");
    Process process(std::move(words));
    return process.end() == 0 ? process.output().substr(0, process.output().find('\n')) : "";
}

void Desktop::open(std::vector<std::string> arguments, const std::string& title) {
    arguments.insert(arguments.begin(), FOOTHOLD_COMMAND);
    program.emplace(std::move(arguments));
    focus_on(title);
}

void Desktop::focus_on(const std::string& title) {
    window.clear();
    await(title);
    xdotool({"windowfocus", "--sync", window});
}

void Desktop::await(const std::string& title) {
    std::string found;
    const bool has_settled = comes_true([&] {
        if (window.empty()) window = xdotool({"search", "--onlyvisible", "--name", " - "});
        if (!window.empty()) found = xdotool({"getwindowname", window});
        return found.starts_with(title) || (program && program->has_ended());
    });
    if (!has_settled || !found.starts_with(title))
        throw std::runtime_error("waited for '" + title + "', and saw '" + found + "'\n" +
                                 (program ? program->output() : ""));
}

void Desktop::press(const std::string& keys, const std::string& title) {
    std::vector<std::string> words{"key"};
    std::istringstream stream(keys);
    for (std::string key; stream >> key;) words.push_back(key);
    xdotool(words);
    await(title);
}

void Desktop::hold(const std::string& key, const std::string& title) {
    xdotool({"keydown", key});
    await(title);
    xdotool({"keyup", key});
}

}  // namespace foothold::test
