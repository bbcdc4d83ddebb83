#include "viewer/paint/glyphs.hpp"

#include <imgui.h>

#include "formats/input/unicode.hpp"
#include "scene/draw/font.hpp"

namespace foothold::viewer {
namespace {

constexpr int page_side = 1024;
constexpr std::size_t most_pages = 4;
constexpr float largest_size = 500;
constexpr int phases = 3;  // Places within a pixel at which a glyph may begin.

}  // namespace

void Glyphs::tidy() {
    if (pages_.size() <= most_pages) return;
    glyphs_.clear();
    pages_.clear();
}

Cell Glyphs::reserve(int width, int height) {
    if (next_.x + width > page_side) next_ = {0, next_.y + std::exchange(shelf_height_, 0)};
    if (pages_.empty() || next_.y + height > page_side) {
        pages_.push_back(std::make_unique<Texture>(page_side, page_side, std::span<const scene::Colour>()));
        next_ = {};
        shelf_height_ = 0;
    }
    shelf_height_ = std::max(shelf_height_, height);
    return {std::exchange(next_.x, next_.x + width), next_.y};
}

const Glyphs::Glyph& Glyphs::glyph_of(std::string_view character, scene::Font font, int phase) {
    const auto [known, is_new] = glyphs_.try_emplace({font.size, font.bold, phase, std::string(character)});
    Glyph& glyph = known->second;
    if (!is_new) return glyph;
    glyph.advance = scene::width_of(character, font);

    std::vector<std::pair<Cell, float>> ink;
    scene::scan_text({{static_cast<float>(phase) / phases, 0}, std::string(character), font},
                     [&](int x, int y, float cover) {
                         ink.emplace_back(Cell{x, y}, cover);
                     });
    if (ink.empty()) return glyph;
    const Cell first = ink.front().first;  // It is scanned row by row over its whole box.
    const int width = ink.back().first.x - first.x + 1;
    const int height = static_cast<int>(ink.size()) / width;
    if (std::max(width, height) > page_side) return glyph;
    std::vector<scene::Colour> pixels(ink.size());
    std::ranges::transform(ink, pixels.begin(), [](const auto& spot) {
        return scene::Colour{255, 255, 255}.faded(spot.second);
    });

    const Cell corner = reserve(width, height);
    pages_.back()->write(corner, width, pixels);
    glyph.page = pages_.back().get();
    glyph.part = {static_cast<float>(corner.x), static_cast<float>(corner.y), static_cast<float>(width),
                  static_cast<float>(height)};
    glyph.offset = {static_cast<float>(first.x), static_cast<float>(first.y)};
    return glyph;
}

void Glyphs::draw(ImDrawList& list, const scene::Text& text, std::uint32_t colour) {
    // Sizes go in steps, lest text that grows smoothly fill the pages.
    const scene::Font font{std::min(std::round(text.font.size * 8) / 8, largest_size), text.font.bold};
    if (!(font.size >= 1) || !std::isfinite(text.at.x)) return;
    float pen = text.at.x;
    for (std::size_t offset = 0; offset < text.text.size() && pen < list.GetClipRectMax().x;) {
        const std::size_t start = offset;
        [[maybe_unused]] const char32_t character = formats::next_character(text.text, offset);
        const float whole = std::floor(pen);
        const Glyph& glyph = glyph_of(std::string_view(text.text).substr(start, offset - start), font,
                                      static_cast<int>((pen - whole) * phases));
        pen += glyph.advance * text.font.size / font.size;
        if (glyph.page == nullptr) continue;
        const ImVec2 corner{whole + glyph.offset.x, std::round(text.at.y) + glyph.offset.y};
        const Box& part = glyph.part;
        list.AddImage(glyph.page->id(), corner, {corner.x + part.width, corner.y + part.height},
                      {part.x / page_side, part.y / page_side},
                      {part.right() / page_side, part.bottom() / page_side}, colour);
    }
}

}  // namespace foothold::viewer
