#include <algorithm>
#include <foothold/archive.hpp>

namespace foothold {

void Archive::bytes(std::span<std::byte> own) {
    if (!is_loading()) {
        saved_.insert(saved_.end(), own.begin(), own.end());
        return;
    }
    has_failed_ = has_failed_ || unread_.size() < own.size();
    if (has_failed_) {
        std::ranges::fill(own, std::byte{0});
        return;
    }
    std::ranges::copy(unread_.first(own.size()), own.begin());
    unread_ = unread_.subspan(own.size());
}

void Archive::name_element(std::size_t outer, std::size_t index) {
    path_.resize(outer);
    path_.append("[").append(std::to_string(index)).append("]");
}

void Archive::note_number(std::size_t size, bool is_signed) {
    if (sought_.size == 0 && sought_.offset < saved_.size())
        sought_ = {path_, saved_.size() - size, size, is_signed};
}

}  // namespace foothold
