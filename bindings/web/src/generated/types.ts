// Written by tools/generate from schema/ and the public headers. Do not edit.
import type { Hull } from "../bodies.js";
import type { Water } from "../waters.js";

export type Vector2 = readonly [number, number];
export type Vector3 = readonly [number, number, number];
export type Vector4 = readonly [number, number, number, number];

export const statuses = ["ok", "invalid", "stale_handle", "out_of_memory", "system", "cancelled", "past_end", "too_small"] as const;

export const kinds = ["world", "ocean", "lake", "river", "river_point", "look", "wave", "weather", "tide", "zone", "terrain", "prop", "exclusion", "hull", "part", "body", "order", "wake", "splash", "pusher", "renderer"] as const;

/** How a world is made: its seed, and how it uses the machine. */
export interface WorldSettings {
  /** Chooses one of the many seas that fit the same settings. */
  seed?: number;
  /** Threads of the built-in pool, counting the caller's. 0 takes one per core, up to 4. Never changes a result. */
  threads?: number;
  /** The widest vectors that the processor has, none, or at most so many bits. Never changes a result. */
  simd?: "auto" | "scalar" | "bits128" | "bits256";
}

/** A sea that reaches the horizon. */
export interface OceanSettings {
  /** What the water is called. Two waters cannot share a name, unless it is empty. */
  name?: string;
  /** The height of the still surface. In m. */
  level?: number;
  /** The depth of the open water. Shallow water slows waves and keeps the wind's waves low. In m. */
  depth?: number;
  /** The water's density. In kg/m³. */
  density?: number;
  /** Mixed with the world's seed, so that waters with equal settings can differ. */
  seed?: number;
  /** The FFT's spectrum, or a few Gerstner waves or scrolling noise, which cost next to nothing. */
  model?: "spectrum" | "gerstner" | "noise";
  /** What sets the waves: the wind and the swell, a stated height and period, or a measured spectrum. */
  source?: "wind" | "stated" | "measured";
  wind?: {
    /** Which of the next two gives its strength. */
    scale?: "speed" | "beaufort";
    /** The wind 10 m above the water. It sets whitecaps and glitter, whatever the source of the waves. In m/s. */
    speed?: number;
    /** The same as a Beaufort number, which may have a fraction. */
    beaufort?: number;
    /** Where the wind blows to: 0 is +Z and 90 is +X. In °. */
    direction?: number;
    /** How far the wind has blown over the water. A longer fetch gives higher and longer waves. In m. */
    fetch?: number;
  };
  swell?: {
    /** The significant height of the swell: long waves from distant weather. In m. */
    height?: number;
    /** The time from one crest of the swell to the next. In s. */
    period?: number;
    /** Where the swell travels to. In °. */
    direction?: number;
    /** The standard deviation of the swell's directions. A small one gives long crests. In °. */
    spread?: number;
  };
  second_swell?: {
    /** As the swell's, for one from other weather. In m. */
    height?: number;
    /** As the swell's, for one from other weather. In s. */
    period?: number;
    /** As the swell's, for one from other weather. In °. */
    direction?: number;
    /** As the swell's, for one from other weather. In °. */
    spread?: number;
  };
  spectrum?: {
    /** The significant height of a stated sea. It holds at any depth. In m. */
    height?: number;
    /** The peak period of a stated sea. In s. */
    period?: number;
    /** JONSWAP's gamma for a stated sea. 1 is the Pierson-Moskowitz spectrum. */
    peakedness?: number;
    /** The standard deviation of directions in a stated or measured sea. Its short waves spread wider. In °. */
    spread?: number;
    /** Where a stated or measured sea travels to. In °. */
    direction?: number;
  };
  /** Scales the water's horizontal motion, which sharpens crests. 1 is linear wave theory. */
  choppiness?: number;
  /** Multiplies the height of every wave. */
  wave_scale?: number;
  /** The x and z of a steady current, which carries the waves along. In m/s. */
  current?: Vector2;
  /** The waves repeat exactly after this long; 0 for no loop. Under a minute it changes their speeds visibly. In s. */
  loop_period?: number;
  buoyancy?: {
    /** Whether bodies feel this water. */
    enabled?: boolean;
    /** A body whose centre of mass is deeper than this is left to the water beneath. 0 for a lake's own depth, or an ocean without end. In m. */
    depth?: number;
  };
  tide?: {
    /** From low water to high, about the level. In m. */
    range?: number;
    /** From one high water to the next. The default is the moon's. In s. */
    period?: number;
    /** The time of any one high water. In s. */
    high_water?: number;
  };
  shore?: {
    /** Off, the water ignores its bake: its waves do not feel the ground, and it fills every hollow. */
    enabled?: boolean;
    /** Whether waves turn, break and find shelter. Off, they only fade out in the shallows, and the bake is far smaller. */
    surf?: boolean;
    /** A wave breaks where the depth is this many times its height. */
    breaking_depth?: number;
    /** Whether waves run up the beach. */
    swash?: boolean;
    /** Multiplies the height that Stockdon's law gives them. */
    run_up?: number;
    /** Of the chart that waves travel on; 0 to choose it from the terrain's size. In m. */
    cell_size?: number;
  };
  gerstner?: {
    /** From trough to crest, where four derived waves meet. Listed `waves` replace them. In m. */
    height?: number;
    /** Of the longest of the four. In m. */
    length?: number;
    /** Where that one travels to. In °. */
    direction?: number;
    /** How sharp their crests are. 1 just makes a cusp, and more is refused. */
    steepness?: number;
    /** Multiplies the speed that its length and the depth give each wave, listed or derived. */
    speed?: number;
  };
  noise?: {
    /** The significant height; 0 for what the wind raises. In m. */
    height?: number;
    /** The wavelength; 0 for the wind's. The noise travels with the wind. In m. */
    length?: number;
    /** Multiplies the speed that a wave of that length has. */
    speed?: number;
    /** Each of three octaves' height over the one before. */
    detail?: number;
  };
  ripples?: {
    /** The width of one tile of the ripples' normal map, on Gerstner or noise waves. In m. */
    scale?: number;
    /** Multiplies their slopes. They are only drawn, and move nothing. */
    strength?: number;
    /** How fast their two layers drift across each other, down the wind. In m/s. */
    speed?: number;
  };
}

