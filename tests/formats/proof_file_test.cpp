#include "formats/proof/proof_file.hpp"

#include <gmock/gmock.h>

#include <numeric>

namespace foothold::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Result<std::vector<Buttons>> parse(std::string text) {
    return parse_proof({"cave.inputs", std::move(text)});
}

TEST(ProofFile, EachTickIsALineOfLetters) {
    const std::vector<Buttons> inputs{button::right | button::jump, 0,
                                      button::left | button::down | button::a,
                                      button::up | button::b | button::c};
    EXPECT_EQ(proof_text(inputs), "RJ\n.\nLDA\nUBC\n");
}

TEST(ProofFile, EverySetOfButtonsIsReadBackAsItWasWritten) {
    std::vector<Buttons> inputs(256);
    std::iota(inputs.begin(), inputs.end(), 0);
    EXPECT_EQ(parse(proof_text(inputs)).value(), inputs);
}

TEST(ProofFile, OrderCaseSpacesAndLineEndsDoNotMatter) {
    EXPECT_THAT(parse("j r\r\n . \rL\n\n \n").value(),
                ElementsAre(button::right | button::jump, 0, button::left));
}

TEST(ProofFile, AnEmptyFileHasNoTicks) {
    EXPECT_THAT(parse("").value(), testing::IsEmpty());
}

TEST(ProofFile, AnUnknownLetterIsPointedAt) {
    EXPECT_THAT(parse("R\nRé\n").error().message(), HasSubstr("cave.inputs:2:2: unknown button 'é'"));
}

TEST(ProofFile, ABlankLineAmongTheTicksIsRefused) {
    EXPECT_THAT(parse("R\n\nR\n").error().message(), HasSubstr("cave.inputs:2:1: a blank line"));
}

}  // namespace
}  // namespace foothold::formats
