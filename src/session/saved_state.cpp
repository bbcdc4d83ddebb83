#include <xxhash.h>

#include <foothold/kit/game.hpp>

namespace foothold::session {
namespace {

/// Saving writes to no field, but shares its one function with loading.
Match& for_saving(const Match& match) {
    return const_cast<Match&>(match);
}

std::string value_of(const Archive::Field& field, std::span<const std::byte> saved) {
    if (field.size == 0 || field.offset + field.size > saved.size()) return "missing";
    std::uint64_t bits = 0;
    std::ranges::copy(saved.subspan(field.offset, field.size),
                      std::as_writable_bytes(std::span(&bits, 1)).begin());
    const std::size_t unused = 64 - 8 * field.size;
    return field.is_signed ? std::to_string(static_cast<std::int64_t>(bits << unused) >> unused)
                           : std::to_string(bits);
}

}  // namespace

Bytes save(const Match& match) {
    Archive archive;
    archive(for_saving(match));
    return std::move(archive.saved());
}

std::unique_ptr<Match> load(const Match& like, std::span<const std::byte> saved) {
    std::unique_ptr<Match> match = like.copy();
    Archive archive(saved);
    archive(*match);
    if (archive.has_failed() || archive.unread() != 0 || match->broken_invariant()) return nullptr;
    return match;
}

std::uint64_t hash_of(std::span<const std::byte> saved) {
    return XXH3_64bits(saved.data(), saved.size());
}

std::optional<Difference> difference(const Match& match, std::span<const std::byte> saved) {
    const Bytes ours = save(match);
    const auto [own_byte, their_byte] = std::ranges::mismatch(ours, saved);
    if (own_byte == ours.end() && their_byte == saved.end()) return std::nullopt;
    // All before this byte is the same, lengths of lists too, so it lies in the same field of both.
    const Archive::Field field = Archive::field_at(for_saving(match), own_byte - ours.begin());
    if (field.size == 0) return Difference{"size", std::to_string(ours.size()), std::to_string(saved.size())};
    return Difference{field.name, value_of(field, ours), value_of(field, saved)};
}

}  // namespace foothold::session
