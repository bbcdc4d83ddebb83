#include "scene/draw/png.hpp"

#include <stb_image_write.h>

#include <new>

#include "scene/draw/image.hpp"

namespace foothold::scene {
namespace {

using std::string_view_literals::operator""sv;

constexpr std::size_t header_size = 33;  // The signature and the IHDR chunk.
constexpr std::string_view maker_chunk =
    "\0\0\0\x11tEXtSoftware\0foothold\x88\xbc\x60\xfc"sv;  // With its length and CRC.

}  // namespace

std::string png_of(const Scene& scene) {
    const Image image = rasterise(scene);
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, sizeof(Colour), image.pixels.data(),
                               0) == 0) {
        throw std::bad_alloc();  // Nothing else makes it fail.
    }
    return bytes.insert(header_size, maker_chunk);
}

bool is_our_png(std::string_view bytes) {
    return bytes.size() > header_size && bytes.substr(header_size).starts_with(maker_chunk);
}

}  // namespace foothold::scene
