// The built-in body on a grid of cells, from C99 and with no callbacks. A wall keeps an agent from its flag
// until a door opens. Exits with 0 only if the agent waits, and then arrives.
#include <foothold/foothold.h>
#include <stdio.h>
#include <stdlib.h>

enum { columns = 16, rows = 5, cell_count = columns * rows, door_tick = 200 };
static const char map[] =
    "............#..."
    "............#..."
    "............#..."
    "............#..."
    "####...###..####";

static void must(foothold_result result) {
    if (result == FOOTHOLD_OK) return;
    fprintf(stderr, "%s\n", foothold_result_text(result));
    abort();
}

static foothold_controller* make_controller(void) {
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
    return controller;
}

int main(void) {
    foothold_controller* controller = make_controller();
    foothold_navigator* navigator = NULL;
    must(foothold_navigator_create(controller, NULL, &navigator));

    const foothold_place start = {{8, 64}};
    const foothold_place flag = {{248, 64}};
    size_t size = 0;
    must(foothold_controller_state_size(controller, &size));
    void* state = malloc(size);
    must(foothold_controller_place(controller, &start, state, size));
    foothold_agent agent = 0;
    must(foothold_add_agent(navigator, 0, NULL, &agent));
    must(foothold_go_to(navigator, agent, &flag));

    foothold_steering steering = {0};
    foothold_pose pose = {0};
    bool waited = false;
    for (int32_t tick = 0; tick < 1000 && steering.status != FOOTHOLD_STATUS_ARRIVED; ++tick) {
        if (tick == door_tick) {
            waited = steering.status == FOOTHOLD_STATUS_UNREACHABLE;
            const foothold_box door = {12 * 16, 2 * 16, 16, 2 * 16};
            must(foothold_controller_set_cell(controller, 12, 2, 0));
            must(foothold_controller_set_cell(controller, 12, 3, 0));
            must(foothold_changed(navigator, &door, 0));
        }
        must(foothold_update(navigator, tick));
        must(foothold_steer(navigator, agent, state, size, &steering));
        must(foothold_controller_step(controller, state, size, steering.buttons, tick, &pose));
    }
    printf("%s at %g,%g\n", foothold_status_name(steering.status), pose.box.x, pose.box.y);

    free(state);
    must(foothold_navigator_destroy(navigator));
    must(foothold_controller_destroy(controller));
    return waited && steering.status == FOOTHOLD_STATUS_ARRIVED && pose.box.x > 14 * 16 ? 0 : 1;
}
