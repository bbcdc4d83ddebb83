#include <algorithm>
#include <cmath>

#include "scene/findings.hpp"

namespace foothold::scene {

LevelPicture::LevelPicture(const Level& level, const BodySpec& body, const Report& report)
    : findings_(std::make_shared<const Findings>(level, body, report)) {}

Layer LevelPicture::draw(const View& view, Tick tick) const {
    return findings_->draw(view, tick);
}

Figures LevelPicture::labels(const View& view) const {
    std::vector<Callout> callouts = findings_->callouts();
    for (Callout& callout : callouts) callout.subject = view.of(callout.subject);
    std::erase_if(callouts, [&](const Callout& callout) { return !callout.subject.overlaps(view.area); });
    Figures figures;
    add_callouts(figures, callouts, view.area, {});
    return figures;
}

std::vector<std::string> LevelPicture::captions() const {
    std::vector<std::string> captions;
    for (Callout& callout : findings_->callouts()) captions.push_back(std::move(callout.text));
    return captions;
}

View following(View view, Point subject, const Level& level) {
    // By whole pixels of the picture, so that patterns do not shimmer.
    const auto follow = [zoom = view.zoom](float corner, float place, float length, float level_length) {
        const float shown = length / zoom;
        const float wanted = std::clamp(corner, place - shown * 0.6F, place - shown * 0.4F);
        return std::round(std::clamp(wanted, 0.0F, std::max(level_length - shown, 0.0F)) * zoom) / zoom;
    };
    view.corner = {follow(view.corner.x, subject.x, view.area.width, level.width()),
                   follow(view.corner.y, subject.y, view.area.height, level.height())};
    return view;
}

}  // namespace foothold::scene