/** Wave water in a box, at any level: a lake, a pool or a puddle. */
export interface LakeSettings {
  /** What the water is called. Two waters cannot share a name, unless it is empty. */
  name?: string;
  /** A `basin` is only the water, inside the box, that is connected to the hollow round its centre. */
  shape?: "box" | "basin";
  /** The x and z of the middle of its box. In m. */
  center?: Vector2;
  /** The full extent of its box along x and z, before it is turned. In m. */
  size?: Vector2 | number;
  /** Turns the box about the vertical. It is the direction of the box's own +Z. In °. */
  rotation?: number;
  outline?: {
    /** From the box itself at 0 to a rounded, uneven outline inside it at 1. */
    ragged?: number;
    /** With the lake's name, it chooses the ragged outline. */
    seed?: number;
  };
  /** The height of the still surface. In m. */
  level?: number;
  /** The lake holds points down to this far under its level. Shallow water slows waves and keeps them low. In m. */
  depth?: number;
  /** The water's density. In kg/m³. */
  density?: number;
  /** Mixed with the world's seed, so that waters with equal settings can differ. */
  seed?: number;
  /** The FFT's spectrum, or a few Gerstner waves or scrolling noise, which cost next to nothing. */
  model?: "spectrum" | "gerstner" | "noise";
  /** What sets the waves: the wind and the swell, a stated height and period, or a measured spectrum. */
  source?: "wind" | "stated" | "measured";
  wind?: {
    /** Which of the next two gives its strength. */
    scale?: "speed" | "beaufort";
    /** The wind 10 m above the water. It sets whitecaps and glitter, whatever the source of the waves. In m/s. */
    speed?: number;
    /** The same as a Beaufort number, which may have a fraction. */
    beaufort?: number;
    /** Where the wind blows to: 0 is +Z and 90 is +X. In °. */
    direction?: number;
    /** How far the wind has blown over the water; 0 for the lake's own length along the wind. In m. */
    fetch?: number;
  };
  swell?: {
    /** The significant height of the swell: long waves from distant weather. In m. */
    height?: number;
    /** The time from one crest of the swell to the next. In s. */
    period?: number;
    /** Where the swell travels to. In °. */
    direction?: number;
    /** The standard deviation of the swell's directions. A small one gives long crests. In °. */
    spread?: number;
  };
  second_swell?: {
    /** As the swell's, for one from other weather. In m. */
    height?: number;
    /** As the swell's, for one from other weather. In s. */
    period?: number;
    /** As the swell's, for one from other weather. In °. */
    direction?: number;
    /** As the swell's, for one from other weather. In °. */
    spread?: number;
  };
  spectrum?: {
    /** The significant height of a stated sea. It holds at any depth. In m. */
    height?: number;
    /** The peak period of a stated sea. In s. */
    period?: number;
    /** JONSWAP's gamma for a stated sea. 1 is the Pierson-Moskowitz spectrum. */
    peakedness?: number;
    /** The standard deviation of directions in a stated or measured sea. Its short waves spread wider. In °. */
    spread?: number;
    /** Where a stated or measured sea travels to. In °. */
    direction?: number;
  };
  /** Scales the water's horizontal motion, which sharpens crests. 1 is linear wave theory. */
  choppiness?: number;
  /** Multiplies the height of every wave. */
  wave_scale?: number;
  /** The x and z of a steady current, which carries the waves along. In m/s. */
  current?: Vector2;
  /** The waves repeat exactly after this long; 0 for no loop. Under a minute it changes their speeds visibly. In s. */
  loop_period?: number;
  buoyancy?: {
    /** Whether bodies feel this water. */
    enabled?: boolean;
    /** A body whose centre of mass is deeper than this is left to the water beneath. 0 for a lake's own depth, or an ocean without end. In m. */
    depth?: number;
  };
  tide?: {
    /** From low water to high, about the level. In m. */
    range?: number;
    /** From one high water to the next. The default is the moon's. In s. */
    period?: number;
    /** The time of any one high water. In s. */
    high_water?: number;
  };
  shore?: {
    /** Off, the water ignores its bake: its waves do not feel the ground, and it fills every hollow. */
    enabled?: boolean;
    /** Whether waves turn, break and find shelter. Off, they only fade out in the shallows, and the bake is far smaller. */
    surf?: boolean;
    /** A wave breaks where the depth is this many times its height. */
    breaking_depth?: number;
    /** Whether waves run up the beach. */
    swash?: boolean;
    /** Multiplies the height that Stockdon's law gives them. */
    run_up?: number;
    /** Of the chart that waves travel on; 0 to choose it from the terrain's size. In m. */
    cell_size?: number;
  };
  gerstner?: {
    /** From trough to crest, where four derived waves meet. Listed `waves` replace them. In m. */
    height?: number;
    /** Of the longest of the four. In m. */
    length?: number;
    /** Where that one travels to. In °. */
    direction?: number;
    /** How sharp their crests are. 1 just makes a cusp, and more is refused. */
    steepness?: number;
    /** Multiplies the speed that its length and the depth give each wave, listed or derived. */
    speed?: number;
  };
  noise?: {
    /** The significant height; 0 for what the wind raises. In m. */
    height?: number;
    /** The wavelength; 0 for the wind's. The noise travels with the wind. In m. */
    length?: number;
    /** Multiplies the speed that a wave of that length has. */
    speed?: number;
    /** Each of three octaves' height over the one before. */
    detail?: number;
  };
  ripples?: {
    /** The width of one tile of the ripples' normal map, on Gerstner or noise waves. In m. */
    scale?: number;
    /** Multiplies their slopes. They are only drawn, and move nothing. */
    strength?: number;
    /** How fast their two layers drift across each other, down the wind. In m/s. */
    speed?: number;
  };
}

