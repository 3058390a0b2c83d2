-- A boat with no physics: each tick puts it on the water, pitched and rolled by the heights at its four ends.
local undine = require "undine"

local world <close> = undine.world()
world:add_ocean { preset = "ocean" }

local boat = { x = 0, z = 0, heading = 75, length = 12, beam = 4, draft = 0.4, speed = 3 }
local sine, cosine = math.sin(math.rad(boat.heading)), math.cos(math.rad(boat.heading))

---@param ahead number
---@param starboard number
---@return number
local function height_at(ahead, starboard)
    return world:height(boat.x + ahead * sine - starboard * cosine, boat.z + ahead * cosine + starboard * sine) or 0
end

print("time   height    pitch     roll   by world:ride")
for tick = 0, 20 do
    local time = tick / 2
    world:set_time(time)
    boat.x, boat.z = boat.speed * time * sine, boat.speed * time * cosine

    local bow, stern = height_at(boat.length / 2, 0), height_at(-boat.length / 2, 0)
    local port, starboard = height_at(0, -boat.beam / 2), height_at(0, boat.beam / 2)
    local keel = (bow + stern + port + starboard) / 4 - boat.draft
    local pitch = math.deg(math.atan(bow - stern, boat.length))
    local roll = math.deg(math.atan(port - starboard, boat.beam))

    -- The same in one call, from more points and without the waves that are too short to move such a hull.
    local pose = assert(world:ride {
        x = boat.x, z = boat.z, heading = boat.heading, length = boat.length, beam = boat.beam,
    })
    local row = "%4.1f" .. (" %8.3f"):rep(6)
    print(row:format(time, keel, pitch, roll, pose.height - boat.draft, pose.pitch, pose.roll))
end
