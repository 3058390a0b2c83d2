-- Floats the crate of ../crate.json for ten seconds.
local undine = require "undine"

local world <close> = undine.world { seed = 7 }
world:add_ocean { name = "sea", wind = { speed = 6, fetch = 20000 } }
local crate = world:add_body { name = "crate", size = { 1.5, 0.75, 1 }, density = 400 }

while world:time() < 10 do
    world:step(1 / 64)
end

print(("crate %.4f %.4f %.4f"):format(table.unpack(crate:motion().position)))
print("hash " .. world:hash())