/** Water that flows along a line of points, from its source to its mouth. */
export interface RiverSettings {
  /** The water's density. In kg/m³. */
  density?: number;
  /** Mixed with the world's seed, so that waters with equal settings can differ. */
  seed?: number;
  wind?: {
    /** Which of the next two gives its strength. */
    scale?: "speed" | "beaufort";
    /** The wind that raises its ripples. They are only drawn, and move nothing. In m/s. */
    speed?: number;
    /** The same as a Beaufort number, which may have a fraction. */
    beaufort?: number;
    /** Where that wind blows to: 0 is downstream, and 90 is towards the left bank. In °. */
    direction?: number;
    /** How far the wind has blown over the water. A longer fetch gives higher and longer waves. In m. */
    fetch?: number;
  };
  buoyancy?: {
    /** Whether bodies feel this water. */
    enabled?: boolean;
    /** A body whose centre of mass is deeper than this is left to the water beneath. 0 for the river's bed. In m. */
    depth?: number;
  };
  /** What the water is called. Two waters cannot share a name, unless it is empty. */
  name?: string;
  /** At the centre line, where the river is not steep. In m. */
  depth?: number;
  /** What sets its speed: the discharge that its slope and section carry, a stated one, or an artist's speeds. */
  flow?: "slope" | "discharge" | "speeds";
  /** At the source. Rivers that end in it add theirs. In m³/s. */
  discharge?: number;
  speed?: {
    /** The mean speed where it is level. In m/s. */
    base?: number;
    /** Times the root of the slope, it is added to that. In m/s. */
    slope?: number;
    /** The least speed at the water's edge. In m/s. */
    bank?: number;
    /** The most that the speed is anywhere. In m/s. */
    top?: number;
  };
  /** Whether it digs its bed. The terrain's own heights never change. */
  carve?: boolean;
  bed?: {
    /** From a rounded bed at 0 to a flat one with steep sides at 1. */
    flatness?: number;
    /** Manning's n: 0.03 for a clean channel, 0.05 among boulders. It sets the discharge that the slope gives, and how many standing waves fast water has: none at 0.02. */
    roughness?: number;
    /** For ground that shows the river's surface and not its bed. That surface is dug to `depth`, whatever `carve` says, and its banks and islands stay. */
    scanned?: boolean;
    /** Scanned ground up to this far over the river counts as its surface. In m. */
    tolerance?: number;
  };
  bank?: {
    /** Of a carved bank, from the water's edge. In °. */
    slope?: number;
    /** Above this a carved bank rises at 70°, for up to 30 m. In m. */
    height?: number;
  };
  blend?: {
    /** Whether it joins a water that its first point lies over. */
    source?: boolean;
    /** The same for its last point. */
    mouth?: boolean;
    /** It leaves that water's level over this distance, and its current is felt as far out in that water. In m. */
    source_length?: number;
    /** It meets that water's level over this distance, and fades into it over as much again. In m. */
    mouth_length?: number;
  };
  /** Of the grid that the flow is solved on; 0 for 0.5 m, or what suits a very narrow, wide or long river. A rock needs two cells to be felt. In m. */
  cell_size?: number;
}

/** One of a river's `points`, which run from its source to its mouth. */
export interface RiverPointSettings {
  /** Of the surface at the centre line. A point that is higher than the one before it is lowered. In m. */
  position?: Vector3;
  /** From bank to bank. In m. */
  width?: number;
  /** Added to the river's depth halfway to the next point. In m. */
  bed_offset?: number;
}

