local yield = coroutine.yield

local function live(monster)
    local favourite, other, misses = world.turn_left, world.turn_right, 0
    while true do
        if world.search(monster) == 0 then
            favourite(monster)
            if world.verify_f(monster) == 1 then
                misses = misses + 1
                if misses >= 3 then favourite, other, misses = other, favourite, 0 end
            end
        end
        world.move(monster)
        yield()
    end
end
