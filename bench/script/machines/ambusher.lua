local function prowl(monster)
    if world.search(monster) == 0 then
        if world.search_right(monster) == 1 then world.turn_right(monster) else world.turn_left(monster) end
    end
    world.move(monster)
end

-- 0 is ready, 1 has just sidled, and 2 is reloading.
local states = array()
local function tick()
    for monster = FIRST, LAST do
        local state = states[monster]
        if state == 0 then
            if world.type(monster) == 1 then
                prowl(monster)
            elseif world.verify_f(monster) == 1 then
                world.turn_right(monster)
                world.move(monster)
            else
                if world.verify_l(monster) == 0 then world.step_left(monster) else world.step_right(monster) end
                states[monster] = 1
            end
        elseif state == 2 then
            states[monster] = 0
        elseif world.range(monster) == 0 then
            world.fire(monster)
            states[monster] = 2
        else
            prowl(monster)
            states[monster] = 0
        end
    end
end
