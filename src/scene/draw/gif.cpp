#include "scene/draw/gif.hpp"

#include <cgif.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <memory>
#include <new>
#include <unordered_map>

#include "scene/draw/image.hpp"
#include "scene/theme.hpp"

namespace foothold::scene {
namespace {

using std::string_view_literals::operator""sv;

constexpr std::string_view comment_and_trailer =
    "!\xfe\x08"
    "foothold\0;"sv;
constexpr std::size_t most_colours = 127;  // With the index for unchanged pixels, seven bits.
constexpr int sampled_frames = 8;
constexpr int rest_hundredths = 80;

/// The theme's inks, and the blends of them that some frames use most.
class Palette {
public:
    explicit Palette(const Animation& animation) : colours_(theme::inks.begin(), theme::inks.end()) {
        std::map<std::uint32_t, int> runs;
        for (int sample = 0; sample < sampled_frames; ++sample) {
            Image image =
                rasterise(animation.scene_at(sample * (animation.frames - 1) / (sampled_frames - 1)));
            const auto end = std::unique(image.pixels.begin(), image.pixels.end());
            std::for_each(image.pixels.begin(), end,
                          [&](Colour colour) { ++runs[std::bit_cast<std::uint32_t>(colour)]; });
        }
        std::vector<std::pair<std::uint32_t, int>> ranked(runs.begin(), runs.end());
        std::ranges::stable_sort(ranked, std::greater{}, &std::pair<std::uint32_t, int>::second);
        for (std::size_t i = 0; i < ranked.size() && colours_.size() < most_colours; ++i) {
            const auto colour = std::bit_cast<Colour>(ranked[i].first);
            if (distance(colour, colours_[nearest(colour)]) > indistinct) colours_.push_back(colour);
        }
    }

    [[nodiscard]] std::vector<std::uint8_t> bytes() const {
        std::vector<std::uint8_t> table;
        for (const Colour colour : colours_)
            table.insert(table.end(), {colour.red, colour.green, colour.blue});
        return table;
    }

    [[nodiscard]] std::vector<std::uint8_t> indices_of(const Image& image) {
        std::vector<std::uint8_t> indices(image.pixels.size());
        std::uint32_t last_colour = 0;  // No opaque colour is 0.
        std::uint8_t last_index = 0;
        std::ranges::transform(image.pixels, indices.begin(), [&](Colour colour) {
            if (const auto code = std::bit_cast<std::uint32_t>(colour); code != last_colour) {
                const auto [known, is_new] = known_.try_emplace(code);
                if (is_new) known->second = nearest(colour);
                last_colour = code;
                last_index = known->second;
            }
            return last_index;
        });
        return indices;
    }

private:
    static constexpr int indistinct = 48;

    static int distance(Colour a, Colour b) {
        const auto squared = [](int difference) { return difference * difference; };
        return squared(a.red - b.red) + squared(a.green - b.green) + squared(a.blue - b.blue);
    }

    [[nodiscard]] std::uint8_t nearest(Colour colour) const {
        return std::ranges::min_element(colours_, {}, [&](Colour other) { return distance(colour, other); }) -
               colours_.begin();
    }

    std::vector<Colour> colours_;
    std::unordered_map<std::uint32_t, std::uint8_t> known_;
};

/// GIF counts in hundredths of a second. Rounding the times rather than the delays keeps the pace true.
std::uint16_t delay_after(int frame, const Animation& animation) {
    if (frame == 0 || frame == animation.frames - 1) return rest_hundredths;
    const double hundredths = 100 * animation.frame_seconds;
    return std::lround((frame + 1) * hundredths) - std::lround(frame * hundredths);
}

}  // namespace

std::string gif_of(const Animation& animation) {
    Palette palette(animation);
    std::vector<std::uint8_t> table = palette.bytes();
    const Scene first = animation.scene_at(0);
    std::string bytes;
    CGIF_Config config{.pGlobalPalette = table.data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = static_cast<std::uint16_t>(first.width),
                       .height = static_cast<std::uint16_t>(first.height),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3),
                       .pWriteFn =
                           [](void* to, const std::uint8_t* data, std::size_t size) {
                               static_cast<std::string*>(to)->append(data, data + size);
                               return 0;
                           },
                       .pContext = &bytes};
    // Writing to memory, cgif fails only for lack of it, and remembers a failed frame until it is closed.
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);
    for (int frame = 0; gif && frame < animation.frames; ++frame) {
        std::vector<std::uint8_t> indices = palette.indices_of(rasterise(animation.scene_at(frame)));
        CGIF_FrameConfig settings{
            .pImageData = indices.data(),
            .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
            .delay = delay_after(frame, animation)};
        cgif_addframe(gif.get(), &settings);
    }
    if (!gif || cgif_close(gif.release()) != CGIF_OK) throw std::bad_alloc();
    bytes.pop_back();
    return bytes.append(comment_and_trailer);
}

bool is_our_gif(std::string_view bytes) {
    return bytes.ends_with(comment_and_trailer);
}

}  // namespace foothold::scene
