-- The Lua module, in the real interpreter. Its arguments are the folder of the examples, a scene with a route, and
-- its hash after two seconds.
local undine = require "undine"

local tests = {}

local function near(got, wanted, slack)
    assert(math.abs(got - wanted) <= slack, ("%s is not within %s of %s"):format(got, slack, wanted))
end

local function fails(pattern, call, ...)
    local worked, message = pcall(call, ...)
    assert(not worked and message:find(pattern), ("wanted '%s', and got %s"):format(pattern, message))
end

local function still_world()
    local world = undine.world()
    return world, world:add_ocean { wind = { speed = 0 } }
end

local function slope(columns, rows)
    local heights = {}
    for i = 0, columns * rows - 1 do
        heights[i + 1] = 0.1 * 2 * (i % columns) - 6
    end
    return heights
end

local WEDGE = {
    vertices = { 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 2 },
    indices = { 1, 3, 2, 1, 2, 4, 1, 4, 3, 2, 3, 4 },
}

function tests.a_scene_file_gives_the_hash_of_the_same_calls()
    local loaded <close> = undine.load_scene(arg[1] .. "/crate.json")
    local made <close> = undine.world { seed = 7 }
    made:add_ocean { name = "sea", ["wind.speed"] = 6, wind = { fetch = 20000 } }
    made:add_body { name = "crate", hull = made:add_hull { size = { 1.5, 0.75, 1 } }, density = 400 }
    assert(loaded:hash() == made:hash())
    assert(loaded:find_body "crate" == loaded:bodies()[1] and loaded:find_body "crate" ~= made:find_body "crate")
    assert(loaded:find_water "sea" == loaded:waters()[1] and loaded:find_water "lake" == nil)
end

function tests.a_boat_follows_its_route_unless_it_is_helmed()
    local led, helmed = undine.load_scene(arg[2]), undine.load_scene(arg[2])
    while led:time() < 2 do
        led:step(led:scene_setting "step")
        helmed:step(1 / 32, helmed:find_body "boat")
    end
    assert(led:hash() == arg[3] and helmed:hash() ~= arg[3])
end

function tests.shapes_float_at_the_drafts_of_archimedes()
    local world = still_world()
    local crate = world:add_body { size = { 2, 1, 2 }, density = 410 }
    local raft = world:add_body { mass = 1025, position = { 9, 0, 0 }, parts = {
        { size = { 1, 1, 2 }, position = { -1, 0, 0 } }, { size = { 1, 1, 2 }, position = { 1, 0, 0 } } } }
    for _ = 1, 900 do
        world:step(1 / 30)
    end
    near(crate:motion().position[2], 0.5 - 0.4, 0.002)
    near(raft:motion().position[2], 0.5 - 0.25, 0.002)
    near(raft:last_forces().submerged_volume, 1, 0.01)
    near(world:add_hull { mesh = WEDGE }:describe().volume, 8 / 6, 0.04)
end

function tests.a_wave_has_the_height_that_was_given_in_every_kind_of_query()
    local world, sea = still_world()
    sea:set_waves { { height = 2, length = 40, direction = 90, steepness = 0 } }
    local x, z = {}, {}
    for i = 1, 400 do
        x[i], z[i] = i / 10, 3
    end
    local heights = world:heights(x, z)
    near(math.max(table.unpack(heights)) - math.min(table.unpack(heights)), 2, 0.01)
    assert(world:heights(x, z, heights) == heights and heights[70] == world:height(7, 3))
    local sample = world:sample { 7, 5, 3 }
    assert(sample.water == sea and sample.height == heights[70])
    local hit = world:cast_ray { origin = { 7, 5, 3 }, direction = { 0, -1, 0 }, only = sea }
    assert(hit.hit_from_below == false)
    near(hit.hit_distance, 5 - heights[70], 0.01)
    assert(world:cast_ray { origin = { 7, 5, 3 }, direction = { 0, 1, 0 } } == nil)
    near(world:ride { x = 7, z = 3 }.height, heights[70], 0.01)
end

function tests.ground_rivers_and_exclusions_lie_where_they_are_put()
    local world, sea = still_world()
    local land = world:add_terrain({ columns = 51, rows = 21, cell_size = 2 }, slope(51, 21))
    world:bake()
    world:bake(world:save_bake())
    assert(sea:describe_shore().is_baked == true and world:height(80, 20) == false)
    near(world:sample { 40, 0, 20 }.shore_distance, 20, 2)
    local river = world:add_river {
        { position = { 95, 3.2, 20 }, width = 4 }, { position = { 58, 0, 20 }, width = 4 },
    }
    assert(world:sample { 80, 9, 20 }.velocity[1] < -0.3 and river:describe_river().joins[2] == sea)
    assert(land:carved_heights()[10 * 51 + 41] < 1.5)
    local rocks = world:add_props { { position = { 10, 0, 10 } }, { mesh = WEDGE, position = { 20, -0.5, 10 } } }
    assert(not world:height(10, 10) and not world:height(20.3, 10.3))
    rocks[1]:destroy()
    local cabin = world:add_exclusion()
    cabin:move { 10, 0, 12 }
    assert(world:height(10, 10) and not world:height(10, 12))
