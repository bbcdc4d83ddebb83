local yield = coroutine.yield

local function live(monster)
    while true do
        local prowls = world.type(monster) == 1
        if not prowls and world.verify_f(monster) == 1 then
            world.turn_right(monster)
            world.move(monster)
        elseif not prowls then
            if world.verify_l(monster) == 0 then world.step_left(monster) else world.step_right(monster) end
            yield()
            prowls = world.range(monster) == 1
            if not prowls then
                world.fire(monster)
                yield()
            end
        end
        if prowls then
            if world.search(monster) == 0 then
                if world.search_right(monster) == 0 then world.turn_left(monster) else world.turn_right(monster) end
            end
            world.move(monster)
        end
        yield()
    end
end
