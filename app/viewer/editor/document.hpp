#pragma once
#include "viewer/editor/draft.hpp"

namespace foothold::viewer {

/// What stands in the way of writing to a path.
enum class Obstacle : std::uint8_t {
    none,
    another_file,     ///< Ask first.
    changed_on_disk,  ///< The document's own file, since it was opened or saved. Ask first.
    /// A file of a kind that the export does not write, such as a disk image, or anything but levels.
    /// It is never written over.
    foreign_format,
};

/// The file that a draft belongs to.
struct Home {
    std::filesystem::path path;  ///< Empty if it has none yet.
    std::uint64_t hash = 0;      ///< Of its bytes when they were last read or written.
};

/// A draft and its file. The Show has `editing`.
class Document {
public:
    /// One blank level, to be saved at `path` if that is given.
    [[nodiscard]] static Document blank(const session::Show& show, const std::filesystem::path& path = {});
    [[nodiscard]] static session::Result<Document> open(const session::Show& show,
                                                        const std::filesystem::path& path);
    /// Work that was never saved, and so counts as changed.
    [[nodiscard]] static Document unsaved(const session::Show& show, std::vector<session::LevelText> levels,
                                          Home home);
    Document(const session::Show& show, std::vector<session::LevelText> levels, Home home);

    [[nodiscard]] Draft& draft() { return draft_; }
    [[nodiscard]] const Draft& draft() const { return draft_; }
    [[nodiscard]] const Home& home() const { return home_; }
    [[nodiscard]] bool is_changed() const { return draft_.levels() != saved_; }

    /// `format` is a place in Editing::exports.
    [[nodiscard]] Obstacle obstacle_to(const std::filesystem::path& path, std::size_t format) const;
    /// Atomically. It refuses a foreign format, but asking about other obstacles is for the caller. In the
    /// first format this is saving, and `path` becomes the home.
    [[nodiscard]] session::Result<void> write(const std::filesystem::path& path, std::size_t format);

private:
    [[nodiscard]] bool would_reproduce(const std::filesystem::path& path, const std::string& bytes,
                                       std::size_t format) const;

    const session::Show* show_;
    Draft draft_;
    std::vector<session::LevelText> saved_;
    Home home_;
};

}  // namespace foothold::viewer
