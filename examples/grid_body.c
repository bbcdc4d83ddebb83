// The built-in body on a grid of cells, from C99 and with no callbacks. Exits with 0 only if the level can be
// finished.
#include <foothold/foothold.h>
#include <stdio.h>
#include <stdlib.h>

enum { columns = 16, rows = 5, cell_count = columns * rows };
static const char map[] =
    "................"
    "................"
    "............#..."
    "............#..."
    "####...###..####";

static void must(foothold_result result) {
    if (result == FOOTHOLD_OK) return;
    puts(foothold_result_text(result));
    fflush(stdout);
    abort();
}

int main(void) {
    foothold_materials cells[cell_count];
    for (int i = 0; i < cell_count; ++i) cells[i] = map[i] == '#' ? FOOTHOLD_SOLID : 0;
    foothold_grid grid = foothold_default_grid();
    grid.columns = columns;
    grid.rows = rows;
    grid.cells = cells;
    grid.cell_count = cell_count;
    const foothold_body body = foothold_default_body();
    foothold_controller* controller = NULL;
    must(foothold_controller_create_body(&body, &grid, &controller, NULL));

    const foothold_box flag = {240, 48, 16, 16};
    const foothold_course course = {.start = {8, 64}, .goals = &flag, .goal_count = 1};
    foothold_report* report = NULL;
    must(foothold_check(controller, &course, &report));
    puts(report->reason);
    const bool passes = report->verdict == FOOTHOLD_VERDICT_PASS;
    foothold_report_destroy(report);
    foothold_controller_destroy(controller);
    return passes ? 0 : 1;
}
