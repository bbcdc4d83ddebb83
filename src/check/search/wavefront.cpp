#include "check/search/wavefront.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "body/step.hpp"
#include "check/bound/shifts.hpp"
#include "check/bound/steering.hpp"

namespace foothold {
namespace {

constexpr std::size_t max_patches = 2U << 20U;
constexpr int max_words = UINT16_MAX;
constexpr std::size_t max_bytes = std::size_t{300} << 20U;

/// Without the timers: the table may forgo coyote time that the body itself still has.
auto motion_of(const BodyState& state) {
    return std::tie(state.x, state.x_fraction, state.y, state.y_fraction, state.vx, state.vy, state.stance);
}

Word lowest_bit(Word bits) {
    return bits & (0 - bits);
}

}  // namespace

std::unique_ptr<Wavefront> Wavefront::make(const BodyRules& rules, const BodyState& start,
                                           const Targets& targets, DistanceField& field) {
    const std::optional<SteeringTable> steering = SteeringTable::exact(rules);
    auto table =
        steering ? TickTable::make(rules, start, steering->lanes(), max_patches * word_bits) : nullptr;
    if (!table || table->clearance().words() > max_words) return nullptr;
    return std::unique_ptr<Wavefront>(new Wavefront(rules, start, targets, field, std::move(table)));
}

Wavefront::Wavefront(const BodyRules& rules, const BodyState& start, const Targets& targets,
                     DistanceField& field, std::unique_ptr<TickTable> table)
    : rules_(rules),
      start_(start),
      targets_(targets),
      field_(field),
      table_(std::move(table)),
      words_(table_->clearance().words()),
      top_speed_(rules.spec.run.speed / rules.grain),
      patches_(table_->rows().size() * words_) {}

/// Calls `visit` with groups that make up all that a tick can lead to.
template <class Visit>
void Wavefront::for_each_next(const Group& group, Visit visit) {
    const TickTable::Row& row = table_->rows()[group.row];
    const Word* fits =
        table_->clearance().row(row.between ? Clearance::fits_between : Clearance::fits, row.y);
    const auto finish_tick = [&](int word, int speed, Word lanes) {
        if (lanes == 0) return;
        for (const TickTable::Link& link : table_->links_from(row)) {
            const Word open = lanes & table_->mask(link.mask)[word];
            if (open != 0)
                visit(
                    Group{link.to, static_cast<std::uint16_t>(word), static_cast<std::int16_t>(speed), open});
        }
    };
    const BodySpec::Run& run = rules_.spec.run;
    Fixed last_tried = INT32_MIN;
    for (const int direction : {-1, 0, 1}) {
        const Fixed next =
            motion::steer(run, group.speed * rules_.grain, direction, run.speed, row.is_standing());
        if (std::exchange(last_tried, next) == next) continue;
        // The grain divides a pixel, so it is a power of two.
        const int speed = next >> std::countr_zero(static_cast<std::uint32_t>(rules_.grain));
        const auto move_into = [&](int word, const Three& lanes) {
            finish_tick(word, speed, lanes.shifted(speed));
            finish_tick(word, 0, stopped_by_walls(lanes, speed, fits, word, words_));
        };
        move_into(group.word, {0, group.lanes, 0});
        if (speed > 0 && group.word + 1 < words_ && group.lanes >> (word_bits - speed) != 0)
            move_into(group.word + 1, {group.lanes, 0, 0});
        if (speed < 0 && group.word > 0 && group.lanes << (word_bits + speed) != 0)
            move_into(group.word - 1, {0, 0, group.lanes});
    }
}

/// Puts in the newest front those states of a group that are new and might still be in time.
void Wavefront::add(const Group& group, Tick ticks_left) {
    Patch& patch = patches_[static_cast<std::size_t>(group.row) * words_ + group.word];
    if (patch.least_ticks < 0) {
        patch.least_ticks =
            field_.least_ticks(table_->state_in(table_->rows()[group.row], group.word * word_bits),
                               (word_bits - 1) * rules_.grain);
    }
    if (patch.least_ticks > static_cast<float>(ticks_left)) return;
    if (patch.first_slot == unmade) {
        patch.first_slot = seen_.size();
        seen_.resize(seen_.size() + 2 * top_speed_ + 1);
        place_in_front_.resize(seen_.size());
    }
    const std::size_t slot = patch.first_slot + top_speed_ + group.speed;
    const Word fresh = group.lanes & ~seen_[slot];
    if (fresh == 0) return;
    seen_[slot] |= fresh;

    std::vector<Group>& front = fronts_.back();
    std::uint32_t& place = place_in_front_[slot];
    if (place >= front.size() || !front[place].is_beside(group)) {
        place = front.size();
        front.push_back({group.row, group.word, group.speed});
    }
    front[place].lanes |= fresh;
}

std::optional<std::vector<Buttons>> Wavefront::run(Tick last_tick, std::int64_t max_work) {
    fronts_.emplace_back();
    add(group_of(start_), last_tick);
    for (Tick tick = 0; !fronts_[tick].empty(); ++tick) {
        for (const Group& group : fronts_[tick]) {
            if (const Word lanes = lanes_at_target(group); lanes != 0)
                return inputs_to({group.row, group.word, group.speed, lowest_bit(lanes)});
        }
        work_ += std::ssize(fronts_[tick]);
        const std::size_t bytes =
            work_ * sizeof(Group) + seen_.capacity() * (sizeof(Word) + sizeof(std::uint32_t));
        if (work_ > max_work || bytes > max_bytes) break;
        fronts_.emplace_back();
        fronts_.back().reserve(2 * fronts_[tick].size());
        for (const Group& group : fronts_[tick])
            for_each_next(group, [&](const Group& next) { add(next, last_tick - tick - 1); });
        fronts_.back().shrink_to_fit();
    }
    return std::nullopt;
}

Wavefront::Group Wavefront::group_of(const BodyState& state) {
    const int lane = table_->clearance().lane_of(state);
    return {table_->row_of(state), static_cast<std::uint16_t>(lane / word_bits),
            static_cast<std::int16_t>(state.vx / rules_.grain), Word{1} << (lane % word_bits)};
}

Word Wavefront::lanes_at_target(const Group& group) {
    const TickTable::Row& row = table_->rows()[group.row];
    if (!targets_.may_lie_between(static_cast<float>(row.y - rules_.spec.height),
                                  static_cast<float>(row.y + 1), row.is_standing()))
        return 0;
    const Clearance& clearance = table_->clearance();
    const int base = group.word * word_bits;
    Word lanes = 0;
    targets_.any_of(clearance.cover(base, base + word_bits, row.y, row.between), row.is_standing(),
                    [&](std::uint32_t index) {
                        const Box& box = targets_.all()[index].box;
                        const auto [first, end] = clearance.lanes_touching(box.x, box.right());
                        lanes |= lanes_in_word(group.word, first, end);
                        return false;
                    });
    return lanes & group.lanes;
}

/// A state in the front of `tick` that leads to one in the next.
Wavefront::Group Wavefront::state_before(const Group& state, std::size_t tick) {
    const auto leads_there = [&](const Group& group) {
        bool found = false;
        for_each_next(group, [&](const Group& next) {
            found = found || (next.is_beside(state) && (next.lanes & state.lanes) != 0);
        });
        return found;
    };
    Group before = *std::ranges::find_if(fronts_[tick], [&](const Group& group) {
        return std::abs(group.word - state.word) <= 1 &&
               std::ranges::count(table_->links_from(table_->rows()[group.row]), state.row,
                                  &TickTable::Link::to) > 0 &&
               leads_there(group);
    });
    for (Word left = before.lanes;; left ^= before.lanes) {
        before.lanes = lowest_bit(left);
        if (leads_there(before)) return before;
    }
}

/// Traces a state of the newest front back to the start, and then finds the buttons for each tick by the
/// body's own step. That can fail only for a body that remembers its presses, which the table does not.
std::optional<std::vector<Buttons>> Wavefront::inputs_to(Group state) {
    std::vector<Group> route(fronts_.size(), state);
    for (std::size_t tick = route.size() - 1; tick-- > 0;) route[tick] = state_before(route[tick + 1], tick);

    std::vector<Buttons> inputs;
    BodyState body = start_;
    for (const Group& wanted : std::span(route).subspan(1)) {
        BodyState aim = table_->state_in(table_->rows()[wanted.row],
                                         wanted.word * word_bits + std::countr_zero(wanted.lanes));
        aim.vx = wanted.speed * rules_.grain;
        const auto press = [&](Buttons buttons) {
            BodyState next = body;
            Step<false>(rules_, rules_.terrain, next, buttons).run();
            if (motion::has(next, motion::flag::hurt) || motion_of(next) != motion_of(aim)) return false;
            body = next;
            inputs.push_back(buttons);
            return true;
        };
        const auto press_with = [&](Buttons others) {
            return press(others) || press(others | button::left) || press(others | button::right);
        };
        if (!press_with(0) && !press_with(button::jump) && !press_with(button::down)) return std::nullopt;
    }
    return inputs;
}

}  // namespace foothold
