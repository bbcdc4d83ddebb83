#include "viewer/screens/screens.hpp"
#include "viewer/screens/wording.hpp"

namespace foothold::viewer {
namespace {

/// The one before or after `value`, round the ends.
template <class Value>
Value neighbour(const std::vector<Value>& values, const Value& value, int way) {
    const auto place = std::ranges::find(values, value) - values.begin();
    return values[(place + way + std::ssize(values)) % std::ssize(values)];
}

Item dial(App& app, std::string label, std::string value, std::string help, std::function<void(int)> change) {
    return {std::move(label), nullptr, std::move(value), std::move(help),
            [&app, change = std::move(change)](int way) {
                change(way);
                app.profile().save_settings();
            }};
}

Item toggle(App& app, std::string label, bool& is_on, std::string help) {
    return dial(app, std::move(label), is_on ? "On" : "Off", std::move(help),
                [&is_on](int) { is_on = !is_on; });
}

/// Waits for the key or button that a control is to have.
class CaptureScreen final : public Screen {
public:
    CaptureScreen(App& app, int control, Bindings::Others others)
        : Screen(app), control_(control), others_(others) {}

    [[nodiscard]] std::string title() const override {
        return fmt::format("Press a key: {}", label(control_));
    }
    [[nodiscard]] bool is_overlay() const override { return true; }

    void update() override {
        if (ui().takes({"Escape", "start"}) || ui().takes_click(ui().window())) return app().pop();
        const std::optional<Stroke> press = std::exchange(ui().input().press, std::nullopt);
        if (!press || press->is_repeat || press->key.name.empty()) return;
        const Key& key = press->key;
        if (is_reserved(key))
            return app().tell(label_of(key) + " belongs to the viewer. Press another.", theme::bad);
        Bindings& bindings = app().settings().bindings;
        if (const std::optional<int> loser = bindings.bind(control_, key, others_)) {
            const std::string left = bindings.all()[*loser].labels(key.device);
            app().tell(fmt::format("{} was taken from “{}”, which now has {}.", label_of(key), label(*loser),
                                   left.empty() ? "nothing" : left),
                       theme::accent);
        }
        app().profile().save_settings();
        app().pop();
    }

    void draw() override {
        const Page page{.heading = std::string(label(control_)),
                        .text = "Press a key or a button for it.\nEscape or Start cancels."};
        [[maybe_unused]] const Action none = Menu().run(ui(), page, ui().window());
    }

private:
    [[nodiscard]] std::string_view label(int control) const {
        return app().settings().bindings.all()[control].label;
    }

    int control_;
    Bindings::Others others_;
};

void open_controls(App& app) {
    app.push([&app, is_adding = false]() mutable {
        Page page{.heading = "Controls", .width = 900};
        const std::span<const Binding> bindings = app.settings().bindings.all();
        const Bindings::Others others = is_adding ? Bindings::Others::kept : Bindings::Others::dropped;
        for (int control = 0; control < std::ssize(bindings); ++control) {
            const Binding& binding = bindings[control];
            const auto labels = [&](Device device) {
                return binding.labels(device).empty() ? "none" : binding.labels(device);
            };
            page.items.push_back(
                {std::string(binding.label),
                 [&app, control, others] { app.push(std::make_unique<CaptureScreen>(app, control, others)); },
                 labels(Device::keyboard),
                 "Its keys, and then its buttons. Choose it, and press the one that you want."});
            page.items.back().detail = labels(Device::gamepad);
        }
        page.items.push_back({"A new key", nullptr, is_adding ? "is added" : "replaces the old",
                              "A control can have several keys and buttons.",
                              [&is_adding](int) { is_adding = !is_adding; }});
        page.items.push_back({"Restore the defaults", [&app] {
                                  app.settings().bindings = Bindings(app.show());
                                  app.profile().save_settings();
                              }});
        page.items.push_back({"Back", [&app] { app.pop(); }});
        return page;
    });
}

Page settings_page(App& app) {
    static const scene::Sound blip{{.wave = scene::Wave::triangle, .seconds = 0.12F, .pitch = 660}};
    const session::Show& show = app.show();
    Settings& settings = app.settings();
    Page page{.heading = "Settings", .width = 780};
    if (show.speeds.size() > 1) {
        const int normal = show.game->tick_rate;
        page.items.push_back(
            dial(app, "Speed",
                 settings.speed == normal ? "Normal"
                                          : fmt::format("{}%", (100 * settings.speed + normal / 2) / normal),
                 fmt::format("{} ticks a second. Times are always counted at normal speed.", settings.speed),
                 [&](int way) { settings.speed = neighbour(show.speeds, settings.speed, way); }));
    }
    for (const session::Choice& choice : show.preferences)
        page.items.push_back(item_for(app, choice, settings.preferences));
    page.items.push_back(
        dial(app, "Volume",
             settings.volume == 0 ? "Off" : fmt::format("{}%", 100 * settings.volume / Settings::full_volume),
             "", [&](int way) {
                 settings.volume = std::clamp(settings.volume + way, 0, Settings::full_volume);
                 app.play(blip);
             }));
    page.items.push_back(toggle(app, "Full screen", settings.is_full_screen, "F11 does this on any screen."));
    page.items.push_back(toggle(app, "Record plays", settings.records_plays,
                                "In " + abbreviated(app.profile().folders().replays())));
    page.items.push_back(
        {"Controls…", [&app] { open_controls(app); }, "", "Choose the keys and the gamepad's buttons."});
    page.items.push_back({"Back", [&app] { app.pop(); }});
    return page;
}

}  // namespace

Item item_for(App& app, const session::Choice& choice, session::Options& values) {
    const std::string key(choice.key);
    return dial(app, std::string(choice.label), capitalised(values[key]), std::string(choice.help),
                [&choice, &values, key](int way) {
                    values[key] = neighbour<std::string_view>(choice.values, values[key], way);
                });
}

void open_settings(App& app) {
    app.push([&app] { return settings_page(app); });
}

}  // namespace foothold::viewer
