#pragma once
#include <foothold/check.hpp>

#include "check/subject.hpp"
#include "check/survey.hpp"

namespace foothold {

/// Fills in all that a report says beyond its verdict and proof.
void add_findings(Subject& subject, Survey& survey, Report& report);

}  // namespace foothold
