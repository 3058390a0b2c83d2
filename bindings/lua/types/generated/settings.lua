---@meta
-- Written by tools/generate from schema/ and the public headers. Do not edit.

---@class undine.WorldSettings
---@field seed? number # Chooses one of the many seas that fit the same settings.
---@field threads? number # Threads of the built-in pool, counting the caller's. 0 takes one per core, up to 4. Never changes a result.
---@field simd? "auto"|"scalar"|"bits128"|"bits256" # The widest vectors that the processor has, none, or at most so many bits. Never changes a result.

---@class undine.OceanSettings
---@field name? string # What the water is called. Two waters cannot share a name, unless it is empty.
---@field level? number # The height of the still surface. In m.
---@field depth? number # The depth of the open water. Shallow water slows waves and keeps the wind's waves low. In m.
---@field density? number # The water's density. In kg/m³.
---@field seed? number # Mixed with the world's seed, so that waters with equal settings can differ.
---@field model? "spectrum"|"gerstner"|"noise" # The FFT's spectrum, or a few Gerstner waves or scrolling noise, which cost next to nothing.
---@field source? "wind"|"stated"|"measured" # What sets the waves: the wind and the swell, a stated height and period, or a measured spectrum.
---@field wind? undine.OceanSettings.wind
---@field swell? undine.OceanSettings.swell
---@field second_swell? undine.OceanSettings.second_swell
---@field spectrum? undine.OceanSettings.spectrum
---@field choppiness? number # Scales the water's horizontal motion, which sharpens crests. 1 is linear wave theory.
---@field wave_scale? number # Multiplies the height of every wave.
---@field current? number[] # The x and z of a steady current, which carries the waves along. In m/s.
---@field loop_period? number # The waves repeat exactly after this long; 0 for no loop. Under a minute it changes their speeds visibly. In s.
---@field buoyancy? undine.OceanSettings.buoyancy
---@field tide? undine.OceanSettings.tide
---@field shore? undine.OceanSettings.shore
---@field gerstner? undine.OceanSettings.gerstner
---@field noise? undine.OceanSettings.noise
---@field ripples? undine.OceanSettings.ripples

---@class undine.OceanSettings.wind
---@field scale? "speed"|"beaufort" # Which of the next two gives its strength.
---@field speed? number # The wind 10 m above the water. It sets whitecaps and glitter, whatever the source of the waves. In m/s.
---@field beaufort? number # The same as a Beaufort number, which may have a fraction.
---@field direction? number # Where the wind blows to: 0 is +Z and 90 is +X. In °.
---@field fetch? number # How far the wind has blown over the water. A longer fetch gives higher and longer waves. In m.

---@class undine.OceanSettings.swell
---@field height? number # The significant height of the swell: long waves from distant weather. In m.
---@field period? number # The time from one crest of the swell to the next. In s.
---@field direction? number # Where the swell travels to. In °.
---@field spread? number # The standard deviation of the swell's directions. A small one gives long crests. In °.

---@class undine.OceanSettings.second_swell
---@field height? number # As the swell's, for one from other weather. In m.
---@field period? number # As the swell's, for one from other weather. In s.
---@field direction? number # As the swell's, for one from other weather. In °.
---@field spread? number # As the swell's, for one from other weather. In °.

---@class undine.OceanSettings.spectrum
---@field height? number # The significant height of a stated sea. It holds at any depth. In m.
---@field period? number # The peak period of a stated sea. In s.
---@field peakedness? number # JONSWAP's gamma for a stated sea. 1 is the Pierson-Moskowitz spectrum.
---@field spread? number # The standard deviation of directions in a stated or measured sea. Its short waves spread wider. In °.
---@field direction? number # Where a stated or measured sea travels to. In °.

---@class undine.OceanSettings.buoyancy
---@field enabled? boolean # Whether bodies feel this water.
---@field depth? number # A body whose centre of mass is deeper than this is left to the water beneath. 0 for a lake's own depth, or an ocean without end. In m.

---@class undine.OceanSettings.tide
---@field range? number # From low water to high, about the level. In m.
---@field period? number # From one high water to the next. The default is the moon's. In s.
---@field high_water? number # The time of any one high water. In s.

---@class undine.OceanSettings.shore
---@field enabled? boolean # Off, the water ignores its bake: its waves do not feel the ground, and it fills every hollow.
---@field surf? boolean # Whether waves turn, break and find shelter. Off, they only fade out in the shallows, and the bake is far smaller.
---@field breaking_depth? number # A wave breaks where the depth is this many times its height.
---@field swash? boolean # Whether waves run up the beach.
---@field run_up? number # Multiplies the height that Stockdon's law gives them.
---@field cell_size? number # Of the chart that waves travel on; 0 to choose it from the terrain's size. In m.

