#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/summary.hpp"
#include "reading.hpp"
#include "support/scratch_folder.hpp"

namespace foothold::formats::reading {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The cells 1,0,0,0 and 1,1,0,1 in base64, by compression.
const std::map<std::string, std::string> encoded{
    {"", "AQAAAAAAAAAAAAAAAAAAAAEAAAABAAAAAAAAAAEAAAA="},
    {"zlib", "eJxjZEAFjFAMYwMAAGAABQ=="},
    {"gzip", "H4sIAAAAAAACA2NkQAWMUAxjAwCc6qFlIAAAAA=="},
    {"zstd", "KLUv/QRYjQAAOAEAAQEAAAADACDALrsywALC49v7"},
};

Source xml_with(std::string_view attributes, std::string_view data, int columns = 4) {
    return tmx(fmt::format("<layer name='collision' width='{}' height='2'><data {}>\n  {}\n</data></layer>",
                           columns, attributes, data));
}

Source json_with(std::string_view members) {
    return {"cave.tmj",
            fmt::format(R"({{"width": 4, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": [
        {{"type": "tilelayer", "name": "collision", "width": 4, "height": 2, {}}}]}})",
                        members)};
}

Source edited(Source source, std::string_view from, std::string_view to) {
    source.text.replace(source.text.find(from), from.size(), to);
    return source;
}

std::string collision_shape(int id, std::string_view shape) {
    return fmt::format("<tile id='{}'><objectgroup>{}</objectgroup></tile>", id, shape);
}

TEST(Tiled, EveryEncodingGivesTheSameCells) {
    std::vector<Source> files{
        xml_with("encoding='csv'", "1,0,0,0,\r\n1,1,0,1"),
        xml_with("",
                 "<tile gid='1'/><tile/><tile/><tile/><tile gid='1'/><tile gid='1'/><tile/><tile gid='1'/>"),
        json_with(R"("data": [1, 0, 0, 0, 1, 1, 0, 1])")};
    for (const auto& [compression, data] : encoded) {
        files.push_back(xml_with(fmt::format("encoding='base64' compression='{}'", compression), data));
        files.push_back(json_with(
            fmt::format(R"("data": "{}", "encoding": "base64", "compression": "{}")", data, compression)));
    }
    for (const Source& file : files) EXPECT_EQ(picture_of(level_of(file)), "#... ##.#") << file.text;
}

TEST(Tiled, DataThatDoesNotFitItsLayerIsAnError) {
    for (const auto& [compression, data] : encoded) {
        const std::string attributes = fmt::format("encoding='base64' compression='{}'", compression);
        EXPECT_THAT(complaint(xml_with(attributes, data, 3)), HasSubstr("6 cells, but its data has more"));
        EXPECT_THAT(complaint(xml_with(attributes, data, 5)), HasSubstr("10 cells, but its data has 8"));
        EXPECT_THAT(complaint(xml_with(attributes, data.substr(0, 20))),
                    HasSubstr("cave.tmx:3:1: the layer's data is damaged"));
    }
    EXPECT_THAT(complaint(xml_with("encoding='csv'", "1,0,x")),
                HasSubstr("cave.tmx:4:6: the layer's CSV data"));
    EXPECT_THAT(complaint(xml_with("encoding='base64' compression='lzma'", "AAAA")),
                HasSubstr("zlib, gzip, zstd"));
}

TEST(Tiled, AFileCutShortAnywhereIsAnError) {
    for (const Source& whole :
         {xml_with("encoding='csv'", "1,0,0,0,1,1,0,1"), json_with(R"("data": [1,0,0,0,1,1,0,1])")}) {
        for (std::size_t size = 0; size < whole.text.size(); ++size) {
            EXPECT_THAT(complaint({whole.file, whole.text.substr(0, size)}),
                        testing::StartsWith(whole.file + ":"));
        }
    }
}

TEST(Tiled, OnlyOrthogonalMapsAreRead) {
    for (const std::string orientation : {"hexagonal", "isometric", "staggered"}) {
        EXPECT_THAT(complaint(edited(tmx(""), "orthogonal", orientation)),
                    HasSubstr(orientation + " maps are not supported"));
    }
}

