local yield = coroutine.yield

local function live(monster)
    while true do
        if world.search_left(monster) == 1 then
            world.turn_left(monster)
            world.move(monster)
        elseif world.search(monster) == 1 then
            world.move(monster)
        else
            world.turn_right(monster)
        end
        yield()
    end
end
