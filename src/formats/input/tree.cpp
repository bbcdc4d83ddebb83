#include "formats/input/tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include <foothold/kit/input.hpp>
#include "formats/input/numbers.hpp"
#include "formats/input/unicode.hpp"

namespace foothold::formats {

template <class T>
T* Field::get(std::string_view expected) const {
    if (!*this) return nullptr;
    T* value = std::get_if<T>(&node_->value);
    if (value == nullptr) mistyped(expected);
    return value;
}

void Field::mistyped(std::string_view expected) const {
    constexpr std::array kinds{"nothing", "true or false", "a number", "text", "a list", "a table", "a list"};
    const std::string subject = key_.empty() ? "this" : fmt::format("'{}'", key_);
    fail(fmt::format("{} must be {}, but is {}", subject, expected, kinds.at(node_->value.index())),
         fmt::format("write {} here", expected));
}

Field Field::operator[](std::string_view key) const {
    if (auto* table = get<Node::Table>("a table")) {
        const auto found = std::ranges::find(table->nodes, key, &Node::key);
        if (found != table->nodes.end()) return {*tree_, *found};
    }
    Field absent = *this;
    absent.node_ = nullptr;
    absent.key_ = key;
    return absent;
}

Field Field::required(std::string_view key) const {
    const Field field = (*this)[key];
    if (!field) fail(fmt::format("'{}' is missing", key), fmt::format("add '{}' here", key));
    return field;
}

std::optional<bool> Field::flag() const {
    if (tree_->all_text && *this) return spelling() == "1" || spelling() == "true";
    const bool* value = get<bool>("true or false");
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

std::optional<double> Field::any_number() const {
    if (tree_->all_text && holds<std::string>()) {
        if (const auto number = number_in(std::get<std::string>(node_->value))) return number;
    }
    const double* value = get<double>("a number");
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

std::optional<double> Field::number(double least, double most) const {
    const std::optional<double> value = any_number();
    if (!value || (*value >= least && *value <= most)) return value;
    fail(fmt::format("'{}' is {}, which is out of range", key_, *value),
         fmt::format("write a number from {} to {}", least, most));
    return std::nullopt;
}

std::optional<int> Field::integer(int least, int most) const {
    const std::optional<double> value = number(least, most);
    if (!value) return std::nullopt;
    if (*value == std::floor(*value)) return static_cast<int>(*value);
    fail(fmt::format("'{}' is {}, which is not a whole number", key_, *value), "round it");
    return std::nullopt;
}

std::optional<std::string> Field::text() const {
    const std::string* value = get<std::string>("text in quotes");
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

std::string Field::spelling() const {
    if (holds<bool>()) return std::get<bool>(node_->value) ? "true" : "false";
    if (holds<double>()) return fmt::format("{}", std::get<double>(node_->value));
    return holds<std::string>() ? std::get<std::string>(node_->value) : "";
}

std::optional<std::size_t> Field::choice(const std::vector<std::string_view>& names) const {
    const std::optional<std::string> word = text();
    if (!word) return std::nullopt;
    auto found = std::ranges::find(names, *word);
    if (found == names.end()) found = std::ranges::find(names, folded(*word), folded);
    if (found != names.end()) return found - names.begin();
    fail(fmt::format("'{}' cannot be '{}'", key_, *word), suggest(*word, names, "values"));
    return std::nullopt;
}

std::vector<Field> Field::list() const {
    std::vector<Field> fields;
    if (auto* items = get<Node::List>("a list")) {
        for (Node& node : items->nodes) fields.emplace_back(*tree_, node).key_ = key_;
    }
    return fields;
}

std::vector<Field> Field::one_or_many() const {
    return *this && !holds<Node::List>() ? std::vector{*this} : list();
}

std::pair<Field, Field> Field::pair() const {
    const std::vector<Field> items = list();
    if (items.size() == 2) return {items[0], items[1]};
    if (*this) fail(fmt::format("'{}' must be a list of two numbers", key_), "write it like [4, 12]");
    Field absent = *this;
    absent.node_ = nullptr;
    return {absent, absent};
}

std::vector<Field> Field::entries() const {
    std::vector<Field> fields;
    if (auto* table = get<Node::Table>("a table")) {
        for (Node& node : table->nodes) fields.emplace_back(*tree_, node);
    }
    return fields;
}

Node::Packed Field::take_packed() const {
    auto* numbers = get<Node::Packed>("a list of whole numbers from 0 to 4294967295");
    return numbers != nullptr ? std::move(*numbers) : Node::Packed{};
}

std::string Field::take_text() const {
    auto* value = get<std::string>("text in quotes");
    return value != nullptr ? std::move(*value) : std::string{};
}

void Field::allow_only(const std::vector<std::string_view>& keys) const {
    for (const Field& entry : entries()) {
        if (std::ranges::find(keys, entry.key()) != keys.end()) continue;
        entry.fail(fmt::format("unknown key '{}'", entry.key()), suggest(entry.key(), keys, "keys"));
    }
}

void Field::fail(std::string what, std::string remedy) const {
    if (!failed()) fail(tree_->source.error_at(offset_, std::move(what), std::move(remedy)));
}

void Field::fail(Error error) const {
    if (!failed()) tree_->error = std::move(error);
}

}  // namespace foothold::formats
