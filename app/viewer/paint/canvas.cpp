#include "viewer/paint/canvas.hpp"

#include <imgui.h>

#include <foothold/kit/draw.hpp>

#include "core/scan.hpp"

namespace foothold::viewer {
namespace {

using scene::Colour;

constexpr int tile_side = 256;
constexpr int most_dashes = 4096;  // In one segment.

ImU32 packed(Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, colour.opacity);
}

Box snapped(const Box& box) {
    const float left = std::round(box.x);
    const float top = std::round(box.y);
    return {left, top, std::max(std::round(box.right()) - left, 1.0F),
            std::max(std::round(box.bottom()) - top, 1.0F)};
}

/// 1 if it is convex and clockwise, -1 if it is convex and anticlockwise, and otherwise 0.
int convex_winding(const std::vector<ImVec2>& points) {
    float turned = 0;
    float turned_either_way = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const ImVec2 a = points[i];
        const ImVec2 b = points[(i + 1) % points.size()];
        const ImVec2 c = points[(i + 2) % points.size()];
        const float angle = std::atan2((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x),
                                       (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y));
        turned += angle;
        turned_either_way += std::abs(angle);
    }
    constexpr float one_turn = 6.2832F;
    if (!(std::abs(turned_either_way - one_turn) < 0.01F)) return 0;
    return turned > 0 ? 1 : -1;
}

}  // namespace

/// Draws the figures of a scene through a view.
class Canvas::Pen {
public:
    Pen(Canvas& canvas, const scene::View& view) : canvas_(canvas), list_(*canvas.list_), view_(view) {}

    void operator()(const scene::Rectangle& rectangle) {
        Box box = rectangle.box;
        box.width = std::max(box.width, 1.0F);
        box.height = std::max(box.height, 1.0F);
        box = snapped(view_.of(box));
        list_.AddRectFilled({box.x, box.y}, {box.right(), box.bottom()}, packed(rectangle.colour));
    }

    void operator()(const scene::RoundedBox& shape) {
        const float line = shape.outline * view_.zoom;
        const Box box = view_.of(shape.box).grown(-line / 2);
        const float radius = std::min({shape.radius * view_.zoom - line / 2, box.width / 2, box.height / 2});
        if (radius > 0 && std::max(box.width, box.height) < 2 * radius + 0.01F) {
            const ImVec2 centre{box.x + radius, box.y + radius};
            constexpr float almost_a_turn = 6.2832F * 47 / 48;
            list_.PathArcTo(centre, radius, 0, almost_a_turn, 47);
        } else {
            list_.PathRect({box.x, box.y}, {box.right(), box.bottom()}, std::max(radius, 0.0F));
        }
        if (line > 0) {
            list_.PathStroke(packed(shape.colour), ImDrawFlags_Closed, line);
        } else {
            list_.PathFillConvex(packed(shape.colour));
        }
    }

    void operator()(const scene::Polygon& polygon) {
        if (polygon.points.size() < 3) return;
        std::vector<ImVec2> points = placed(polygon.points);
        const ImU32 colour = packed(polygon.colour);
        if (const int winding = convex_winding(points); winding != 0) {
            if (winding < 0) std::ranges::reverse(points);  // ImGui smooths the edges of clockwise ones.
            list_.AddConvexPolyFilled(points.data(), static_cast<int>(points.size()), colour);
            return;
        }
        std::vector<Point> corners = polygon.points;
        for (Point& corner : corners) corner = view_.of(corner);
        const ImVec2 limit = list_.GetClipRectMax();
        scan_polygon(corners, static_cast<int>(limit.x), static_cast<int>(limit.y),
                     [&](int y, int left, int right) {
                         list_.AddRectFilled(ImVec2(left, y), ImVec2(right, y + 1), colour);
                     });
    }

