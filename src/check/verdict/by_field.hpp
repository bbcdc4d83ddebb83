#pragma once
#include "check/subject.hpp"
#include "check/verdict/answer.hpp"

namespace foothold {

/// Searches the body's states under a distance field, which gives a proof close to the shortest. Where the
/// field misleads, a Wavefront takes over. It gives up at once on a body or level that has no field.
[[nodiscard]] Answer answer_by_field(Subject& subject);

}  // namespace foothold
