#include "scene/draw/font.hpp"

#include <stb_truetype.h>

#include <cmath>

#include "formats/input/unicode.hpp"

namespace foothold::scene {

// Written by embed_font.cmake.
extern const unsigned char regular_font[];
extern const unsigned char bold_font[];
extern const unsigned regular_font_size;
extern const unsigned bold_font_size;

namespace {

constexpr float capital_height = 0.73F;  // Of the em.
constexpr std::string_view ellipsis = "…";

/// Walks along a line of text, a glyph at a time.
class Pen {
public:
    Pen(std::string_view text, Font font) : text_(text) {
        stbtt_InitFont(&face_, font.bold ? bold_font : regular_font, 0);
        scale_ = stbtt_ScaleForMappingEmToPixels(&face_, font.size);
    }

    /// Moves on to the next glyph, if there is one.
    bool advance() {
        if (offset_ == text_.size()) return false;
        const auto character = static_cast<int>(formats::next_character(text_, offset_));
        glyph_ = stbtt_FindGlyphIndex(&face_, character < ' ' ? U'\uFFFD' : character);
        int width = 0;
        stbtt_GetGlyphHMetrics(&face_, glyph_, &width, nullptr);
        left_ = right_;
        right_ += static_cast<float>(width) * scale_;
        return true;
    }

    /// Where the present glyph ends, in pixels and in bytes.
    [[nodiscard]] float right() const { return right_; }
    [[nodiscard]] std::size_t offset() const { return offset_; }

    void scan(Point origin, const std::function<void(int, int, float)>& sink) const {
        const float whole = std::floor(origin.x + left_);
        int width = 0;
        int height = 0;
        Cell corner;
        unsigned char* covers =
            stbtt_GetGlyphBitmapSubpixel(&face_, scale_, scale_, origin.x + left_ - whole, 0, glyph_, &width,
                                         &height, &corner.x, &corner.y);
        for (int i = 0; covers != nullptr && i < width * height; ++i) {
            sink(static_cast<int>(whole) + corner.x + i % width,
                 static_cast<int>(origin.y) + corner.y + i / width, static_cast<float>(covers[i]) / 255);
        }
        stbtt_FreeBitmap(covers, nullptr);
    }

private:
    std::string_view text_;
    stbtt_fontinfo face_{};
    float scale_;
    std::size_t offset_ = 0;
    int glyph_ = 0;
    float left_ = 0;
    float right_ = 0;
};

std::size_t bytes_that_fit(std::string_view text, Font font, float width) {
    std::size_t bytes = 0;
    for (Pen pen(text, font); pen.advance() && pen.right() <= width;) bytes = pen.offset();
    return bytes;
}

}  // namespace

std::span<const unsigned char> font_file(bool bold) {
    return bold ? std::span(bold_font, bold_font_size) : std::span(regular_font, regular_font_size);
}

float width_of(std::string_view text, Font font) {
    Pen pen(text, font);
    while (pen.advance()) continue;
    return pen.right();
}

std::string shortened(std::string_view text, Font font, float width) {
    if (bytes_that_fit(text, font, width) == text.size()) return std::string(text);
    return std::string(text.substr(0, bytes_that_fit(text, font, width - width_of(ellipsis, font))))
        .append(ellipsis);
}

std::vector<std::string> wrapped(std::string_view text, Font font, float width, int most_lines) {
    std::vector<std::string> lines;
    for (; most_lines > 1; --most_lines) {
        const std::size_t fitting = bytes_that_fit(text, font, width);
        const std::size_t space = text.rfind(' ', fitting);
        if (fitting == text.size() || space == std::string_view::npos) break;
        lines.emplace_back(text.substr(0, space));
        text.remove_prefix(space + 1);
    }
    lines.push_back(shortened(text, font, width));
    return lines;
}

void scan_text(const Text& text, const std::function<void(int, int, float)>& sink) {
    const Point origin{text.at.x, std::round(text.at.y + text.font.size * capital_height / 2)};
    for (Pen pen(text.text, text.font); pen.advance();) pen.scan(origin, sink);
}

}  // namespace foothold::scene