---@class undine.OceanSettings.gerstner
---@field height? number # From trough to crest, where four derived waves meet. Listed `waves` replace them. In m.
---@field length? number # Of the longest of the four. In m.
---@field direction? number # Where that one travels to. In °.
---@field steepness? number # How sharp their crests are. 1 just makes a cusp, and more is refused.
---@field speed? number # Multiplies the speed that its length and the depth give each wave, listed or derived.

---@class undine.OceanSettings.noise
---@field height? number # The significant height; 0 for what the wind raises. In m.
---@field length? number # The wavelength; 0 for the wind's. The noise travels with the wind. In m.
---@field speed? number # Multiplies the speed that a wave of that length has.
---@field detail? number # Each of three octaves' height over the one before.

---@class undine.OceanSettings.ripples
---@field scale? number # The width of one tile of the ripples' normal map, on Gerstner or noise waves. In m.
---@field strength? number # Multiplies their slopes. They are only drawn, and move nothing.
---@field speed? number # How fast their two layers drift across each other, down the wind. In m/s.

---@class undine.LakeSettings
---@field name? string # What the water is called. Two waters cannot share a name, unless it is empty.
---@field shape? "box"|"basin" # A `basin` is only the water, inside the box, that is connected to the hollow round its centre.
---@field center? number[] # The x and z of the middle of its box. In m.
---@field size? number[]|number # The full extent of its box along x and z, before it is turned. In m.
---@field rotation? number # Turns the box about the vertical. It is the direction of the box's own +Z. In °.
---@field outline? undine.LakeSettings.outline
---@field level? number # The height of the still surface. In m.
---@field depth? number # The lake holds points down to this far under its level. Shallow water slows waves and keeps them low. In m.
---@field density? number # The water's density. In kg/m³.
---@field seed? number # Mixed with the world's seed, so that waters with equal settings can differ.
---@field model? "spectrum"|"gerstner"|"noise" # The FFT's spectrum, or a few Gerstner waves or scrolling noise, which cost next to nothing.
---@field source? "wind"|"stated"|"measured" # What sets the waves: the wind and the swell, a stated height and period, or a measured spectrum.
---@field wind? undine.LakeSettings.wind
---@field swell? undine.LakeSettings.swell
---@field second_swell? undine.LakeSettings.second_swell
---@field spectrum? undine.LakeSettings.spectrum
---@field choppiness? number # Scales the water's horizontal motion, which sharpens crests. 1 is linear wave theory.
---@field wave_scale? number # Multiplies the height of every wave.
---@field current? number[] # The x and z of a steady current, which carries the waves along. In m/s.
---@field loop_period? number # The waves repeat exactly after this long; 0 for no loop. Under a minute it changes their speeds visibly. In s.
---@field buoyancy? undine.LakeSettings.buoyancy
---@field tide? undine.LakeSettings.tide
---@field shore? undine.LakeSettings.shore
---@field gerstner? undine.LakeSettings.gerstner
---@field noise? undine.LakeSettings.noise
---@field ripples? undine.LakeSettings.ripples

---@class undine.LakeSettings.outline
---@field ragged? number # From the box itself at 0 to a rounded, uneven outline inside it at 1.
---@field seed? number # With the lake's name, it chooses the ragged outline.

---@class undine.LakeSettings.wind
---@field scale? "speed"|"beaufort" # Which of the next two gives its strength.
---@field speed? number # The wind 10 m above the water. It sets whitecaps and glitter, whatever the source of the waves. In m/s.
---@field beaufort? number # The same as a Beaufort number, which may have a fraction.
---@field direction? number # Where the wind blows to: 0 is +Z and 90 is +X. In °.
---@field fetch? number # How far the wind has blown over the water; 0 for the lake's own length along the wind. In m.

---@class undine.LakeSettings.swell
---@field height? number # The significant height of the swell: long waves from distant weather. In m.
---@field period? number # The time from one crest of the swell to the next. In s.
---@field direction? number # Where the swell travels to. In °.
---@field spread? number # The standard deviation of the swell's directions. A small one gives long crests. In °.

---@class undine.LakeSettings.second_swell
---@field height? number # As the swell's, for one from other weather. In m.
---@field period? number # As the swell's, for one from other weather. In s.
---@field direction? number # As the swell's, for one from other weather. In °.
---@field spread? number # As the swell's, for one from other weather. In °.

