-- Foothold's debug drawing, in LÖVE. Returns a function that draws a navigator.
local bit = require("bit")
local ffi = require("ffi")
local foothold = require("foothold")

local function use(ink)
    local colour = foothold.C.foothold_ink_colour(ink)
    local function part(shift) return bit.band(bit.rshift(colour, shift), 255) / 255 end
    love.graphics.setColor(part(24), part(16), part(8), part(0))
end

local sink = ffi.new("foothold_sink")
sink.box = foothold.callback(function(_, x, y, width, height, ink)
    use(ink)
    love.graphics.rectangle("line", x, y, width, height)
end)
sink.line = foothold.callback(function(_, from_x, from_y, to_x, to_y, ink)
    use(ink)
    love.graphics.line(from_x, from_y, to_x, to_y)
end)
sink.text = foothold.callback(function(_, x, y, text, ink)
    use(ink)
    love.graphics.print(ffi.string(text), x, y, 0, 0.5)
end)

return function(navigator)
    love.graphics.setLineWidth(0.5)
    foothold.draw(navigator, sink, nil)
end
