#include "formats/tiled/tmx.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include <foothold/kit/input.hpp>
#include "formats/input/numbers.hpp"

namespace foothold::formats {
namespace {

using Nodes = std::vector<Node>;

std::size_t offset_of(pugi::xml_node element) {
    return std::max<std::ptrdiff_t>(element.offset_debug() - 1, 0);
}

Nodes& nodes_of(Node& table) {
    return std::get<Node::Table>(table.value).nodes;
}

template <class T>
void set(Node& table, std::string key, T value) {
    nodes_of(table).push_back({std::move(key), table.offset, std::move(value)});
}

void append(Node& table, const std::string& key, Node item) {
    Nodes& nodes = nodes_of(table);
    auto list = std::ranges::find_if(nodes, [&](const Node& node) {
        return node.key == key && std::holds_alternative<Node::List>(node.value);
    });
    if (list == nodes.end()) list = nodes.insert(list, {key, item.offset, Node::List{}});
    std::get<Node::List>(list->value).nodes.push_back(std::move(item));
}

void copy_attributes(pugi::xml_node element, Node& table, const std::string& prefix = "") {
    for (const pugi::xml_attribute attribute : element.attributes()) {
        set(table, prefix + attribute.name(), std::string(attribute.value()));
    }
}

/// "0,0 8,4" becomes a list of tables with x and y.
void copy_points(pugi::xml_node element, Node& object) {
    std::istringstream pairs(element.attribute("points").value());
    for (std::string pair; pairs >> pair;) {
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        Node point{.offset = offset_of(element), .value = Node::Table{}};
        set(point, "x", pair.substr(0, comma));
        set(point, "y", pair.substr(comma + 1));
        append(object, element.name(), std::move(point));
    }
}

class Translator {
public:
    explicit Translator(Tree& tree) : tree_(tree) {}

    Node translate(pugi::xml_node element, int depth) {
        Node table{.offset = offset_of(element), .value = Node::Table{}};
        if (depth > max_nesting) tree_.top().fail(tree_.source.too_deep_at(table.offset));
        if (tree_.error) return table;
        const std::string_view tag = element.name();
        // The reader tells layers, and whole files, apart by their type.
        if (depth == 0 || is_layer(tag)) set(table, "type", std::string(tag == "layer" ? "tilelayer" : tag));
        copy_attributes(element, table);
        if (tag == "property" && element.text()) set(table, "value", std::string(element.text().get()));
        for (const pugi::xml_node child : element.children()) add_child(tag, child, table, depth + 1);
        return table;
    }

private:
    static bool is_layer(std::string_view tag) {
        return tag == "layer" || tag == "objectgroup" || tag == "group";
    }

    void add_child(std::string_view parent, pugi::xml_node child, Node& table, int depth) {
        const std::string tag = child.name();
        if (tag == "properties") {
            for (const pugi::xml_node property : child.children("property")) {
                append(table, tag, translate(property, depth));
            }
        } else if (tag == "data") {
            copy_attributes(child, table);
            copy_cells(child, child.attribute("encoding").value(), table);
        } else if (tag == "image") {
            copy_attributes(child, table, tag);
        } else if (tag == "polygon" || tag == "polyline") {
            copy_points(child, table);
        } else if (tag == "ellipse" || tag == "capsule" || tag == "point") {
            set(table, tag, true);
        } else if (is_layer(tag) && parent != "tile") {
            append(table, "layers", translate(child, depth));
        } else if ((tag == "tileset" || tag == "tile" || tag == "object") && parent != "template") {
            append(table, tag + "s", translate(child, depth));
        } else if (!tag.empty()) {
            nodes_of(table).emplace_back(translate(child, depth)).key = tag;
        }
    }

    void copy_cells(pugi::xml_node data, std::string_view encoding, Node& table) {
        if (std::string_view(data.name()) == "data" && data.child("chunk")) {
            for (const pugi::xml_node element : data.children("chunk")) {
                Node chunk{.offset = offset_of(element), .value = Node::Table{}};
                copy_attributes(element, chunk);
                copy_cells(element, encoding, chunk);
                append(table, "chunks", std::move(chunk));
            }
            return;
        }
        const std::string_view text = data.text().get();
        if (text.empty() && !data.child("tile")) return;
        Node::Packed codes;
        if (encoding.empty()) {
            for (const pugi::xml_node tile : data.children("tile"))
                codes.push_back(tile.attribute("gid").as_uint());
        } else if (encoding != "csv") {
            return set(table, "data", std::string(text));
        } else if (const std::size_t scanned = scan_numbers(text, codes); scanned != text.size()) {
            tree_.top().fail(tree_.source.error_at(data.text().data().offset_debug() + scanned,
                                                   "the layer's CSV data stops making sense here",
                                                   "write whole numbers with a comma between each two"));
        }
        set(table, "data", std::move(codes));
    }

    Tree& tree_;
};

}  // namespace

Result<Tree> parse_tmx(Source source) {
    Tree tree{.source = std::move(source), .all_text = true};
    const std::string& text = tree.source.text;
    pugi::xml_document xml;
    // Line ends stay as they are, so that offsets within CSV data are right.
    const pugi::xml_parse_result parsed = xml.load_buffer(
        text.data(), text.size(), pugi::parse_default & ~pugi::parse_eol, pugi::encoding_utf8);
    if (!parsed) {
        return tl::unexpected(tree.source.error_at(parsed.offset,
                                                   fmt::format("bad XML: {}", parsed.description()),
                                                   "correct it, or save the file again from Tiled"));
    }
    tree.root = Translator(tree).translate(xml.document_element(), 0);
    if (tree.error) return tl::unexpected(*tree.error);
    return tree;
}

}  // namespace foothold::formats
