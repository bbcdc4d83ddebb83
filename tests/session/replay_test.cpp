#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>

#include "session/tally_game.hpp"
#include "support/scratch_folder.hpp"

namespace foothold::session {
namespace {

using testing::HasSubstr;

constexpr std::size_t version_offset = 16;

/// Bots that play, and are recorded.
struct Recording {
    explicit Recording(Tick length) : setup(test::tally_setup(length)) {
        session.seat_bots(game, 1);
        session.set_listener(&recorder);
    }

    void play(Tick ticks) {
        for (; ticks > 0 && session.advance(); --ticks) states.push_back(save(session.match()));
    }

    Game game = test::tally_game();
    session::Setup setup;
    Session session{std::move(start(game, setup).value())};
    Recorder recorder{game, setup, session.match()};
    std::vector<Bytes> states{save(session.match())};
};

Replay replay_of(Tick ticks) {
    Recording recording(ticks);
    recording.play(ticks);
    return recording.recorder.replay();
}

/// By way of its file's bytes.
Verification verified(const Replay& replay, const Game& game = test::tally_game()) {
    return verify(game, decode_replay(encode_replay(replay), "file").value()).value();
}

std::string refusal_of(std::string_view bytes) {
    const Result<Replay> replay = decode_replay(bytes, "file");
    return replay ? "" : replay.error().message();
}

TEST(Replay, HoldsItsWholeSetupAndVerifies) {
    const Replay replay = decode_replay(encode_replay(replay_of(600)), "file").value();
    EXPECT_EQ(replay.setup.level, test::tally_setup(600).level);
    EXPECT_EQ(replay.setup.options, test::tally_setup(600).options);
    EXPECT_FALSE(replay.was_interrupted);
    const Verification result = verified(replay);
    EXPECT_TRUE(result.is_verified());
    EXPECT_EQ(result.ticks, 600);
    EXPECT_EQ(result.outcome, Outcome::won);
}

TEST(Replay, ReportsACorruptFirstMiddleOrLastHash) {
    for (const Tick tick : {0, 1, keyframe_interval, 300, 600}) {
        Replay replay = replay_of(600);
        replay.imprints[tick].hash ^= 1U;
        const std::optional<Divergence> found = verified(replay).divergence;
        ASSERT_TRUE(found) << tick;
        EXPECT_EQ(found->tick, tick);
        EXPECT_EQ(found->difference.field, "hash");
    }
}

TEST(Replay, NamesTheFirstTickAndFieldAtWhichTheRulesHaveChanged) {
    const Replay replay = replay_of(600);
    for (const Tick tick : {1, 255, 256, 257, 600}) {
        const std::optional<Divergence> found = verified(replay, test::tally_game(tick)).divergence;
        ASSERT_TRUE(found) << tick;
        EXPECT_EQ(found->tick, tick);
        EXPECT_EQ(found->difference.field, "sums[1]");
        EXPECT_EQ(std::stoi(found->difference.ours), std::stoi(found->difference.theirs) + 1);
    }
}

TEST(Replay, ReportsAChangedCommandAndARecordingThatOutlastsItsMatch) {
    Replay replay = replay_of(100);
    replay.commands[2 * 41] ^= 1U;
    EXPECT_EQ(verified(replay).divergence.value().tick, 42);
    replay = replay_of(100);
    replay.setup.level.text = "90";
    EXPECT_EQ(verified(replay).divergence.value().difference.field, "outcome");
}

TEST(Replay, SeeksToAnyTickFromAnyOther) {
    Recording recording(700);
    recording.play(700);
    Playback playback = std::move(Playback::open(recording.game, recording.recorder.replay()).value());
    Random random(2);
    for (int i = 0; i < 200; ++i) {
        const Tick wanted = random.between(-20, 720);
        playback.seek(wanted);
        EXPECT_EQ(save(playback.match()), recording.states[std::clamp(wanted, 0, 700)]);
    }
}

TEST(Replay, SeeksFromTheLastKeyframeAndNotFromTheStart) {
    const Replay replay = replay_of(700);
    const Game drifting = test::tally_game(10);
    Playback playback = std::move(Playback::open(drifting, replay).value());
    playback.seek(600);
    EXPECT_EQ(hash_of(save(playback.match())), replay.imprints[600].hash) << "tick 10 was played";
}

TEST(Replay, WithAnyRecordedStateIsSafeToSeekAndDoesNotVerify) {
    Random random(3);
    const Game game = test::tally_game();
    const Replay sound = replay_of(300);
    for (int i = 0; i < 300; ++i) {
        Replay replay = sound;
        Bytes& changes = replay.imprints[i % 2 == 0 ? keyframe_interval : random.below(301)].changes;
        changes[random.below(static_cast<int>(changes.size()))] ^= std::byte{0x80};
        Playback::open(game, replay)->seek(300);
        EXPECT_FALSE(verify(game, replay)->is_verified()) << i;
    }
}

TEST(Replay, IsRefusedForOtherRulesSeatsOrCommands) {
    const auto refusal = [](auto change) {
        Replay replay = replay_of(10);
        change(replay);
        return verify(test::tally_game(), replay).error().message();
    };
    EXPECT_THAT(refusal([](Replay& replay) { replay.rules_version = 2; }), HasSubstr("newer Foothold"));
    EXPECT_THAT(refusal([](Replay& replay) { replay.seats = 1; }), HasSubstr("seats or commands"));
    EXPECT_THAT(refusal([](Replay& replay) { replay.commands[3] = 10; }), HasSubstr("seats or commands"));
}

class ReplayOnDisk : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(recording.recorder.keep_in(path)); }

