#include "nav/map/gait_survey.hpp"

#include <numeric>

#include <foothold/archive.hpp>
#include "nav/rehearsal.hpp"

namespace foothold::live {
namespace {

constexpr int wanted_stands = 24;
constexpr int most_fits = 4096;
constexpr int most_hovers = 24;

std::int64_t cell_count(const RoomGrid& grid) {
    return std::int64_t{grid.columns()} * grid.rows() * grid.layers();
}

/// A step that visits every cell once, and spreads them evenly from the first.
std::int64_t golden_step(std::int64_t cells) {
    std::int64_t step = cells * 618'034 / 1'000'000;
    while (std::gcd(step, cells) != 1) ++step;
    return step;
}

}  // namespace

void GaitSurvey::step(const RoomGrid& grid, Rehearsal& body) {
    const std::int64_t cells = cell_count(grid);
    const auto index = static_cast<int>(draws_++ * golden_step(cells) % cells);
    const int row = index / grid.columns();
    const Box cell = grid.box_of(Cell{index % grid.columns(), row % grid.rows()});
    const auto layer = static_cast<Layer>(row / grid.rows());
    // A body that is an even number of cells wide fits a passage only when it is centred on a border.
    if (!body.start(cell.feet(), 0, layer) && !body.start(Point{cell.x, cell.bottom()}, 0, layer)) return;
    if (fits_++ == 0) probe_ = GaitProbe(body.world(), body.pose().box);
    if (probe_.probe(body)) ++stands_;
}

bool GaitSurvey::is_done(const RoomGrid& grid) const {
    return stands_ == wanted_stands || fits_ == most_fits || draws_ == cell_count(grid) ||
           (probe_.hovers() >= most_hovers && probe_.never_lands());
}

void GaitSurvey::transfer(Archive& archive) {
    archive(probe_, draws_, fits_, stands_);
}

}  // namespace foothold::live
