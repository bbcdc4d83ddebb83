#pragma once
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <foothold/kit/replay.hpp>
#include <foothold/random.hpp>

#include "catalogue.hpp"

namespace foothold::session {

inline void PrintTo(const Show* show, std::ostream* stream) {
    *stream << show->game->name;
}

/// Holds a random command in each seat for a while, as a restless player would.
class Fidget {
public:
    explicit Fidget(std::uint64_t seed) : random_(seed) {}

    /// False, with no step, once the match is over.
    bool step(Match& match) {
        if (match.outcome() != Outcome::running) return false;
        commands_.resize(match.seats().size());
        for (std::size_t seat = 0; seat < commands_.size(); ++seat) {
            if (random_.percent(10))
                commands_[seat] = static_cast<Command>(random_.below(match.seats()[seat].commands));
        }
        match.step(commands_);
        return true;
    }

private:
    Random random_;
    std::vector<Command> commands_;
};

/// The fixture of the conformance suite, which every game in the catalogue must pass.
class EachGame : public testing::TestWithParam<const Show*> {
protected:
    [[nodiscard]] session::Setup setup_for(std::uint64_t seed) const {
        return {game.generate(seed, {}), seed};
    }

    [[nodiscard]] std::unique_ptr<Match> match_for(std::uint64_t seed) const {
        return std::move(start(game, setup_for(seed)).value());
    }

    [[nodiscard]] Session bots_for(std::uint64_t seed) const {
        Session session(match_for(seed));
        session.seat_bots(game, seed);
        return session;
    }

    const Show& show = *GetParam();
    const Game& game = *show.game;
};

}  // namespace foothold::session
