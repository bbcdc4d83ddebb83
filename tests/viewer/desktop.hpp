#pragma once
#include <gtest/gtest.h>

#include <functional>
#include <optional>

#include "support/scratch_folder.hpp"

namespace foothold::test {

/// Asks again and again until it holds. Only a test that is failing waits for the limit, so that is generous.
[[nodiscard]] bool comes_true(const std::function<bool()>& condition);

/// A program that runs beside the test, and never outlives it.
class Process {
public:
    static constexpr int not_found = 127;

    explicit Process(std::vector<std::string> words);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] bool has_ended();
    /// Sends the signal, unless it is 0, and waits. The exit status, or 128 and the signal that ended it.
    int end(int signal = 0);
    /// Both of its streams, so far.
    [[nodiscard]] std::string output() const { return folder_.read("output"); }

private:
    ScratchFolder folder_;
    int id_ = 0;
    std::optional<int> status_;
};

/// An X server and a home of the test's own, with a keyboard and a mouse. A step that fails throws, since
/// those after it would only wait in vain.
class Desktop : public testing::Test {
protected:
    void SetUp() override;

    /// Runs the real command, and waits for its window to have that title.
    void open(std::vector<std::string> arguments, const std::string& title);
    void focus_on(const std::string& title);
    /// Until the window's title begins with it.
    void await(const std::string& title);
    /// Such as "ctrl+s", or several with spaces between them.
    void press(const std::string& keys, const std::string& title);
    void hold(const std::string& key, const std::string& title);
    static std::string xdotool(std::vector<std::string> words);

    ScratchFolder home;
    std::optional<Process> server;
    std::optional<Process> program;
    std::string window;
};

}  // namespace foothold::test