---@class undine.LakeSettings.spectrum
---@field height? number # The significant height of a stated sea. It holds at any depth. In m.
---@field period? number # The peak period of a stated sea. In s.
---@field peakedness? number # JONSWAP's gamma for a stated sea. 1 is the Pierson-Moskowitz spectrum.
---@field spread? number # The standard deviation of directions in a stated or measured sea. Its short waves spread wider. In °.
---@field direction? number # Where a stated or measured sea travels to. In °.

---@class undine.LakeSettings.buoyancy
---@field enabled? boolean # Whether bodies feel this water.
---@field depth? number # A body whose centre of mass is deeper than this is left to the water beneath. 0 for a lake's own depth, or an ocean without end. In m.

---@class undine.LakeSettings.tide
---@field range? number # From low water to high, about the level. In m.
---@field period? number # From one high water to the next. The default is the moon's. In s.
---@field high_water? number # The time of any one high water. In s.

---@class undine.LakeSettings.shore
---@field enabled? boolean # Off, the water ignores its bake: its waves do not feel the ground, and it fills every hollow.
---@field surf? boolean # Whether waves turn, break and find shelter. Off, they only fade out in the shallows, and the bake is far smaller.
---@field breaking_depth? number # A wave breaks where the depth is this many times its height.
---@field swash? boolean # Whether waves run up the beach.
---@field run_up? number # Multiplies the height that Stockdon's law gives them.
---@field cell_size? number # Of the chart that waves travel on; 0 to choose it from the terrain's size. In m.

---@class undine.LakeSettings.gerstner
---@field height? number # From trough to crest, where four derived waves meet. Listed `waves` replace them. In m.
---@field length? number # Of the longest of the four. In m.
---@field direction? number # Where that one travels to. In °.
---@field steepness? number # How sharp their crests are. 1 just makes a cusp, and more is refused.
---@field speed? number # Multiplies the speed that its length and the depth give each wave, listed or derived.

---@class undine.LakeSettings.noise
---@field height? number # The significant height; 0 for what the wind raises. In m.
---@field length? number # The wavelength; 0 for the wind's. The noise travels with the wind. In m.
---@field speed? number # Multiplies the speed that a wave of that length has.
---@field detail? number # Each of three octaves' height over the one before.

---@class undine.LakeSettings.ripples
---@field scale? number # The width of one tile of the ripples' normal map, on Gerstner or noise waves. In m.
---@field strength? number # Multiplies their slopes. They are only drawn, and move nothing.
---@field speed? number # How fast their two layers drift across each other, down the wind. In m/s.

---@class undine.RiverSettings
---@field density? number # The water's density. In kg/m³.
---@field seed? number # Mixed with the world's seed, so that waters with equal settings can differ.
---@field wind? undine.RiverSettings.wind
---@field buoyancy? undine.RiverSettings.buoyancy
---@field name? string # What the water is called. Two waters cannot share a name, unless it is empty.
---@field depth? number # At the centre line, where the river is not steep. In m.
---@field flow? "slope"|"discharge"|"speeds" # What sets its speed: the discharge that its slope and section carry, a stated one, or an artist's speeds.
---@field discharge? number # At the source. Rivers that end in it add theirs. In m³/s.
---@field speed? undine.RiverSettings.speed
---@field carve? boolean # Whether it digs its bed. The terrain's own heights never change.
---@field bed? undine.RiverSettings.bed
---@field bank? undine.RiverSettings.bank
---@field blend? undine.RiverSettings.blend
---@field cell_size? number # Of the grid that the flow is solved on; 0 for 0.5 m, or what suits a very narrow, wide or long river. A rock needs two cells to be felt. In m.

---@class undine.RiverSettings.wind
---@field scale? "speed"|"beaufort" # Which of the next two gives its strength.
---@field speed? number # The wind that raises its ripples. They are only drawn, and move nothing. In m/s.
---@field beaufort? number # The same as a Beaufort number, which may have a fraction.
---@field direction? number # Where that wind blows to: 0 is downstream, and 90 is towards the left bank. In °.
---@field fetch? number # How far the wind has blown over the water. A longer fetch gives higher and longer waves. In m.

---@class undine.RiverSettings.buoyancy
---@field enabled? boolean # Whether bodies feel this water.
---@field depth? number # A body whose centre of mass is deeper than this is left to the water beneath. 0 for the river's bed. In m.

