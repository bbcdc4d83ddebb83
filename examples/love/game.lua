-- A player, and a pack of hounds that Foothold steers after it.
local ffi = require("ffi")
local controller = require("controller")
local foothold = require("foothold")
local physics = require("physics")

local pack = 20
local game = {tick = 0, falls = 0, pack = pack, player = ffi.new("Actor"), hounds = ffi.new("Actor[?]", pack)}

local options = foothold.C.foothold_default_options()
options.work_per_tick = 2000 -- A call into Lua costs far more than one in C.
game.navigator = foothold.create("navigator", controller.handle, options)
foothold.prepare(game.navigator)

local function spawn_player() controller.place(game.player, 24, 16 * physics.tile) end
local function spawn_hound(i) controller.place(game.hounds[i], 8 + 11 * i, 20 * physics.tile) end

local agents = ffi.new("foothold_agent[?]", pack)
for i = 0, pack - 1 do
    foothold.add_agent(game.navigator, 0, nil, agents + i)
    spawn_hound(i)
end
spawn_player()

local quarry = ffi.new("foothold_pose")
game.steerings = ffi.new("foothold_steering[?]", pack)

-- One tick. `buttons` is a function that gives what the player holds.
function game.step(buttons)
    foothold.update(game.navigator, game.tick)
    controller.read(game.player, quarry)
    for i = 0, pack - 1 do foothold.follow(game.navigator, agents[i], quarry, 24) end
    local size = ffi.sizeof("Actor")
    foothold.steer_crowd(game.navigator, agents, pack, game.hounds, size, size, game.steerings)

    controller.step(game.player, buttons())
    if physics.has_fallen(game.player) then spawn_player() end
    for i = 0, pack - 1 do
        controller.step(game.hounds[i], game.steerings[i].buttons)
        if physics.has_fallen(game.hounds[i]) then
            game.falls = game.falls + 1
            spawn_hound(i)
        end
    end
    game.tick = game.tick + 1
end

local function is_anyone_buried()
    for i = 0, pack - 1 do
        if physics.collides(game.hounds[i].x, game.hounds[i].y) then return true end
    end
    return physics.collides(game.player.x, game.player.y)
end

-- Digs a block out, or builds one where nobody is.
function game.toggle(column, row)
    if column < 0 or column >= physics.columns or row < 0 or row >= physics.rows then return end
    physics.set_solid(column, row, not physics.is_solid(column, row))
    if is_anyone_buried() then physics.set_solid(column, row, false) end
    local tile = physics.tile
    foothold.changed(game.navigator, ffi.new("foothold_box", column * tile, row * tile, tile, tile), 0)
end

return game
