#include <fmt/format.h>

#include <bit>
#include <foothold/kit/session.hpp>

#include "carts/carts.hpp"
#include "carts/match.hpp"
#include "harness.hpp"

namespace foothold::bench {
namespace {

constexpr std::uint64_t first_seed = 900'000;  // Far from those that the manager was tuned on.
constexpr std::string_view ours = "shopper";
constexpr std::string_view peer = "beeline";
constexpr std::string_view peer_name = "straight-line cost, no rivals";

/// The start of a race in a generated shop.
std::unique_ptr<session::Match> line_up(std::uint64_t seed, const session::Options& options = {}) {
    const session::Game& game = carts::game();
    return session::start(game, {game.generate(seed, {}), seed, options}).value();
}

/// The bots take the seats by turns.
session::Session race_of(const session::Match& start, std::uint64_t seed,
                         std::array<std::string_view, 2> bots) {
    session::Session race(start.copy());
    for (int seat = 0; seat < std::ssize(start.seats()); ++seat)
        race.seat(seat, session::make_bot(carts::game(), start, seat, seed + seat, bots[seat % 2]).value());
    return race;
}

const std::vector<carts::Cart>& carts_of(const session::Session& race) {
    return carts::Match::of(race.match()).state().carts;
}

/// Two carts of each manager race together. Each race is run again with the seats swapped, so that both have
/// the same characters and starting places.
Row score_row(std::string name, double target, int shops, const session::Options& options = {}) {
    std::array<std::int64_t, 2> scores{};
    std::array<int, 2> stranded{};
    for (std::uint64_t seed = first_seed; seed < first_seed + shops; ++seed) {
        const auto start = line_up(seed, options);
        for (const std::size_t swap : {0, 1}) {
            session::Session race =
                race_of(*start, seed, swap == 0 ? std::array{ours, peer} : std::array{peer, ours});
            while (race.advance()) continue;
            for (std::size_t seat = 0; seat < carts_of(race).size(); ++seat) {
                scores[(seat + swap) % 2] += carts_of(race)[seat].score();
                stranded[(seat + swap) % 2] +=
                    static_cast<int>(carts_of(race)[seat].fate == carts::Fate::stranded);
            }
        }
    }
    const double entries = 4.0 * shops;
    return {
        .name = std::move(name),
        .peer = std::string(peer_name),
        .target = target,
        .work = fmt::format("${:.1f} a cart against ${:.1f} in {} races; {} stranded against {}",
                            scores[0] / entries, scores[1] / entries, 2 * shops, stranded[0], stranded[1]),
        .untimed_ratio = static_cast<double>(scores[0]) / scores[1]};
}

/// The pairs of carts that run into each other in the first five seconds, when all have the same manager.
int pile_ups(const session::Match& start, std::uint64_t seed, std::string_view bot) {
    session::Session race = race_of(start, seed, {bot, bot});
    std::uint64_t rammed = 0;
    while (race.match().tick() < carts::countdown + 5 * carts::second && race.advance()) {
        for (std::size_t seat = 0; seat < carts_of(race).size(); ++seat)
            rammed |= std::uint64_t{carts_of(race)[seat].rammed} << (8 * seat);
    }
    return std::popcount(rammed) / 2;
}

Row pile_up_row(int shops) {
    int own = 0;
    int theirs = 0;
    for (std::uint64_t seed = first_seed; seed < first_seed + shops; ++seed) {
        const auto start = line_up(seed);
        own += pile_ups(*start, seed, ours);
        theirs += pile_ups(*start, seed, peer);
    }
    return {.name = "opening pile-ups",
            .peer = std::string(peer_name),
            .target = 5,
            .work = fmt::format("{} against {} in {} races each", own, theirs, shops),
            .untimed_ratio = static_cast<double>(theirs) / std::max(own, 1)};
}

}  // namespace

std::vector<Part> carts_parts() {
    return {{"score", [] { return Rows{score_row("score", 1.5, 400)}; }},
            {"paths",
             [] {
                 return Rows{score_row("score by paths alone", 0, 200, {{"personality", "wariness = 0"}})};
             }},
            {"pile-ups", [] { return Rows{pile_up_row(1000)}; }}};
}

}  // namespace foothold::bench
