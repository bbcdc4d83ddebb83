#include "formats/input/json.hpp"

#include <climits>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include <foothold/kit/input.hpp>
#include "formats/input/numbers.hpp"

namespace foothold::formats {
namespace {

/// Feeds the parser from a position that the builder can see and move.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** at;

    reference operator*() const { return **at; }
    SharedCursor& operator++() {
        ++*at;
        return *this;
    }
    bool operator==(const SharedCursor& other) const { return *at == *other.at; }
};

/// Receives nlohmann's SAX events.
class Builder {
public:
    explicit Builder(Tree& tree) : tree_(tree), text_(tree.source.text), at_(text_.data()) {}

    void parse() {
        const char* end = text_.data() + text_.size();
        nlohmann::json::sax_parse(SharedCursor{&at_}, SharedCursor{&end}, this);
    }

    bool null() { return add(std::monostate{}); }
    bool boolean(bool flag) { return add(flag); }
    bool number_integer(std::int64_t number) { return add(static_cast<double>(number)); }
    bool number_unsigned(std::uint64_t number) { return add(static_cast<double>(number)); }
    bool number_float(double number, const std::string& /*spelling*/) { return add(number); }
    bool string(std::string& text) { return add(std::move(text)); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }

    bool key(std::string& key) {
        key_offset_ = offset() - std::min(offset(), key.size() + 2);
        key_ = key;
        return true;
    }

    bool start_object(std::size_t /*size*/) { return open(Node::Table{}); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool start_array(std::size_t /*size*/) {
        if (key_ == "gridTiles" || key_ == "autoLayerTiles") return open(Node::Packed{});
        if (key_ != "data" && key_ != "intGridCsv") return open(Node::List{});
        // The parser has read nothing past the bracket, so it can go on from the closing one.
        const std::string_view rest = text_.substr(offset());
        const std::string_view inside = rest.substr(0, rest.find(']'));
        Node::Packed numbers;
        if (scan_numbers(inside, numbers) != inside.size()) return open(Node::List{});
        at_ += inside.size();
        return open(std::move(numbers));
    }

    bool parse_error(std::size_t /*count*/, const std::string& /*token*/, const std::exception& error) {
        // The parser's own idea of the place leaves out what start_array() skipped.
        std::string_view what = error.what();
        if (const std::size_t dash = what.find(" - "); dash != std::string_view::npos)
            what.remove_prefix(dash + 3);
        what = what.substr(0, what.find("; last read"));
        tree_.error = tree_.source.error_at(last_read(), "bad JSON: " + std::string(what),
                                            "correct it, or save the file again from its editor");
        return false;
    }

private:
    [[nodiscard]] std::size_t offset() const { return at_ - text_.data(); }
    [[nodiscard]] std::size_t last_read() const { return std::max<std::size_t>(offset(), 1) - 1; }

    template <class T>
    Node node_of(T value) {
        const std::size_t start = key_.empty() ? last_read() : key_offset_;
        return {std::exchange(key_, {}), start, std::move(value)};
    }

    template <class T>
    bool add(T value) {
        return attach(node_of(std::move(value)));
    }

    template <class T>
    bool open(T value) {
        open_.push_back(node_of(std::move(value)));
        if (open_.size() > max_nesting) tree_.error = tree_.source.too_deep_at(last_read());
        return !tree_.error;
    }

    bool close() {
        Node node = std::move(open_.back());
        open_.pop_back();
        return attach(std::move(node));
    }

    bool attach(Node&& node) {
        if (open_.empty()) {
            tree_.root = std::move(node);
        } else if (auto* table = std::get_if<Node::Table>(&open_.back().value)) {
            table->nodes.push_back(std::move(node));
        } else if (auto* list = std::get_if<Node::List>(&open_.back().value)) {
            list->nodes.push_back(std::move(node));
        } else {
            pack_tile(Field(tree_, node), std::get<Node::Packed>(open_.back().value));
        }
        return !tree_.error;
    }

    static void pack_tile(const Field& tile, Node::Packed& numbers) {
        const auto [x, y] = tile.required("px").pair();
        for (const Field& number : {x, y, tile.required("t"), tile["f"]}) {
            numbers.push_back(static_cast<std::uint32_t>(number.integer(-INT_MAX, INT_MAX).value_or(0)));
        }
    }

    Tree& tree_;
    std::string_view text_;
    const char* at_;
    std::vector<Node> open_;  ///< Outermost first.
    std::string key_;         ///< Of the value to come.
    std::size_t key_offset_ = 0;
};

}  // namespace

Result<Tree> parse_json(Source source) {
    Tree tree{.source = std::move(source)};
    Builder(tree).parse();
    if (tree.error) return tl::unexpected(*tree.error);
    return tree;
}

}  // namespace foothold::formats
