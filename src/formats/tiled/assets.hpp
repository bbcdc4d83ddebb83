#pragma once
#include <filesystem>
#include <map>

#include "formats/document/document.hpp"
#include "formats/tiled/objects.hpp"

namespace foothold::formats {

/// Reads tilesets and templates, which may be files of their own and may refer to each other.
/// Each file is read once.
class Assets {
public:
    /// The tilesets go to `document`.
    explicit Assets(Document& document) : document_(document) {}

    [[nodiscard]] Palette read_palette(const Field& tilesets);
    [[nodiscard]] Object read_object(const Field& field, const Palette& palette, Vec layer_offset);

private:
    template <class T, class Read>
    T load(std::map<std::filesystem::path, T>& loaded, const Field& link, std::string_view type, Read read);
    [[nodiscard]] const Tileset* read_tileset(const Field& field);
    void read_tile(const Field& field, Vec tileset_size, Tile& tile);

    Document& document_;
    std::map<std::filesystem::path, const Tileset*> tilesets_;
    std::map<std::filesystem::path, ObjectDraft> templates_;
    int depth_ = 0;
};

}  // namespace foothold::formats
