#include <fmt/format.h>

#include <charconv>
#include <foothold/kit/art.hpp>
#include <optional>
#include <stdexcept>

namespace foothold::scene {
namespace {

using formats::Result;
using Words = std::vector<std::string_view>;

constexpr char clear_symbol = '.';
constexpr int gutter = 1;  // Between frames, so that no viewer's rounding shows a neighbour.

Words words_of(std::string_view line) {
    Words words;
    while (!(line = formats::trimmed(line)).empty()) {
        words.push_back(line.substr(0, line.find_first_of(" \t")));
        line.remove_prefix(words.back().size());
    }
    return words;
}

std::optional<Colour> colour_of(std::string_view digits) {
    if (digits.starts_with('#')) digits.remove_prefix(1);
    std::uint32_t value = 0;
    const char* const end = digits.data() + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.data(), end, value, 16).ptr != end)
        return std::nullopt;
    if (digits.size() == 6) value = value << 8U | 0xFFU;
    const auto byte = [value](unsigned place) { return static_cast<std::uint8_t>(value >> (8 * place)); };
    return Colour{byte(3), byte(2), byte(1), byte(0)};
}

/// Frames that stand side by side in the text.
struct Strip {
    std::string_view name;
    std::vector<Bitmap> frames;
};

class StripReader {
public:
    StripReader(const formats::Source& source, const Palette& recoloured)
        : source_(source), recoloured_(recoloured), palette_(recoloured) {
        palette_[clear_symbol] = {0, 0, 0, 0};
    }

    Result<std::vector<Strip>> read() && {
        for (const std::string_view line : formats::lines_of(source_.text)) {
            const Words words = words_of(line);
            if (words.empty() || words[0].starts_with(';')) continue;
            const std::string keyword = formats::folded(words[0]);
            const bool is_keyword = keyword.size() == words[0].size();
            const Result<void> done =
                is_keyword && (keyword == "colour" || keyword == "color")   ? add_colour(words)
                : is_keyword && (keyword == "frames" || keyword == "frame") ? add_strip(words)
                                                                            : add_row(words);
            if (!done) return tl::unexpected(done.error());
        }
        for (const Strip& strip : strips_) {
            if (strip.frames.empty())
                return fault(strip.name, "these frames have no rows", "draw them below");
        }
        return std::move(strips_);
    }

private:
    [[nodiscard]] tl::unexpected<formats::Error> fault(std::string_view part, std::string what,
                                                       std::string remedy) const {
        return tl::unexpected(source_.error_in(part, std::move(what), std::move(remedy)));
    }

    Result<void> add_colour(const Words& words) {
        const std::optional<Colour> colour = words.size() >= 3 ? colour_of(words[2]) : std::nullopt;
        if (!colour || words[1].size() != 1 || words[1][0] == clear_symbol || words[1][0] == ';') {
            return fault(words[0], "a colour needs one symbol, not '.' or ';', and 6 or 8 hexadecimal digits",
                         "write it like 'colour r e04030'");
        }
        if (!recoloured_.contains(words[1][0])) palette_[words[1][0]] = *colour;
        return {};
    }

    Result<void> add_strip(const Words& words) {
        if (words.size() < 2 || (words.size() > 2 && !words[2].starts_with(';')))
            return fault(words[0], "frames need a name of one word", "write it like 'frames run'");
        strips_.push_back({words[1], {}});
        return {};
    }

    Result<void> add_row(const Words& words) {
        if (strips_.empty()) return fault(words[0], "this row is in no frame", "put 'frames NAME' above it");
        std::vector<Bitmap>& frames = strips_.back().frames;
        if (frames.empty()) {
            for (const std::string_view word : words)
                frames.push_back({static_cast<int>(word.size()), 0, {}});
        }
        if (words.size() != frames.size()) {
            return fault(
                words[0],
                fmt::format("this row has {} frames, and the first has {}", words.size(), frames.size()),
                "put spaces between frames and nowhere else");
        }
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (Result<void> added = add_pixels(words[i], frames[i]); !added) return added;
        }
        return {};
    }

    Result<void> add_pixels(std::string_view symbols, Bitmap& frame) const {
        for (std::size_t x = 0; x < symbols.size(); ++x) {
            const auto colour = palette_.find(symbols[x]);
            if (colour == palette_.end())
                return fault(symbols.substr(x), "this symbol has no colour", "add a 'colour' line above it");
            frame.pixels.push_back(colour->second);
        }
        if (static_cast<int>(symbols.size()) != frame.width) {
            return fault(symbols,
                         fmt::format("this row is {} wide, and its frame {}", symbols.size(), frame.width),
                         "fill rows out with '.'");
        }
        ++frame.height;
        return {};
    }

    const formats::Source& source_;
    const Palette& recoloured_;
    Palette palette_;
    std::vector<Strip> strips_;
};

}  // namespace

Result<Sheet> Sheet::read(const formats::Source& source, const Palette& recoloured) {
    Result<std::vector<Strip>> strips = StripReader(source, recoloured).read();
    if (!strips) return tl::unexpected(strips.error());
    if (strips->empty())
        return tl::unexpected(source.error_at(0, "the sheet has no frames", "begin some with 'frames NAME'"));

    const auto atlas = std::make_shared<Bitmap>();
    Sheet sheet;
    std::vector<std::pair<Frame, Cell>> placed;
    Cell size;
    for (Strip& strip : *strips) {
        Cell corner{0, size.y};
        size.y += strip.frames[0].height + gutter;
        for (Bitmap& pixels : strip.frames) {
            const Box part{static_cast<float>(corner.x), static_cast<float>(corner.y),
                           static_cast<float>(pixels.width), static_cast<float>(pixels.height)};
            sheet.frames_[std::string(strip.name)].push_back({atlas, part});
            const int width = pixels.width;
            placed.emplace_back(frame_of(std::move(pixels)), corner);
            corner.x += width + gutter;
            size.x = std::max(size.x, corner.x);
            if (std::max(size.x, size.y) <= max_side) continue;
            return tl::unexpected(source.error_in(
                strip.name, fmt::format("the sheet is over {} pixels a side", max_side), "split it in two"));
        }
    }
    *atlas = clear_bitmap(size.x, size.y);
    for (const auto& [frame, corner] : placed) stamp(*atlas, frame, corner);
    sheet.whole_ = {atlas, {0, 0, static_cast<float>(size.x), static_cast<float>(size.y)}};
    return sheet;
}

Sheet Sheet::embedded(std::span<const formats::EmbeddedFile> files, std::string_view stem,
                      const Palette& recoloured) {
    const auto file = std::ranges::find(files, stem, &formats::EmbeddedFile::stem);
    if (file == files.end()) throw std::logic_error(fmt::format("no sheet '{}' is embedded", stem));
    Result<Sheet> sheet = read({std::string(stem), std::string(file->text)}, recoloured);
    if (!sheet) throw std::logic_error(sheet.error().message());
    return std::move(*sheet);
}

std::span<const Frame> Sheet::frames(std::string_view name) const {
    const auto found = frames_.find(name);
    if (found == frames_.end()) throw std::logic_error(fmt::format("the sheet has no frames '{}'", name));
    return found->second;
}

const Frame& Sheet::frame(std::string_view name, int index) const {
    const std::span<const Frame> run = frames(name);
    const auto count = static_cast<int>(run.size());
    return run[(index % count + count) % count];
}

}  // namespace foothold::scene
