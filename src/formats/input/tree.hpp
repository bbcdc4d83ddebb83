#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <foothold/kit/input.hpp>

namespace foothold::formats {

/// One value of a TOML, JSON or XML file, and where it stands.
struct Node {
    struct List {
        std::vector<Node> nodes;
    };
    struct Table {
        std::vector<Node> nodes;  ///< In file order.
    };
    /// A long list of whole numbers, such as a layer's cells, at four bytes each.
    using Packed = std::vector<std::uint32_t>;

    std::string key;         ///< Within a table.
    std::size_t offset = 0;  ///< Into Source::text.
    std::variant<std::monostate, bool, double, std::string, List, Table, Packed> value;
};

class Field;

/// A parsed file. Read it through top(), then ask once whether anything was wrong:
///
///     const Field run = tree.top()["run"];
///     run.allow_only({"speed", "braking"});
///     speed = run["speed"].number(0, 256).value_or(4);
///     return tree.unless_failed(speed);
struct Tree {
    Source source;
    Node root;
    bool all_text = false;       ///< As in XML: numbers and flags are spelled as text.
    std::optional<Error> error;  ///< The first that any Field met.

    /// Fields refer to the tree, which must stay where it is while they are used.
    [[nodiscard]] Field top();

    template <class T>
    [[nodiscard]] Result<T> unless_failed(T value) const {
        if (error) return tl::unexpected(*error);
        return value;
    }
};

/// A place in a tree, where there may or may not be a value. Each getter gives nothing for an absent value.
/// It also gives nothing for a value of the wrong type or range, and then records an error in the tree.
class Field {
public:
    Field(Tree& tree, Node& node) : tree_(&tree), node_(&node), offset_(node.offset), key_(node.key) {}

    /// Is there a value? JSON's null is none.
    explicit operator bool() const { return node_ != nullptr && node_->value.index() != 0; }
    template <class T>
    [[nodiscard]] bool holds() const {
        return node_ != nullptr && std::holds_alternative<T>(node_->value);
    }
    /// The items of a list go by the list's key.
    [[nodiscard]] std::string_view key() const { return key_; }
    [[nodiscard]] const std::string& file() const { return tree_->source.file; }

    /// `key` must outlive the result.
    [[nodiscard]] Field operator[](std::string_view key) const;
    /// The same, but its absence is an error.
    [[nodiscard]] Field required(std::string_view key) const;

    [[nodiscard]] std::optional<bool> flag() const;
    [[nodiscard]] std::optional<double> number(double least, double most) const;
    [[nodiscard]] std::optional<int> integer(int least, int most) const;
    [[nodiscard]] std::optional<std::string> text() const;
    /// Text as it is, and a number or a flag as it would be written. Anything else is "", and no error.
    [[nodiscard]] std::string spelling() const;
    /// The index of the text among `names`, whatever its case and punctuation.
    [[nodiscard]] std::optional<std::size_t> choice(const std::vector<std::string_view>& names) const;

    [[nodiscard]] std::vector<Field> list() const;
    /// As list(), but a lone value counts as a list of one.
    [[nodiscard]] std::vector<Field> one_or_many() const;
    /// The items of a list of two, such as [x, y]. Both are absent if it is.
    [[nodiscard]] std::pair<Field, Field> pair() const;
    /// The values of a table, in file order.
    [[nodiscard]] std::vector<Field> entries() const;
    /// These move a large value out of the tree.
    [[nodiscard]] Node::Packed take_packed() const;
    [[nodiscard]] std::string take_text() const;

    /// Any other key in this table is an error that suggests the nearest of `keys`.
    void allow_only(const std::vector<std::string_view>& keys) const;
    /// Records an error here, or at the enclosing table if there is no value.
    void fail(std::string what, std::string remedy) const;
    /// Records an error from elsewhere, such as a file that this one refers to.
    void fail(Error error) const;
    [[nodiscard]] bool failed() const { return tree_->error.has_value(); }

private:
    template <class T>
    [[nodiscard]] T* get(std::string_view expected) const;
    [[nodiscard]] std::optional<double> any_number() const;
    void mistyped(std::string_view expected) const;

    Tree* tree_;
    Node* node_;
    std::size_t offset_;
    std::string_view key_;
};

inline Field Tree::top() {
    return {*this, root};
}

}  // namespace foothold::formats
