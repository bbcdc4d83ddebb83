local favours_right, misses = array(), array()
local function tick()
    for monster = FIRST, LAST do
        if world.search(monster) == 0 then
            if favours_right[monster] == 1 then world.turn_right(monster) else world.turn_left(monster) end
            if world.verify_f(monster) == 1 then
                local count = misses[monster] + 1
                if count >= 3 then
                    favours_right[monster] = 1 - favours_right[monster]
                    count = 0
                end
                misses[monster] = count
            end
        end
        world.move(monster)
    end
end
