-- In place of love.update: a bot runs to the top, a block appears, and every hound must catch up.
local ffi = require("ffi")
local foothold = require("foothold")
local game = require("game")

local C = foothold.C
local top = ffi.new("foothold_place", {{88, 80}})
local bot, steering = ffi.new("foothold_agent[1]"), ffi.new("foothold_steering")
foothold.add_agent(game.navigator, 0, nil, bot)
foothold.go_to(game.navigator, bot[0], top)

local function bot_buttons()
    foothold.steer(game.navigator, bot[0], game.player, ffi.sizeof(game.player), steering)
    return steering.buttons
end

local function is_at_top(actor, status)
    return status == C.FOOTHOLD_STATUS_ARRIVED and actor.stands and actor.y == top.feet.y and
        math.abs(actor.x - top.feet.x) < 48
end

local function all_are_at_top()
    for i = 0, game.pack - 1 do
        if not is_at_top(game.hounds[i], game.steerings[i].status) then return false end
    end
    return is_at_top(game.player, steering.status)
end

-- `picture` may name a file, for a screenshot of the chase.
return function(picture)
    return function()
        for _ = 1, 60 do game.step(bot_buttons) end
        if game.tick == 120 then game.toggle(22, 4) end
        if game.tick == 300 and picture then
            love.graphics.captureScreenshot(function(image)
                local file = assert(io.open(picture, "wb"))
                file:write(image:encode("png"):getString())
                file:close()
            end)
        end
        assert(game.falls == 0, "a hound fell")
        assert(game.tick < 3600, "not all have arrived after a minute")
        if all_are_at_top() then
            print(("all arrived within %d ticks"):format(game.tick))
            love.event.quit(0)
        end
    end
end
