#pragma once
#include <foothold/kit/scene.hpp>
#include <span>

struct ImDrawList;

namespace foothold::viewer {

/// Pixels on the graphics card. It must outlive the frame that draws it, and not the Window.
class Texture {
public:
    /// `pixels` are row by row, or empty to leave it to write().
    Texture(int width, int height, std::span<const scene::Colour> pixels);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    void write(Cell corner, int width, std::span<const scene::Colour> pixels) const;
    /// For a picture that is to be shown much smaller.
    void make_mipmaps() const;
    /// An ImTextureID.
    [[nodiscard]] void* id() const;

private:
    unsigned name_ = 0;
};

/// Has the rest of a frame drawn with pixel art crisp and even at any scale: each screen pixel gets the mean
/// of what it covers, so only one that straddles two of the art's is blended.
class CrispShader {
public:
    void use_in(ImDrawList& list);

private:
    void use();

    unsigned program_ = 0;
    bool is_built_ = false;
};

}  // namespace foothold::viewer
