#pragma once
#include <foothold/check.hpp>

#include "check/subject.hpp"
#include "check/verdict/answer.hpp"

namespace foothold {

/// The verdict that an answer bears out, with its reason. A route counts only once it has been replayed, and
/// nothing is `impossible` while something is not modelled.
[[nodiscard]] Report judge(const Subject& subject, Answer answer);

/// For a course whose start the body does not fit at, or is hurt at.
[[nodiscard]] Report judge_start(const World& world, const Course& course, const BodyRules* rules, bool fits);

}  // namespace foothold
