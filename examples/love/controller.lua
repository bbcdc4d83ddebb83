-- Shows the game's own movement to Foothold.
local bit = require("bit")
local ffi = require("ffi")
local foothold = require("foothold")
local physics = require("physics")

local C = foothold.C
local actor_pointer = ffi.typeof("Actor*")
local controller = {}

function controller.place(actor, x, y)
    actor.x, actor.y, actor.vx, actor.vy, actor.stands = x, y, 0, 0, physics.collides(x, y + 0.1)
    return not physics.collides(x, y)
end

function controller.step(actor, held)
    local right = bit.band(held, C.FOOTHOLD_RIGHT) ~= 0 and 1 or 0
    local left = bit.band(held, C.FOOTHOLD_LEFT) ~= 0 and 1 or 0
    physics.move(actor, right - left, bit.band(held, C.FOOTHOLD_JUMP) ~= 0)
end

function controller.read(actor, pose)
    pose.box.x, pose.box.y = actor.x - physics.width / 2, actor.y - physics.height
    pose.box.width, pose.box.height = physics.width, physics.height
    pose.velocity.x, pose.velocity.y = actor.vx, actor.vy
    pose.support = actor.stands and C.FOOTHOLD_SUPPORT_GROUND or C.FOOTHOLD_SUPPORT_NONE
    pose.hurt = physics.has_fallen(actor)
end

local callbacks = C.foothold_default_callbacks()
callbacks.world.bounds = {0, 0, physics.columns * physics.tile, physics.rows * physics.tile}
callbacks.world.buttons = C.FOOTHOLD_LEFT + C.FOOTHOLD_RIGHT + C.FOOTHOLD_JUMP
callbacks.state_size = ffi.sizeof("Actor")
callbacks.place = foothold.callback(function(_, at, state)
    return controller.place(ffi.cast(actor_pointer, state), at.feet.x, at.feet.y)
end)
callbacks.step = foothold.callback(function(_, state, held)
    controller.step(ffi.cast(actor_pointer, state), held)
end)
callbacks.read = foothold.callback(function(_, state, pose)
    controller.read(ffi.cast(actor_pointer, state), pose)
end)
callbacks.nudge = foothold.callback(function(_, state, dx, dy)
    local actor = ffi.cast(actor_pointer, state)
    actor.vx, actor.vy = actor.vx + dx, actor.vy + dy
end)
controller.handle = foothold.create("controller", callbacks)

return controller