/** How a water is drawn. It never changes a query or a hash. */
export interface LookSettings {
  /** Switched off, the water is not drawn and costs the renderer nothing. Queries and bodies still feel it. */
  visible?: boolean;
  /** What gives the water its colour: absorption and scattering, a Jerlov type, or an artist's colours. */
  color_model?: "coefficients" | "jerlov" | "artist";
  /** How much red, green and blue light the water absorbs. The default is pure water. In 1/m. */
  absorption?: Vector3;
  /** How much red, green and blue light the water scatters. The default is pure water. In 1/m. */
  scattering?: Vector3;
  /** One of Jerlov's types of water, from the clearest ocean (I) through the coast (1C) to a murky estuary (9C). */
  jerlov?: "I" | "IA" | "IB" | "II" | "III" | "1C" | "3C" | "5C" | "7C" | "9C";
  /** The tint of a white bottom at a fifth of the depth `clarity`. Its brightness does not count. */
  shallow_color?: Vector3 | string;
  /** The colour of deep water, as if it were paint. No water is brighter than 0.28. */
  deep_color?: Vector3 | string;
  /** The depth at which the bottom is lost: 5% of its clearest colour comes back. In m. */
  clarity?: number;
  reflection?: {
    /** Whether the water mirrors anything. */
    enabled?: boolean;
    /** Multiplies the reflection of the sky and the scene. 1 is Fresnel's law. */
    strength?: number;
    /** Blurs that reflection, on top of what the ripples do. */
    blur?: number;
    /** Mirrors what is on the screen. */
    screen_space?: boolean;
    /** Mirrors the host's picture from under the water, which also has what is off the screen. */
    planar?: boolean;
  };
  highlight?: {
    /** Whether the sun glitters. */
    enabled?: boolean;
    /** Multiplies the sun's glitter. 1 is physical. */
    strength?: number;
  };
  roughness?: {
    /** Whether there are ripples shorter than any simulated wave. */
    enabled?: boolean;
    /** Multiplies the slopes of those ripples. 1 follows the wind. */
    strength?: number;
    /** The RMS slope of further ripples, whatever the wind. */
    added?: number;
  };
  refraction?: {
    /** Whether the view bends at the surface. Off, the bottom is seen straight through. */
    enabled?: boolean;
    /** Multiplies how far the waves make the bottom wobble. 1 is Snell's law. */
    strength?: number;
    /** Leaves the shortest ripples out of that wobble, from none of them to all. */
    smoothing?: number;
  };
  caustics?: {
    /** Whether the waves focus sunlight on what is under them. */
    enabled?: boolean;
    /** Multiplies the contrast of the caustics. */
    strength?: number;
  };
  edge?: {
    /** Whether the water fades out where it meets the ground. */
    enabled?: boolean;
    /** The depth over which it does. In m. */
    softness?: number;
  };
  foam?: {
    /** Whether there is any foam. */
    enabled?: boolean;
    /** The foam's thickness, grain and the air under it. The other settings scale this. */
    look?: "open_sea" | "storm" | "surf" | "calm_lake" | "rapids";
    /** Multiplies the share of the sea that the wind covers with whitecaps. */
    amount?: number;
    /** Multiplies the foam's natural white. */
    color?: Vector3 | string;
    /** Multiplies the size of the foam's holes. */
    hole_size?: number;
    /** Multiplies the streaks that a gale draws out. */
    streaks?: number;
    /** Whether there is foam where the water meets the ground or an object. */
    shore?: boolean;
    /** How far it reaches from an upright wall. On a beach it reaches to a fifth of this depth. In m. */
    shore_width?: number;
    /** Multiplies that foam, which also grows with the waves. */
    shore_amount?: number;
    /** Multiplies the foam that hulls and splashes leave. */
    wake?: number;
  };
  spray?: {
    /** Whether a strong wind blows spray off breaking crests. */
    enabled?: boolean;
    /** Multiplies that spray. */
    amount?: number;
  };
  underwater?: {
    /** Whether the water is drawn round a camera that is in it. */
    enabled?: boolean;
    /** Multiplies the scattering that veils what is seen from under the water. */
    haze?: number;
    /** Whether caustics and shadows shape the sun's light in the water. */
    shafts?: boolean;
    /** Multiplies the contrast that the caustics give those shafts. */
    shaft_strength?: number;
    /** Multiplies the width of the line where the water meets the lens. 0 draws none. */
    meniscus?: number;
  };
  lamps?: {
    /** Whether lamps light the water. */
    enabled?: boolean;
    /** Multiplies their images in the surface and through it. */
    highlights?: number;
    /** Multiplies their glow and beams in the water. */
    scattering?: number;
  };
  rain?: {
    /** Whether rain and snow mark the water. */
    enabled?: boolean;
    /** Multiplies the slopes of their rings. */
    strength?: number;
  };
  surf?: {
    /** Multiplies the foam of bores and swash; 0 for none. */
    foam?: number;
    /** Multiplies the spray that bores throw; 0 for none. */
    spray?: number;
  };
  wet?: {
    /** Whether a baked shore draws its swash and its wet on the host's scene. */
    enabled?: boolean;
    /** How much darker the wet makes the ground, besides what a film of water does. */
    darkening?: number;
    /** How long the film that a wave leaves takes to soak in. In s. */
    soaking?: number;
    /** How long the ground then takes to dry. In s. */
    drying?: number;
  };
  rapids?: {
    /** A river turns white from about this speed, and sooner where it is shallow or is checked. In m/s. */
    speed?: number;
    /** Multiplies a river's white water, and the lines of foam that it leaves. */
    foam?: number;
  };
}