---@class undine.RiverSettings.speed
---@field base? number # The mean speed where it is level. In m/s.
---@field slope? number # Times the root of the slope, it is added to that. In m/s.
---@field bank? number # The least speed at the water's edge. In m/s.
---@field top? number # The most that the speed is anywhere. In m/s.

---@class undine.RiverSettings.bed
---@field flatness? number # From a rounded bed at 0 to a flat one with steep sides at 1.
---@field roughness? number # Manning's n: 0.03 for a clean channel, 0.05 among boulders. It sets the discharge that the slope gives, and how many standing waves fast water has: none at 0.02.
---@field scanned? boolean # For ground that shows the river's surface and not its bed. That surface is dug to `depth`, whatever `carve` says, and its banks and islands stay.
---@field tolerance? number # Scanned ground up to this far over the river counts as its surface. In m.

---@class undine.RiverSettings.bank
---@field slope? number # Of a carved bank, from the water's edge. In °.
---@field height? number # Above this a carved bank rises at 70°, for up to 30 m. In m.

---@class undine.RiverSettings.blend
---@field source? boolean # Whether it joins a water that its first point lies over.
---@field mouth? boolean # The same for its last point.
---@field source_length? number # It leaves that water's level over this distance, and its current is felt as far out in that water. In m.
---@field mouth_length? number # It meets that water's level over this distance, and fades into it over as much again. In m.

---@class undine.RiverPointSettings
---@field position? number[] # Of the surface at the centre line. A point that is higher than the one before it is lowered. In m.
---@field width? number # From bank to bank. In m.
---@field bed_offset? number # Added to the river's depth halfway to the next point. In m.

---@class undine.LookSettings
---@field visible? boolean # Switched off, the water is not drawn and costs the renderer nothing. Queries and bodies still feel it.
---@field color_model? "coefficients"|"jerlov"|"artist" # What gives the water its colour: absorption and scattering, a Jerlov type, or an artist's colours.
---@field absorption? number[] # How much red, green and blue light the water absorbs. The default is pure water. In 1/m.
---@field scattering? number[] # How much red, green and blue light the water scatters. The default is pure water. In 1/m.
---@field jerlov? "I"|"IA"|"IB"|"II"|"III"|"1C"|"3C"|"5C"|"7C"|"9C" # One of Jerlov's types of water, from the clearest ocean (I) through the coast (1C) to a murky estuary (9C).
---@field shallow_color? number[]|string # The tint of a white bottom at a fifth of the depth `clarity`. Its brightness does not count.
---@field deep_color? number[]|string # The colour of deep water, as if it were paint. No water is brighter than 0.28.
---@field clarity? number # The depth at which the bottom is lost: 5% of its clearest colour comes back. In m.
---@field reflection? undine.LookSettings.reflection
---@field highlight? undine.LookSettings.highlight
---@field roughness? undine.LookSettings.roughness
---@field refraction? undine.LookSettings.refraction
---@field caustics? undine.LookSettings.caustics
---@field edge? undine.LookSettings.edge
---@field foam? undine.LookSettings.foam
---@field spray? undine.LookSettings.spray
---@field underwater? undine.LookSettings.underwater
---@field lamps? undine.LookSettings.lamps
---@field rain? undine.LookSettings.rain
---@field surf? undine.LookSettings.surf
---@field wet? undine.LookSettings.wet
---@field rapids? undine.LookSettings.rapids

---@class undine.LookSettings.reflection
---@field enabled? boolean # Whether the water mirrors anything.
---@field strength? number # Multiplies the reflection of the sky and the scene. 1 is Fresnel's law.
---@field blur? number # Blurs that reflection, on top of what the ripples do.
---@field screen_space? boolean # Mirrors what is on the screen.
---@field planar? boolean # Mirrors the host's picture from under the water, which also has what is off the screen.

---@class undine.LookSettings.highlight
---@field enabled? boolean # Whether the sun glitters.
---@field strength? number # Multiplies the sun's glitter. 1 is physical.

---@class undine.LookSettings.roughness
---@field enabled? boolean # Whether there are ripples shorter than any simulated wave.
---@field strength? number # Multiplies the slopes of those ripples. 1 follows the wind.
---@field added? number # The RMS slope of further ripples, whatever the wind.

---@class undine.LookSettings.refraction
---@field enabled? boolean # Whether the view bends at the surface. Off, the bottom is seen straight through.
---@field strength? number # Multiplies how far the waves make the bottom wobble. 1 is Snell's law.
---@field smoothing? number # Leaves the shortest ripples out of that wobble, from none of them to all.