TEST(Tiled, LimitsAreNamedBeforeAnythingIsAllocated) {
    EXPECT_THAT(complaint(edited(tmx(""), "width='4' height='2'", "width='100000' height='100000'")),
                HasSubstr("over the limit of 16 million"));
    EXPECT_THAT(
        complaint(xml_with("encoding='base64' compression='zlib'", encoded.at("zlib"), 2'000'000'000)),
        HasSubstr("over the limit of 16 million"));
    std::string groups;
    for (int depth = 0; depth < 70; ++depth) groups = fmt::format("<group>{}</group>", groups);
    EXPECT_THAT(complaint(tmx(groups)), HasSubstr("the limit is 64"));
    EXPECT_THAT(complaint({"cave.tmj", std::string(100'000, '[')}), HasSubstr("the limit is 64"));
}

TEST(Tiled, AnInfiniteMapIsAsLargeAsItsContentAndHasNoWalls) {
    const Source map = edited(tmx("<layer name='collision'><data encoding='csv'>"
                                  "<chunk x='-4' y='-2' width='2' height='2'>0,0,0,1</chunk>"
                                  "<chunk x='0' y='0' width='2' height='1'>1,0</chunk></data></layer>"),
                              "<map", "<map infinite='1'");
    const Level level = level_of(map, "start = { cell = [-2, -1] }\ngoal = { edge = 'right' }");
    EXPECT_EQ(picture_of(level), "#... ...#");
    EXPECT_EQ(level.course.origin, (Cell{-3, -1}));
    EXPECT_EQ(level.course.start, (Point{24, 16}));
    EXPECT_EQ(level.edges.top, Edge::open);
}

TEST(Tiled, TheOffsetsOfGroupsAddUp) {
    const Source map = tmx("<group name='a' offsetx='16'><group name='b' offsetx='8' offsety='8'>" +
                           tile_layer("collision", "1,1,0,0,0,0,0,0") + "</group></group>");
    EXPECT_EQ(picture_of(level_of(map), 8), "........ ...####. ...####. ........");
    EXPECT_EQ(summarize(parse_document(map).value()).levels.at(0).layers.at(0).name, "a/b/collision");
}

/// Scenario N33. The pictures follow from Tiled's rule: swap x and y, then mirror across, then down.
TEST(Tiled, ACollisionShapeTurnsWithItsTileInAllEightOrientations) {
    const std::string tiles =
        collision_shape(0, "<object x='0' y='16'><polygon points='0,0 16,-8 16,0'/></object>") +
        collision_shape(1, "<object x='0' y='8' width='16' height='8'/>");
    const auto upright = [](int id, double x, double y) { return y > (id == 0 ? 16 - x / 2 : 8); };
    for (const int id : {0, 1}) {
        for (Code flips = 0; flips < 8; ++flips) {
            const Code code = (flips << 29U) + id + 1;
            std::string expected;
            for (int pixel = 0; pixel < 16 * 16; ++pixel) {
                const auto [row, column] = std::div(pixel, 16);
                double x = (code & flipped_across) != 0 ? 15.5 - column : column + 0.5;
                double y = (code & flipped_down) != 0 ? 15.5 - row : row + 0.5;
                if ((code & flipped_diagonally) != 0) std::swap(x, y);
                expected += std::string(column == 0 && row > 0 ? " " : "") + (upright(id, x, y) ? '#' : '.');
            }
            for (const std::string& layer :
                 {fmt::format(
                      "<layer name='collision' width='1' height='1'><data encoding='csv'>{}</data></layer>",
                      code),
                  object_layer("collision", fmt::format("<object gid='{}' x='0' y='16'/>", code))}) {
                const Source map = edited(tmx(layer, tiles), "width='4' height='2'", "width='1' height='1'");
                EXPECT_EQ(picture_of(level_of(map), 1), expected) << layer;
            }
        }
    }
}

TEST(Tiled, ObjectsCollideAsTheyAreDrawn) {
    const auto picture = [](std::string_view objects) {
        return picture_of(level_of(tmx(object_layer("collision", objects))), 8);
    };
    EXPECT_EQ(picture("<object x='8' y='8' width='24' height='8'/>"), "........ .###.... ........ ........");
    EXPECT_EQ(picture("<object x='8' y='8' width='24' height='8' rotation='90'/>"),
              "........ #....... #....... #.......");
    EXPECT_EQ(picture("<object width='32' height='32'><ellipse/></object>"),
              ".##..... ####.... ####.... .##.....");
    EXPECT_EQ(picture("<object y='32'><polygon points='0,0 64,-32 64,0'/></object>"),
              ".......# .....### ...##### .#######");
    EXPECT_EQ(picture("<object y='12'><polyline points='0,0 32,0'/></object>"),
              "........ ####.... ........ ........");
    // A tile object stands on its position and may be stretched.
    EXPECT_EQ(picture("<object gid='1' x='8' y='16' width='32' height='16'/>"),
              ".####... .####... ........ ........");
    EXPECT_EQ(picture("<object width='64' height='32'><text>Hello</text></object>"),
              "........ ........ ........ ........");
}

TEST(Tiled, TilesetsAndTemplatesAreFoundFromTheFileThatNamesThem) {
    const test::ScratchFolder folder;
    folder.write(
        "art/tiles.tsj",
        R"({"name": "t", "tilewidth": 16, "tileheight": 16, "tiles": [{"id": 2, "type": "ladder"}]})");
    folder.write("art/steps.tx",
                 "<template><tileset firstgid='1' source='tiles.tsj'/>"
                 "<object gid='3' width='16' height='32'/></template>");
    const Source map = tmx(
        "<tileset firstgid='10' source='../art/tiles.tsj'/>" + tile_layer("collision", "12,1,0,0,0,0,0,0") +
        object_layer("things",
                     "<object template='../art/steps.tx' x='32' y='32'/>"
                     "<object template='../art/steps.tx' x='48' y='32' type='water' height='16'/>"));
    EXPECT_EQ(picture_of(level_of(build(read_document(folder.write("maps/cave.tmx", map.text))))),
              "H#H. ..H~");
}

TEST(Tiled, ABrokenLinkIsReportedWhereItIsWritten) {
    const test::ScratchFolder folder;
    const auto complaint_about = [&](std::string_view content) {
        return complaint(build(read_document(folder.write("cave.tmx", tmx(content).text))));
    };
    EXPECT_THAT(complaint_about("<tileset firstgid='9' source='gone.tsx'/>"),
                AllOf(HasSubstr("cave.tmx:3:1"), HasSubstr("gone.tsx")));
    folder.write("loop.tsx", "<tileset tilewidth='1' tileheight='1'>" +
                                 collision_shape(0, "<object template='loop.tx'/>") + "</tileset>");
    folder.write("loop.tx", "<template><tileset firstgid='1' source='loop.tsx'/><object/></template>");
    EXPECT_THAT(complaint_about("<tileset firstgid='9' source='loop.tsx'/>"), HasSubstr("the limit is 64"));
}

TEST(Tiled, AMissingCollisionShapeIsAnErrorOnlyWhereItIsNeeded) {
    const std::string tiles = collision_shape(0, "<object template='gone.tx'/>");
    EXPECT_EQ(complaint(tmx(tile_layer("background", "1,0,0,0,0,0,0,0"), tiles)), "no error");
    EXPECT_THAT(complaint(tmx(tile_layer("collision", "1,0,0,0,0,0,0,0"), tiles)),
                HasSubstr("cave.tmx: tile 0 of 'tiles' takes its collision shape from gone.tx"));
}

TEST(Tiled, TheSummaryListsTheTilesThatALayerUses) {
    const Summary summary =
        summarize(parse_document(tmx(tile_layer("a", "1,2,3,8,0,0,2147483649,0"))).value());
    const LayerSummary& layer = summary.levels.at(0).layers.at(0);
    EXPECT_EQ(layer.nonempty, 5);
    EXPECT_EQ(layer.contents.at(0).name, "tiles: 0-2, 7");
}

}  // namespace
}  // namespace foothold::formats::reading
