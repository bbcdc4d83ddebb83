#include "runner/files/plays.hpp"

#include <fmt/format.h>

#include <array>
#include <bitset>
#include <iterator>

#include "runner/files/words.hpp"

namespace foothold::runner {
namespace {

using formats::Result;

enum class Field : std::uint8_t { play, level, result, keys, carry, birth };
constexpr std::array<std::string_view, 6> field_words{"play", "level", "result", "keys", "carry", "birth"};
/// In the order of Outcome.
constexpr std::array<std::string_view, 3> outcome_words{"run", "won", "dead"};

std::optional<std::size_t> place_among(std::span<const std::string_view> words, std::string_view word) {
    const auto found = std::ranges::find_if(words, [&](auto known) { return is_word(word, known); });
    return found == words.end() ? std::nullopt : std::optional<std::size_t>(found - words.begin());
}

class PlayReader {
public:
    explicit PlayReader(const formats::Source& source) : source_(source) {}

    Result<std::vector<Play>> read() {
        for (const std::string_view line : formats::lines_of(source_.text)) {
            if (is_blank(line) || is_comment(line)) continue;
            if (Result<void> taken = take(line); !taken) return tl::unexpected(taken.error());
        }
        if (plays_.empty()) {
            return tl::unexpected(formats::Error{.file = source_.file,
                                                 .what = "the file holds no play",
                                                 .remedy = "give a replay, or a file of plays"});
        }
        return finish_play().map([&] { return std::move(plays_); });
    }

private:
    Result<void> take(std::string_view line) {
        const std::string_view word = take_word(line);
        const std::optional<std::size_t> field = place_among(field_words, word);
        if (field == 0U) {
            if (Result<void> finished = finish_play(); !finished) return finished;
            plays_.emplace_back();
            heading_ = word;
            given_.reset();
        } else if (plays_.empty()) {
            return refuse(word, "this is neither a replay nor a file of plays",
                          "a play begins with the line 'play NAME'");
        } else if (!field) {
            return refuse(word, "a play has no such line",
                          formats::suggest(word.substr(0, 20), field_words, "lines"));
        } else if (given_[*field]) {
            return refuse(word, fmt::format("play '{}' has this line already", plays_.back().name),
                          "join the two, or begin another play with 'play NAME'");
        }
        given_.set(*field);
        return take(static_cast<Field>(*field), line, plays_.back());
    }

    Result<void> take(Field field, std::string_view values, Play& play) const {
        switch (field) {
            case Field::play:
            case Field::level:
                (field == Field::play ? play.name : play.level) = values;
                return values.empty() ? refuse(values, "the name is missing", "write it here")
                                      : Result<void>();
            case Field::result:
                return take_result(values, play.result);
            case Field::keys:
                return take_keys(values, play.keys);
            case Field::carry:
                return take_carries(values, play.draws.carry);
            case Field::birth:
                return take_births(values, play.draws.birth);
        }
        return {};
    }

    Result<void> take_result(std::string_view values, Ending& result) const {
        std::string_view rest = values;
        const auto outcome = place_among(outcome_words, take_word(rest));
        const auto ticks = count_in(take_word(rest));
        const auto score = count_in(rest);
        if (!outcome || !ticks || !score) {
            return refuse(values, "this is not a result",
                          "write won, dead or run, then the ticks and the score, as in 'won 495 2975'");
        }
        result = {static_cast<Outcome>(*outcome), *ticks, *score};
        return {};
    }

    Result<void> take_keys(std::string_view values, std::vector<Press>& keys) const {
        for (Tick total = 0; !values.empty();) {
            const std::string_view word = take_word(values);
            const std::size_t key = key_letters.find(upper_case(word[0]));
            const auto ticks = count_in(word.substr(1));
            if (key == std::string_view::npos || !ticks || *ticks == 0) {
                return refuse(word, "this is not a key and its ticks",
                              fmt::format("write one of {} and a count from 1, as in 'R3'", key_letters));
            }
            if (*ticks > max_play_ticks - total) {
                return refuse(word, fmt::format("the play is over the limit of {} ticks", max_play_ticks),
                              "shorten it");
            }
            total += *ticks;
            keys.push_back({static_cast<Key>(key), *ticks});
        }
        return {};
    }

    Result<void> take_carries(std::string_view values, std::vector<int>& carries) const {
        while (!values.empty()) {
            const std::string_view word = take_word(values);
            const auto carry = count_in(word);
            if (!carry) return refuse(word, "this is not a carry draw", "write them as in 'carry 22 30'");
            carries.push_back(*carry);
        }
        return {};
    }

    Result<void> take_births(std::string_view values, std::vector<Cell>& births) const {
        while (!values.empty()) {
            const std::string_view word = take_word(values);
            const std::size_t comma = word.find(',');
            const auto x = count_in(word.substr(0, comma));
            const auto y = count_in(word.substr(comma + 1));
            if (comma == std::string_view::npos || !x || !y)
                return refuse(word, "this is not a birth draw", "write them as in 'birth 0,1 17,2'");
            births.push_back({*x, *y});
        }
        return {};
    }

    /// Even an empty line is needed, so that a file which is cut short is noticed.
    [[nodiscard]] Result<void> finish_play() const {
        for (std::size_t field = 0; field < field_words.size() && !plays_.empty(); ++field) {
            if (given_[field]) continue;
            return refuse(heading_,
                          fmt::format("play '{}' has no '{}' line", plays_.back().name, field_words[field]),
                          fmt::format("a play has six lines: {}; the last three may have no values",
                                      fmt::join(field_words, ", ")));
        }
        return {};
    }

    [[nodiscard]] Result<void> refuse(std::string_view where, std::string what, std::string remedy) const {
        return tl::unexpected(source_.error_in(where, std::move(what), std::move(remedy)));
    }

    const formats::Source& source_;
    std::vector<Play> plays_;
    std::string_view heading_;  ///< Of the last.
    std::bitset<field_words.size()> given_;
};

}  // namespace

std::vector<Press> presses_of(std::span<const Key> keys) {
    std::vector<Press> presses;
    for (const Key key : keys) {
        if (presses.empty() || presses.back().key != key) presses.push_back({key});
        ++presses.back().ticks;
    }
    return presses;
}

std::string_view word_for(Outcome outcome) {
    return outcome_words[static_cast<std::size_t>(outcome)];
}

Result<std::vector<Play>> parse_plays(const formats::Source& source) {
    return PlayReader(source).read();
}

std::string plays_text_of(std::span<const Play> plays) {
    std::string text;
    for (const Play& play : plays) {
        text += fmt::format("{}play {}\nlevel {}\nresult {} {} {}\nkeys", text.empty() ? "" : "\n", play.name,
                            play.level, word_for(play.result.outcome), play.result.ticks, play.result.score);
        for (const Press press : play.keys)
            text += fmt::format(" {}{}", key_letters[static_cast<std::size_t>(press.key)], press.ticks);
        text += "\ncarry";
        for (const int carry : play.draws.carry) text += fmt::format(" {}", carry);
        text += "\nbirth";
        for (const Cell cell : play.draws.birth) text += fmt::format(" {},{}", cell.x, cell.y);
        text += '\n';
    }
    return text;
}

}  // namespace foothold::runner
