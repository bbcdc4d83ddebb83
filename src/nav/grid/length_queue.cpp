#include "nav/grid/length_queue.hpp"

namespace foothold {

void LengthQueue::clear() {
    for (; filled_words_ != 0; filled_words_ &= filled_words_ - 1) {
        const unsigned word = std::countr_zero(filled_words_);
        for (std::uint64_t bits = std::exchange(filled_[word], 0); bits != 0; bits &= bits - 1)
            newest_[64 * word + std::countr_zero(bits)] = none;
    }
    used_ = 0;
    free_ = far_ = none;
    least_far_ = window_ = nowhere;
}

bool LengthQueue::put_back_unless_least() {
    if (filled_words_ == 0) return false;
    std::uint32_t* least = &popped_;
    for (std::uint32_t* link = &newest_[least_bucket()]; *link != none; link = &links_[*link].next) {
        if (links_[*link].key < links_[*least].key) least = link;
    }
    if (least == &popped_) return false;
    const std::uint32_t lesser = std::exchange(*least, links_[*least].next);
    free_ = links_[popped_].next;
    file(popped_);
    file(lesser);
    return true;
}

bool LengthQueue::move_on() {
    if (far_ == none) return false;
    window_ = std::exchange(least_far_, nowhere) >> bucket_bits;
    for (std::uint32_t link = std::exchange(far_, none); link != none;)
        file(std::exchange(link, links_[link].next));
    return true;
}

}  // namespace foothold
