-- The game's map and movement. It knows nothing of Foothold.
local ffi = require("ffi")

ffi.cdef("typedef struct { float x, y, vx, vy; bool stands; } Actor;") -- x and y are its feet.

local map = {
    "........................................",
    "........................................",
    "........................................",
    "........................................",
    "........................................",
    "....######...####...####................",
    "..........................###...........",
    "........................................",
    "...............................####.....",
    "........................................",
    ".....................................###",
    "........................................",
    "...............................####.....",
    "........................................",
    "......###...####...###...####...........",
    "........................................",
    "####....................................",
    "........................................",
    ".......###..............#...............",
    "........................#...............",
    "###############...##############...#####",
    "###############...##############...#####",
}

local physics = {tile = 16, columns = #map[1], rows = #map, width = 10, height = 14}
local tile, columns, rows = physics.tile, physics.columns, physics.rows
local half_width, height = physics.width / 2, physics.height
local floor, min, max = math.floor, math.min, math.max

local cells = ffi.new("bool[?]", columns * rows)
for i = 0, columns * rows - 1 do
    cells[i] = map[floor(i / columns) + 1]:byte(i % columns + 1) == ("#"):byte()
end

function physics.is_solid(column, row)
    return column < 0 or column >= columns or (row >= 0 and row < rows and cells[row * columns + column])
end

function physics.set_solid(column, row, solid) cells[row * columns + column] = solid end

function physics.collides(x, y)
    local is_solid = physics.is_solid
    local left, right = floor((x - half_width) / tile), floor((x + half_width - 0.01) / tile)
    local top, bottom = floor((y - height) / tile), floor((y - 0.01) / tile)
    return is_solid(left, top) or is_solid(right, top) or is_solid(left, bottom) or is_solid(right, bottom)
end

function physics.has_fallen(actor) return actor.y > rows * tile + height end

function physics.move(actor, direction, jump)
    actor.vx = actor.vx + max(-0.4, min(0.4, 2.8 * direction - actor.vx))
    if jump and actor.stands then actor.vy = -6.2 end
    if not jump then actor.vy = max(actor.vy, -2.5) end
    actor.vy = min(actor.vy + 0.36, 8)

    if physics.collides(actor.x + actor.vx, actor.y) then actor.vx = 0 end
    actor.x = actor.x + actor.vx
    local blocked = physics.collides(actor.x, actor.y + actor.vy)
    actor.stands = blocked and actor.vy > 0
    if actor.stands then actor.y = floor((actor.y + actor.vy) / tile) * tile end
    if blocked then actor.vy = 0 end
    actor.y = actor.y + actor.vy
end

return physics
