#include "runner/show/explanation.hpp"

#include <gmock/gmock.h>

#include "../rules/yard.hpp"

namespace foothold::runner {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string why(const Yard& yard, int guard = 0) {
    return explain({yard.board, yard.state}, yard.guard(guard)).sentence;
}

TEST(Sentence, NamesTheWinnerAndItsRating) {
    EXPECT_EQ(why(Yard("$&.... @@H@@@ ..H..0 @@@@@@")),
              "The ladder 3 columns to his left ends in the runner's row and rates 3, his only way.");
    EXPECT_EQ(why(Yard("$&. @@@ .0. @@@")), "No way leads up or down from his floor, so he stays.");
    EXPECT_EQ(why(Yard("$.0 &.. @@@")), "Nothing holds him up, so he falls.");
}

TEST(Sentence, SaysWhyThereIsNoChase) {
    EXPECT_THAT(why(Yard("$&..0 @@.@@ .....")), HasSubstr("A gap in the footing stops the chase."));
}

TEST(Sentence, NamesATieOnlyWhenItDecides) {
    EXPECT_THAT(why(Yard("$...... H@@@@@H H...0.H @@@@@@@ &......")),
                HasSubstr("2 ladders rate 104, and left wins a tie though one on the right is nearer."));
    EXPECT_THAT(why(Yard("$...... H@H@@@@ H.H.0.. @@@@@@@ &......")), Not(HasSubstr("tie")));
}

TEST(Sentence, NamesFleeing) {
    EXPECT_THAT(why(Yard("$..... H@@... H..0.. @@@@@H ....&H ....@H @@@@@@")), Not(HasSubstr("Fleeing")));
    EXPECT_THAT(why(Yard("$...... H@@.... H..0..@ @@@@@.@ ......& ......@ @@@@@@@")),
                AllOf(HasSubstr("to his left"), HasSubstr("Fleeing"), HasSubstr("rates 201")));
}

TEST(Sentence, NamesAWallThatAChaseDoesNotSee) {
    EXPECT_THAT(why(Yard("$0.@.& @@@@@@")), AllOf(HasSubstr("chases right"), HasSubstr("False wall")));
    EXPECT_THAT(why(Yard("$0..&@ @@@@@@")), Not(HasSubstr("False wall")));
}

TEST(Sentence, NamesTheFaceOfAWallThatPassesForAnExit) {
    EXPECT_THAT(why(Yard("$..... &@@H.. @@@H.. @@@H.0 @@@@@@")), HasSubstr("False wall"));
    EXPECT_THAT(why(Yard("$..... &..H.. @@@H.. @@@H.0 @@@@@@")), Not(HasSubstr("False wall")));
}

TEST(Sentence, ForetellsTheLadderLoopAndItsLogJam) {
    Yard alone("$....... @@@H@@.. ...H.... ...H.0.@ @@@@@@@@ &.......");
    alone.wait(60);
    for (int tick = 0; tick < 20; ++tick, alone.wait(1)) EXPECT_THAT(why(alone), HasSubstr("Ladder loop"));

    Yard crowd("$....... @@@H@@.. ...H.... 00.H.0.@ @@@@@@@@ &.......");
    crowd.wait(200);
    EXPECT_THAT(why(crowd, 0) + why(crowd, 1) + why(crowd, 2), HasSubstr("Log jam"));
}

TEST(Sentence, CountsDownToTheTickInWhichAHeldGuardClimbs) {
    Yard yard("$...... .&....0 ####### @@@@@@@");
    yard.hold(Key::dig_right, 12);
    EXPECT_THAT(why(yard), HasSubstr("does not see the one ahead"));
    for (int tick = 0; tick < 100 && yard.guard().action != Action::held; ++tick) yard.wait(1);
    yard.wait(65);
    EXPECT_THAT(why(yard), HasSubstr("starts to climb in 1 tick."));
    yard.wait(1);
    EXPECT_THAT(why(yard), HasSubstr("climbing out"));
}

}  // namespace
}  // namespace foothold::runner
