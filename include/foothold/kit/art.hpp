#pragma once
#include <foothold/kit/input.hpp>
#include <foothold/kit/scene.hpp>
#include <map>
#include <span>
#include <string_view>

/// Pixel art, written as text. docs/art.md has the format.
namespace foothold::scene {

/// One picture of a sheet.
struct Frame {
    std::shared_ptr<const Bitmap> bitmap;
    Box part;

    [[nodiscard]] Sprite in(const Box& box, bool is_mirrored = false) const {
        return {bitmap, part, box, is_mirrored};
    }
    /// `scale` is the side of one of its pixels.
    [[nodiscard]] Sprite at(Point corner, float scale, bool is_mirrored = false) const {
        return in({corner.x, corner.y, part.width * scale, part.height * scale}, is_mirrored);
    }
    [[nodiscard]] Sprite around(Point centre, float scale, bool is_mirrored = false) const {
        return in(centred_on(centre, part.width * scale, part.height * scale), is_mirrored);
    }
};

using Palette = std::map<char, Colour>;

/// Named runs of frames, all in one bitmap.
class Sheet {
public:
    static constexpr int max_side = 4096;  ///< Of the bitmap, in pixels. Any graphics card takes that.

    /// `recoloured` overrides the sheet's own colours, to dress one figure in several ways.
    [[nodiscard]] static formats::Result<Sheet> read(const formats::Source& source,
                                                     const Palette& recoloured = {});
    /// For a program's own art, where a fault is a bug: it throws std::logic_error, with the place.
    [[nodiscard]] static Sheet embedded(std::span<const formats::EmbeddedFile> files, std::string_view stem,
                                        const Palette& recoloured = {});

    /// At least one. An unknown name is a bug, and throws std::logic_error.
    [[nodiscard]] std::span<const Frame> frames(std::string_view name) const;
    /// Any index will do: it wraps round, in both directions.
    [[nodiscard]] const Frame& frame(std::string_view name, int index = 0) const;
    /// Every frame, laid out as in the text.
    [[nodiscard]] const Frame& whole() const { return whole_; }

private:
    Frame whole_;
    std::map<std::string, std::vector<Frame>, std::less<>> frames_;
};

/// A bitmap with nothing in it yet.
[[nodiscard]] Bitmap clear_bitmap(int width, int height);
/// Lays a frame over a bitmap, pixel for pixel, so that what stays still can be one sprite. Whatever falls
/// outside is left off.
void stamp(Bitmap& bitmap, const Frame& frame, Cell corner, Colour tint = {255, 255, 255});
/// The whole of it, to be shared from now on.
[[nodiscard]] Frame frame_of(Bitmap bitmap);

enum class Align : std::uint8_t { left, centre, right };

/// How to write in the pixel font, whose letters are 5 by 7 with 1 between them.
struct Lettering {
    float scale = 2;  ///< The side of one of its pixels.
    Colour colour{255, 255, 255};
    Align align = Align::left;
    Colour shadow{0, 0, 0, 0};  ///< One pixel down and to the right.
};

inline constexpr int letter_height = 7;

/// One line, with its top at `at`. The font has ASCII from space to underscore. Small letters show as
/// capitals and all else as '?', so names that users chose are better as Text.
void write(Figures& figures, std::string_view text, Point at, const Lettering& lettering = {});
[[nodiscard]] float width_of(std::string_view text, const Lettering& lettering);

}  // namespace foothold::scene
