---@meta undine
-- The module's types, for the Lua language server. docs/lua.md explains them.

---@alias undine.Value number|number[]|string|boolean
---@alias undine.Mesh { vertices: number[], indices: integer[] }

---@class undine.OceanOptions: undine.OceanSettings, undine.LookSettings
---@field preset? string

---@class undine.LakeOptions: undine.LakeSettings, undine.LookSettings
---@field preset? string

---@class undine.RiverOptions: undine.RiverSettings, undine.LookSettings

---@class undine.PropOptions: undine.PropSettings
---@field mesh? undine.Mesh

---@class undine.PartOptions: undine.PartSettings
---@field mesh? undine.Mesh

---@class undine.ExclusionOptions: undine.ExclusionSettings
---@field mesh? undine.Mesh

---@class undine.HullOptions: undine.HullSettings
---@field mesh? undine.Mesh
---@field parts? undine.PartOptions[]

---@class undine.BodyOptions: undine.BodySettings, undine.HullOptions
---@field hull? undine.Hull

---@alias undine.MotionChange { position?: number[], rotation?: number[], velocity?: number[], angular_velocity?: number[] }
---@alias undine.RayOptions { origin: number[], direction: number[], max_distance?: number, only?: undine.Water }
---@alias undine.RideOptions { x: number, z: number, heading?: number, length?: number, beam?: number, only?: undine.Water }

---@class undine.World
---@field time fun(self: undine.World): number
---@field set_time fun(self: undine.World, seconds: number)
---@field step fun(self: undine.World, seconds: number, helmed?: undine.Body)
---@field scene_setting fun(self: undine.World, name: string): undine.Value
---@field hash fun(self: undine.World): string
---@field save fun(self: undine.World, calm_wakes?: boolean): string
---@field restore fun(self: undine.World, snapshot: string)
---@field bake fun(self: undine.World, saved?: string)
---@field save_bake fun(self: undine.World): string
---@field close fun(self: undine.World)
---@field height fun(self: undine.World, x: number, z: number): number|false
---@field heights fun(self: undine.World, x: number[], z: number[], into?: table): (number|false)[]
---@field sample fun(self: undine.World, point: number[], only?: undine.Water): undine.Sample
---@field cast_ray fun(self: undine.World, ray: undine.RayOptions): undine.Ray?
---@field ride fun(self: undine.World, ride: undine.RideOptions): undine.Ride?
---@field add_ocean fun(self: undine.World, options?: undine.OceanOptions): undine.Water
---@field add_lake fun(self: undine.World, options?: undine.LakeOptions): undine.Water
---@field add_river fun(self: undine.World, points: undine.RiverPointSettings[], options?: undine.RiverOptions): undine.Water
---@field find_water fun(self: undine.World, name: string): undine.Water?
---@field waters fun(self: undine.World): undine.Water[]
---@field add_terrain fun(self: undine.World, settings: undine.TerrainSettings, heights: number[]): undine.Ground
---@field add_props fun(self: undine.World, props: undine.PropOptions[]): undine.Ground[]
---@field add_exclusion fun(self: undine.World, options?: undine.ExclusionOptions): undine.Exclusion
---@field add_hull fun(self: undine.World, options?: undine.HullOptions): undine.Hull
---@field add_body fun(self: undine.World, options?: undine.BodyOptions): undine.Body
---@field find_body fun(self: undine.World, name: string): undine.Body?
---@field bodies fun(self: undine.World): undine.Body[]
---@field add_wake fun(self: undine.World, settings?: undine.WakeSettings): undine.Wake
---@field add_splash fun(self: undine.World, settings: undine.SplashSettings)
---@field add_pusher fun(self: undine.World, settings: undine.PusherSettings)

---@class undine.Water
---@field get fun(self: undine.Water, name: string): undine.Value
---@field set fun(self: undine.Water, changes: undine.OceanOptions|undine.LakeOptions|undine.RiverOptions)
---@field change_weather fun(self: undine.Water, change: undine.WeatherSettings)
---@field clear_weather fun(self: undine.Water)
---@field set_tides fun(self: undine.Water, tides: undine.TideSettings[])
---@field set_zones fun(self: undine.Water, zones: undine.ZoneSettings[])
---@field set_waves fun(self: undine.Water, waves: undine.WaveSettings[])
---@field set_points fun(self: undine.Water, points: undine.RiverPointSettings[])
---@field describe fun(self: undine.Water): undine.WaterInfo
---@field describe_river fun(self: undine.Water): undine.RiverInfo
---@field describe_shore fun(self: undine.Water): undine.ShoreInfo
---@field destroy fun(self: undine.Water)

---@class undine.Hull
---@field describe fun(self: undine.Hull): undine.HullInfo
---@field destroy fun(self: undine.Hull)

---@class undine.Body
---@field get fun(self: undine.Body, name: string): undine.Value
---@field set fun(self: undine.Body, changes: undine.BodySettings, hull?: undine.Hull)
---@field motion fun(self: undine.Body): undine.Motion
---@field move fun(self: undine.Body, motion: undine.MotionChange)
---@field teleport fun(self: undine.Body, motion: undine.MotionChange)
---@field forces fun(self: undine.Body, step: number): undine.Forces
---@field last_forces fun(self: undine.Body): undine.Forces
---@field push fun(self: undine.Body, force: number[], torque?: number[])
---@field push_at fun(self: undine.Body, force: number[], point: number[])
---@field steer fun(self: undine.Body, throttle: number, rudder: number)
---@field set_orders fun(self: undine.Body, orders: undine.OrderSettings[])
---@field describe fun(self: undine.Body): undine.BodyInfo
---@field destroy fun(self: undine.Body)

---@class undine.Ground
---@field carved_heights fun(self: undine.Ground): number[]
---@field destroy fun(self: undine.Ground)

---@class undine.Exclusion
---@field move fun(self: undine.Exclusion, position: number[], rotation?: number[], body?: undine.Body)
---@field destroy fun(self: undine.Exclusion)

---@class undine.Wake
---@field set fun(self: undine.Wake, changes: undine.WakeSettings)
---@field follow fun(self: undine.Wake, body?: undine.Body)
---@field destroy fun(self: undine.Wake)

---@class undine.Clock
---@field report fun(self: undine.Clock, local_time: number, server_time: number, delay: number)
---@field read fun(self: undine.Clock, local_time: number): number

---@class undine.SettingInfo
---@field name string
---@field type string
---@field unit string
---@field help string
---@field default undine.Value
---@field range number[]
---@field slider number[]
---@field choices string[]

---@class undine
---@field version string
---@field simulation_version integer
---@field world fun(settings?: undine.WorldSettings): undine.World
---@field load_scene fun(path_or_name: string): undine.World
---@field parse_scene fun(text: string, path?: string): undine.World
---@field clock fun(): undine.Clock
---@field settings fun(kind: string): undine.SettingInfo[]
local undine

return undine
