#pragma once
#include <bit>
#include <cstddef>
#include <cstdint>
#include <foothold/geometry.hpp>
#include <span>
#include <type_traits>
#include <vector>

namespace foothold {

/// Saves or loads through one list of fields: a type's `transfer(Archive&)`, as a member or beside it.
/// Numbers are little-endian and as wide as their type, so use types of a fixed width.
class Archive {
public:
    /// For saving.
    Archive() = default;
    /// For loading. `bytes` must outlive it.
    explicit Archive(std::span<const std::byte> bytes) : unread_(bytes), is_loading_(true) {}

    template <class... Fields>
    void operator()(Fields&... fields) {
        (field(fields), ...);
    }

    /// Transfers the length of a list, and gives it.
    std::size_t length(std::size_t own) {
        std::uint64_t length = own;
        field(length);
        has_failed_ = has_failed_ || (is_loading_ && length > unread_.size());
        return has_failed_ ? 0 : length;
    }

    [[nodiscard]] bool is_loading() const { return is_loading_; }
    /// It ran out of bytes. All that is loaded after that is 0.
    [[nodiscard]] bool has_failed() const { return has_failed_; }
    [[nodiscard]] std::vector<std::byte>& saved() { return saved_; }

private:
    void number(std::uint64_t& bits, std::size_t size) {
        if (!is_loading_) {
            for (std::size_t i = 0; i < size; ++i) saved_.push_back(static_cast<std::byte>(bits >> (8 * i)));
            return;
        }
        bits = 0;
        has_failed_ = has_failed_ || unread_.size() < size;
        if (has_failed_) return;
        for (std::size_t i = 0; i < size; ++i) bits |= static_cast<std::uint64_t>(unread_[i]) << (8 * i);
        unread_ = unread_.subspan(size);
    }

    template <class T>
    void field(T& value) {
        if constexpr (std::is_same_v<T, float>) {
            auto bits = std::bit_cast<std::uint32_t>(value);
            field(bits);
            value = std::bit_cast<float>(bits);
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            auto bits = static_cast<std::uint64_t>(value);
            number(bits, sizeof value);
            value = static_cast<T>(bits);
        } else if constexpr (requires { value.transfer(*this); }) {
            value.transfer(*this);
        } else if constexpr (requires { value.begin(); }) {
            if constexpr (requires { value.resize(0); }) value.resize(length(value.size()));
            for (auto& element : value) field(element);
        } else {
            transfer(*this, value);
        }
    }

    std::vector<std::byte> saved_;
    std::span<const std::byte> unread_;
    bool is_loading_ = false;
    bool has_failed_ = false;
};

inline void transfer(Archive& archive, Point& point) {
    archive(point.x, point.y);
}

inline void transfer(Archive& archive, Place& place) {
    archive(place.feet, place.layer);
}

inline void transfer(Archive& archive, Box& box) {
    archive(box.x, box.y, box.width, box.height);
}

}  // namespace foothold
