#include "support/rule_book.hpp"

#include <algorithm>
#include <cmath>

namespace foothold::test {
namespace {

constexpr int tile = 16;
constexpr int top_speed = 4;
constexpr int max_fall = 12;

}  // namespace

RuleBook::RuleBook(const Map& map, std::string_view variant)
    : units_(variant == "heavy" ? 4 : 1),
      width_((variant == "wide" ? 24 : 12) * units_),
      height_(variant == "tall" ? 28 : 14),
      jump_(variant == "weak" ? 10 : 11),
      coyote_(variant == "coyote" ? 3 : 0),
      cuts_jumps_(variant != "fixed-jump"),
      drops_(variant != "no-drop"),
      fragile_(variant == "fragile"),
      map_width_(static_cast<int>(map.front().size()) * tile * units_),
      map_height_(static_cast<int>(map.size()) * tile),
      facts_(static_cast<std::size_t>(map_width_) * map_height_) {
    for (int row = 0; row < std::ssize(map); ++row) {
        for (int column = 0; column < std::ssize(map[row]); ++column) {
            const char symbol = map[row][column];
            const int left = column * tile * units_ - width_ + 1;
            const int right = (column + 1) * tile * units_;
            const int top = row * tile - height_;
            if (symbol == '=') mark(on_one_way, left, top, right, top + 1);
            if (symbol == '#') mark(blocked, left, top + 1, right, (row + 1) * tile);
            if (symbol == '^') mark(deadly, left, top + 1, right, (row + 1) * tile);
            if (symbol == 'G') mark(at_goal, left, top + 1, right, (row + 1) * tile);
            if (symbol == 'S')
                start_ = {(static_cast<float>(column) + 0.5F) * tile, static_cast<float>((row + 1) * tile)};
        }
    }
}

void RuleBook::mark(Fact fact, int left, int top, int right, int bottom) {
    for (int y = std::max(top, 0); y < bottom; ++y) {
        for (int x = std::max(left, 0); x < right; ++x) facts_[y * map_width_ + x] |= fact;
    }
}

bool RuleBook::is(Fact fact, int x, int y) const {
    if (x < 0 || x + width_ > map_width_ || y < 0) return fact == blocked;
    if (y >= map_height_) return fact == deadly;
    return (facts_[y * map_width_ + x] & fact) != 0;
}

World RuleBook::world() const {
    return {.bounds = {0, 0, static_cast<float>(map_width_) / static_cast<float>(units_),
                       static_cast<float>(map_height_)}};
}

std::optional<RuleBook::State> RuleBook::place(Point feet) const {
    State state{.x = static_cast<std::int16_t>(std::lround(feet.x) * units_ - width_ / 2),
                .y = static_cast<std::int16_t>(std::lround(feet.y) - height_)};
    if (is(blocked, state.x, state.y)) return std::nullopt;
    if (is(blocked, state.x, state.y + 1) || is(on_one_way, state.x, state.y)) {
        state.status = State::standing;
        state.grace = static_cast<std::int8_t>(coyote_);
    }
    if (is(deadly, state.x, state.y)) state.status = State::dead;
    return state;
}

void RuleBook::step(State& state, Buttons buttons, Tick /*tick*/) const {
    const int direction =
        static_cast<int>((buttons & button::right) != 0) - static_cast<int>((buttons & button::left) != 0);
    const bool jump = (buttons & button::jump) != 0;
    const bool down = drops_ && (buttons & button::down) != 0;
    const bool stood = state.status == State::standing;
    int x = state.x;
    int y = state.y;
    int vx = std::clamp(direction * top_speed * units_, state.vx - 1, state.vx + 1);
    int vy = +state.vy;
    int grace = +state.grace;

    if (jump && (stood || grace > 0)) {
        vy = -jump_;
        grace = 0;
    }
    if (!stood && grace > 0) --grace;
    if (!jump && cuts_jumps_) vy = std::max(vy, -4);
    vy = std::min(vy + 1, max_fall);

    const int side = vx > 0 ? 1 : -1;
    const int aim_x = x + vx;
    while (x != aim_x && !is(blocked, x + side, y)) x += side;
    if (x != aim_x) vx = 0;

    const int aim_y = y + vy;
    const bool rose = vy < 0;
    while (y > aim_y && !is(blocked, x, y - 1)) --y;
    if (y > aim_y) vy = 0;
    if (stood && down && is(on_one_way, x, y)) grace = 0;
    const auto on_floor = [&] { return is(blocked, x, y + 1) || (!down && is(on_one_way, x, y)); };
    while (y < aim_y && !on_floor()) ++y;

    const bool stands = !rose && on_floor();
    const bool dies = is(deadly, x, y) || (stands && fragile_ && vy == max_fall);
    state = {static_cast<std::int16_t>(x),
             static_cast<std::int16_t>(y),
             static_cast<std::int8_t>(vx),
             static_cast<std::int8_t>(stands ? 0 : vy),
             static_cast<std::int8_t>(stands ? coyote_ : grace),
             dies     ? State::dead
             : stands ? State::standing
                      : State::airborne};
}

Pose RuleBook::read(const State& state) const {
    const auto pixels = [&](int units) { return static_cast<float>(units) / static_cast<float>(units_); };
    return {
        .box = {pixels(state.x), static_cast<float>(state.y), pixels(width_), static_cast<float>(height_)},
        .velocity = {pixels(state.vx), static_cast<float>(state.vy)},
        .support = state.status == State::standing ? Support::ground : Support::none,
        .hurt = state.status == State::dead};
}

bool RuleBook::has_won(const State& state) const {
    return state.status == State::standing && is(at_goal, state.x, state.y);
}

/// Calls `visit(state, ticks)` on each living state, nearest first, until it returns true.
template <class Visit>
void RuleBook::search(State start, Visit visit) const {
    const std::size_t speeds = 2 * top_speed * units_ + 1;
    const std::size_t phases = 2 * max_fall + 1 + (coyote_ + 1) * (coyote_ + 1);
    std::vector<bool> seen(facts_.size() * speeds * phases);
    const auto is_new = [&](const State& state) {
        // Grace lasts only through the first ticks of a fall, where vy is at most coyote_.
        const int phase = state.status == State::standing ? 0
                          : state.grace > 0 ? 2 * max_fall + state.grace * (coyote_ + 1) + state.vy
                                            : max_fall + state.vy;
        auto bit = seen[((state.y * phases + phase) * map_width_ + state.x) * speeds +
                        (state.vx + top_speed * units_)];
        return !bit && (bit = true);
    };

    std::vector<State> layer{start};
    std::vector<State> next;
    for (int ticks = 0; !layer.empty(); ++ticks, layer.swap(next), next.clear()) {
        for (const State& state : layer) {
            if (visit(state, ticks)) return;
            for (const Buttons vertical : {Buttons{0}, button::jump, button::down}) {
                // By the rules, jump does nothing late in a flight, and down nothing on the way up.
                if (vertical == button::jump && state.status != State::standing && state.grace == 0 &&
                    state.vy >= -4)
                    continue;
                if (vertical == button::down && state.vy < -1) continue;
                for (const Buttons across : {Buttons{0}, button::left, button::right}) {
                    State after = state;
                    step(after, vertical | across, ticks);
                    if (after.status != State::dead && is_new(after)) next.push_back(after);
                }
            }
        }
    }
}

std::optional<int> RuleBook::least_ticks() const {
    std::optional<int> least;
    search(place(start_).value(), [&](const State& state, int ticks) {
        if (has_won(state)) least = ticks;
        return least.has_value();
    });
    return least;
}

std::vector<Box> RuleBook::reachable_ground(Point feet) const {
    std::vector<Box> ground;
    std::vector<bool> listed(facts_.size());
    search(place(feet).value(), [&](const State& state, int /*ticks*/) {
        if (auto bit = listed[state.y * map_width_ + state.x]; state.status == State::standing && !bit) {
            bit = true;
            ground.push_back(read(state).box);
        }
        return false;
    });
    return ground;
}

bool RuleBook::accepts(std::span<const Buttons> inputs) const {
    State state = place(start_).value();
    for (const Buttons buttons : inputs) {
        if (state.status == State::dead) return false;
        step(state, buttons, 0);
    }
    return has_won(state);
}

}  // namespace foothold::test
