#include "viewer/editor/draft.hpp"

namespace foothold::viewer {

using session::LevelText;

void Draft::go_to(int place) {
    end_stroke();
    place_ = std::clamp(place, 0, count() - 1);
}

Cell Draft::size() const {
    const std::string& text = level().text;
    const std::size_t width = std::min(text.find('\n'), text.size());
    return {static_cast<int>(width), static_cast<int>(text.size() / (width + 1))};
}

std::size_t Draft::offset_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * (size().x + 1) + cell.x;
}

std::optional<char> Draft::at(Cell cell) const {
    if (cell.x < 0 || cell.y < 0 || cell.x >= size().x || cell.y >= size().y) return std::nullopt;
    return level().text[offset_of(cell)];
}

void Draft::paint(Cell from, Cell to, const session::Brush& brush, char rubber) {
    if (!at(from) || !at(to)) return;
    LevelText painted = level();
    if (brush.is_unique) {
        std::ranges::replace(painted.text, brush.symbol, rubber);
        from = to;
    }
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const auto between = [&](int first, int last) {
            return (2 * (first * (steps - step) + last * step) + steps) / (2 * steps);
        };
        painted.text[offset_of({between(from.x, to.x), between(from.y, to.y)})] = brush.symbol;
    }
    if (painted == level()) return;
    if (is_in_stroke_) {
        apply({place_, 1, {std::move(painted)}, place_});
    } else {
        replace(std::move(painted));
    }
    is_in_stroke_ = true;
}

void Draft::fill(Cell cell, char symbol) {
    const std::optional<char> old = at(cell);
    if (!old || old == symbol) return;
    LevelText filled = level();
    for (std::vector<Cell> open{cell}; !open.empty();) {
        const Cell here = open.back();
        open.pop_back();
        if (!at(here) || filled.text[offset_of(here)] != *old) continue;
        filled.text[offset_of(here)] = symbol;
        open.insert(open.end(),
                    {{here.x - 1, here.y}, {here.x + 1, here.y}, {here.x, here.y - 1}, {here.x, here.y + 1}});
    }
    replace(std::move(filled));
}

void Draft::replace(LevelText level) {
    if (level != levels_[place_]) change({place_, 1, {std::move(level)}, place_});
}

void Draft::insert(LevelText level) {
    change({place_ + 1, 0, {std::move(level)}, place_ + 1});
}

void Draft::remove() {
    if (count() > 1) change({place_, 1, {}, std::min(place_, count() - 2)});
}

void Draft::move(int way) {
    const int first = std::min(place_, place_ + way);
    if (first >= 0 && first + 1 < count())
        change({first, 2, {levels_[first + 1], levels_[first]}, place_ + way});
}

Draft::Splice Draft::apply(Splice splice) {
    const auto first = levels_.begin() + splice.first;
    Splice inverse{splice.first, static_cast<int>(splice.levels.size()), {first, first + splice.count}};
    levels_.insert(levels_.erase(first, first + splice.count), splice.levels.begin(), splice.levels.end());
    // Undoing goes back to where the user was, if that is at the change.
    inverse.place =
        std::clamp(place_, splice.first - (splice.count == 0 ? 1 : 0), splice.first + splice.count - 1);
    go_to(splice.place);
    ++revision_;
    return inverse;
}

void Draft::change(Splice splice) {
    done_.push_back(apply(std::move(splice)));
    undone_.clear();
}

void Draft::reverse(std::vector<Splice>& from, std::vector<Splice>& to) {
    if (from.empty()) return;
    to.push_back(apply(std::move(from.back())));
    from.pop_back();
}

}  // namespace foothold::viewer
