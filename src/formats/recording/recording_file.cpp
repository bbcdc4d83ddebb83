#include "formats/recording/recording_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include <foothold/kit/input.hpp>
#include "formats/input/numbers.hpp"
#include "formats/input/unicode.hpp"
#include "formats/proof/proof_file.hpp"

namespace foothold::formats {
namespace {

namespace role {
enum Role : std::uint8_t { x, y, left, right, jump, move, buttons, on_ground, tick, count };
}
using role::Role;

constexpr std::array<std::string_view, role::count> role_names{
    "x", "y", "left", "right", "jump", "move", "buttons", "on_ground", "tick"};
/// For each role, the folded headings that stand for it, between spaces.
constexpr std::array<std::string_view, role::count> obvious_headings{
    " x posx xpos positionx playerx ",
    " y posy ypos positiony playery ",
    " left keyleft inputleft moveleft ",
    " right keyright inputright moveright ",
    " jump keyjump inputjump jumpheld ",
    " move movex inputx horizontal axis ",
    " buttons inputs keys ",
    " onground grounded isgrounded onfloor isonfloor ",
    " tick frame step "};

constexpr std::string_view separators = ",;\t ";
constexpr std::string_view spaces = " \t\r\n";
constexpr int most_lines_before_header = 100;
constexpr double largest_number = 1e15;

using Fields = std::vector<std::string_view>;
using Columns = std::array<std::optional<std::size_t>, role::count>;

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
    text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

/// Without their quotes. Spaces that separate do so in runs.
Fields split(std::string_view line, char separator) {
    Fields fields;
    bool quoted = false;
    for (std::size_t start = 0, end = 0; end <= line.size(); ++end) {
        if (end < line.size() && line[end] == '"') quoted = !quoted;
        if (end < line.size() && (quoted || line[end] != separator)) continue;
        if (separator != ' ' || end > start)
            fields.push_back(trimmed(line.substr(start, end - start), " \t\""));
        start = end + 1;
    }
    return fields;
}

/// "Pos X (px)" gives "posx".
std::string heading_of(std::string_view field) {
    return folded(field.substr(0, field.find_first_of("([")));
}

class RecordingReader {
public:
    explicit RecordingReader(const Source& source) : source_(source), rest_(source.text) {}

    Result<Recording> read(std::span<const std::string> renames) && {
        for (const std::string& rename : renames) take_rename(rename);
        if (!error_) read_header();
        while (!error_ && !rest_.empty()) read_row(next_line());
        if (!error_ && recording_.samples.empty())
            fail(header_, "there are no rows", "log one for each tick");
        if (error_) return tl::unexpected(*error_);
        return std::move(recording_);
    }

private:
    void fail(std::string_view at, std::string what, std::string remedy) {
        if (!error_)
            error_ = source_.error_at(at.data() - source_.text.data(), std::move(what), std::move(remedy));
    }

    std::string_view next_line() {
        const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
        rest_.remove_prefix(line.size());
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
        ++line_;
        return line;
    }

    void take_rename(const std::string& rename) {
        const std::size_t sign = rename.find('=');
        const std::string name = rename.substr(0, sign);
        const auto* const found = std::ranges::find(role_names, name);
        if (sign != std::string::npos && found != role_names.end()) {
            renamed_[found - role_names.begin()] = rename.substr(sign + 1);
        } else {
            error_ = Error{.file = "--column",
                           .what = fmt::format("'{}' is not ROLE=HEADING", rename),
                           .remedy = suggest(name, role_names, "roles")};
        }
    }

    [[nodiscard]] bool stands_for(std::string_view field, int wanted) const {
        const std::string heading = heading_of(field);
        const auto is_heading = [&](const std::optional<std::string>& name) {
            return name && heading_of(*name) == heading;
        };
        if (renamed_[wanted]) return is_heading(renamed_[wanted]);
        return std::ranges::none_of(renamed_, is_heading) &&
               obvious_headings[wanted].find(' ' + heading + ' ') != std::string_view::npos;
    }

    [[nodiscard]] Columns columns_of(const Fields& fields) const {
        Columns columns;
        for (std::size_t column = fields.size(); column-- > 0;) {
            for (int wanted = 0; wanted < role::count; ++wanted) {
                if (stands_for(fields[column], wanted)) columns[wanted] = column;
            }
        }
        return columns;
    }

    /// A game's log may have other lines above it, so it is the line that names the most columns.
    void read_header() {
        std::ptrdiff_t most = -1;
        std::pair<std::string_view, int> after{rest_, 0};
        header_ = rest_.substr(0, 0);
        while (line_ < most_lines_before_header && !rest_.empty()) {
            const std::string_view line = next_line();
            for (const char separator : separators) {
                const Columns columns = columns_of(split(line, separator));
                const auto named = std::ranges::count_if(columns, [](auto at) { return at.has_value(); });
                if (named <= most) continue;
                most = named;
                header_ = line;
                separator_ = separator;
                columns_ = columns;
                after = {rest_, line_};
            }
        }
        std::tie(rest_, line_) = after;
        headings_ = split(header_, separator_);
        check_columns();
    }

