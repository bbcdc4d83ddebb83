#include "viewer/paint/texture.hpp"

#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>
#include <imgui.h>

#include <array>

namespace foothold::viewer {
namespace {

constexpr const char* vertex_source = R"(#version 150
uniform mat4 ProjMtx;
in vec2 Position;
in vec2 UV;
in vec4 Color;
out vec2 place;
out vec4 tint;
void main() {
    place = UV;
    tint = Color;
    gl_Position = ProjMtx * vec4(Position, 0.0, 1.0);
})";

// Our textures are premultiplied, so that clear pixels lend no colour to their neighbours. ImGui's is white,
// which comes through the division unchanged.
constexpr const char* fragment_source = R"(#version 150
uniform sampler2D Texture;
in vec2 place;
in vec4 tint;
out vec4 colour;
void main() {
    vec2 size = vec2(textureSize(Texture, 0));
    vec2 texel = place * size;
    vec2 seam = floor(texel + 0.5);
    texel = seam + clamp((texel - seam) / clamp(fwidth(texel), 0.001, 1.0), -0.5, 0.5);
    vec4 mean = texture(Texture, texel / size);
    colour = tint * vec4(min(mean.rgb / max(mean.a, 0.001), 1.0), mean.a);
})";

/// With its inputs where ImGui's own program has them. 0 if the driver refuses it.
GLuint build_like(GLuint model) {
    const GLuint program = glCreateProgram();
    for (const GLenum kind : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, 1, kind == GL_VERTEX_SHADER ? &vertex_source : &fragment_source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    for (const char* input : {"Position", "UV", "Color"})
        glBindAttribLocation(program, glGetAttribLocation(model, input), input);
    glLinkProgram(program);
    GLint is_linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    return is_linked != 0 ? program : 0;
}

}  // namespace

Texture::Texture(int width, int height, std::span<const scene::Colour> pixels) {
    glGenTextures(1, &name_);
    glBindTexture(GL_TEXTURE_2D, name_);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    write({}, width, pixels);
}

Texture::~Texture() {
    glDeleteTextures(1, &name_);
}

void Texture::write(Cell corner, int width, std::span<const scene::Colour> pixels) const {
    if (pixels.empty()) return;
    std::vector<scene::Colour> premultiplied(pixels.begin(), pixels.end());
    for (scene::Colour& pixel : premultiplied) {
        if (pixel.opacity == 255) continue;
        for (std::uint8_t* channel : {&pixel.red, &pixel.green, &pixel.blue})
            *channel = static_cast<std::uint8_t>(*channel * pixel.opacity / 255);
    }
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, width, static_cast<int>(pixels.size()) / width,
                    GL_RGBA, GL_UNSIGNED_BYTE, premultiplied.data());
}

void Texture::make_mipmaps() const {
    glBindTexture(GL_TEXTURE_2D, name_);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void* Texture::id() const {
    return reinterpret_cast<void*>(std::uintptr_t{name_});  // NOLINT(performance-no-int-to-ptr)
}

void CrispShader::use_in(ImDrawList& list) {
    list.AddCallback(
        [](const ImDrawList*, const ImDrawCmd* command) {
            static_cast<CrispShader*>(command->UserCallbackData)->use();
        },
        this);
}

void CrispShader::use() {
    GLint model = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &model);
    if (!is_built_) program_ = build_like(model);
    is_built_ = true;
    if (program_ == 0) return;
    std::array<float, 16> projection{};
    glGetUniformfv(model, glGetUniformLocation(model, "ProjMtx"), projection.data());
    glUseProgram(program_);
    glUniformMatrix4fv(glGetUniformLocation(program_, "ProjMtx"), 1, GL_FALSE, projection.data());
}

}  // namespace foothold::viewer