/** One of a water's `gerstner.waves`. */
export interface WaveSettings {
  /** From trough to crest. In m. */
  height?: number;
  /** From crest to crest. In m. */
  length?: number;
  /** Where it travels to. In °. */
  direction?: number;
  /** 0 is a sine. Where those along one direction add up to 1 they make a cusp, and more is refused. */
  steepness?: number;
  /** At 0, a crest rests on the origin at time 0. In °. */
  phase?: number;
}

/** One change in a water's `weather`. In a scene, a key of the wind or a swell that is left out keeps its value. */
export interface WeatherSettings {
  wind?: {
    /** Which of the next two gives its strength. */
    scale?: "speed" | "beaufort";
    /** The wind 10 m above the water. It sets whitecaps and glitter, whatever the source of the waves. In m/s. */
    speed?: number;
    /** The same as a Beaufort number, which may have a fraction. */
    beaufort?: number;
    /** Where the wind blows to: 0 is +Z and 90 is +X. In °. */
    direction?: number;
    /** How far the wind has blown over the water. For a lake, 0 is its own length along the wind. In m. */
    fetch?: number;
  };
  swell?: {
    /** The significant height of the swell: long waves from distant weather. In m. */
    height?: number;
    /** The time from one crest of the swell to the next. In s. */
    period?: number;
    /** Where the swell travels to. In °. */
    direction?: number;
    /** The standard deviation of the swell's directions. A small one gives long crests. In °. */
    spread?: number;
  };
  second_swell?: {
    /** As the swell's, for one from other weather. In m. */
    height?: number;
    /** As the swell's, for one from other weather. In s. */
    period?: number;
    /** As the swell's, for one from other weather. In °. */
    direction?: number;
    /** As the swell's, for one from other weather. In °. */
    spread?: number;
  };
  /** When the change begins. In s. */
  time?: number;
  /** How long it takes. 0 makes the sea jump. In s. */
  duration?: number;
}

/** One of a water's `tides`: a high or a low water. The level goes from each to the next along half a cosine. */
export interface TideSettings {
  /** Above the water's level. In m. */
  height?: number;
  /** When it has that height. In s. */
  time?: number;
}

/** One of a water's `zones`, in which the waves are lower or higher. */
export interface ZoneSettings {
  /** A circle has a radius, and a box a size and a rotation. */
  shape?: "circle" | "box";
  /** Its x and z at time 0. In m. */
  center?: Vector2;
  /** Its x and z over the ground. In m/s. */
  velocity?: Vector2;
  /** It has its full effect inside this. In m. */
  radius?: number;
  /** A box's full extent along x and z, before it is turned. In m. */
  size?: Vector2 | number;
  /** The direction of the box's own +Z. In °. */
  rotation?: number;
  /** It has no effect farther outside than this. Make it a wavelength or more. In m. */
  falloff?: number;
  /** Multiplies the height of the waves. */
  wave_scale?: number;
}

/** A grid of heights. Columns run to +X and rows to +Z, and the ground is bilinear between samples. */
export interface TerrainSettings {
  /** Samples in a row. */
  columns?: number;
  /** Rows of samples. */
  rows?: number;
  /** A `tile` is fine detail that comes and goes over a `coarse` terrain. Bakes, hashes and snapshots leave tiles out, and a query tells where it had only the coarse one. */
  role?: "whole" | "coarse" | "tile";
  /** The x and z of the first sample. In m. */
  origin?: Vector2;
  /** The distance between samples along x and z. In m. */
  cell_size?: Vector2 | number;
}

/** A fixed object that is part of the ground: a rock, a pier, a pool's wall. */
export interface PropSettings {
  /** What the prop is called. */
  name?: string;
  /** A capsule and a cylinder stand along y. Unequal sizes stretch a sphere or a cylinder. */
  shape?: "box" | "sphere" | "capsule" | "cylinder" | "mesh";
  /** The middle of its shape, or a mesh's origin. In m. */
  position?: Vector3;
  /** A quaternion x, y, z, w, of any length but zero. */
  rotation?: Vector4;
  /** The full extents of any shape but a mesh. In m. */
  size?: Vector3 | number;
  /** Multiplies a mesh's coordinates. */
  scale?: Vector3 | number;
}

/** A volume that keeps water out. */
export interface ExclusionSettings {
  /** What the exclusion is called. */
  name?: string;
  /** As a prop's, but a capsule and a cylinder have flat facets, and a mesh must be convex. */
  shape?: "box" | "sphere" | "capsule" | "cylinder" | "mesh";
  /** The middle of its shape, or a mesh's origin. In m. */
  position?: Vector3;
  /** A quaternion x, y, z, w, of any length but zero. */
  rotation?: Vector4;
  /** The full extents of any shape but a mesh. In m. */
  size?: Vector3 | number;
  /** Multiplies a mesh's coordinates. */
  scale?: Vector3 | number;
}

