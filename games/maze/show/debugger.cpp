#include "maze/show/debugger.hpp"

#include <fmt/format.h>

#include <foothold/kit/draw.hpp>

#include "maze/rules/turn.hpp"

namespace foothold::maze {
namespace {

enum class Part : std::uint8_t { line, senses, forecast };

/// Of a longer script, those around the current line.
constexpr int most_lines_listed = 48;
constexpr std::size_t most_warnings_listed = 5;

struct Sense {
    std::string_view instruction;
    std::array<std::string_view, 3> meanings;  ///< By its answer.
};

constexpr auto senses_shown = std::to_array<Sense>({
    {"RANGE", {"in sight", "out of sight"}},
    {"SEARCH", {"blocked", "open"}},
    {"SEARCH LEFT", {"blocked", "open"}},
    {"SEARCH RIGHT", {"blocked", "open"}},
    {"VERIFY F", {"he is ahead", "he is not ahead"}},
    {"VERIFY L", {"he is to the left", "he is not to the left"}},
    {"VERIFY R", {"he is to the right", "he is not to the right"}},
    {"TYPE", {"in front of him", "not in front of him"}},
    {"WATCH", {"he took the left", "he took the right", "no news"}},
});

/// Asks in a copy, since WATCH forgets what it tells.
std::uint8_t answer_to(std::string_view instruction, const Board& board, State state, MonsterId id) {
    Turn turn{board, state, id.breed};
    std::uint8_t answer = 0;
    instructions()[*instructions().find(instruction)].run(&turn, {{&id.index, 1}, &answer});
    return answer;
}

}  // namespace

std::vector<MonsterId> monsters_in(const State& state) {
    std::vector<MonsterId> ids;
    for (std::size_t breed = 0; breed < breeds.size(); ++breed) {
        for (mind::Monster index = 0; index < state.packs[breed].monsters.size(); ++index)
            ids.push_back({breed, index});
    }
    return ids;
}

std::optional<Side> learned_habit(const State& state, MonsterId id) {
    const mind::Troop& troop = state.packs[id.breed].troop;
    for (const mind::Line line : troop.program().rewritable_lines()) {
        const mind::Instruction now = troop.instruction(id.index, line);
        if (now != troop.program().instructions()[line] && habit_behind(now.op)) return habit_behind(now.op);
    }
    return std::nullopt;
}

std::vector<session::Switch> debug_switches() {
    return {{"Line and register"}, {"Sight and open ways"}, {"The way it expects you to take"}};
}

Debugger::Debugger(const Rules& rules, const State& state, const State* before_beat, MonsterId id)
    : rules_(rules),
      state_(state),
      id_(id),
      monster_(state.packs[id.breed].monsters[id.index]),
      troop_(state.packs[id.breed].troop),
      script_(*rules.scripts[id.breed]) {
    if (before_beat == nullptr) return;
    State again = *before_beat;
    Turn turn{rules.board, again, id.breed};
    begin_beat(turn);
    turn.pack().troop.tick(instructions(), turn, id.index, &trace_);
}

std::string Debugger::text_at(mind::Line line) const {
    return mind::text_of(troop_.instruction(id_.index, line), instructions(), script_.origins);
}

std::vector<session::Readout> Debugger::readouts() const {
    std::vector<session::Readout> all{summary(), listing(), senses()};
    if (script_.warnings.empty()) return all;
    session::Readout& warnings = all.emplace_back();
    warnings.title = fmt::format("Warnings: {}", script_.warnings.size());
    for (std::size_t i = 0; i < std::min(script_.warnings.size(), most_warnings_listed); ++i)
        warnings.text += script_.warnings[i].what + "\n";
    return all;
}

session::Readout Debugger::summary() const {
    const mind::Mind& now = troop_.mind(id_.index);
    std::string text = fmt::format("Next is line {}. The register is {}.", now.line + 1, now.value);
    if (monster_.sleep > 0) {
        text += " It is asleep.";
    } else if (!trace_.empty()) {
        text += fmt::format(" Its last turn ran {} of at most {} instructions.", trace_.size(),
                            mind::TroopOptions().budget);
    }
    return {"Mind", text};
}

session::Readout Debugger::listing() const {
    const std::span<const mind::Instruction> original = troop_.program().instructions();
    const int next = troop_.mind(id_.index).line;
    const int size = static_cast<int>(original.size());
    const int first = std::max(0, std::min(next - most_lines_listed / 2, size - most_lines_listed));
    session::Readout listing{"Script", "'>' ran in the last turn, and left that register. '*' is rewritten."};
    for (int index = first; index < std::min(size, first + most_lines_listed); ++index) {
        const auto line = static_cast<mind::Line>(index);
        const auto ran =
            std::find_if(trace_.rbegin(), trace_.rend(), [&](mind::Step step) { return step.line == line; });
        const bool is_rewritten = troop_.instruction(id_.index, line) != original[line];
        listing.rows.push_back({fmt::format("{:02}", line + 1), script_.origins[line].label,
                                text_at(line) + (is_rewritten ? " *" : ""),
                                ran == trace_.rend() ? "" : fmt::format("> {}", ran->value)});
    }
    listing.marked_row = next - first;
    return listing;
}

session::Readout Debugger::senses() const {
    session::Readout readout{"Senses now"};
    for (const Sense& sense : senses_shown) {
        const std::uint8_t answer = answer_to(sense.instruction, rules_.board, state_, id_);
        readout.rows.push_back(
            {std::string(sense.instruction), std::to_string(answer), std::string(sense.meanings[answer])});
    }
    const int steps = rules_.board.distance(monster_.cell, state_.player.cell());
    readout.rows.push_back(
        {"NEAR", "", steps == Board::unreachable ? "no way to him" : fmt::format("{} steps", steps)});
    return readout;
}

void Debugger::draw(scene::Figures& figures, const Layout& layout, Point at, std::uint32_t switches) const {
    const auto is_on = [&](Part part) { return (switches >> static_cast<unsigned>(part) & 1U) != 0; };
    const Board& board = rules_.board;
    if (is_on(Part::senses)) {
        const bool sees_him = board.is_in_sight(monster_.cell, state_.player.cell());
        for (const Heading way : headings) {
            const scene::Colour shade =
                (sees_him ? colour::danger : colour::gem).faded(way == monster_.heading ? 0.3F : 0.12F);
            for (Vec2 cell = monster_.cell + step_of(way); board.is_open(cell); cell += step_of(way))
                figures.emplace_back(scene::Rectangle{
                    scene::centred_on(layout.of_cell(cell), cell_side - 4, cell_side - 4), shade});
        }
    }
    for (const mind::Step step : trace_) {
        const std::optional<Side> habit = habit_behind(troop_.instruction(id_.index, step.line).op);
        if (!habit || !is_on(Part::forecast)) continue;
        scene::Line way{.thickness = 3, .colour = colour::gold, .dash = 6};
        for (const Vec2 cell : forecast(board, state_.player, *habit))
            way.points.push_back(layout.of_cell(cell));
        figures.emplace_back(std::move(way));
        break;
    }
    figures.emplace_back(
        scene::RoundedBox{scene::centred_on(at, cell_side + 8, cell_side + 8), 6, colour::gold, 2});
    if (is_on(Part::line)) {
        constexpr scene::Font font{13, true};
        const mind::Mind& now = troop_.mind(id_.index);
        const std::string text = scene::shortened(
            fmt::format("r={}  {:02} {}", now.value, now.line + 1, text_at(now.line)), font, 240);
        const Box room{layout.corner.x, 0, board.columns() * cell_side,
                       layout.corner.y + board.rows() * cell_side};
        const Box tag = scene::moved_into(
            room, scene::centred_on({at.x, at.y - cell_side}, scene::width_of(text, font) + 12, 22));
        figures.emplace_back(scene::RoundedBox{tag, 4, colour::night.faded(0.9F)});
        figures.emplace_back(scene::Text{{tag.x + 6, tag.y + tag.height / 2}, text, font, colour::gold});
    }
}

}  // namespace foothold::maze
