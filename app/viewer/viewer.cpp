// The viewer's entry points as `foothold-viewer` has them.
#include "viewer/viewer.hpp"

#include "viewer/screens/screens.hpp"

namespace foothold::viewer {
namespace {

session::Result<void> run(const session::Show& show, const PlayRequest& request,
                          const std::function<void(App&)>& begin) {
    return Window::open().map([&](std::unique_ptr<Window> window) {
        App app(show, std::move(window), request);
        begin(app);
        app.run();
    });
}

}  // namespace

session::Result<void> require_display() {
    return connect_to_display();
}

session::Result<void> play(const session::Show& show, const PlayRequest& request) {
    session::Result<void> started;
    return run(show, request,
               [&](App& app) {
                   if (request.is_direct) {
                       started = open_play(app, app.sets().front(), 0, Purpose::debugging);
                       return;
                   }
                   open_title(app);
                   if (request.is_editing) open_editor(app);
               })
        .and_then([&] { return started; });
}

session::Result<void> show_replay(const session::Show& show, const session::Replay& replay) {
    return RecordedRun::open(show, replay).and_then([&](std::unique_ptr<RecordedRun> opened) {
        return run(show, {}, [&](App& app) { open_replay(app, std::move(opened)); });
    });
}

session::Result<void> watch(const session::Show& show, const WatchRequest& request) {
    return run(show, {}, [&](App& app) { open_watch(app, request, false); });
}

}  // namespace foothold::viewer
