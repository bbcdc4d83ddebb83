#pragma once
#include <set>

#include "viewer/editor/draft.hpp"

namespace foothold::viewer {

/// What stands in the way of writing to a path.
enum class Obstacle : std::uint8_t {
    none,
    another_file,     ///< Ask first.
    changed_on_disk,  ///< The document's own file, since it was opened or saved. Ask first.
    /// A file that holds something that the export would not write again, such as a disk image or comments.
    /// It is never written over.
    foreign_format,
};

/// The file that a draft belongs to.
struct Origin {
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
                                          Origin origin);
    Document(const session::Show& show, std::vector<session::LevelText> levels, Origin origin);

    [[nodiscard]] Draft& draft() { return draft_; }
    [[nodiscard]] const Draft& draft() const { return draft_; }
    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] bool is_changed() const { return draft_.levels() != saved_; }

    /// `format` is a place in Editing::exports.
    [[nodiscard]] Obstacle obstacle_to(const std::filesystem::path& path, std::size_t format) const;
    /// Atomically. It refuses a foreign format, but asking about other obstacles is for the caller. In the
    /// first format this is saving, and `path` becomes the origin.
    [[nodiscard]] session::Result<void> write(const std::filesystem::path& path, std::size_t format);

private:
    [[nodiscard]] bool would_reproduce(const std::filesystem::path& path, const std::string& bytes,
                                       std::size_t format) const;

    const session::Show* show_;
    Draft draft_;
    std::vector<session::LevelText> saved_;
    Origin origin_;
    std::set<std::pair<std::size_t, std::uint64_t>>
        written_;  ///< The format and hash of all that it has written.
};

}  // namespace foothold::viewer
