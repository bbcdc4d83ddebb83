#include "command.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace foothold::test {

std::string own_level(const std::string& name) {
    return FOOTHOLD_SOURCE_DIR "/levels/" + name;
}

nlohmann::json Ending::json() const {
    return nlohmann::json::parse(out);
}

std::vector<std::string> Ending::each(const char* key) const {
    const nlohmann::json document = json();
    std::vector<std::string> values;
    for (const nlohmann::json& level : document.at("levels")) values.push_back(level.value(key, ""));
    return values;
}

Ending Command::foothold(const std::vector<std::string>& arguments, const std::string& output) const {
    const ScratchFolder streams;
    const std::string out = streams.write("out", "");
    const std::string err = streams.write("err", "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, folder.path().c_str());
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (output.empty() ? out : output).c_str(),
                                     O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY, 0);

    std::vector<char*> words{const_cast<char*>(FOOTHOLD_COMMAND)};
    for (const std::string& argument : arguments) words.push_back(const_cast<char*>(argument.c_str()));
    words.push_back(nullptr);
    pid_t child = 0;
    int status = 0;
    const bool ran = posix_spawn(&child, words[0], &actions, nullptr, words.data(), environ) == 0 &&
                     waitpid(child, &status, 0) == child && WIFEXITED(status);
    posix_spawn_file_actions_destroy(&actions);

    Ending ending{ran ? WEXITSTATUS(status) : -1, streams.read("out"), streams.read("err")};
    // A sanitizer exits with 1, which would read as a level that did not pass.
    EXPECT_THAT(ending.err, testing::Not(testing::ContainsRegex("Sanitizer|runtime error")));
    EXPECT_TRUE(ran) << ending.err;
    return ending;
}

}  // namespace foothold::test
