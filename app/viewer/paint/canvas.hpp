#pragma once
#include "viewer/paint/glyphs.hpp"

namespace foothold::viewer {

/// The largest box of that shape in the middle of `room`, as a view of what has that size.
[[nodiscard]] scene::View fitted(int width, int height, const Box& room);

/// Draws scenes and figures in the window, under ImGui's own windows. It must not outlive the Window.
class Canvas {
public:
    /// After ImGui::NewFrame().
    void begin_frame();

    /// In the window's pixels.
    void draw(const scene::Figure& figure);
    /// As large as fits in `room`, and whole. Returns where it went.
    scene::View draw(const scene::Scene& scene, const Box& room);
    /// For a bitmap that is shown much smaller than it is.
    void draw_reduced(const std::shared_ptr<const scene::Bitmap>& bitmap, const Box& room);

private:
    class Pen;

    /// A texture, with what it was made from, which it keeps alive so that no other takes that address.
    struct Kept {
        std::shared_ptr<const void> source;
        std::unique_ptr<Texture> texture;
        std::int64_t last_frame = 0;
    };

    /// A bitmap has a zoom of 0. A landscape is cut into square tiles, so that scrolling paints few pixels.
    using Name = std::tuple<const void*, float, int, int>;

    const Texture& texture_of(const std::shared_ptr<const scene::Bitmap>& bitmap);
    const Texture& tile_of(const std::shared_ptr<const Terrain>& terrain, float zoom, Cell tile);

    ImDrawList* list_ = nullptr;
    CrispShader shader_;
    Glyphs glyphs_;
    std::map<Name, Kept> kept_;
    std::int64_t frame_ = 0;
};

}  // namespace foothold::viewer
