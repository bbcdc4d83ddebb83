#include "session/replay/changes.hpp"

namespace foothold::session {
namespace {

/// A gap of equal bytes that is no longer than a run's own numbers is cheaper to keep.
constexpr std::size_t longest_gap = 8;

}  // namespace

Bytes changes_between(std::span<const std::byte> before, std::span<const std::byte> after) {
    Archive archive;
    auto size = static_cast<std::uint32_t>(after.size());
    archive(size);
    const auto differs = [&](std::size_t at) { return at >= before.size() || before[at] != after[at]; };
    for (std::uint32_t start = 0; start < size; ++start) {
        if (!differs(start)) continue;
        std::uint32_t length = 1;
        for (std::uint32_t at = start + 1; at < size && at <= start + length + longest_gap; ++at) {
            if (differs(at)) length = at - start + 1;
        }
        archive(start, length);
        archive.saved().insert(archive.saved().end(), after.begin() + start, after.begin() + start + length);
        start += length;
    }
    return std::move(archive.saved());
}

bool apply(const Imprint& imprint, Tick tick, Bytes& state) {
    if (is_keyframe(tick)) {
        state = imprint.changes;
        return true;
    }
    Archive archive(imprint.changes);
    std::uint32_t size = 0;
    archive(size);
    if (size > state.size() + archive.unread()) return false;
    state.resize(size);
    while (archive.unread() > 0 && !archive.has_failed()) {
        std::uint32_t start = 0;
        std::uint32_t length = 0;
        archive(start, length);
        if (start > size || length > size - start) return false;
        std::span run = std::span(state).subspan(start, length);
        archive(run);
    }
    return !archive.has_failed();
}

}  // namespace foothold::session