/** A shape that floats. Any number of bodies can share one. */
export interface HullSettings {
  /** A capsule and a cylinder stand along y. A compound is the union of its `parts`. */
  shape?: "box" | "sphere" | "capsule" | "cylinder" | "mesh" | "compound";
  /** The full extents of a box, a sphere, a capsule or a cylinder. In m. */
  size?: Vector3 | number;
  /** Multiplies a mesh's coordinates. */
  scale?: Vector3 | number;
  /** The most in the closed hull that is made from the shape. A step costs time for each. */
  triangles?: number;
}

/** One of the shapes in a compound hull, placed in the body's own axes. */
export interface PartSettings {
  /** What the part is called, if anything. */
  name?: string;
  /** A capsule and a cylinder stand along y. Unequal sizes stretch a sphere or a cylinder. */
  shape?: "box" | "sphere" | "capsule" | "cylinder" | "mesh";
  /** The middle of its shape, or a mesh's origin. In m. */
  position?: Vector3;
  /** A quaternion x, y, z, w, of any length but zero. */
  rotation?: Vector4;
  /** The full extents of any shape but a mesh. In m. */
  size?: Vector3 | number;
  /** Multiplies a mesh's coordinates. */
  scale?: Vector3 | number;
}

/** Something that floats, or sinks. Its shape is a hull. */
export interface BodySettings {
  /** What the body is called. Two bodies cannot share a name, unless it is empty. */
  name?: string;
  /** Who moves it: the built-in integrator, its own constant velocity, or the host's physics engine. */
  motion?: "dynamic" | "kinematic" | "host";
  /** Where its shape's origin starts. In m. */
  position?: Vector3;
  mooring?: {
    /** Where the line's far end is fixed, in the world. In m. */
    anchor?: Vector3;
    /** Whether a line holds it. */
    kind?: "none" | "line";
    /** Where the line is made fast, in the body's own axes. In m. */
    point?: Vector3;
    /** The line pulls once its ends are farther apart than this. In m. */
    length?: number;
    /** The share by which the line grows under a pull that could sink the hull. A chain that sags acts like more. */
    stretch?: number;
  };
  /** How it is turned at the start: a quaternion x, y, z, w, of any length but zero. */
  rotation?: Vector4;
  /** Of its centre of mass, at the start. In m/s. */
  velocity?: Vector3;
  /** About the world's axes, at the start. In rad/s. */
  angular_velocity?: Vector3;
  /** Which of the next three sets its mass. */
  weight?: "density" | "mass" | "draft";
  /** Of the whole hull, with any air that it encloses. In kg/m³. */
  density?: number;
  /** Its mass. In kg. */
  mass?: number;
  /** How deep its lowest point is to sit in still water. In m. */
  draft?: number;
  /** Its centre of mass. The automatic one is the hull's centroid or, with a draft, a place at which it floats level and rights itself. */
  balance?: "automatic" | "given";
  /** In its own axes, from its shape's origin. In m. */
  center_of_mass?: Vector3;
  /** About its own x, y and z through its centre of mass. All 0 for that of an evenly filled hull. In kg m². */
  inertia?: Vector3;
  /** Multiplies the water's pressure on it. */
  buoyancy?: number;
  /** Multiplies its drag, its skin friction and its damping by the waves that it makes. */
  drag?: number;
  /** Multiplies the lift that its bottom gets at speed. */
  planing?: number;
  /** Against the ground, under the built-in integrator. */
  friction?: number;
  /** The name of the only water that it floats in. Empty for whichever it is in. */
  water?: string;
  /** Whether an open boat's inside is an exclusion that follows it. */
  keep_dry?: boolean;
  boat?: {
    /** Whether it has a rudder, a keel and a propeller. Give a sailing boat no throttle, and push it. */
    kind?: "none" | "steered";
    /** The direction of its bow in its own axes: 0 is +Z and 90 is +X. In °. */
    bow?: number;
    /** At full throttle, as a share of its weight. About 0.01 suits a ship, and 0.3 gets a speedboat planing. */
    thrust?: number;
    /** Moves the propeller and the rudder from the keel's after end, in its own axes. In m. */
    propeller?: Vector3;
    /** As a share of the waterline's length times the draft. */
    rudder_area?: number;
    /** The fin that resists sideslip, as a share of the same. */
    keel_area?: number;
    /** From full astern to full ahead. */
    throttle?: number;
    /** From hard to port to hard to starboard, which is 35° and turns the bow to the right. */
    rudder?: number;
  };
  /** Whether it makes waves in a wake patch. It feels them in any case. */
  makes_waves?: boolean;
  /** Multiplies those waves. */
  wake_strength?: number;
}

/** One entry in a boat's `orders`. It holds until the next. In a scene, a key that is left out keeps its value. */
export interface OrderSettings {
  /** As `boat.throttle`. */
  throttle?: number;
  /** When it takes effect. In s. */
  time?: number;
  /** As `boat.rudder`. */
  rudder?: number;
  /** How long the throttle and the rudder take to get there. In s. */
  duration?: number;
}

/** A square patch in which wakes and ripples are simulated. */
export interface WakeSettings {
  /** What the patch is called. */
  name?: string;
  /** Cells along each side, rounded up to a power of two that is at least 64. Waves need about four cells. */
  resolution?: number;
  /** Its x and z, unless it follows a body. In m. */
  center?: Vector2;
  /** Its full width. The outer eighth on each side absorbs the waves. In m. */
  size?: number;
  /** The water that it lies in. Empty for the one that its body floats in, or the highest at its centre. */
  water?: string;
  /** How fast its waves die away, whatever their length. In 1/s. */
  damping?: number;
}

