#include "viewer/editor/document.hpp"

namespace foothold::viewer {
namespace {

namespace fs = std::filesystem;
using session::LevelText;
using session::Result;

std::uint64_t hash_of(std::string_view bytes) {
    return session::hash_of(std::as_bytes(std::span(bytes)));
}

fs::path whole(const fs::path& path) {
    std::error_code ignored;
    return path.empty() ? path : fs::absolute(path, ignored);
}

}  // namespace

Document::Document(const session::Show& show, std::vector<LevelText> levels, Home home)
    : show_(&show), draft_(levels), saved_(std::move(levels)), home_(std::move(home)) {}

Document Document::blank(const session::Show& show, const fs::path& path) {
    return {show, {{"Level 1", show.editing->blank}}, {whole(path)}};
}

Result<Document> Document::open(const session::Show& show, const fs::path& path) {
    // Before the levels are read, so that a change in between is not missed. A folder has no bytes.
    const std::uint64_t hash = hash_of(formats::read_bytes(path).value_or(""));
    return show.game->read_levels(path).map([&](std::vector<LevelText> levels) {
        return Document(show, std::move(levels), {whole(path), hash});
    });
}

Document Document::unsaved(const session::Show& show, std::vector<LevelText> levels, Home home) {
    Document document(show, std::move(levels), std::move(home));
    document.saved_.clear();
    return document;
}

bool Document::would_reproduce(const fs::path& path, const std::string& bytes, std::size_t format) const {
    if (formats::trimmed(bytes).empty()) return true;
    const Result<std::vector<LevelText>> levels = show_->game->read_levels(path);
    if (!levels) return false;
    if (format == 0)
        return std::ranges::none_of(*levels, [](const LevelText& level) { return level.origin.is_imported; });
    return show_->editing->exports[format].write(*levels) == bytes;
}

Obstacle Document::obstacle_to(const fs::path& path, std::size_t format) const {
    std::error_code ignored;
    if (!fs::exists(path, ignored)) return Obstacle::none;
    const Result<std::string> bytes =
        fs::is_regular_file(path, ignored) ? formats::read_bytes(path) : tl::unexpected(session::Error());
    if (!bytes || !would_reproduce(path, *bytes, format)) return Obstacle::foreign_format;
    if (format != 0 || !fs::equivalent(path, home_.path, ignored)) return Obstacle::another_file;
    return hash_of(*bytes) == home_.hash ? Obstacle::none : Obstacle::changed_on_disk;
}

Result<void> Document::write(const fs::path& path, std::size_t format) {
    if (obstacle_to(path, format) == Obstacle::foreign_format) {
        return tl::unexpected(session::Error{.file = path,
                                             .what = "it holds something that this would not keep",
                                             .remedy = "choose another name"});
    }
    return show_->editing->exports[format].write(draft_.levels()).and_then([&](const std::string& bytes) {
        return formats::write_atomically(path, bytes).map([&] {
            if (format != 0) return;
            home_ = {whole(path), hash_of(bytes)};
            saved_ = draft_.levels();
        });
    });
}

}  // namespace foothold::viewer
