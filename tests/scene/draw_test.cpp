#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <stb_image.h>

#include <memory>
#include <numbers>

#include "looking.hpp"
#include "scene/draw/font.hpp"
#include "scene/draw/gif.hpp"
#include "scene/draw/png.hpp"
#include "scene/theme.hpp"

namespace foothold::scene {
namespace {

using testing::ElementsAre;
using testing::EndsWith;

constexpr Colour black{0, 0, 0};
constexpr Colour white{255, 255, 255};
constexpr Box page{0, 0, 64, 48};

Scene scene_of(Figures figures, Box clip = page) {
    return {static_cast<int>(page.width), static_cast<int>(page.height), black, {{clip, std::move(figures)}}};
}

/// In pixels, of what is white.
double area_of(Figure figure, Box clip = page) {
    double sum = 0;
    for (const Colour pixel : rasterise(scene_of({std::move(figure)}, clip)).pixels) sum += pixel.red / 255.0;
    return sum;
}

const stbi_uc* data_of(const std::string& bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

std::vector<Colour> take_pixels(stbi_uc* decoded, int count) {
    const std::unique_ptr<stbi_uc, void (*)(void*)> owner(decoded, stbi_image_free);
    if (decoded == nullptr) return {};
    std::vector<Colour> pixels(count);
    for (Colour& pixel : pixels) {
        pixel = {decoded[0], decoded[1], decoded[2], decoded[3]};
        decoded += sizeof pixel;
    }
    return pixels;
}

TEST(Draw, AFigureCoversItsOwnArea) {
    EXPECT_EQ(area_of(Rectangle{{3, 4, 10, 20}, white}), 200);
    EXPECT_NEAR(area_of(RoundedBox{{10, 10, 20, 20}, 10, white}), 100 * std::numbers::pi, 2);
    EXPECT_NEAR(area_of(RoundedBox{{10, 10, 20, 20}, 10, white, 2}), (100 - 64) * std::numbers::pi, 2);
    EXPECT_NEAR(area_of(Polygon{{{5, 5}, {45, 5}, {5, 25}}, white}), 400, 2);
    EXPECT_NEAR(area_of(Line{{{10, 10}, {40, 10}}, 4, white}), 120 + 4 * std::numbers::pi, 2);
}

TEST(Draw, OnlyThePartInsideTheClipIsDrawnHoweverLargeTheFigure) {
    const Box clip{8, 8, 10, 10};
    EXPECT_EQ(area_of(Rectangle{{-1e6, -1e6, 2e6, 2e6}, white}, clip), 100);
    EXPECT_EQ(area_of(Polygon{{{-1e5, -1e5}, {1e5, -1e5}, {0, 1e5}}, white}, clip), 100);
    EXPECT_EQ(area_of(Text{{30, 30}, "outside", {}, white}, clip), 0);
    EXPECT_EQ(area_of(Line{{{-1e6, -5}, {1e6, -5}}, 2, white}), 0);
}

TEST(Draw, ARectangleThinnerThanAPixelStillShows) {
    EXPECT_EQ(area_of(Rectangle{{5, 5, 10, 0.01F}, white}), 10);
}

TEST(Draw, BytesThatAreNotTextShowAsTheReplacementCharacter) {
    const auto pixels_of = [](const char* text) {
        return rasterise(scene_of({Text{{2, 20}, text, {}, white}})).pixels;
    };
    EXPECT_EQ(pixels_of("a\xff\x1b"), pixels_of("a\uFFFD\uFFFD"));
    EXPECT_NE(pixels_of("a\xff\x1b"), pixels_of("a"));
}

TEST(Draw, TextIsWrappedAtSpacesAndCutWithAnEllipsis) {
    const float width = width_of("three four", {}) + 1;
    EXPECT_THAT(wrapped("one two three four", {}, width, 3), ElementsAre("one two", "three four"));
    EXPECT_THAT(wrapped("one two three four five", {}, width, 2), ElementsAre("one two", EndsWith("…")));
    EXPECT_LE(width_of(shortened("ééééééééééééééééééé", {}, width), {}), width);
}

TEST(Draw, APngDecodesToThePixelsOfItsScene) {
    const Scene scene = scene_of({RoundedBox{{5, 5, 30, 20}, 6, theme::green}});
    const std::string png = png_of(scene);
    Cell size;
    stbi_uc* decoded = stbi_load_from_memory(data_of(png), png.size(), &size.x, &size.y, nullptr, 4);
    EXPECT_EQ(take_pixels(decoded, size.x * size.y), rasterise(scene).pixels);
}

TEST(Draw, AGifDecodesToEachOfItsFramesAtTheirTruePace) {
    const Animation animation{5, 1.0 / 30, [](int frame) {
                                  return scene_of({Rectangle{{8.0F * frame, 4, 6, 6}, theme::blue}});
                              }};
    const std::string gif = gif_of(animation);
    Cell size;
    int frames = 0;
    int* delays = nullptr;
    stbi_uc* decoded =
        stbi_load_gif_from_memory(data_of(gif), gif.size(), &delays, &size.x, &size.y, &frames, nullptr, 4);
    const std::unique_ptr<int, void (*)(void*)> milliseconds(delays, stbi_image_free);

    std::vector<Colour> drawn;
    for (int frame = 0; frame < animation.frames; ++frame) {
        std::ranges::copy(rasterise(animation.scene_at(frame)).pixels, std::back_inserter(drawn));
    }
    ASSERT_EQ(take_pixels(decoded, size.x * size.y * frames), drawn);
    EXPECT_EQ(delays[1] + delays[2] + delays[3], 100);
}

TEST(Draw, OurOwnFilesAreToldFromOthers) {
    const std::string png = png_of(scene_of({}));
    const std::string gif = gif_of({1, 1, [](int /*frame*/) { return scene_of({}); }});
    const auto by_another = [](std::string bytes) {
        return bytes.replace(bytes.find("foothold"), 4, "hand");
    };
    EXPECT_TRUE(is_our_png(png));
    EXPECT_TRUE(is_our_gif(gif));
    EXPECT_FALSE(is_our_png(by_another(png)));
    EXPECT_FALSE(is_our_gif(by_another(gif)));
    EXPECT_FALSE(is_our_png(""));
}

}  // namespace
}  // namespace foothold::scene