---@class undine.LookSettings.caustics
---@field enabled? boolean # Whether the waves focus sunlight on what is under them.
---@field strength? number # Multiplies the contrast of the caustics.

---@class undine.LookSettings.edge
---@field enabled? boolean # Whether the water fades out where it meets the ground.
---@field softness? number # The depth over which it does. In m.

---@class undine.LookSettings.foam
---@field enabled? boolean # Whether there is any foam.
---@field look? "open_sea"|"storm"|"surf"|"calm_lake"|"rapids" # The foam's thickness, grain and the air under it. The other settings scale this.
---@field amount? number # Multiplies the share of the sea that the wind covers with whitecaps.
---@field color? number[]|string # Multiplies the foam's natural white.
---@field hole_size? number # Multiplies the size of the foam's holes.
---@field streaks? number # Multiplies the streaks that a gale draws out.
---@field shore? boolean # Whether there is foam where the water meets the ground or an object.
---@field shore_width? number # How far it reaches from an upright wall. On a beach it reaches to a fifth of this depth. In m.
---@field shore_amount? number # Multiplies that foam, which also grows with the waves.
---@field wake? number # Multiplies the foam that hulls and splashes leave.

---@class undine.LookSettings.spray
---@field enabled? boolean # Whether a strong wind blows spray off breaking crests.
---@field amount? number # Multiplies that spray.

---@class undine.LookSettings.underwater
---@field enabled? boolean # Whether the water is drawn round a camera that is in it.
---@field haze? number # Multiplies the scattering that veils what is seen from under the water.
---@field shafts? boolean # Whether caustics and shadows shape the sun's light in the water.
---@field shaft_strength? number # Multiplies the contrast that the caustics give those shafts.
---@field meniscus? number # Multiplies the width of the line where the water meets the lens. 0 draws none.

---@class undine.LookSettings.lamps
---@field enabled? boolean # Whether lamps light the water.
---@field highlights? number # Multiplies their images in the surface and through it.
---@field scattering? number # Multiplies their glow and beams in the water.

---@class undine.LookSettings.rain
---@field enabled? boolean # Whether rain and snow mark the water.
---@field strength? number # Multiplies the slopes of their rings.

---@class undine.LookSettings.surf
---@field foam? number # Multiplies the foam of bores and swash; 0 for none.
---@field spray? number # Multiplies the spray that bores throw; 0 for none.

---@class undine.LookSettings.wet
---@field enabled? boolean # Whether a baked shore draws its swash and its wet on the host's scene.
---@field darkening? number # How much darker the wet makes the ground, besides what a film of water does.
---@field soaking? number # How long the film that a wave leaves takes to soak in. In s.
---@field drying? number # How long the ground then takes to dry. In s.

---@class undine.LookSettings.rapids
---@field speed? number # A river turns white from about this speed, and sooner where it is shallow or is checked. In m/s.
---@field foam? number # Multiplies a river's white water, and the lines of foam that it leaves.

---@class undine.WaveSettings
---@field height? number # From trough to crest. In m.
---@field length? number # From crest to crest. In m.
---@field direction? number # Where it travels to. In °.
---@field steepness? number # 0 is a sine. Where those along one direction add up to 1 they make a cusp, and more is refused.
---@field phase? number # At 0, a crest rests on the origin at time 0. In °.

---@class undine.WeatherSettings
---@field wind? undine.WeatherSettings.wind
---@field swell? undine.WeatherSettings.swell
---@field second_swell? undine.WeatherSettings.second_swell
---@field time? number # When the change begins. In s.
---@field duration? number # How long it takes. 0 makes the sea jump. In s.

---@class undine.WeatherSettings.wind
---@field scale? "speed"|"beaufort" # Which of the next two gives its strength.
---@field speed? number # The wind 10 m above the water. It sets whitecaps and glitter, whatever the source of the waves. In m/s.
---@field beaufort? number # The same as a Beaufort number, which may have a fraction.
---@field direction? number # Where the wind blows to: 0 is +Z and 90 is +X. In °.
---@field fetch? number # How far the wind has blown over the water. For a lake, 0 is its own length along the wind. In m.

---@class undine.WeatherSettings.swell
---@field height? number # The significant height of the swell: long waves from distant weather. In m.
---@field period? number # The time from one crest of the swell to the next. In s.
---@field direction? number # Where the swell travels to. In °.
---@field spread? number # The standard deviation of the swell's directions. A small one gives long crests. In °.