    void operator()(const scene::Line& line) {
        const std::vector<ImVec2> points = placed(line.points);
        const float thickness = line.thickness * view_.zoom;
        const float dash = line.dash * view_.zoom;
        const ImU32 colour = packed(line.colour);
        float into_pattern = 0;
        // A segment at a time, since ImGui's mitres grow spikes at sharp turns.
        for (std::size_t i = 1; i < points.size(); ++i) {
            const ImVec2 from = points[i - 1];
            const ImVec2 step{points[i].x - from.x, points[i].y - from.y};
            const float length = std::hypot(step.x, step.y);
            if (!(length > 0)) continue;
            const auto stroke = [&](float start, float end) {
                for (const float along : {start / length, end / length})
                    list_.PathLineTo({from.x + step.x * along, from.y + step.y * along});
                list_.PathStroke(colour, ImDrawFlags_None, thickness);
            };
            if (dash >= 1 && length < dash * most_dashes) {
                for (int count = 0; 2 * dash * count - into_pattern < length; ++count) {
                    const float start = 2 * dash * count - into_pattern;
                    if (start + dash > 0) stroke(std::max(start, 0.0F), std::min(start + dash, length));
                }
                into_pattern = std::fmod(into_pattern + length, 2 * dash);
            } else {
                stroke(0, length);
            }
        }
        if (dash < 1 && thickness > 2 && line.colour.opacity == 255) {
            for (const ImVec2& joint : points) list_.AddCircleFilled(joint, thickness / 2, colour);
        }
    }

    void operator()(const scene::Text& text) {
        canvas_.glyphs_.draw(list_,
                             {view_.of(text.at), text.text, {text.font.size * view_.zoom, text.font.bold}},
                             packed(text.colour));
    }

    void operator()(const scene::Landscape& landscape) {
        if (!landscape.terrain) return;
        const Box area = snapped(view_.of(landscape.view.area));
        const float zoom = landscape.view.zoom * view_.zoom;
        const Point origin{std::round(area.x - landscape.view.corner.x * zoom),
                           std::round(area.y - landscape.view.corner.y * zoom)};
        list_.PushClipRect({area.x, area.y}, {area.right(), area.bottom()}, true);
        const auto tile_at = [&](ImVec2 at) {
            return Cell{static_cast<int>(std::floor((at.x - origin.x) / tile_side)),
                        static_cast<int>(std::floor((at.y - origin.y) / tile_side))};
        };
        const Cell first = tile_at(list_.GetClipRectMin());
        const Cell last = tile_at(list_.GetClipRectMax());
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const ImVec2 corner{origin.x + x * tile_side, origin.y + y * tile_side};
                list_.AddImage(canvas_.tile_of(landscape.terrain, zoom, {x, y}).id(), corner,
                               {corner.x + tile_side, corner.y + tile_side});
            }
        }
        list_.PopClipRect();
    }

    void operator()(const scene::Sprite& sprite) {
        if (!sprite.bitmap || sprite.bitmap->pixels.empty()) return;
        const auto width = static_cast<float>(sprite.bitmap->width);
        const auto height = static_cast<float>(sprite.bitmap->height);
        ImVec2 first{sprite.part.x / width, sprite.part.y / height};
        ImVec2 last{sprite.part.right() / width, sprite.part.bottom() / height};
        if (sprite.is_mirrored) std::swap(first.x, last.x);
        void* const texture = canvas_.texture_of(sprite.bitmap).id();
        if (sprite.turn == 0) {
            // On whole pixels, neighbours meet with no seam and nothing beyond the part is sampled.
            const Box box = snapped(view_.of(sprite.box));
            list_.AddImage(texture, {box.x, box.y}, {box.right(), box.bottom()}, first, last,
                           packed(sprite.tint));
            return;
        }
        const Box box = view_.of(sprite.box);
        const Point centre = scene::centre_of(box);
        const auto corner = [&](float across, float down) {
            const Point from{across * box.width / 2, down * box.height / 2};
            return ImVec2{centre.x + from.x * std::cos(sprite.turn) - from.y * std::sin(sprite.turn),
                          centre.y + from.x * std::sin(sprite.turn) + from.y * std::cos(sprite.turn)};
        };
        // Its edges cross pixels, so they are pulled in by half of one, clear of the rest of the bitmap.
        const ImVec2 inset{(last.x - first.x) / box.width * 0.7F, (last.y - first.y) / box.height * 0.7F};
        first = {first.x + inset.x, first.y + inset.y};
        last = {last.x - inset.x, last.y - inset.y};
        list_.AddImageQuad(texture, corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), first,
                           {last.x, first.y}, last, {first.x, last.y}, packed(sprite.tint));
    }

