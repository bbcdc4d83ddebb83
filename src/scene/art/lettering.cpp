#include <array>
#include <foothold/kit/art.hpp>

#include "formats/input/unicode.hpp"

namespace foothold::scene {
namespace {

constexpr auto sheets = std::to_array<formats::EmbeddedFile>({
#include "sheets.inc"
});

constexpr float advance = 6;

/// The place in the font of each character of a text.
std::vector<int> letters_of(std::string_view text) {
    std::vector<int> letters;
    for (std::size_t offset = 0; offset < text.size();) {
        auto character = static_cast<int>(formats::next_character(text, offset));
        if (character >= 'a' && character <= 'z') character += 'A' - 'a';
        letters.push_back((character >= ' ' && character <= '_' ? character : '?') - ' ');
    }
    return letters;
}

}  // namespace

float width_of(std::string_view text, const Lettering& lettering) {
    return std::max(static_cast<float>(letters_of(text).size()) * advance - 1, 0.0F) * lettering.scale;
}

void write(Figures& figures, std::string_view text, Point at, const Lettering& lettering) {
    static const Sheet font = Sheet::embedded(sheets, "font");
    const std::span<const Frame> frames = font.frames("letters");
    const std::vector<int> letters = letters_of(text);
    const auto write_in = [&](Colour colour, Point pen) {
        for (const int letter : letters) {
            Sprite sprite = frames[letter].at(pen, lettering.scale);
            sprite.tint = colour;
            if (letter != 0) figures.emplace_back(std::move(sprite));
            pen.x += advance * lettering.scale;
        }
    };
    if (lettering.align == Align::centre) at.x -= std::floor(width_of(text, lettering) / 2);
    if (lettering.align == Align::right) at.x -= width_of(text, lettering);
    if (lettering.shadow.opacity != 0)
        write_in(lettering.shadow, {at.x + lettering.scale, at.y + lettering.scale});
    write_in(lettering.colour, at);
}

}  // namespace foothold::scene