/** A hollow that is punched in the water once, with the water heaped round it. */
export interface SplashSettings {
  /** What the splash is called. */
  name?: string;
  /** Of the hollow. In m. */
  radius?: number;
  /** It strikes the water that a query finds here, so y must be at or over that water. In m. */
  position?: Vector3;
  /** At 1 the hollow is half its radius deep. Under 0 it is a hump. */
  strength?: number;
  /** How long after the world's time it begins. In s. */
  delay?: number;
}

/** A sphere that pushes the water for a while and feels nothing, such as a swimmer or a paddle. */
export interface PusherSettings {
  /** What the pusher is called. */
  name?: string;
  /** Of the sphere. In m. */
  radius?: number;
  /** Its centre when it begins. In m. */
  position?: Vector3;
  /** Over the ground. It keeps this. In m/s. */
  velocity?: Vector3;
  /** Multiplies its waves. */
  strength?: number;
  /** How long after the world's time it begins. In s. */
  delay?: number;
  /** How long it pushes. 0 for one step. In s. */
  duration?: number;
}

/** How a renderer is made. The defaults are the quality `high`. Nothing here changes a query or a hash. */
export interface RendererSettings {
  /** Where the drawn waves are computed. `auto` takes the GPU, unless it is a software rasteriser or cannot draw to 32-bit floats. */
  waves?: "auto" | "cpu" | "gpu";
  /** Also writes each pixel's motion since the previous frame, to the second draw buffer. */
  motion_vectors?: boolean;
  /** Whether the host's shadow map is one 2D texture, or an array with a layer for each cascade. */
  shadow_layout?: "atlas" | "array";
  /** Names each pass for GPU profilers, where the driver has KHR_debug. */
  debug_markers?: boolean;
  /** Leaves out a water that the host's scene hid in the camera's last frames. It may then appear a frame or two late. */
  skips_hidden?: boolean;
  /** Copies the host's scene, to refract and mirror it. Without that the water is blended over it in one pass. */
  scene_copy?: boolean;
  /** Finds the shore and the height at each vertex and not in each pixel, reads each cascade once, and mirrors the sky in one facet. */
  lean_shading?: boolean;
  mesh?: {
    /** The longest that a quad of the mesh gets on screen, seen face on. */
    quad_pixels?: number;
    /** The most that a vertex's distance may be over its spacing, which bounds the vertices in a large picture. */
    finest?: number;
  };
  /** The most samples of the waves along a stretched pixel. With 1, they are not smoothed close up either. */
  filter_taps?: number;
  /** Draws the ripples below the shortest cascade, which are otherwise roughness. */
  fine_ripples?: boolean;
  foam?: {
    /** Nested squares round the camera in which whitecaps leave lasting foam. With 0, steep crests stand in for it. */
    levels?: number;
    /** Along each side of those squares. */
    texels?: number;
    /** Their smallest texel, rounded up to a power of two. In m. */
    finest?: number;
  };
  spray?: {
    /** How many of those squares throw spray. Surf throws its own as far. */
    levels?: number;
    /** Puffs in the spray of each splash. A waterfall gets three times as many. */
    puffs?: number;
  };
  /** Probes of the copied scene along a refracted ray. */
  refraction_steps?: number;
  /** The same along a mirrored ray. With 0, only the sky and a planar mirror are reflected. */
  reflection_steps?: number;
  /** Along each side of the grid that focuses the sun. With 0, caustics are a drifting pattern. */
  caustic_cells?: number;
  /** Along each lamp's beam in the water. The sun's shafts get four times as many. With 0, there are neither. */
  beam_samples?: number;
  /** The least along each side of the pictures of a wake patch. */
  wake_texels?: number;
}

/** The water at one point. */
export interface Sample {
  water: Water | null;
  height: number;
  normal: Vector3;
  velocity: Vector3;
  ground: number;
  depth: number;
  shoreDistance: number;
  lacksTile: boolean;
}

/** A ray, and what it meets. */
export interface Ray {
  /** Meets this water alone. By default, any. */
  only: Water | null;
  origin: Vector3;
  /** Of any length but zero. */
  direction: Vector3;
  /** How far to look, in metres; 10 km by default. */
  maxDistance: number;
  /** The water that was hit, or none; then the members below are left as they were. */
  hitWater: Water | null;
  hitDistance: number;
  hitPosition: Vector3;
  /** The surface's upward normal. */
  hitNormal: Vector3;
  /** 1 if the ray came from below the surface, else 0. */
  hitFromBelow: boolean;
}

/** Something that rides the waves with no dynamics, such as a far boat or a buoy. */
export interface Ride {
  /** Rides this water alone. By default, the highest that is there. */
  only: Water | null;
  x: number;
  z: number;
  /** The direction of its bow, in degrees. */
  heading: number;
  /** Of its waterline, in metres; 1 by default. It follows longer waves and ignores much shorter ones. */
  length: number;
  beam: number;
  /** The water under it, or none; then the members below are left as they were. */
  water: Water | null;
  /** The world height of its waterline's middle. */
  height: number;
  /** In degrees: the bow up, and the starboard side down. */
  pitch: number;
  roll: number;
  /** The heading, pitch and roll as a quaternion x, y, z, w, for a model whose bow is at +Z. */
  rotation: Vector4;
}

