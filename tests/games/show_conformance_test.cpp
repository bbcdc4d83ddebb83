#include <foothold/kit/draw.hpp>
#include <set>

#include "games/each_game.hpp"
#include "support/scratch_folder.hpp"

namespace foothold::session {
namespace {

bool has_a_picture(const scene::Scene& scene) {
    const scene::Image image = scene::rasterise(scene);
    return std::ranges::count(image.pixels, image.pixels.front()) < std::ssize(image.pixels);
}

TEST_P(EachGame, ShowsATitleAndOffersItsOwnSpeedAndOptions) {
    EXPECT_TRUE(has_a_picture(show.draw_title(1.5)));
    EXPECT_TRUE(std::ranges::is_sorted(show.speeds));
    EXPECT_THAT(show.speeds, testing::Contains(game.tick_rate));
    EXPECT_LE(show.switches.size(), 32U);
    for (const Choice& choice : show.options) {
        for (const std::string_view value : choice.values) {
            session::Setup setup = setup_for(1);
            setup.options.emplace(choice.key, value);
            EXPECT_TRUE(start(game, setup)) << choice.key << " = " << value;
        }
    }
}

TEST_P(EachGame, GivesEachControlKeysOfItsOwnAndAPlayerWhoHeedsThem) {
    Options preferences;
    for (const Choice& choice : show.preferences) preferences.emplace(choice.key, choice.values.front());
    std::set<std::string_view> keys;
    std::set<Command> commands;
    for (int control = 0; control < std::ssize(show.controls); ++control) {
        EXPECT_FALSE(show.controls[control].keys.empty() || show.controls[control].buttons.empty());
        for (const std::string_view key : show.controls[control].keys)
            EXPECT_TRUE(keys.insert(key).second) << key;
        const Pad pad{{control}, {control}};
        Session session(match_for(1));
        session.seat(0, show.make_player(0, pad, preferences));
        while (session.match().tick() < 5 * game.tick_rate && session.advance())
            commands.insert(session.decisions()[0].output);
    }
    EXPECT_GE(commands.size(), 4U);
    EXPECT_LT(*commands.rbegin(), match_for(1)->seats()[0].commands);
}

TEST_P(EachGame, ShipsLevelsThatStartAndHaveNamesOfTheirOwn) {
    std::set<std::string> names;
    for (const LevelSet& set : show.level_sets()) {
        EXPECT_FALSE(set.levels.empty());
        for (const LevelText& level : set.levels) {
            EXPECT_TRUE(start(game, {level})) << level.name;
            EXPECT_TRUE(names.insert(level.name).second) << level.name;
        }
    }
    EXPECT_FALSE(names.empty());
}

TEST_P(EachGame, PlaysAlikeWithTheDebugLayerOnOrOff) {
    Session unseen = bots_for(7);
    Session seen = bots_for(7);
    const std::unique_ptr<Presenter> presenter = show.make_presenter(setup_for(7));
    presenter->cut_to(seen.match());
    std::vector<const scene::Sound*> sounds;
    while (unseen.match().tick() < 400 && unseen.advance()) {
        seen.advance();
        presenter->follow(seen.match(), sounds);
        const Tick tick = seen.match().tick();
        const Viewpoint viewpoint{.share = tick % 5 / 4.0F,
                                  .is_debugging = true,
                                  .subject = tick % 11 - 1,
                                  .agents = seen.agents()};
        const scene::Scene scene = presenter->draw(seen.match(), viewpoint);
        EXPECT_TRUE(tick != 100 || has_a_picture(scene));
        EXPECT_FALSE(presenter->inspect(seen.match(), viewpoint).readouts.empty());
        ASSERT_EQ(hash_of(save(seen.match())), hash_of(save(unseen.match()))) << tick;
    }
    EXPECT_FALSE(sounds.empty());
}

TEST_P(EachGame, ReadsBackWhatItsEditorSaves) {
    if (!show.editing) return;
    const Editing& editing = *show.editing;
    EXPECT_TRUE(has_a_picture(editing.draw(editing.blank)));
    std::vector<LevelText> levels = show.level_sets().front().levels;
    levels.push_back({"new", editing.blank, "Not finished."});
    const test::ScratchFolder folder;
    const Export& format = editing.exports.at(0);
    const std::string file =
        folder.write("levels" + std::string(format.extension), format.write(levels).value());
    EXPECT_EQ(game.read_levels(file).value(), levels);
}

}  // namespace
}  // namespace foothold::session
