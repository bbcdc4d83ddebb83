#pragma once
#include <span>
#include <string>
#include <vector>

#include <foothold/kit/scene.hpp>

namespace foothold::scene {

struct Callout {
    Box subject;
    std::string text;
    Colour colour;
};

/// Sets each label within `room` and near its subject, where it hides least of the other labels, the subjects
/// and `obstacles`, with a line to its subject. Earlier callouts get the better places.
void add_callouts(Figures& to, std::span<const Callout> callouts, const Box& room,
                  std::span<const Box> obstacles);

}  // namespace foothold::scene