/** Where a body is and how it moves, in the world. This struct never grows. */
export interface Motion {
  /** Of its shape's origin. */
  position: Vector3;
  /** A quaternion x, y, z, w. */
  rotation: Vector4;
  /** Of its centre of mass. */
  velocity: Vector3;
  /** In radians per second. */
  angularVelocity: Vector3;
}

/** What the water does to a body in one step. */
export interface Forces {
  /** The water that it is in, or none. */
  water: Water | null;
  /** The waters that it has entered and left since the step before, or none. Drifting between waters that rivers join is neither. */
  entered: Water | null;
  left: Water | null;
  /** Through its centre of mass, and about that, along the world's axes. They hold all but gravity and contacts. */
  force: Vector3;
  torque: Vector3;
  /** In m^3. */
  submergedVolume: number;
  /** In the world. For a dry body, its centre of mass. */
  centerOfBuoyancy: Vector3;
}

/** A body's weight, and how it floats upright in still water. Places are in its own axes. */
export interface BodyInfo {
  /** Its hull, or none if that handle was given up. */
  hull: Hull | null;
  mass: number;
  centerOfMass: Vector3;
  /** About the centre of mass, in kg m^2. */
  inertia: readonly number[];
  /** Of the water that these figures are for. */
  waterDensity: number;
  /** The volume of water that weighs as much. If that is more than the hull's, it sinks. */
  displacement: number;
  /** What is left of the hull's volume, as a share. Under 0 if it sinks. */
  reserveBuoyancy: number;
  draft: number;
  centerOfBuoyancy: Vector3;
  /** About its weaker and its stronger axis. Under 0, it does not stay upright. */
  metacentricHeights: Vector2;
  /** About how far it leans because its centre of mass is off to one side, in degrees. */
  lean: number;
}

/** What was made, and how. Places are in the hull's own axes. */
export interface HullInfo {
  /** Of the meshes and the overlapping parts that were wrapped. 0 if there were none. */
  wrappedTriangles: number;
  volume: number;
  /** The part of that which is open to the sky, and how many exclusions keep it dry. */
  openVolume: number;
  exclusionCount: number;
  /** How far the masts and sails that were left out reach above the hull, in m. */
  riggingHeight: number;
  /** The greatest share by which simplifying changed the displacement, from a tenth of the hull's height up. */
  displacementError: number;
  centroid: Vector3;
  low: Vector3;
  high: Vector3;
}

/** The state of one water at the surface's time, in summary. Only the highest crest allows for zones. */
export interface WaterInfo {
  /** An undine_water_type. */
  type: number;
  /** As in its settings. */
  model: number;
  source: number;
  /** With the tide. A river's is that of its first point. */
  level: number;
  depth: number;
  density: number;
  current: Vector2;
  waveScale: number;
  windDirection: number;
  /** The fetch that is in use, in m. */
  fetch: number;
  /** The wind's velocity 10 m above the water, in m/s. */
  wind: Vector3;
  /** Four standard deviations of the surface, in m. */
  significantHeight: number;
  /** The period that holds most energy, in s, and its wavelength at the water's depth. 0 on still water. */
  peakPeriod: number;
  peakWavelength: number;
  /** The world height that the surface passes at fewer than one in a million places and times. */
  highestCrest: number;
  /** The share of the surface that whitecaps cover, before the look's `foam.amount`. */
  whitecapCover: number;
}

/** A river in summary. Arrays of two are for its source and its mouth. */
export interface RiverInfo {
  pointCount: number;
  /** How many of those were lowered, so that it does not run uphill. */
  loweredPoints: number;
  /** Of its grid: sections from source to mouth, and nodes across each. */
  sectionCount: number;
  nodeCount: number;
  /** How many of the sections the last change of the river or the ground had to solve. */
  solvedSections: number;
  /** The waters that it joins, or none. */
  joins: (Water | null)[];
  /** The sections between which it is its own water. Outside them it fades into those. */
  gates: Vector2;
  /** Between those sections, in m, and its discharge at them, in m^3/s. */
  length: number;
  discharges: Vector2;
  /** Of its surface, anywhere. */
  lowest: number;
  highest: number;
  fallCount: number;
  /** The low and the high x and z of all its water. */
  bounds: Vector4;
  /** Changes whenever its nodes do, or its sections but for their `rise` and `pace`. */
  stamp: bigint;
}

/** One water's bake. All is zero if it has none. */
export interface ShoreInfo {
  /** 1 or 0. */
  isBaked: boolean;
  bytes: bigint;
  /** Of the chart that waves travel on, in m. */
  cellSize: number;
  /** The levels that it holds for. */
  lowestLevel: number;
  highestLevel: number;
  /** How many costly parts it has, and how many of those came from an earlier bake or an offered one. */
  parts: number;
  reusedParts: number;
  /** For a basin: the level from which its water reaches the edge of its box, and the x and z of the last pass that it tops on the way. */
  leakLevel: number;
  leakPlace: Vector2;
}
