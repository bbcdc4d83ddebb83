#include "viewer/editor/document.hpp"

namespace foothold::viewer {
namespace {

namespace fs = std::filesystem;
using session::LevelText;
using session::Result;

std::uint64_t hash_of(std::string_view bytes) {
    return session::hash_of(std::as_bytes(std::span(bytes)));
}

/// What a text says, whatever its encoding, line ends and blank lines. Other bytes stay as they are.
std::string essence_of(const std::string& bytes) {
    const Result<formats::Source> source = formats::source_of("", bytes);
    if (!source) return bytes;
    std::string essence;
    for (const std::string_view line : formats::lines_of(source->text)) {
        if (!formats::trimmed(line).empty()) essence.append(line).push_back('\n');
    }
    return essence;
}

fs::path whole(const fs::path& path) {
    std::error_code ignored;
    return path.empty() ? path : fs::absolute(path, ignored);
}

}  // namespace

Document::Document(const session::Show& show, std::vector<LevelText> levels, Origin origin)
    : show_(&show), draft_(levels), saved_(std::move(levels)), origin_(std::move(origin)) {}

Document Document::blank(const session::Show& show, const fs::path& path) {
    return {show, {{"Level 1", show.editing->blank}}, {whole(path)}};
}

Result<Document> Document::open(const session::Show& show, const fs::path& path) {
    return formats::read_bytes(path).and_then([&](const std::string& bytes) {
        return show.game->read_levels(path).map([&](std::vector<LevelText> levels) {
            return Document(show, std::move(levels), {whole(path), hash_of(bytes)});
        });
    });
}

Document Document::unsaved(const session::Show& show, std::vector<LevelText> levels, Origin origin) {
    Document document(show, std::move(levels), std::move(origin));
    document.saved_.clear();
    return document;
}

bool Document::would_reproduce(const fs::path& path, const std::string& bytes, std::size_t format) const {
    if (essence_of(bytes).empty() || written_.contains({format, hash_of(bytes)})) return true;
    const Result<std::string> again = show_->game->read_levels(path).and_then(
        [&](const std::vector<LevelText>& levels) { return show_->editing->exports[format].write(levels); });
    return again && essence_of(*again) == essence_of(bytes);
}

Obstacle Document::obstacle_to(const fs::path& path, std::size_t format) const {
    std::error_code ignored;
    if (!fs::exists(path, ignored)) return Obstacle::none;
    const Result<std::string> bytes =
        fs::is_regular_file(path, ignored) ? formats::read_bytes(path) : tl::unexpected(session::Error());
    if (!bytes || !would_reproduce(path, *bytes, format)) return Obstacle::foreign_format;
    if (format != 0 || !fs::equivalent(path, origin_.path, ignored)) return Obstacle::another_file;
    return hash_of(*bytes) == origin_.hash ? Obstacle::none : Obstacle::changed_on_disk;
}

Result<void> Document::write(const fs::path& path, std::size_t format) {
    if (obstacle_to(path, format) == Obstacle::foreign_format) {
        return tl::unexpected(session::Error{.file = path,
                                             .what = "it holds something that this would not keep",
                                             .remedy = "choose another name"});
    }
    return show_->editing->exports[format].write(draft_.levels()).and_then([&](const std::string& bytes) {
        return formats::write_atomically(path, bytes).map([&] {
            written_.emplace(format, hash_of(bytes));
            if (format != 0) return;
            origin_ = {whole(path), hash_of(bytes)};
            saved_ = draft_.levels();
        });
    });
}

}  // namespace foothold::viewer