---@class undine.WeatherSettings.second_swell
---@field height? number # As the swell's, for one from other weather. In m.
---@field period? number # As the swell's, for one from other weather. In s.
---@field direction? number # As the swell's, for one from other weather. In °.
---@field spread? number # As the swell's, for one from other weather. In °.

---@class undine.TideSettings
---@field height? number # Above the water's level. In m.
---@field time? number # When it has that height. In s.

---@class undine.ZoneSettings
---@field shape? "circle"|"box" # A circle has a radius, and a box a size and a rotation.
---@field center? number[] # Its x and z at time 0. In m.
---@field velocity? number[] # Its x and z over the ground. In m/s.
---@field radius? number # It has its full effect inside this. In m.
---@field size? number[]|number # A box's full extent along x and z, before it is turned. In m.
---@field rotation? number # The direction of the box's own +Z. In °.
---@field falloff? number # It has no effect farther outside than this. Make it a wavelength or more. In m.
---@field wave_scale? number # Multiplies the height of the waves.

---@class undine.TerrainSettings
---@field columns? number # Samples in a row.
---@field rows? number # Rows of samples.
---@field role? "whole"|"coarse"|"tile" # A `tile` is fine detail that comes and goes over a `coarse` terrain. Bakes, hashes and snapshots leave tiles out, and a query tells where it had only the coarse one.
---@field origin? number[] # The x and z of the first sample. In m.
---@field cell_size? number[]|number # The distance between samples along x and z. In m.

---@class undine.PropSettings
---@field name? string # What the prop is called.
---@field shape? "box"|"sphere"|"capsule"|"cylinder"|"mesh" # A capsule and a cylinder stand along y. Unequal sizes stretch a sphere or a cylinder.
---@field position? number[] # The middle of its shape, or a mesh's origin. In m.
---@field rotation? number[] # A quaternion x, y, z, w, of any length but zero.
---@field size? number[]|number # The full extents of any shape but a mesh. In m.
---@field scale? number[]|number # Multiplies a mesh's coordinates.

---@class undine.ExclusionSettings
---@field name? string # What the exclusion is called.
---@field shape? "box"|"sphere"|"capsule"|"cylinder"|"mesh" # As a prop's, but a capsule and a cylinder have flat facets, and a mesh must be convex.
---@field position? number[] # The middle of its shape, or a mesh's origin. In m.
---@field rotation? number[] # A quaternion x, y, z, w, of any length but zero.
---@field size? number[]|number # The full extents of any shape but a mesh. In m.
---@field scale? number[]|number # Multiplies a mesh's coordinates.

---@class undine.HullSettings
---@field shape? "box"|"sphere"|"capsule"|"cylinder"|"mesh"|"compound" # A capsule and a cylinder stand along y. A compound is the union of its `parts`.
---@field size? number[]|number # The full extents of a box, a sphere, a capsule or a cylinder. In m.
---@field scale? number[]|number # Multiplies a mesh's coordinates.
---@field triangles? number # The most in the closed hull that is made from the shape. A step costs time for each.

---@class undine.PartSettings
---@field name? string # What the part is called, if anything.
---@field shape? "box"|"sphere"|"capsule"|"cylinder"|"mesh" # A capsule and a cylinder stand along y. Unequal sizes stretch a sphere or a cylinder.
---@field position? number[] # The middle of its shape, or a mesh's origin. In m.
---@field rotation? number[] # A quaternion x, y, z, w, of any length but zero.
---@field size? number[]|number # The full extents of any shape but a mesh. In m.
---@field scale? number[]|number # Multiplies a mesh's coordinates.

---@class undine.BodySettings
---@field name? string # What the body is called. Two bodies cannot share a name, unless it is empty.
---@field motion? "dynamic"|"kinematic"|"host" # Who moves it: the built-in integrator, its own constant velocity, or the host's physics engine.
---@field position? number[] # Where its shape's origin starts. In m.
---@field mooring? undine.BodySettings.mooring
---@field rotation? number[] # How it is turned at the start: a quaternion x, y, z, w, of any length but zero.
---@field velocity? number[] # Of its centre of mass, at the start. In m/s.
---@field angular_velocity? number[] # About the world's axes, at the start. In rad/s.
---@field weight? "density"|"mass"|"draft" # Which of the next three sets its mass.
---@field density? number # Of the whole hull, with any air that it encloses. In kg/m³.
---@field mass? number # Its mass. In kg.
---@field draft? number # How deep its lowest point is to sit in still water. In m.
---@field balance? "automatic"|"given" # Its centre of mass. The automatic one is the hull's centroid or, with a draft, a place at which it floats level and rights itself.
---@field center_of_mass? number[] # In its own axes, from its shape's origin. In m.
---@field inertia? number[] # About its own x, y and z through its centre of mass. All 0 for that of an evenly filled hull. In kg m².
---@field buoyancy? number # Multiplies the water's pressure on it.
---@field drag? number # Multiplies its drag, its skin friction and its damping by the waves that it makes.
---@field planing? number # Multiplies the lift that its bottom gets at speed.
---@field friction? number # Against the ground, under the built-in integrator.
---@field water? string # The name of the only water that it floats in. Empty for whichever it is in.
---@field keep_dry? boolean # Whether an open boat's inside is an exclusion that follows it.
---@field boat? undine.BodySettings.boat
---@field makes_waves? boolean # Whether it makes waves in a wake patch. It feels them in any case.
---@field wake_strength? number # Multiplies those waves.

