#pragma once
#include <algorithm>
#include <foothold/kit/show.hpp>

namespace foothold::viewer {

/// One game through a set of levels: where the player is, and the lives and score that carry over.
class Campaign {
public:
    enum class Next : std::uint8_t { same_level, next_level, game_over, set_completed };

    /// Lives are not counted in a lesson, nor for practice.
    Campaign(const session::Show& show, session::LevelSet set, int first_level, bool is_practice)
        : set_(std::move(set)),
          first_lives_(is_practice || set_.is_lesson || show.lives == 0 ? -1 : show.lives),
          most_lives_(std::max(show.most_lives, show.lives)) {
        begin_at(first_level);
    }

    /// A new game. The place wraps round.
    void begin_at(int place) {
        place_ = (place % size() + size()) % size();
        lives_ = first_lives_;
        score_ = 0;
        levels_won_ = 0;
    }

    /// Takes the result of a play. It stays on that level until go_on().
    Next finish(bool is_won, std::int64_t score) {
        before_ = {lives_, score_};
        score_ += score;
        levels_won_ += is_won ? 1 : 0;
        if (lives_ > 0) lives_ = std::min(lives_ + (is_won ? 1 : -1), most_lives_);
        if (is_won) return place_ + 1 == size() ? Next::set_completed : Next::next_level;
        return lives_ == 0 ? Next::game_over : Next::same_level;
    }

    /// Undoes the last finish(), which was a win, so that the level can be played again.
    void take_back_win() {
        std::tie(lives_, score_) = before_;
        --levels_won_;
    }

    void go_on() { place_ = (place_ + 1) % size(); }
    /// The same set, read again.
    void replace_levels(std::vector<session::LevelText> levels) {
        set_.levels = std::move(levels);
        place_ = std::min(place_, size() - 1);
    }

    [[nodiscard]] const session::LevelSet& set() const { return set_; }
    [[nodiscard]] const session::LevelText& level() const { return set_.levels[place_]; }
    [[nodiscard]] int place() const { return place_; }
    [[nodiscard]] int size() const { return static_cast<int>(set_.levels.size()); }
    /// -1 where they are not counted.
    [[nodiscard]] int lives() const { return lives_; }
    [[nodiscard]] std::int64_t score() const { return score_; }
    [[nodiscard]] int levels_won() const { return levels_won_; }

private:
    session::LevelSet set_;
    int first_lives_;
    int most_lives_;
    int place_ = 0;
    int lives_ = -1;
    std::int64_t score_ = 0;
    int levels_won_ = 0;
    std::pair<int, std::int64_t> before_;  ///< The lives and score.
};

}  // namespace foothold::viewer
