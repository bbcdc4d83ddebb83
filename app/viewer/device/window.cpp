#include "viewer/device/window.hpp"

#include <SDL.h>
#include <SDL_opengl.h>
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>
#include <imgui.h>

#include "viewer/device/quiet.hpp"
#include "viewer/ui/theme.hpp"

namespace foothold::viewer {
namespace {

constexpr int least_width = 640;
constexpr int least_height = 480;

tl::unexpected<session::Error> refusal(std::string what, std::string remedy) {
    return tl::unexpected(
        session::Error{.file = "foothold", .what = std::move(what), .remedy = std::move(remedy)});
}

}  // namespace

session::Result<void> connect_to_display() {
    SDL_SetHint(SDL_HINT_APP_NAME, "Foothold");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");  // So that SDL_QUIT means a signal.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const Quiet quiet;
    if (SDL_WasInit(SDL_INIT_VIDEO) != 0 || SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if (driver != "offscreen" && driver != "dummy" && driver != "evdev") return {};
        SDL_Quit();
    }
    return refusal("there is no display to open a window on",
                   "run it on a desktop, or set DISPLAY or WAYLAND_DISPLAY");
}

session::Result<std::unique_ptr<Window>> Window::open() {
    if (const session::Result<void> connected = connect_to_display(); !connected)
        return tl::unexpected(connected.error());
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 2);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    SDL_Rect desktop{0, 0, theme::design_width, theme::design_height};
    SDL_GetDisplayUsableBounds(0, &desktop);
    // Most of a small desktop, and about half the width of a large one.
    const float fit = std::min(static_cast<float>(desktop.w) / theme::design_width,
                               static_cast<float>(desktop.h) / theme::design_height);
    const float scale = std::min(fit * 0.92F, std::max(fit * 0.7F, 1.0F));
    SDL_Window* window = SDL_CreateWindow(
        "Foothold", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
        static_cast<int>(theme::design_width * scale), static_cast<int>(theme::design_height * scale),
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    void* context = window == nullptr ? nullptr : SDL_GL_CreateContext(window);
    if (context != nullptr) return std::make_unique<Window>(window, context);
    const std::string cause = SDL_GetError();
    SDL_Quit();
    return refusal("cannot open a window: " + cause,
                   "the viewer needs OpenGL 3.2, which Mesa has in software");
}

Window::Window(SDL_Window* window, void* context) : window_(window), context_(context) {
    SDL_SetWindowMinimumSize(window_, least_width, least_height);
    SDL_GL_SetSwapInterval(1);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForOpenGL(window_, context_);
    ImGui_ImplOpenGL3_Init("#version 150");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
    SDL_GL_DeleteContext(context_);
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

Box Window::bounds() const {
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(window_, &width, &height);
    return {0, 0, static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))};
}

float Window::density() const {
    int width = 0;
    SDL_GetWindowSize(window_, &width, nullptr);
    return bounds().width / static_cast<float>(std::max(width, 1));
}

double Window::seconds_a_frame() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

bool Window::is_hidden() const {
    return (SDL_GetWindowFlags(window_) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) SDL_SetWindowTitle(window_, title.c_str());
}

void Window::set_full_screen(bool is_full) {
    if (std::exchange(is_full_, is_full) != is_full)
        SDL_SetWindowFullscreen(window_, is_full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::begin_frame(float unit) {
    const float font_size = std::round(theme::panel_font_size * unit);
    if (std::exchange(font_size_, font_size) != font_size) {
        theme::style_imgui(font_size);
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {bounds().width, bounds().height};
    io.DisplayFramebufferScale = {1, 1};
}

void Window::end_frame(scene::Colour background) {
    ImGui::Render();
    if (is_hidden()) return;
    glClearColor(background.red / 255.0F, background.green / 255.0F, background.blue / 255.0F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    SDL_GL_SwapWindow(window_);
}

}  // namespace foothold::viewer
