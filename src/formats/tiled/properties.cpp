#include "formats/tiled/properties.hpp"

namespace foothold::formats {

void read_properties(const Field& field, Properties& properties, const std::string& prefix) {
    const auto set = [&](std::string_view name, const Field& value) {
        const std::string key = prefix + std::string(name);
        if (value.holds<Node::Table>()) return read_properties(value, properties, key + ".");
        properties[key] = value.spelling();
    };
    // The members of a class in JSON, and all properties before Tiled 1.2, are a plain table.
    if (field.holds<Node::Table>()) {
        for (const Field& entry : field.entries()) set(entry.key(), entry);
        return;
    }
    for (const Field& property : field.list()) {
        const std::string name = property["name"].spelling();
        set(name, property["value"]);
        read_properties(property["properties"], properties, prefix + name + ".");
    }
}

std::string read_type(const Field& owner) {
    return (owner["class"] ? owner["class"] : owner["type"]).spelling();
}

}  // namespace foothold::formats
