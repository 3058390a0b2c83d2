-- A crate that the game's own physics moves. Undine only tells what the water does to it.
local undine = require "undine"

local STEP, GRAVITY = 1 / 60, 9.81

local world <close> = undine.world()
world:add_ocean { preset = "calm_sea" }
local crate = world:add_body { motion = "host", size = { 1.5, 0.75, 1 }, density = 400, position = { 0, 2, 0 } }
local mass = crate:describe().mass

-- To keep this short, it only rises and falls.
local height, rise = 2.0, 0.0
for tick = 1, 600 do
    local forces = crate:forces(STEP)
    rise = rise + (forces.force[2] / mass - GRAVITY) * STEP
    height = height + rise * STEP
    crate:move { position = { 0, height, 0 }, velocity = { 0, rise, 0 } }
    world:step(STEP)

    if forces.entered then
        print(("splash at %.2f s"):format(world:time()))
    end
    if tick % 120 == 0 then
        print(("%.3f m of it is under water"):format(assert(world:height(0, 0)) - (height - 0.75 / 2)))
    end
end