    [[nodiscard]] std::string bytes() const { return folder.read("plays/one.replay"); }

    test::ScratchFolder folder;
    std::filesystem::path path = folder.path() / "plays/one.replay";
    Recording recording{1000};
};

TEST_F(ReplayOnDisk, IsRefusedWhenCutShortAnywhere) {
    recording.play(50);
    ASSERT_TRUE(recording.recorder.close());
    const std::string whole = bytes();
    EXPECT_EQ(refusal_of(whole), "");
    for (std::size_t size = 0; size < whole.size(); ++size)
        EXPECT_THAT(refusal_of(whole.substr(0, size)), HasSubstr("cut short")) << size;
    EXPECT_THAT(refusal_of(whole + '\n'), HasSubstr("damaged"));
}

TEST_F(ReplayOnDisk, IsRefusedWithAnyBitChangedWhetherClosedOrNot) {
    recording.play(30);
    const std::string open = bytes();
    ASSERT_TRUE(recording.recorder.close());
    for (const std::string& whole : {open, bytes()}) {
        for (std::size_t bit = 0; bit < whole.size() * 8; ++bit) {
            std::string damaged = whole;
            damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ 1 << bit % 8);
            EXPECT_NE(refusal_of(damaged), "") << bit;
        }
    }
}

TEST_F(ReplayOnDisk, FromANewerFormatSaysSo) {
    std::string newer = bytes();
    newer[version_offset] = replay_format_version + 1;
    EXPECT_THAT(refusal_of(newer), HasSubstr("open it with a newer Foothold"));
    EXPECT_THAT(refusal_of("level one\n"), HasSubstr("not a replay"));
}

TEST_F(ReplayOnDisk, SurvivesAKillUpToItsLastSecond) {
    const auto play_and_die = [&] {
        recording.play(517);
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(play_and_die(), testing::KilledBySignal(SIGKILL), "");
    const Replay replay = read_replay(path).value();
    EXPECT_TRUE(replay.was_interrupted);
    EXPECT_GT(replay.ticks(), 517 - recording.game.tick_rate);
    EXPECT_TRUE(verified(replay).is_verified());
}

TEST_F(ReplayOnDisk, KeepsAllButATornLastWrite) {
    recording.play(10);
    const std::size_t sound = bytes().size();
    recording.play(10);
    const std::string whole = bytes();
    for (std::size_t size = sound; size < whole.size(); ++size)
        EXPECT_EQ(decode_replay(whole.substr(0, size), "file").value().ticks(), 10) << size;
    EXPECT_EQ(decode_replay(whole + std::string(100, '\0'), "file").value().ticks(), 20);
}

TEST_F(ReplayOnDisk, HoldsThePacketOfAStepThatNeverReturned) {
    recording.play(5);
    recording.recorder.sealed(std::array<Command, 2>{1, 2});
    ASSERT_TRUE(recording.recorder.close());
    const Replay replay = read_replay(path).value();
    EXPECT_THAT(replay.packet(6), testing::ElementsAre(1, 2));
    EXPECT_EQ(verified(replay).ticks, 6);
}

TEST_F(ReplayOnDisk, HoldsOnlyWhatWasPlayedOnAfterASetBack) {
    for (const Tick again : {0, 3, 40}) {
        recording.play(300);
        const Tick tick = recording.session.match().tick() - 123;
        std::unique_ptr<Match> earlier = load(recording.session.match(), recording.states[tick]);
        recording.states.resize(tick + 1);
        recording.recorder.rewind_to(*earlier);
        recording.session.jump_to(std::move(earlier));
        recording.session.seat(0, std::make_unique<test::Scripted>([=](Tick) { return again % 7; }));
        recording.play(again);
        ASSERT_TRUE(recording.recorder.flush());
        const Replay replay = read_replay(path).value();
        EXPECT_EQ(replay.ticks(), tick + again);
        EXPECT_TRUE(verified(replay).is_verified());
    }
}

TEST_F(ReplayOnDisk, NeverTakesThePlaceOfAnotherFile) {
    const std::string before = bytes();
    Recording other(5);
    EXPECT_THAT(other.recorder.keep_in(path).error().what, HasSubstr("File exists"));
    EXPECT_EQ(bytes(), before);
}

TEST(Recorder, WritesNothingThatIsTooLargeToRead) {
    const test::ScratchFolder folder;
    const Recording recording(1);
    session::Setup setup = recording.setup;
    setup.level.note.resize(formats::max_file_bytes);
    Recorder recorder(recording.game, std::move(setup), recording.session.match());
    EXPECT_THAT(recorder.keep_in(folder.path() / "vast.replay").error().what, HasSubstr("limit of 256 MB"));
    EXPECT_FALSE(folder.has("vast.replay"));
}

TEST_F(ReplayOnDisk, ReportsAFullDiskAndStaysReadable) {
    const auto fill_up = [&] {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit little{2000, 2000};
        setrlimit(RLIMIT_FSIZE, &little);
        recording.play(1000);
        std::_Exit(recording.recorder.close() ? 0 : 1);
    };
    EXPECT_EXIT(fill_up(), testing::ExitedWithCode(1), "");
    const Replay replay = read_replay(path).value();
    EXPECT_GT(replay.ticks(), 20);
    EXPECT_TRUE(verified(replay).is_verified());
}

}  // namespace
}  // namespace foothold::session
