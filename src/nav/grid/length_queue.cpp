#include "nav/grid/length_queue.hpp"

namespace foothold {

void LengthQueue::clear() {
    filled_ = {};
    filled_words_ = 0;
    next_ = {};
    bucket_end_ = 0;
    used_ = 0;
    free_ = far_ = none;
    least_far_ = UINT64_MAX;
    window_ = 0;
}

bool LengthQueue::put_back_unless_least() {
    if (filled_words_ == 0) return false;
    Key least_key = popped_.key;
    std::uint32_t* least = nullptr;
    for (std::uint32_t* link = &newest_[least_bucket()]; *link != none; link = &links_[*link].next) {
        if (links_[*link].key >= least_key) continue;
        least_key = links_[*link].key;
        least = link;
    }
    if (least == nullptr) return false;
    const std::uint32_t lesser = std::exchange(*least, links_[*least].next);
    store(popped_);
    file(lesser);
    return true;
}

bool LengthQueue::move_on() {
    if (far_ == none) return false;
    window_ = std::exchange(least_far_, UINT64_MAX) >> bucket_bits;
    for (std::uint32_t link = std::exchange(far_, none); link != none;)
        file(std::exchange(link, links_[link].next));
    return true;
}

}  // namespace foothold
