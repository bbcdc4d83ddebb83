#pragma once
#include <foothold/kit/game.hpp>
#include <foothold/kit/scene.hpp>

struct SDL_Window;

namespace foothold::viewer {

/// Starts SDL's video, unless it has been, and refuses the drivers that show nothing.
[[nodiscard]] session::Result<void> connect_to_display();

/// The window, its OpenGL context and Dear ImGui. All sizes are in its real pixels.
class Window {
public:
    [[nodiscard]] static session::Result<std::unique_ptr<Window>> open();
    Window(SDL_Window* window, void* context);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] Box bounds() const;
    /// Pixels for each of the units in which the system gives the mouse's place.
    [[nodiscard]] float density() const;
    [[nodiscard]] double seconds_a_frame() const;
    [[nodiscard]] bool is_hidden() const;

    void set_title(const std::string& title);
    void set_full_screen(bool is_full);

    /// `unit` is the scale of the interface, which ImGui's font and spacing follow.
    void begin_frame(float unit);
    void end_frame(scene::Colour background);

private:
    SDL_Window* window_;
    void* context_;
    std::string title_;
    bool is_full_ = false;
    float font_size_ = 0;
};

}  // namespace foothold::viewer
