#pragma once
#include <charconv>
#include <functional>

#include "runner/files/plays.hpp"

namespace foothold::runner {

/// Takes text a piece at a time.
using TextSink = std::function<void(std::string_view)>;

/// Writes the trace of one play: a line for each tick, as docs/runner-files.md describes. Traces run to
/// millions of numbers, so it puts them straight into a buffer.
class TraceWriter {
public:
    /// `sink` must outlive it.
    TraceWriter(const TextSink& sink, std::string_view play) : sink_(sink) {
        sink("play ");
        sink(play);
        sink("\n");
    }

    /// Adds to the next line's events, as in ('-', cell).
    template <class Value>
    void add_event(char kind, Value value) {
        std::array<char, 32> event{';', kind};
        events_.append(event.data(), put(event.data() + 2, value));
    }

    template <class S>
    void add_line(const S& state, Key key) {
        if (buffer_.size() - used_ < longest_line + events_.size()) flush();
        const Runner& runner = state.runners[0];
        char* at =
            put(buffer_.data() + used_, state.tick, ' ', key_letters[static_cast<std::size_t>(key)], ' ');
        at = put(put_actor(at, runner), ' ');
        for (const Guard& guard : state.guards) at = put(put_actor(at, guard), ',', int{guard.carry}, ';');
        at = put(end_list(at), state.gold_left, ' ', state.score, ' ');
        if (runner.dig_side != 0) at = put(at, runner.dig_target(), '@', runner.dig_began, ';');
        at = end_list(at);
        for (const Hole& hole : state.holes) at = put(at, Cell{hole.x, hole.y}, '@', hole.opened, ';');
        at = end_list(at);
        if (!events_.empty()) at = put(at, std::string_view(events_).substr(1), ';');
        used_ = put(end_list(at), word_for(state.outcome), '\n') - buffer_.data();
        events_.clear();
    }

    void flush() { sink_({buffer_.data(), std::exchange(used_, 0)}); }

private:
    static constexpr int longest_number = 11;
    /// No actor or hole has more than five numbers, and the other fields are worth two of them.
    static constexpr std::size_t longest_line =
        (3 + ClassicPolicy::most_guards + Compact::most_holes) * 6 * (longest_number + 1);

    static char* put(char* at, char letter) { return *at = letter, at + 1; }
    static char* put(char* at, std::string_view text) { return std::ranges::copy(text, at).out; }
    static char* put(char* at, Cell cell) { return put(at, cell.x, ',', cell.y); }
    static char* put(char* at, int number) {
        if (number < -99 || number > 99) return std::to_chars(at, at + longest_number, number).ptr;
        *at = '-';
        at += static_cast<int>(number < 0);
        number = std::abs(number);
        *at = static_cast<char>('0' + number / 10);
        at += static_cast<int>(number >= 10);
        return put(at, static_cast<char>('0' + number % 10));
    }
    template <class First, class Second, class... Rest>
    static char* put(char* at, First first, Second second, Rest... rest) {
        return put(put(at, first), second, rest...);
    }

    static char* put_actor(char* at, const Actor& actor) {
        return put(at, actor.cell(), ',', Cell{actor.dx, actor.dy}, ',', static_cast<char>(actor.action));
    }

    /// Each item has been followed by ';'. An empty list is '.'.
    static char* end_list(char* at) { return at[-1] == ';' ? put(at - 1, ' ') : put(at, '.', ' '); }

    const TextSink& sink_;
    std::vector<char> buffer_ = std::vector<char>(std::size_t{1} << 16U);
    std::size_t used_ = 0;
    std::string events_;  ///< Each follows a ';'.
};

}  // namespace foothold::runner
