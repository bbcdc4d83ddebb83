#pragma once
#include <unistd.h>

#include <csignal>
#include <foothold/kit/autotest.hpp>
#include <foothold/random.hpp>
#include <stdexcept>

namespace foothold::test {

/// Outside any unnamed namespace, so that a crash in it can be named.
[[gnu::noinline]] inline void fall_over() {
    std::raise(SIGSEGV);
    std::abort();
}

/// The option "plant" is a place and a fault, such as "step throw". It goes off in runs whose seed ends in 3,
/// and in tick 5 unless the place comes before that.
class Plant {
public:
    Plant(std::uint64_t seed, const session::Options& options)
        : words_(seed % 10 == 3 && options.contains("plant") ? options.at("plant") : "") {}

    [[nodiscard]] bool is(std::string_view words) const { return words_ == words; }

    void pass(std::string_view place, session::Tick tick = 5) const {
        if (tick != 5 || !words_.starts_with(place)) return;
        if (words_.ends_with("segv")) fall_over();
        if (words_.ends_with("abort")) std::abort();
        if (words_.ends_with("kill")) std::raise(SIGKILL);
        if (words_.ends_with("throw")) throw std::out_of_range("planted");
        if (words_.ends_with("exit")) _exit(0);
        for (volatile bool spins = words_.ends_with("spin"); spins;) {
        }
        while (words_.ends_with("sleep")) pause();
    }

private:
    std::string words_;
};

/// One seat adds up its commands, and wins at tick 10.
class FaultyMatch final : public session::Match {
public:
    explicit FaultyMatch(const session::Setup& setup) : plant(setup.seed, setup.options) {
        plant.pass("start");
    }

    [[nodiscard]] std::unique_ptr<Match> copy() const override {
        return std::make_unique<FaultyMatch>(*this);
    }
    void step(std::span<const session::Command> commands) override {
        plant.pass("step", ++tick_);
        sum_ += commands[0];
    }
    void reseed(std::uint64_t /*seed*/) override {}
    void transfer(Archive& archive) override { archive("tick", tick_, "sum", sum_); }

    [[nodiscard]] std::span<const session::Seat> seats() const override { return only_seat; }
    [[nodiscard]] session::Tick tick() const override { return tick_; }
    [[nodiscard]] session::Outcome outcome() const override {
        if (tick_ < 10 || plant.is("dawdle")) return session::Outcome::running;
        return plant.is("lose") ? session::Outcome::lost : session::Outcome::won;
    }
    [[nodiscard]] std::optional<session::Trouble> broken_invariant() const override {
        plant.pass("check", tick_);
        if (tick_ != 5 || !plant.is("break")) return std::nullopt;
        return session::Trouble{"broken for one tick", "in the sum"};
    }
    [[nodiscard]] session::Trouble setback() const override {
        return {"unlucky", sum_ % 2 == 0 ? "even" : "odd"};
    }
    [[nodiscard]] std::vector<int> observation_shape() const override { return {0}; }
    void observe(int /*seat*/, std::span<std::uint8_t> /*observation*/) const override {}
    void tally(int /*seat*/, std::span<std::int32_t> totals) const override { totals[0] = sum_; }

    Plant plant;

private:
    static constexpr std::array<session::Seat, 1> only_seat{{{"adder", 10}}};

    session::Tick tick_ = 0;
    std::int32_t sum_ = 0;
};

class FaultyBot final : public session::Agent {
public:
    FaultyBot(std::uint64_t seed, int choices) : random_(seed), choices_(choices) {}

    session::Decision decide(const session::Match& match) override {
        dynamic_cast<const FaultyMatch&>(match).plant.pass("decide", match.tick());
        return {static_cast<session::Command>(random_.below(choices_))};
    }

private:
    Random random_;
    int choices_;
};

inline session::Game faulty_game() {
    const auto bot = [](int choices) {
        return [=](const session::Match&, int, std::uint64_t seed) {
            return std::make_unique<FaultyBot>(seed, choices);
        };
    };
    return {.name = "faulty",
            .patience = 20,
            .options = {"plant"},
            .tallies = {"sum"},
            .bots = {{"dicer", "adder", bot(10)}, {"idler", "adder", bot(1)}},
            .start = [](const session::Setup& setup) -> session::Result<std::unique_ptr<session::Match>> {
                if (setup.level.text == "bad")
                    return tl::unexpected(session::Error{.file = setup.level.name});
                return std::make_unique<FaultyMatch>(setup);
            },
            .generate =
                [](std::uint64_t seed, const session::Options& options) {
                    const Plant plant(seed, options);
                    plant.pass("generate");
                    return session::LevelText{"level", plant.is("refuse") ? "bad" : "good"};
                }};
}

}  // namespace foothold::test
