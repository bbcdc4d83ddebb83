#include "scene/callouts.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "scene/draw/font.hpp"
#include "scene/theme.hpp"

namespace foothold::scene {
namespace {

constexpr float label_height = 24;
constexpr float padding = 9;
constexpr float gap = 12;
constexpr Font font{13};

Point nearest_in(const Box& box, Point to) {
    return {std::clamp(to.x, box.x, box.right()), std::clamp(to.y, box.y, box.bottom())};
}

float count_under(const Box& label, std::span<const Box> boxes) {
    return std::ranges::count_if(boxes,
                                 [around = label.grown(4)](const Box& box) { return around.overlaps(box); });
}

/// `reserved` boxes are hidden only as a last resort.
Box best_place(const Box& subject, float width, const Box& room, std::span<const Box> reserved,
               std::span<const Box> obstacles) {
    const Point centre = centre_of(subject);
    Box best;
    float least_cost = std::numeric_limits<float>::max();
    for (int row = 0; row < 6; ++row) {
        const float rise = subject.height / 2 + gap + label_height * (row + 0.5F);
        for (const float y : {centre.y - rise, centre.y + rise}) {
            for (const float shift : {0.0F, 0.3F, -0.3F, 0.6F, -0.6F}) {
                const Box label =
                    moved_into(room, centred_on({centre.x + shift * width, y}, width, label_height));
                const float hidden = count_under(label, obstacles);
                const float cost = 1000 * count_under(label, reserved) + (hidden > 0 ? 6 + hidden / 4 : 0) +
                                   row + std::abs(shift);
                if (cost >= least_cost) continue;
                least_cost = cost;
                best = label;
            }
        }
    }
    return best;
}

}  // namespace

void add_callouts(Figures& to, std::span<const Callout> callouts, const Box& room,
                  std::span<const Box> obstacles) {
    std::vector<Box> reserved;
    for (const Callout& callout : callouts) reserved.push_back(callout.subject);

    Figures labels;  // They go over all the lines.
    for (const Callout& callout : callouts) {
        const std::string text = shortened(callout.text, font, std::min(room.width, 480.0F) - 2 * padding);
        const Box label = best_place(callout.subject, std::ceil(width_of(text, font)) + 2 * padding, room,
                                     reserved, obstacles);
        reserved.push_back(label);

        const Point from = nearest_in(label.grown(-6), centre_of(callout.subject));
        to.emplace_back(Line{{from, nearest_in(callout.subject, from)}, 1.5F, callout.colour});
        labels.emplace_back(RoundedBox{label, 6, theme::paper});
        labels.emplace_back(RoundedBox{label, 6, callout.colour, 1.5F});
        labels.emplace_back(Text{{label.x + padding, centre_of(label).y}, text, font, theme::ink});
    }
    to.insert(to.end(), labels.begin(), labels.end());
}

}  // namespace foothold::scene
