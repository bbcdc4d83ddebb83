#pragma once
#include <foothold/kit/show.hpp>

namespace foothold::viewer {

/// The levels that are being edited, and every change to them, so that any can be undone. There is always at
/// least one. Their text is as session::Editing describes.
class Draft {
public:
    explicit Draft(std::vector<session::LevelText> levels) : levels_(std::move(levels)) {}

    [[nodiscard]] const std::vector<session::LevelText>& levels() const { return levels_; }
    [[nodiscard]] int count() const { return static_cast<int>(levels_.size()); }
    /// The present level, to which all below applies.
    [[nodiscard]] const session::LevelText& level() const { return levels_[place_]; }
    [[nodiscard]] int place() const { return place_; }
    void go_to(int place);

    /// In cells.
    [[nodiscard]] Cell size() const;
    [[nodiscard]] std::optional<char> at(Cell cell) const;

    /// Paints the line between two cells. All that is painted until end_stroke() is undone together. A unique
    /// brush paints only `to`, and leaves `rubber` where its symbol was.
    void paint(Cell from, Cell to, const session::Brush& brush, char rubber);
    void end_stroke() { is_in_stroke_ = false; }
    /// The cells that are like `cell` and joined to it side by side.
    void fill(Cell cell, char symbol);
    void replace(session::LevelText level);
    /// After the present one. It becomes the present one.
    void insert(session::LevelText level);
    /// Unless it is the only one.
    void remove();
    /// By -1 or 1, among the others.
    void move(int way);

    [[nodiscard]] bool can_undo() const { return !done_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    /// These go to the level that they change.
    void undo() { reverse(done_, undone_); }
    void redo() { reverse(undone_, done_); }

    /// Goes up with every change.
    [[nodiscard]] int revision() const { return revision_; }

private:
    /// Puts `levels` in place of `count` levels from `first`, and then goes to `place`.
    struct Splice {
        int first = 0;
        int count = 0;
        std::vector<session::LevelText> levels;
        int place = 0;
    };

    /// Returns the splice that undoes it.
    Splice apply(Splice splice);
    void change(Splice splice);
    void reverse(std::vector<Splice>& from, std::vector<Splice>& to);
    [[nodiscard]] std::size_t offset_of(Cell cell) const;

    std::vector<session::LevelText> levels_;
    int place_ = 0;
    std::vector<Splice> done_;
    std::vector<Splice> undone_;
    bool is_in_stroke_ = false;
    int revision_ = 0;
};

}  // namespace foothold::viewer