    void check_columns() {
        for (int wanted = 0; wanted < role::count; ++wanted) {
            const bool steers = wanted == role::left || wanted == role::right;
            const bool needed =
                renamed_[wanted] || wanted == role::x || wanted == role::y ||
                (!columns_[role::buttons] && (wanted == role::jump || (steers && !columns_[role::move])));
            if (needed && !columns_[wanted]) {
                fail(header_,
                     fmt::format("there is no column '{}'",
                                 renamed_[wanted].value_or(std::string(role_names[wanted]))),
                     fmt::format("start the file with a header such as tick,left,right,jump,x,y, or pass "
                                 "--column {}=HEADING",
                                 role_names[wanted]));
            }
            for (std::size_t other = columns_[wanted].value_or(headings_.size()) + 1;
                 other < headings_.size(); ++other) {
                if (!stands_for(headings_[other], wanted)) continue;
                fail(headings_[other], fmt::format("two columns could be '{}'", role_names[wanted]),
                     fmt::format("rename one, or pass --column {}=HEADING", role_names[wanted]));
            }
        }
    }

    void read_row(std::string_view line) {
        if (trimmed(line, " \t,;\"").empty() || trimmed(line, spaces).starts_with('#')) return;
        fields_ = split(line, separator_);
        // A game that appends to its log writes the header again.
        if (fields_ == headings_) {
            after_gap_ = true;
            return;
        }
        if (!has_all_fields(line)) return;
        if (recording_.samples.size() == max_recorded_ticks) {
            return fail(line, fmt::format("the recording is over the limit of {} ticks", max_recorded_ticks),
                        "cut it short; a minute of play is enough");
        }
        Sample sample{.x = number(role::x), .y = number(role::y), .buttons = buttons(), .line = line_};
        if (columns_[role::on_ground]) sample.on_ground = flag(role::on_ground);
        sample.after_gap = std::exchange(after_gap_, false);
        if (columns_[role::tick]) {
            const double tick = number(role::tick);
            sample.after_gap = sample.after_gap || tick != last_tick_ + 1;
            last_tick_ = tick;
        }
        recording_.samples.push_back(sample);
    }

    bool has_all_fields(std::string_view line) {
        const bool too_few =
            std::ranges::any_of(columns_, [&](auto at) { return at && *at >= fields_.size(); });
        const bool too_many = fields_.size() > headings_.size() && !fields_[headings_.size()].empty();
        if (!too_few && !too_many) return true;
        // A game that was killed leaves its last line unfinished.
        if (too_few && trimmed(rest_, spaces).empty()) return false;
        fail(line,
             fmt::format("this row has {} fields, and the header has {}", fields_.size(), headings_.size()),
             too_many ? "if numbers have decimal commas, log them with points, or separate fields by ';'"
                      : "complete the row, or start it with '#'");
        return false;
    }

    [[nodiscard]] std::string_view field(Role wanted) const { return fields_[*columns_[wanted]]; }

    void fail_field(Role wanted, std::string_view expected, std::string remedy) {
        fail(field(wanted),
             fmt::format("'{}' under '{}' is not {}", field(wanted), headings_[*columns_[wanted]], expected),
             std::move(remedy));
    }

    [[nodiscard]] std::optional<double> number_at(Role wanted) const {
        std::string text(field(wanted).substr(field(wanted).starts_with('+') ? 1 : 0));
        std::ranges::replace(text, ',', '.');
        const std::optional<double> value = number_in(text);
        return value && std::abs(*value) < largest_number ? value : std::nullopt;
    }

    double number(Role wanted) {
        const std::optional<double> value = number_at(wanted);
        if (!value) fail_field(wanted, "a finite number", "log a plain number, such as 104.25");
        return value.value_or(0);
    }

    bool flag(Role wanted) {
        if (!columns_[wanted]) return false;
        const std::string word = folded(field(wanted));
        const std::optional<double> value = number_at(wanted);
        if (value == 1 || word == "true" || word == "yes") return true;
        if (value != 0 && word != "false" && word != "no" && !field(wanted).empty())
            fail_field(wanted, "0 or 1", "log 1 or true while it holds, and otherwise 0 or false");
        return false;
    }

    Buttons buttons() {
        Buttons held = (flag(role::left) ? button::left : 0) | (flag(role::right) ? button::right : 0) |
                       (flag(role::jump) ? button::jump : 0);
        if (columns_[role::move]) {
            const double move = number(role::move);
            held |= move < 0 ? button::left : move > 0 ? button::right : 0;
            if (move != 0 && std::abs(move) != 1) {
                fail_field(role::move, "-1, 0 or 1",
                           "agents press buttons fully, so play with keys and log them before any smoothing");
            }
        }
        if (columns_[role::buttons]) {
            const auto letters = parse_proof({.text = std::string(field(role::buttons))});
            if (!letters) fail_field(role::buttons, "a set of buttons", letters.error().remedy);
            if (letters && !letters->empty()) held |= letters->front();
        }
        return held & (button::left | button::right | button::jump);
    }

    const Source& source_;
    std::string_view rest_;
    int line_ = 0;
    std::array<std::optional<std::string>, role::count> renamed_;
    std::string_view header_;
    Fields headings_;
    char separator_ = ',';
    Columns columns_;
    Fields fields_;
    bool after_gap_ = true;
    double last_tick_ = 0;
    Recording recording_{.file = source_.file};
    std::optional<Error> error_;
};

}  // namespace

Result<Recording> parse_recording(const Source& source, std::span<const std::string> renames) {
    return RecordingReader(source).read(renames);
}

}  // namespace foothold::formats
