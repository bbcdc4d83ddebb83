local has_turned = array()
local function tick()
    for monster = FIRST, LAST do
        if has_turned[monster] == 1 then
            has_turned[monster] = 0
            world.move(monster)
        else
            local is_seen = world.range(monster) == 0
            if is_seen and world.verify_f(monster) == 1 then
                if world.verify_l(monster) == 0 then
                    world.turn_left(monster)
                    has_turned[monster] = 1
                else
                    world.turn_right(monster)
                end
            else
                if is_seen then world.fire(monster) end
                if world.search(monster) == 1 then
                    world.move(monster)
                elseif world.search_left(monster) == 1 then
                    world.turn_left(monster)
                    has_turned[monster] = 1
                else
                    world.turn_right(monster)
                end
            end
        end
    end
end
