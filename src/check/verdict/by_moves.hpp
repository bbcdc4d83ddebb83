#pragma once
#include "check/subject.hpp"
#include "check/survey.hpp"
#include "check/verdict/answer.hpp"

namespace foothold {

/// Looks for a route in the move graph. Where the moves give out, searches the body's states for a way onto
/// new ground, and goes on from there. It suits any controller and any size of level.
[[nodiscard]] Answer answer_by_moves(Subject& subject, Survey& survey);

}  // namespace foothold