end

function tests.settings_and_weather_change_only_what_is_named()
    local world = undine.world()
    local sea = world:add_ocean { preset = "storm", wind = { direction = 45 }, foam = { color = "#ff0000" } }
    sea:set { foam = { enabled = false } }
    assert(sea:get "wind.speed" == 19 and sea:get "wind.direction" == 45 and sea:get "foam.enabled" == false)
    assert(sea:get "foam.color"[1] == 1 and sea:get "model" == "spectrum")
    sea:change_weather { wind = { speed = 4 }, duration = 5 }
    world:set_time(5)
    near(sea:describe().wind[1], 4 * math.sqrt(0.5), 1e-4)
    assert(undine.settings "wake"[2].name == "resolution")
end

function tests.a_snapshot_replays_a_boat_and_a_splash()
    local world = still_world()
    local boat = world:add_body { size = { 2, 1, 5 }, draft = 0.3, boat = { thrust = 0.1 } }
    world:add_wake { size = 32, resolution = 64 }:follow(boat)
    local snapshot, hashes = world:save(), {}
    for run = 1, 2 do
        world:restore(snapshot)
        boat:steer(1, 0)
        fails("teleport", boat.set, boat, { position = { 1, 2, 3 } })
        world:add_splash { position = { 6, 1, 0 }, radius = 2 }
        for _ = 1, 90 do
            world:step(1 / 30)
        end
        hashes[run] = world:hash()
    end
    assert(hashes[1] == hashes[2] and boat:motion().position[3] > 1 and math.abs(world:height(6, 3)) > 0.005)
    fails("cut short", world.restore, world, snapshot:sub(1, 99))
end

function tests.a_clock_follows_a_server()
    local clock = undine.clock()
    clock:report(1, 500, 0.25)
    near(clock:read(2), 501.25, 1e-9)
end

function tests.mistakes_are_lua_errors_and_change_nothing()
    local world, sea = still_world()
    local before, loop = world:hash(), {}
    loop.wind = loop
    fails("wind.speed is 99, and must be from 0 to 40 m/s", sea.set, sea, { level = 3, wind = { speed = 99 } })
    fails("wind.speed", world.add_ocean, world, { wind = { sped = 3 } })
    fails("clarity", sea.set, sea, { level = 3, clarity = -1 })
    fails("wind.wind", sea.set, sea, loop)
    fails("must be a number", sea.set, sea, { level = print })
    fails("needs a name", world.add_lake, world, { 1, 2 })
    fails("from 1 to 4", world.add_body, world, { mesh = { vertices = WEDGE.vertices, indices = { 0, 1, 2 } } })
    fails("no water", world.add_body, world, { water = "pond" })
    fails("a height for each", world.add_terrain, world, { columns = 9, rows = 9 }, { 1, 2 })
    fails("list of 2 numbers", world.heights, world, { 1, 2 }, { 1 })
    fails("no field 'lenght'", world.ride, world, { x = 0, z = 0, lenght = 3 })
    fails("in a list", sea.set_zones, sea, { radius = 9 })
    fails("step", world.step, world, 0 / 0)
    fails("undine.Body expected", world:add_wake().follow, world:add_wake(), sea)
    fails("line 2", undine.parse_scene, '{"undine": 1,\n "seed": -1}')
    assert(before ~= world:hash() and #world:waters() == 1 and #world:bodies() == 0 and sea:get "level" == 0)
end

function tests.every_method_of_a_stale_thing_or_a_closed_world_is_an_error()
    local world, sea = still_world()
    local things = { world:add_body(), world:add_hull(), world:add_wake(), world:add_exclusion(), sea,
        world:add_terrain({}, { -9, -9, -9, -9 }) }
    local function all_fail(thing)
        for name, method in pairs(getmetatable(thing).__index) do
            for _, argument in ipairs { {}, { 0, 0, 0 }, 0.01, "level" } do
                assert(name == "close" or not pcall(method, thing, argument, argument), name)
            end
        end
    end
    fails("another world", world.add_body, undine.world(), { hull = things[2] })
    for _, thing in ipairs(things) do
        thing:destroy()
        all_fail(thing)
    end
    world:close()
    world:close()
    all_fail(world)
    fails("the world is closed", sea.describe, sea)
end

function tests.a_thing_keeps_its_world_from_the_collector()
    local _, sea = still_world()
    _ = nil
    collectgarbage()
    collectgarbage()
    assert(sea:describe().significant_height == 0)
end

local failures = 0
for name, test in pairs(tests) do
    local passed, message = xpcall(test, debug.traceback)
    print(name, passed and "ok" or message)
    failures = failures + (passed and 0 or 1)
end
os.exit(failures == 0, true)
