#pragma once
#include <deque>
#include <set>

#include "viewer/device/input.hpp"

union SDL_Event;

namespace foothold::viewer {

/// In seconds from the first call.
[[nodiscard]] double now();

/// Reads the keyboard, the mouse and every gamepad, whenever it is plugged in. It needs a Window.
class Events {
public:
    Events();

    /// Returns at `time`, or sooner if there is something to read.
    void wait_until(double time);
    /// Offers each stroke to `take`, and stops at the first press that it declines, or at a click.
    [[nodiscard]] Input read(float density, const std::function<bool(const Stroke&)>& take);
    /// Of a key that has been dealt with, lest it be typed into a field that it opened.
    void drop_typing();
    /// Gives ImGui the mouse as far as it has been read. Its own back end would look ahead.
    void tell_imgui() const;

    [[nodiscard]] bool has_focus() const { return has_focus_; }
    /// The one that was last used.
    [[nodiscard]] Device device() const { return device_; }

private:
    /// False if the frame should have no more.
    bool handle(const SDL_Event& event, float density, Input& input);
    void set_button(const std::string& name, bool is_down);
    void move_axis(int axis, int value);

    std::deque<Stroke> strokes_;
    Mouse mouse_;
    std::set<std::string> buttons_down_;
    std::string repeating_;  ///< A gamepad's button, which the system does not repeat.
    double repeat_time_ = 0;
    Device device_ = Device::keyboard;
    bool has_focus_ = true;
};

}  // namespace foothold::viewer