---@class undine.BodySettings.mooring
---@field anchor? number[] # Where the line's far end is fixed, in the world. In m.
---@field kind? "none"|"line" # Whether a line holds it.
---@field point? number[] # Where the line is made fast, in the body's own axes. In m.
---@field length? number # The line pulls once its ends are farther apart than this. In m.
---@field stretch? number # The share by which the line grows under a pull that could sink the hull. A chain that sags acts like more.

---@class undine.BodySettings.boat
---@field kind? "none"|"steered" # Whether it has a rudder, a keel and a propeller. Give a sailing boat no throttle, and push it.
---@field bow? number # The direction of its bow in its own axes: 0 is +Z and 90 is +X. In °.
---@field thrust? number # At full throttle, as a share of its weight. About 0.01 suits a ship, and 0.3 gets a speedboat planing.
---@field propeller? number[] # Moves the propeller and the rudder from the keel's after end, in its own axes. In m.
---@field rudder_area? number # As a share of the waterline's length times the draft.
---@field keel_area? number # The fin that resists sideslip, as a share of the same.
---@field throttle? number # From full astern to full ahead.
---@field rudder? number # From hard to port to hard to starboard, which is 35° and turns the bow to the right.

---@class undine.OrderSettings
---@field throttle? number # As `boat.throttle`.
---@field time? number # When it takes effect. In s.
---@field rudder? number # As `boat.rudder`.
---@field duration? number # How long the throttle and the rudder take to get there. In s.

---@class undine.WakeSettings
---@field name? string # What the patch is called.
---@field resolution? number # Cells along each side, rounded up to a power of two that is at least 64. Waves need about four cells.
---@field center? number[] # Its x and z, unless it follows a body. In m.
---@field size? number # Its full width. The outer eighth on each side absorbs the waves. In m.
---@field water? string # The water that it lies in. Empty for the one that its body floats in, or the highest at its centre.
---@field damping? number # How fast its waves die away, whatever their length. In 1/s.

---@class undine.SplashSettings
---@field name? string # What the splash is called.
---@field radius? number # Of the hollow. In m.
---@field position? number[] # It strikes the water that a query finds here, so y must be at or over that water. In m.
---@field strength? number # At 1 the hollow is half its radius deep. Under 0 it is a hump.
---@field delay? number # How long after the world's time it begins. In s.

---@class undine.PusherSettings
---@field name? string # What the pusher is called.
---@field radius? number # Of the sphere. In m.
---@field position? number[] # Its centre when it begins. In m.
---@field velocity? number[] # Over the ground. It keeps this. In m/s.
---@field strength? number # Multiplies its waves.
---@field delay? number # How long after the world's time it begins. In s.
---@field duration? number # How long it pushes. 0 for one step. In s.

---@class undine.Sample
---@field water undine.Water?
---@field height number
---@field normal number[]
---@field velocity number[]
---@field ground number
---@field depth number
---@field shore_distance number
---@field lacks_tile boolean

---@class undine.Ray
---@field only undine.Water? # Meets this water alone. By default, any.
---@field origin number[]
---@field direction number[] # Of any length but zero.
---@field max_distance number # How far to look, in metres; 10 km by default.
---@field hit_water undine.Water? # The water that was hit, or none; then the members below are left as they were.
---@field hit_distance number
---@field hit_position number[]
---@field hit_normal number[] # The surface's upward normal.
---@field hit_from_below boolean # 1 if the ray came from below the surface, else 0.

