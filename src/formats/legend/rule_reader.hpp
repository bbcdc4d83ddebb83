#pragma once
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "formats/input/tree.hpp"
#include "formats/legend/legend.hpp"

namespace foothold::formats {

/// Reads the rules of a legend file. Errors are recorded in the tree.
class RuleReader {
public:
    /// `shapes` is the legend's table of named shapes.
    explicit RuleReader(const Field& shapes);

    /// One `[[rule]]`.
    [[nodiscard]] Rule read_rule(const Field& field) const;
    /// One entry of `[characters]`, which is a rule for each character of its key.
    [[nodiscard]] Rule read_characters(const Field& entry) const;

private:
    void read_meaning(const Field& field, Rule& rule) const;
    [[nodiscard]] std::vector<RuleShape> read_shapes(const Field& field) const;

    std::map<std::string, std::vector<RuleShape>, std::less<>> named_shapes_;
};

}  // namespace foothold::formats
