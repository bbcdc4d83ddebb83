local yield = coroutine.yield

local function live(monster)
    while true do
        local is_seen = world.range(monster) == 0
        local goes_left
        if is_seen and world.verify_f(monster) == 1 then
            goes_left = world.verify_l(monster) == 0
        else
            if is_seen then world.fire(monster) end
            if world.search(monster) == 0 then goes_left = world.search_left(monster) == 1 end
        end
        if goes_left == nil then
            world.move(monster)
        elseif goes_left then
            world.turn_left(monster)
            yield()
            world.move(monster)
        else
            world.turn_right(monster)
        end
        yield()
    end
end
