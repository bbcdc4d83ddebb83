#include "viewer/screens/screens.hpp"
#include "viewer/screens/wording.hpp"

namespace foothold::viewer {
namespace {

struct Entry {
    std::filesystem::path file;
    std::string name;
    std::string summary;  ///< Empty until the file has been read.
};

void read(const session::Show& show, Entry& entry) {
    const auto run = session::read_replay(entry.file).and_then([&](session::Replay replay) {
        return RecordedRun::open(show, std::move(replay));
    });
    entry.name = run ? (*run)->replay().setup.level.name : entry.file.filename().string();
    entry.summary = "cannot be played";
    if (run) {
        Run& played = **run;
        played.seek(played.length());
        const session::Outcome outcome = played.match().outcome();
        const char* word = outcome == session::Outcome::won    ? "won in"
                           : outcome == session::Outcome::lost ? "lost after"
                                                               : "left after";
        entry.summary = fmt::format("{} {}", word, time_of(played.length(), played.tick_rate()));
    }
}

Item item_for(App& app, Entry& entry) {
    const auto open = [&app, &entry] {
        session::Result<session::Replay> replay = session::read_replay(entry.file);
        if (!replay) return app.tell(replay.error());
        open_replay(app, std::move(*replay));
    };
    return {.choose = open, .complete = [&app, &entry](Item& item) {
                if (entry.summary.empty()) read(app.show(), entry);
                item.label = entry.name;
                item.value = entry.summary;
                item.detail = date_of(entry.file);
            }};
}

}  // namespace

void open_replay_list(App& app) {
    const std::filesystem::path folder = app.profile().folders().replays();
    std::vector<Entry> entries;
    for (std::filesystem::path& file : files_in(folder, session::replay_extension))
        entries.push_back({std::move(file)});
    app.push(
        [&app, folder, entries]() mutable {
            Page page{.heading = "Replays", .width = 980};
            page.text = (entries.empty() ? "There are none yet. Each play will be kept in\n" : "") +
                        abbreviated(folder);
            page.items.push_back({"Back", [&app] { app.pop(); }});
            for (Entry& entry : entries) page.items.push_back(item_for(app, entry));
            return page;
        },
        1);
}

}  // namespace foothold::viewer
