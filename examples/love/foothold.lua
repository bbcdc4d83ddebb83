-- Foothold for LÖVE. Copy this file and foothold.h into a game, and put the shared library beside it.
--
--   foothold.update(navigator, tick)   calls foothold_update, and raises an error unless it gives FOOTHOLD_OK
--   foothold.C.FOOTHOLD_JUMP           the library itself, for constants and for functions that cannot fail
local ffi = require("ffi")

ffi.cdef(love.filesystem.read("foothold.h"):match("// FFI BEGIN(.*)// FFI END"))

local function load_library()
    local file = ({Windows = "foothold_c.dll", OSX = "libfoothold_c.dylib"})[ffi.os] or "libfoothold_c.so"
    for _, folder in ipairs({love.filesystem.getSource(), love.filesystem.getSourceBaseDirectory()}) do
        local found, library = pcall(ffi.load, folder .. "/" .. file)
        if found then return library end
    end
    return ffi.load("foothold_c")
end

local C = load_library()
assert(C.foothold_abi() == C.FOOTHOLD_ABI, "foothold.h and the library are from different versions")

local foothold = {C = C}
local callback_error

-- Wrap each callback in this. An error must not unwind through C, so it is raised when the call returns.
-- LuaJIT has room for only so many callbacks, and keeps them for ever: make each once.
function foothold.callback(body)
    return function(...)
        local fine, result = xpcall(body, debug.traceback, ...)
        if fine then return result or false end
        callback_error = callback_error or result
        return false
    end
end

-- Calls a function that creates, and frees what it made once Lua no longer refers to it.
function foothold.create(thing, ...)
    local made = ffi.new("foothold_" .. thing .. "*[1]")
    local arguments = {...}
    arguments[select("#", ...) + 1] = made
    foothold[thing .. "_create"](unpack(arguments, 1, select("#", ...) + 1))
    return ffi.gc(made[0], C["foothold_" .. thing .. "_destroy"])
end

return setmetatable(foothold, {
    __index = function(_, name)
        local call = C["foothold_" .. name]
        local function checked(...)
            local result = call(...)
            local raised = callback_error
            callback_error = nil
            if raised then error(raised, 0) end
            if result ~= C.FOOTHOLD_OK then
                error("foothold_" .. name .. ": " .. ffi.string(C.foothold_result_text(result)), 2)
            end
        end
        -- LuaJIT ends the program if C calls back into Lua from a call that it has compiled.
        jit.off(checked)
        foothold[name] = checked
        return checked
    end,
})