---@class undine.Ride
---@field only undine.Water? # Rides this water alone. By default, the highest that is there.
---@field x number
---@field z number
---@field heading number # The direction of its bow, in degrees.
---@field length number # Of its waterline, in metres; 1 by default. It follows longer waves and ignores much shorter ones.
---@field beam number
---@field water undine.Water? # The water under it, or none; then the members below are left as they were.
---@field height number # The world height of its waterline's middle.
---@field pitch number # In degrees: the bow up, and the starboard side down.
---@field roll number
---@field rotation number[] # The heading, pitch and roll as a quaternion x, y, z, w, for a model whose bow is at +Z.

---@class undine.Motion
---@field position number[] # Of its shape's origin.
---@field rotation number[] # A quaternion x, y, z, w.
---@field velocity number[] # Of its centre of mass.
---@field angular_velocity number[] # In radians per second.

---@class undine.Forces
---@field water undine.Water? # The water that it is in, or none.
---@field entered undine.Water? # The waters that it has entered and left since the step before, or none. Drifting between waters that rivers join is neither.
---@field left undine.Water?
---@field force number[] # Through its centre of mass, and about that, along the world's axes. They hold all but gravity and contacts.
---@field torque number[]
---@field submerged_volume number # In m^3.
---@field center_of_buoyancy number[] # In the world. For a dry body, its centre of mass.

---@class undine.BodyInfo
---@field hull undine.Hull? # Its hull, or none if that handle was given up.
---@field mass number
---@field center_of_mass number[]
---@field inertia number[] # About the centre of mass, in kg m^2.
---@field water_density number # Of the water that these figures are for.
---@field displacement number # The volume of water that weighs as much. If that is more than the hull's, it sinks.
---@field reserve_buoyancy number # What is left of the hull's volume, as a share. Under 0 if it sinks.
---@field draft number
---@field center_of_buoyancy number[]
---@field metacentric_heights number[] # About its weaker and its stronger axis. Under 0, it does not stay upright.
---@field lean number # About how far it leans because its centre of mass is off to one side, in degrees.

---@class undine.HullInfo
---@field wrapped_triangles number # Of the meshes and the overlapping parts that were wrapped. 0 if there were none.
---@field volume number
---@field open_volume number # The part of that which is open to the sky, and how many exclusions keep it dry.
---@field exclusion_count number
---@field rigging_height number # How far the masts and sails that were left out reach above the hull, in m.
---@field displacement_error number # The greatest share by which simplifying changed the displacement, from a tenth of the hull's height up.
---@field centroid number[]
---@field low number[]
---@field high number[]

---@class undine.WaterInfo
---@field type number # An undine_water_type.
---@field model number # As in its settings.
---@field source number
---@field level number # With the tide. A river's is that of its first point.
---@field depth number
---@field density number
---@field current number[]
---@field wave_scale number
---@field wind_direction number
---@field fetch number # The fetch that is in use, in m.
---@field wind number[] # The wind's velocity 10 m above the water, in m/s.
---@field significant_height number # Four standard deviations of the surface, in m.
---@field peak_period number # The period that holds most energy, in s, and its wavelength at the water's depth. 0 on still water.
---@field peak_wavelength number
---@field highest_crest number # The world height that the surface passes at fewer than one in a million places and times.
---@field whitecap_cover number # The share of the surface that whitecaps cover, before the look's `foam.amount`.

---@class undine.RiverInfo
---@field point_count number
---@field lowered_points number # How many of those were lowered, so that it does not run uphill.
---@field section_count number # Of its grid: sections from source to mouth, and nodes across each.
---@field node_count number
---@field solved_sections number # How many of the sections the last change of the river or the ground had to solve.
---@field joins undine.Water[] # The waters that it joins, or none.
---@field gates number[] # The sections between which it is its own water. Outside them it fades into those.
---@field length number # Between those sections, in m, and its discharge at them, in m^3/s.
---@field discharges number[]
---@field lowest number # Of its surface, anywhere.
---@field highest number
---@field fall_count number
---@field bounds number[] # The low and the high x and z of all its water.
---@field stamp number # Changes whenever its nodes do, or its sections but for their `rise` and `pace`.

---@class undine.ShoreInfo
---@field is_baked boolean # 1 or 0.
---@field bytes number
---@field cell_size number # Of the chart that waves travel on, in m.
---@field lowest_level number # The levels that it holds for.
---@field highest_level number
---@field parts number # How many costly parts it has, and how many of those came from an earlier bake or an offered one.
---@field reused_parts number
---@field leak_level number # For a basin: the level from which its water reaches the edge of its box, and the x and z of the last pass that it tops on the way.
---@field leak_place number[]
