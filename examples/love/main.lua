-- Run from the hounds. With --test, a bot takes the player's seat; see test.lua.
local is_test = arg[2] == "--test"
if is_test then
    function love.errorhandler(message) -- LÖVE's own waits for a key.
        print(debug.traceback(message))
        return function() return 1 end
    end
end

local draw_overlay = require("overlay")
local C = require("foothold").C
local game = require("game")
local physics = require("physics")

local zoom, tick_seconds = 2, 1 / 60
local shows_overlay = true
local unspent = 0

local function keyboard()
    local function held(button, ...) return love.keyboard.isDown(...) and button or 0 end
    return held(C.FOOTHOLD_LEFT, "left", "a") + held(C.FOOTHOLD_RIGHT, "right", "d") +
        held(C.FOOTHOLD_JUMP, "space", "up", "w")
end

-- Ticks have a fixed length, whatever the frame rate: plans are made of them.
function love.update(seconds)
    unspent = math.min(unspent + seconds, 4 * tick_seconds)
    while unspent >= tick_seconds do
        game.step(keyboard)
        unspent = unspent - tick_seconds
    end
end

function love.keypressed(key)
    if key == "tab" then shows_overlay = not shows_overlay end
    if key == "escape" then love.event.quit() end
end

function love.mousepressed(x, y)
    game.toggle(math.floor(x / zoom / physics.tile), math.floor(y / zoom / physics.tile))
end

local function draw_actor(actor)
    local width, height = physics.width, physics.height
    love.graphics.rectangle("fill", actor.x - width / 2, actor.y - height, width, height, 2)
end

function love.draw()
    local graphics, tile = love.graphics, physics.tile
    graphics.clear(0.09, 0.1, 0.14)
    graphics.scale(zoom)
    graphics.setColor(0.27, 0.3, 0.38)
    for row = 0, physics.rows - 1 do
        for column = 0, physics.columns - 1 do
            if physics.is_solid(column, row) then
                graphics.rectangle("fill", column * tile, row * tile, tile, tile)
            end
        end
    end
    graphics.setColor(0.9, 0.35, 0.3)
    for i = 0, game.pack - 1 do draw_actor(game.hounds[i]) end
    graphics.setColor(1, 1, 1)
    draw_actor(game.player)
    local help = "Arrows and space: move    Click: dig or build    Tab: overlay"
    graphics.print(help, 4, 4, 0, 0.5)
    if shows_overlay then draw_overlay(game.navigator) end
end

if is_test then love.update = require("test")(arg[3]) end
