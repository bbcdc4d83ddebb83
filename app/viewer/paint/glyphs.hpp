#pragma once
#include <map>
#include <tuple>

#include "viewer/paint/texture.hpp"

namespace foothold::viewer {

/// Draws text just as the rasteriser does, at any size and in any script that the font has. Each glyph is
/// rasterised when it is first needed.
class Glyphs {
public:
    /// Before each frame. It starts afresh once a page has filled, as when the window is resized.
    void tidy();
    void draw(ImDrawList& list, const scene::Text& text, std::uint32_t colour);

private:
    struct Glyph {
        const Texture* page = nullptr;  ///< Null if it has no ink.
        Box part;                       ///< Of the page.
        Point offset;                   ///< From the pen.
        float advance = 0;
    };

    const Glyph& glyph_of(std::string_view character, scene::Font font, int phase);
    Cell reserve(int width, int height);

    std::map<std::tuple<float, bool, int, std::string>, Glyph> glyphs_;
    std::vector<std::unique_ptr<Texture>> pages_;
    Cell next_;
    int shelf_height_ = 0;
};

}  // namespace foothold::viewer
