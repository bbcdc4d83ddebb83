#pragma once
#include <cstdint>
#include <vector>

#include <foothold/archive.hpp>

namespace foothold {

/// Numbered queues of numbered items, each item in one at most. Every operation takes constant time, and none
/// allocates.
class IndexLists {
public:
    static constexpr std::uint32_t none = UINT32_MAX;

    explicit IndexLists(std::uint32_t lists, std::uint32_t items = 0) : lists_(lists), links_(items) {}

    void add_item() { links_.emplace_back(); }

    /// `none` for an empty list, or an item that is in none.
    [[nodiscard]] std::uint32_t front(std::uint32_t list) const { return lists_[list].first; }
    [[nodiscard]] std::uint32_t list_of(std::uint32_t item) const { return links_[item].list; }
    [[nodiscard]] std::uint32_t size(std::uint32_t list) const { return lists_[list].size; }

    /// Takes it from whichever list it was in.
    void push_back(std::uint32_t list, std::uint32_t item) {
        remove(item);
        link(item, {lists_[list].last, none, list});
    }

    void remove(std::uint32_t item) {
        const Link old = links_[item];
        if (old.list == none) return;
        after(old) = old.next;
        before(old) = old.previous;
        --lists_[old.list].size;
        links_[item] = {};
    }

    void transfer(Archive& archive) { archive(lists_, links_); }

private:
    struct Link {
        std::uint32_t previous = none;
        std::uint32_t next = none;
        std::uint32_t list = none;

        void transfer(Archive& archive) { archive(previous, next, list); }
    };
    struct Ends {
        std::uint32_t first = none;
        std::uint32_t last = none;
        std::uint32_t size = 0;

        void transfer(Archive& archive) { archive(first, last, size); }
    };

    // The two numbers that lead to an item that is linked like this.
    std::uint32_t& after(const Link& at) {
        return at.previous == none ? lists_[at.list].first : links_[at.previous].next;
    }
    std::uint32_t& before(const Link& at) {
        return at.next == none ? lists_[at.list].last : links_[at.next].previous;
    }

    void link(std::uint32_t item, const Link& at) {
        links_[item] = at;
        after(at) = item;
        before(at) = item;
        ++lists_[at.list].size;
    }

    std::vector<Ends> lists_;
    std::vector<Link> links_;
};

}  // namespace foothold
