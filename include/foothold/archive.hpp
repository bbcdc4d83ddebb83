#pragma once
#include <bit>
#include <cstddef>
#include <cstdint>
#include <foothold/geometry.hpp>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace foothold {

/// Saves or loads through one list of fields: a type's `transfer(Archive&)`, as a member or beside it.
///
///     void transfer(Archive& archive) { archive("x", x, "y", y, "items", items); }
///
/// A string literal names the field after it, for messages; names are not stored. A field is a number, an
/// enum, a range of fields, or a type with a `transfer`. Numbers are little-endian and as wide as their type,
/// so use types of a fixed width. Saving writes to no field.
class Archive {
public:
    /// A number among saved bytes.
    struct Field {
        std::string name;  ///< Such as "guards[2].x".
        std::size_t offset = 0;
        std::size_t size = 0;  ///< In bytes; 0 if there is no such field.
        bool is_signed = false;
    };

    /// For saving.
    Archive() = default;
    /// For loading. `bytes` must outlive it.
    explicit Archive(std::span<const std::byte> bytes) : unread_(bytes), mode_(Mode::loading) {}

    template <class... Fields>
    void operator()(Fields&... fields) {
        (field(fields), ...);
    }

    /// Transfers the length of a list, and gives it.
    std::size_t length(std::size_t own) {
        std::uint64_t length = own;
        (*this)("length", length);
        has_failed_ = has_failed_ || (is_loading() && length > unread_.size());
        return has_failed_ ? 0 : length;
    }

    [[nodiscard]] bool is_loading() const { return mode_ == Mode::loading; }
    /// It ran out of bytes, or was told to fail. All that is loaded after that is 0.
    [[nodiscard]] bool has_failed() const { return has_failed_; }
    /// For a `transfer` that has loaded a value that it cannot use.
    void fail() { has_failed_ = true; }
    [[nodiscard]] std::size_t unread() const { return unread_.size(); }
    [[nodiscard]] std::vector<std::byte>& saved() { return saved_; }

    /// The field that `value` saves into the byte at `offset`.
    template <class T>
    [[nodiscard]] static Field field_at(T& value, std::size_t offset) {
        Archive archive;
        archive.mode_ = Mode::naming;
        archive.sought_.offset = offset;
        archive(value);
        return archive.sought_;
    }

private:
    enum class Mode : std::uint8_t { saving, loading, naming };

    template <class T>
    static constexpr bool is_number = std::is_arithmetic_v<T> || std::is_enum_v<T>;

    template <std::size_t Size>
    void field(const char (&name)[Size]) {
        next_name_ = name;
    }

    template <class T>
    void field(T& value) {
        if (mode_ == Mode::naming) [[unlikely]] {
            const std::size_t outer = path_.size();
            if (next_name_ != nullptr) path_.append(outer == 0 ? "" : ".").append(next_name_);
            next_name_ = nullptr;
            contents(value);
            if constexpr (is_number<T>) note_number(sizeof value, std::is_signed_v<T>);
            path_.resize(outer);
        } else {
            contents(value);
        }
    }

    template <class T>
    void contents(T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            std::uint8_t byte = value ? 1 : 0;
            numbers(&byte, 1);
            if (is_loading()) value = byte != 0;
        } else if constexpr (is_number<T>) {
            numbers(&value, 1);
        } else if constexpr (requires { value.transfer(*this); }) {
            value.transfer(*this);
        } else if constexpr (requires { value.begin(); }) {
            elements(value);
        } else {
            transfer(*this, value);
        }
    }

    template <class Range>
    void elements(Range& range) {
        if constexpr (requires { range.resize(0); }) {
            const std::size_t count = length(range.size());
            if (is_loading()) range.resize(count);
        }
        using Element = std::remove_reference_t<decltype(*range.begin())>;
        if constexpr (is_number<Element> && !std::is_same_v<Element, bool> && requires { range.data(); }) {
            if (mode_ != Mode::naming) return numbers(range.data(), range.size());
        }
        const std::size_t outer = path_.size();
        std::size_t index = 0;
        for (auto& element : range) {
            if (mode_ == Mode::naming) name_element(outer, index++);
            field(element);
        }
        if (mode_ == Mode::naming) path_.resize(outer);
    }

    template <class T>
    void numbers(T* values, std::size_t count) {
        static_assert(std::endian::native == std::endian::little, "Archive copies numbers as they lie");
        bytes(std::as_writable_bytes(std::span(values, count)));
    }

    void bytes(std::span<std::byte> own);
    void name_element(std::size_t outer, std::size_t index);
    void note_number(std::size_t size, bool is_signed);

    std::vector<std::byte> saved_;
    std::span<const std::byte> unread_;
    Mode mode_ = Mode::saving;
    bool has_failed_ = false;
    const char* next_name_ = nullptr;
    std::string path_;  ///< Only while naming, as is `sought_`.
    Field sought_;
};

inline void transfer(Archive& archive, Point& point) {
    archive("x", point.x, "y", point.y);
}

inline void transfer(Archive& archive, Place& place) {
    archive("feet", place.feet, "layer", place.layer);
}

inline void transfer(Archive& archive, Box& box) {
    archive("x", box.x, "y", box.y, "width", box.width, "height", box.height);
}

inline void transfer(Archive& archive, Cell& cell) {
    archive("x", cell.x, "y", cell.y);
}

}  // namespace foothold
