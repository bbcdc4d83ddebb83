#include <fmt/format.h>
#include <gmock/gmock.h>

#include "reading.hpp"
#include "support/scratch_folder.hpp"

namespace foothold::formats::reading {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

std::string int_grid(std::string_view cells) {
    return fmt::format(R"({{"__identifier": "Collisions", "__type": "IntGrid", "__gridSize": 16,
                           "__cWid": 3, "__cHei": 1, "layerDefUid": 1, {}}})",
                       cells);
}

const std::string plain_grid = int_grid(R"("intGridCsv": [1, 2, 0])");

std::string level_json(std::string_view name, std::string_view layers, std::string_view more = "") {
    return fmt::format(R"({{"identifier": "{}", "pxWid": 48, "pxHei": 16, {} "layerInstances": [{}]}})", name,
                       more, layers);
}

/// Its values are listed out of order, as the editor allows.
Source project(std::string_view members) {
    return {"world.ldtk",
            fmt::format(R"({{"jsonVersion": "1.5.3", {}, "defs": {{"layers": [{{"uid": 1, "intGridValues": [
        {{"value": 2, "identifier": "ladder"}}, {{"value": 1, "identifier": "dirt"}}, {{"value": 3}}]}}]}}}})",
                        members)};
}

Source project_of(std::string_view layers, std::string_view more = "") {
    return project(fmt::format(R"("levels": [{}])", level_json("Cave", layers, more)));
}

TEST(Ldtk, ValuesMeanWhatTheirIdentifiersSayAndANamelessOneIsNotGuessed) {
    const BuiltLevel built = build(project_of(int_grid(R"("intGridCsv": [1, 2, 3])")));
    EXPECT_EQ(picture_of(level_of(built)), "#H?");
    EXPECT_THAT(built.unexplained, testing::ElementsAre("value 3 in layer 'Collisions'"));
}

TEST(Ldtk, OldVersionsListOnlyTheCellsThatAreSetAndCountFromZero) {
    EXPECT_EQ(picture_of(level_of(
                  project_of(int_grid(R"("intGrid": [{"coordId": 2, "v": 0}, {"coordId": 0, "v": 1}])")))),
              "H.#");
}

TEST(Ldtk, AnEntityLiesAroundItsPivot) {
    const Level level = level_of(
        project_of(R"({"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [
        {"__identifier": "Player", "px": [8, 16], "__pivot": [0.5, 1], "width": 10, "height": 12},
        {"__identifier": "Exit", "px": [32, 0], "__pivot": [0, 0], "width": 16, "height": 16}]})"),
        "");
    EXPECT_EQ(level.course.start, (Point{8, 16}));
    EXPECT_EQ(level.course.goals.at(0).box, (Box{32, 0, 16, 16}));
}

TEST(Ldtk, ALayerOnAFinerGridKeepsItsDetail) {
    const std::string spikes =
        R"({"__identifier": "Spikes", "__type": "Tiles", "__gridSize": 8, "__cWid": 6, "__cHei": 2,
                                   "gridTiles": [{"px": [40, 8], "t": 0, "f": 0}]},)";
    EXPECT_EQ(picture_of(level_of(project_of(spikes + plain_grid)), 8), "##HH.. ##HH.^");
}

TEST(Ldtk, EveryWorldAndEveryExternalLevelIsRead) {
    const test::ScratchFolder folder;
    folder.write("world/Far.ldtkl", level_json("Far", plain_grid));
    const Source file = project(fmt::format(
        R"("levels": [], "worlds": [{{"levels": [{}]}}, {{"levels": [{{"layerInstances": null, "externalRelPath": "world/Far.ldtkl"}}]}}])",
        level_json("Near", plain_grid)));
    const Legend legend = parse_legend({"game.toml", anywhere}).value();
    const std::vector<BuiltLevel> levels =
        build_levels(read_document(folder.write(file.file, file.text)).value(), &legend);
    ASSERT_EQ(levels.size(), 2);
    EXPECT_EQ(levels[0].name, "Near");
    EXPECT_EQ(levels[1].name, "Far");
    EXPECT_EQ(picture_of(level_of(levels[1])), "#H.");
}

TEST(Ldtk, AnOpeningToANeighbourMightBeAWayRound) {
    const Source file = project_of(plain_grid, R"("__neighbours": [{"dir": "w"}, {"dir": "e"}],)");
    const Level level = level_of(file);
    ASSERT_EQ(level.course.unmodelled.size(), 1);
    EXPECT_EQ(level.course.unmodelled[0].name, "the level beyond the right edge");
    EXPECT_THAT(level_of(file, anywhere + "edges.right = 'wall'").course.unmodelled, IsEmpty());
}

TEST(Ldtk, ErrorsNameTheLevelOrTheLine) {
    EXPECT_THAT(complaint(project_of(plain_grid), ""),
                HasSubstr("world.ldtk: level 'Cave': the level has no start"));
    EXPECT_THAT(complaint(project_of(int_grid(R"("intGridCsv": [1])"))),
                testing::ContainsRegex("world.ldtk:2:.* its data has 1"));
    EXPECT_THAT(complaint(project(R"("levels": [])")), HasSubstr("the project has no levels"));
}

}  // namespace
}  // namespace foothold::formats::reading