private:
    [[nodiscard]] std::vector<ImVec2> placed(const std::vector<Point>& points) const {
        std::vector<ImVec2> result(points.size());
        std::ranges::transform(points, result.begin(), [&](Point point) {
            point = view_.of(point);
            return ImVec2{point.x, point.y};
        });
        return result;
    }

    Canvas& canvas_;
    ImDrawList& list_;
    scene::View view_;
};

scene::View fitted(int width, int height, const Box& room) {
    const auto across = static_cast<float>(std::max(width, 1));
    const auto down = static_cast<float>(std::max(height, 1));
    float zoom = std::max(std::min(room.width / across, room.height / down), 1e-3F);
    // A whole number is perfectly sharp, and worth a slightly smaller picture.
    if (std::floor(zoom) > 0.95F * zoom) zoom = std::floor(zoom);
    return {snapped(scene::centred_on(scene::centre_of(room), across * zoom, down * zoom)), {}, zoom};
}

void Canvas::begin_frame() {
    list_ = ImGui::GetBackgroundDrawList();
    shader_.use_in(*list_);
    glyphs_.tidy();
    ++frame_;
    std::erase_if(kept_, [&](const auto& entry) {
        const bool is_bitmap = std::get<1>(entry.first) == 0;
        return is_bitmap ? entry.second.source.use_count() == 1 : entry.second.last_frame + 1 < frame_;
    });
}

void Canvas::draw(const scene::Figure& figure) {
    std::visit(Pen(*this, {}), figure);
}

scene::View Canvas::draw(const scene::Scene& scene, const Box& room) {
    const scene::View view = fitted(scene.width, scene.height, room);
    const Box& area = view.area;
    list_->PushClipRect({area.x, area.y}, {area.right(), area.bottom()}, true);
    draw(scene::Rectangle{area, scene.background});
    Pen pen(*this, view);
    for (const scene::Layer& layer : scene.layers) {
        const Box clip = snapped(view.of(layer.clip));
        list_->PushClipRect({clip.x, clip.y}, {clip.right(), clip.bottom()}, true);
        for (const scene::Figure& figure : layer.figures) std::visit(pen, figure);
        list_->PopClipRect();
    }
    list_->PopClipRect();
    return view;
}

void Canvas::draw_reduced(const std::shared_ptr<const scene::Bitmap>& bitmap, const Box& room) {
    if (bitmap->pixels.empty()) return;
    const bool is_new = !kept_.contains({bitmap.get(), 0, 0, 0});
    const Texture& texture = texture_of(bitmap);
    if (is_new) texture.make_mipmaps();
    const Box box = fitted(bitmap->width, bitmap->height, room).area;
    list_->AddImage(texture.id(), {box.x, box.y}, {box.right(), box.bottom()});
}

const Texture& Canvas::texture_of(const std::shared_ptr<const scene::Bitmap>& bitmap) {
    Kept& kept = kept_[{bitmap.get(), 0, 0, 0}];
    if (!kept.texture)
        kept = {bitmap, std::make_unique<Texture>(bitmap->width, bitmap->height, bitmap->pixels)};
    return *kept.texture;
}

const Texture& Canvas::tile_of(const std::shared_ptr<const Terrain>& terrain, float zoom, Cell tile) {
    Kept& kept = kept_[{terrain.get(), zoom, tile.x, tile.y}];
    if (!kept.texture) {
        const Box whole{0, 0, tile_side, tile_side};
        const scene::View view{whole, {tile.x * tile_side / zoom, tile.y * tile_side / zoom}, zoom};
        const scene::Image image =
            scene::rasterise({tile_side, tile_side, {}, {{whole, {scene::Landscape{terrain, view}}}}});
        kept = {terrain, std::make_unique<Texture>(tile_side, tile_side, image.pixels)};
    }
    kept.last_frame = frame_;
    return *kept.texture;
}

}  // namespace foothold::viewer
