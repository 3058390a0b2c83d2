// Written by tools/generate from schema/ and the public headers. Do not edit.
export const ABI_VERSION = 1;
export const CASCADE_COUNT = 4;
export const TILE_TEXELS = 256;
export const TILE_HARMONICS = 64;
export const MAX_MIXED_SEAS = 4;
export const GROUP_WAVE_COUNT = 3;
export const OUTLINE_HARMONICS = 24;
export const MAX_SHADOW_CASCADES = 4;
export const MAX_EXCLUSION_PLANES = 48;
export const MAX_LAMPS = 32;
export const MAX_LAMP_SHADOWS = 64;
export const MAX_ZONES = 16;
export const MAX_GERSTNER_WAVES = 16;
export const SPECTRUM_BANDS = 128;
export const MAX_TRAINS = 4;
export const MAX_THING_PARTS = 4;
export const MAX_THING_LISTS = 16;
export const FRAME_PATCH_QUADS = 16;
export const MAX_PARTS = 64;
export const FIRST_FREE_UNIT = 14;
export const HEIGHT_MAP_TEXELS = 256;
export const MAX_RIVER_POINTS = 4096;
export const MAX_RIVER_SPEED = 12;
export const SCENE_VERSION = 1;
export const MAX_SETTING_COUNT = 4;
export const MAX_CAMERAS = 16;
export const MAX_WAKES = 64;
export const MAX_STIRS = 16384;
export const MAX_SPECTRUM_SAMPLES = 65536;
export const MAX_WEATHER = 1024;

/** Each member's offset, type and count. */
export const layouts = {
  sample: {
    size: 52,
    members: {
      size: [0, "u32", 1],
      water: [4, "water", 1],
      height: [8, "f32", 1],
      normal: [12, "f32", 3],
      velocity: [24, "f32", 3],
      ground: [36, "f32", 1],
      depth: [40, "f32", 1],
      shoreDistance: [44, "f32", 1],
      lacksTile: [48, "flag", 1],
    },
  },
  ray: {
    size: 96,
    members: {
      size: [0, "u32", 1],
      only: [4, "water", 1],
      origin: [8, "f64", 3],
      direction: [32, "f32", 3],
      maxDistance: [44, "f32", 1],
      hitWater: [48, "water", 1],
      hitDistance: [52, "f32", 1],
      hitPosition: [56, "f64", 3],
      hitNormal: [80, "f32", 3],
      hitFromBelow: [92, "flag", 1],
    },
  },
  ride: {
    size: 72,
    members: {
      size: [0, "u32", 1],
      only: [4, "water", 1],
      x: [8, "f64", 1],
      z: [16, "f64", 1],
      heading: [24, "f32", 1],
      length: [28, "f32", 1],
      beam: [32, "f32", 1],
      water: [36, "water", 1],
      height: [40, "f32", 1],
      pitch: [44, "f32", 1],
      roll: [48, "f32", 1],
      rotation: [52, "f32", 4],
      reserved: [68, "u32", 1],
    },
  },
  motion: {
    size: 104,
    members: {
      position: [0, "f64", 3],
      rotation: [24, "f64", 4],
      velocity: [56, "f64", 3],
      angularVelocity: [80, "f64", 3],
    },
  },
  forces: {
    size: 72,
    members: {
      size: [0, "u32", 1],
      water: [4, "water", 1],
      entered: [8, "water", 1],
      left: [12, "water", 1],
      force: [16, "f32", 3],
      torque: [28, "f32", 3],
      submergedVolume: [40, "f64", 1],
      centerOfBuoyancy: [48, "f64", 3],
    },
  },
  bodyInfo: {
    size: 100,
    members: {
      size: [0, "u32", 1],
      hull: [4, "hull", 1],
      mass: [8, "f32", 1],
      centerOfMass: [12, "f32", 3],
      inertia: [24, "f32", 9],
      waterDensity: [60, "f32", 1],
      displacement: [64, "f32", 1],
      reserveBuoyancy: [68, "f32", 1],
      draft: [72, "f32", 1],
      centerOfBuoyancy: [76, "f32", 3],
      metacentricHeights: [88, "f32", 2],
      lean: [96, "f32", 1],
    },
  },
  hullInfo: {
    size: 68,
    members: {
      size: [0, "u32", 1],
      wrappedTriangles: [4, "u32", 1],
      mesh: [8, "address", 1],
      volume: [12, "f32", 1],
      openVolume: [16, "f32", 1],
      exclusionCount: [20, "u32", 1],
      riggingHeight: [24, "f32", 1],
      displacementError: [28, "f32", 1],
      centroid: [32, "f32", 3],
      low: [44, "f32", 3],
      high: [56, "f32", 3],
    },
  },
  waterInfo: {
    size: 80,
    members: {
      size: [0, "u32", 1],
      type: [4, "u32", 1],
      model: [8, "u32", 1],
      source: [12, "u32", 1],
      level: [16, "f32", 1],
      depth: [20, "f32", 1],
      density: [24, "f32", 1],
      current: [28, "f32", 2],
      waveScale: [36, "f32", 1],
      windDirection: [40, "f32", 1],
      fetch: [44, "f32", 1],
      wind: [48, "f32", 3],
      significantHeight: [60, "f32", 1],
      peakPeriod: [64, "f32", 1],
      peakWavelength: [68, "f32", 1],
      highestCrest: [72, "f32", 1],
      whitecapCover: [76, "f32", 1],
    },
  },
  riverInfo: {
    size: 104,
    members: {
      size: [0, "u32", 1],
      pointCount: [4, "u32", 1],
      loweredPoints: [8, "u32", 1],
      sectionCount: [12, "u32", 1],
      nodeCount: [16, "u32", 1],
      solvedSections: [20, "u32", 1],
      joins: [24, "water", 2],
      gates: [32, "u32", 2],
      length: [40, "f32", 1],
      discharges: [44, "f32", 2],
      lowest: [52, "f32", 1],
      highest: [56, "f32", 1],
      fallCount: [60, "u32", 1],
      bounds: [64, "f64", 4],
      stamp: [96, "u64", 1],
    },
  },
  shoreInfo: {
    size: 56,
    members: {
      size: [0, "u32", 1],
      isBaked: [4, "flag", 1],
      bytes: [8, "u64", 1],
      cellSize: [16, "f32", 1],
      lowestLevel: [20, "f32", 1],
      highestLevel: [24, "f32", 1],
      parts: [28, "u32", 1],
      reusedParts: [32, "u32", 1],
      leakLevel: [36, "f32", 1],
      leakPlace: [40, "f64", 2],
    },
  },
  query: {
    size: 100,
    members: {
      size: [0, "u32", 1],
      count: [4, "u32", 1],
      only: [8, "water", 1],
      shortestWavelength: [12, "f32", 1],
      ignore: [16, "u32", 1],
      x: [20, "address", 1],
      y: [24, "address", 1],
      z: [28, "address", 1],
      positionStride: [32, "u32", 1],
      height: [36, "address", 1],
      heightStride: [40, "u32", 1],
      normal: [44, "address", 1],
      normalStride: [48, "u32", 1],
      velocity: [52, "address", 1],
      velocityStride: [56, "u32", 1],
      water: [60, "address", 1],
      waterStride: [64, "u32", 1],
      ground: [68, "address", 1],
      groundStride: [72, "u32", 1],
      depth: [76, "address", 1],
      depthStride: [80, "u32", 1],
      shoreDistance: [84, "address", 1],
      shoreDistanceStride: [88, "u32", 1],
      lacksTile: [92, "address", 1],
      lacksTileStride: [96, "u32", 1],
    },
  },
  mesh: {
    size: 28,
    members: {
      size: [0, "u32", 1],
      vertexCount: [4, "u32", 1],
      vertices: [8, "address", 1],
      vertexStride: [12, "u32", 1],
      indices: [16, "address", 1],
      triangleCount: [20, "u32", 1],
      colors: [24, "address", 1],
    },
  },
  view: {
    size: 768,
    members: {
      size: [0, "u32", 1],
      output: [4, "u32", 1],
      origin: [8, "f64", 3],
      eye: [32, "f64", 3],
      right: [56, "f32", 3],
      up: [68, "f32", 3],
      back: [80, "f32", 3],
      projection: [92, "f32", 16],
      reversedDepth: [156, "u32", 1],
      depthFromZero: [160, "u32", 1],
      camera: [164, "u32", 1],
      sceneColor: [168, "u32", 1],
      sceneDepth: [172, "u32", 1],
      sceneOcclusion: [176, "u32", 1],
      mirrorColor: [180, "u32", 1],
      mirrorDepth: [184, "u32", 1],
      mirrorLevel: [188, "f32", 1],
      sunDirection: [192, "f32", 3],
      sunIrradiance: [204, "f32", 3],
      environment: [216, "u32", 1],
      environmentSize: [220, "u32", 1],
      skyColor: [224, "f32", 3],
      ambient: [236, "f32", 3],
      shadowMap: [248, "u32", 1],
      shadowCascades: [252, "u32", 1],
      shadowReversed: [256, "u32", 1],
      shadowMatrices: [260, "f32", 64],
      shadowBounds: [516, "f32", 16],
      sunCookie: [580, "u32", 1],
      cookieMatrix: [584, "f32", 16],
      lamps: [648, "address", 1],
      lampStride: [652, "u32", 1],
      lampCount: [656, "u32", 1],
      lampCookies: [660, "u32", 1],
      rain: [664, "f32", 1],
      snow: [668, "f32", 1],
      hasTransparents: [672, "u32", 1],
      fogDensity: [676, "f32", 1],
      fogHeight: [680, "f32", 1],
      fogColor: [684, "f32", 3],
      frameSeconds: [696, "f32", 1],
      reserved: [700, "u32", 1],
      previousViewProjection: [704, "f32", 16],
    },
  },
  lamp: {
    size: 648,
    members: {
      size: [0, "u32", 1],
      range: [4, "f32", 1],
      position: [8, "f64", 3],
      intensity: [32, "f32", 3],
      radius: [44, "f32", 1],
      direction: [48, "f32", 3],
      cone: [60, "f32", 1],
      coneSoftness: [64, "f32", 1],
      shadowCount: [68, "u32", 1],
      shadowLayers: [72, "u32", 6],
      shadowMatrices: [96, "f32", 96],
      shadowBounds: [480, "f32", 24],
      reserved: [576, "u32", 1],
      hasCookie: [580, "u32", 1],
      cookieMatrix: [584, "f32", 16],
    },
  },
  clock: {
    size: 48,
    members: {
      size: [0, "u32", 1],
      slew: [4, "f32", 1],
      jump: [8, "f32", 1],
      reports: [12, "u32", 1],
      lateReports: [16, "u32", 1],
      reserved: [20, "u32", 1],
      wantedOffset: [24, "f64", 1],
      localTime: [32, "f64", 1],
      time: [40, "f64", 1],
    },
  },
  setting: {
    size: 112,
    members: {
      name: [0, "address", 1],
      member: [4, "address", 1],
      unit: [8, "address", 1],
      help: [12, "address", 1],
      choices: [16, "address", 1],
      selector: [20, "address", 1],
      selected: [24, "address", 1],
      type: [28, "u32", 1],
      cost: [32, "u32", 1],
      count: [36, "u32", 1],
      offset: [40, "u32", 1],
      oneForAll: [44, "u32", 1],
      defaults: [48, "f64", 4],
      range: [80, "f64", 2],
      slider: [96, "f64", 2],
    },
  },
  settings: {
    size: 16,
    members: {
      name: [0, "address", 1],
      list: [4, "address", 1],
      count: [8, "u32", 1],
      defSize: [12, "u32", 1],
    },
  },
  error: {
    size: 512,
    members: {
      status: [0, "u32", 1],
      message: [4, "u32", 508],
    },
  },
  hullDef: {
    size: 52,
    members: {
      size: [0, "u32", 1],
      shape: [4, "u32", 1],
      extent: [8, "f32", 3],
      scale: [20, "f32", 3],
      triangles: [32, "u32", 1],
      mesh: [36, "address", 1],
      parts: [40, "address", 1],
      partCount: [44, "u32", 1],
      partStride: [48, "u32", 1],
    },
  },
  partDef: {
    size: 144,
    members: {
      size: [0, "u32", 1],
      name: [4, "u32", 64],
      shape: [68, "u32", 1],
      position: [72, "f64", 3],
      rotation: [96, "f32", 4],
      extent: [112, "f32", 3],
      scale: [124, "f32", 3],
      mesh: [136, "address", 1],
      reserved: [140, "address", 1],
    },
  },
  terrainDef: {
    size: 48,
    members: {
      size: [0, "u32", 1],
      columns: [4, "u32", 1],
      rows: [8, "u32", 1],
      role: [12, "u32", 1],
      origin: [16, "f64", 2],
      cellSize: [32, "f64", 2],
    },
  },
  propDef: {
    size: 136,
    members: {
      size: [0, "u32", 1],
      name: [4, "u32", 64],
      shape: [68, "u32", 1],
      position: [72, "f64", 3],
      rotation: [96, "f32", 4],
      extent: [112, "f32", 3],
      scale: [124, "f32", 3],
    },
  },
} as const;

/** A pointer is an address, and a handle is its id. */
export interface Functions {
  _undine_version: () => number;
  _undine_abi_version: () => number;
  _undine_simulation_version: () => number;
  _undine_body_create: (world: number, def: number, hull: number, body: number) => number;
  _undine_body_set: (world: number, body: number, def: number, hull: number) => number;
  _undine_body_destroy: (world: number, body: number) => number;
  _undine_body_at: (world: number, index: number) => number;
  _undine_body_find: (world: number, name: number) => number;
  _undine_body_get: (world: number, body: number, def: number, size: number, error: number) => number;
  _undine_bodies_move: (world: number, bodies: number, motions: number, count: number, stride: number) => number;
  _undine_bodies_teleport: (world: number, bodies: number, motions: number, count: number, stride: number) => number;
  _undine_bodies_forces: (world: number, step: number, bodies: number, forces: number, count: number, size: number) => number;
  _undine_world_step: (world: number, step: number) => number;
  _undine_body_push: (world: number, body: number, force: number, torque: number) => number;
  _undine_body_push_point: (world: number, body: number, force: number, point: number) => number;
  _undine_body_steer: (world: number, body: number, throttle: number, rudder: number) => number;
  _undine_body_set_orders: (world: number, body: number, orders: number, count: number, stride: number) => number;
  _undine_body_motion: (world: number, body: number, motion: number, error: number) => number;
  _undine_body_last_forces: (world: number, body: number, forces: number, size: number, error: number) => number;
  _undine_body_point_velocity: (world: number, body: number, point: number, velocity: number, error: number) => number;
  _undine_body_describe: (world: number, body: number, info: number, size: number, error: number) => number;
  _undine_body_def_init: (def: number, size: number) => void;
  _undine_body_settings: () => number;
  _undine_camera_def_init: (def: number, size: number) => void;
  _undine_camera_settings: () => number;
  _undine_clock_init: (clock: number, size: number) => void;
  _undine_clock_report: (clock: number, localTime: number, serverTime: number, delay: number, error: number) => number;
  _undine_clock_read: (clock: number, localTime: number) => number;
  _undine_dressing_def_init: (def: number, size: number) => void;
  _undine_dressing_settings: () => number;
  _undine_scene_look_up: (scene: number, address: number, thing: number, size: number, error: number) => number;
  _undine_scene_text: (scene: number) => number;
  _undine_scene_edit: (scene: number, path: number, value: number, error: number) => number;
  _undine_scene_insert: (scene: number, address: number, object: number, error: number) => number;
  _undine_scene_remove: (scene: number, address: number, error: number) => number;
  _undine_scene_relocate: (scene: number, path: number, error: number) => number;
  _undine_scene_rewrite: (scene: number, text: number, error: number) => number;
  _undine_scene_store: (scene: number, error: number) => number;
  _undine_scene_can_update: (before: number, after: number) => number;
  _undine_scene_update_world: (before: number, after: number, world: number, logger: number, error: number) => number;
  _undine_exclusion_create: (world: number, def: number, mesh: number, exclusion: number) => number;
  _undine_exclusion_move: (world: number, exclusion: number, body: number, position: number, rotation: number) => number;
  _undine_exclusion_destroy: (world: number, exclusion: number) => number;
  _undine_exclusion_volume_at: (surface: number, index: number, volume: number, size: number, error: number) => number;
  _undine_exclusion_def_init: (def: number, size: number) => void;
  _undine_exclusion_settings: () => number;
  _undine_water_cascade_at: (surface: number, water: number, index: number, origin: number, cascade: number, size: number, error: number) => number;
  _undine_water_modes_at: (surface: number, water: number, index: number, modes: number, size: number, error: number) => number;
  _undine_water_layers: (surface: number, water: number, origin: number, layers: number, size: number, error: number) => number;
  _undine_water_outline: (surface: number, water: number, outline: number, size: number, error: number) => number;
  _undine_frame_create: (world: number, def: number, error: number) => number;
  _undine_frame_destroy: (frame: number) => void;
  _undine_frame_limit_foam_steps: (frame: number, most: number) => void;
  _undine_frame_run: (frame: number, time: number, view: number, width: number, height: number, callback: number, context: number, error: number) => number;
  _undine_frame_layer_stamp: (frame: number, texture: number, layer: number) => bigint;
  _undine_frame_read_layer: (frame: number, texture: number, layer: number, texels: number, capacity: number, error: number) => number;
  _undine_frame_patch_indices: (indices: number) => void;
  _undine_mesh_init: (mesh: number, size: number) => void;
  _undine_terrain_create: (world: number, def: number, heights: number, rowStride: number, ground: number) => number;
  _undine_terrain_set_region: (world: number, ground: number, first: number, counts: number, heights: number, rowStride: number) => number;
  _undine_prop_create: (world: number, def: number, mesh: number, ground: number) => number;
  _undine_props_create: (world: number, defs: number, count: number, stride: number, meshes: number, meshStride: number, grounds: number) => number;
  _undine_ground_destroy: (world: number, ground: number) => number;
  _undine_grounds_destroy: (world: number, grounds: number, count: number, stride: number) => number;
  _undine_terrain_at: (surface: number, index: number) => number;
  _undine_prop_at: (surface: number, index: number) => number;
  _undine_terrain_get: (surface: number, ground: number, def: number, size: number, heights: number, error: number) => number;
  _undine_terrain_read_carved: (surface: number, ground: number, first: number, counts: number, heights: number, rowStride: number, error: number) => number;
  _undine_terrain_carving_stamp: (surface: number, ground: number, first: number, counts: number) => bigint;
  _undine_prop_get: (surface: number, ground: number, def: number, size: number, mesh: number, error: number) => number;
  _undine_hull_create: (world: number, def: number, hull: number) => number;
  _undine_hull_destroy: (world: number, hull: number) => number;
  _undine_hull_describe: (world: number, hull: number, info: number, size: number, error: number) => number;
  _undine_hull_def_init: (def: number, size: number) => void;
  _undine_hull_settings: () => number;
  _undine_lake_def_init: (def: number, size: number) => void;
  _undine_lake_settings: () => number;
  _undine_lamp_def_init: (def: number, size: number) => void;
  _undine_lamp_settings: () => number;
  _undine_look_def_init: (def: number, size: number) => void;
  _undine_look_settings: () => number;
  _undine_mesh_file_def_init: (def: number, size: number) => void;
  _undine_mesh_file_settings: () => number;
  _undine_ocean_def_init: (def: number, size: number) => void;
  _undine_ocean_settings: () => number;
  _undine_order_def_init: (def: number, size: number) => void;
  _undine_order_settings: () => number;
  _undine_part_def_init: (def: number, size: number) => void;
  _undine_part_settings: () => number;
  _undine_prop_def_init: (def: number, size: number) => void;
  _undine_prop_settings: () => number;
  _undine_pusher_def_init: (def: number, size: number) => void;
  _undine_pusher_settings: () => number;
  _undine_query_init: (query: number, size: number) => void;
  _undine_query_run: (surface: number, query: number, error: number) => number;
  _undine_surface_height: (surface: number, x: number, z: number) => number;
  _undine_height: (world: number, x: number, z: number) => number;
  _undine_surface_sample: (surface: number, only: number, point: number, sample: number, size: number, error: number) => number;
  _undine_ray_init: (ray: number, size: number) => void;
  _undine_ray_cast: (surface: number, ray: number, error: number) => number;
  _undine_ride_init: (ride: number, size: number) => void;
  _undine_ride_waves: (surface: number, ride: number, error: number) => number;
  _undine_renderer_def_preset: (def: number, quality: number, error: number) => number;
  _undine_renderer_preset_name: (index: number) => number;
  _undine_renderer_create: (world: number, def: number, load: number, error: number) => number;
  _undine_renderer_destroy: (renderer: number) => void;
  _undine_renderer_get: (renderer: number, def: number, size: number, error: number) => number;
  _undine_renderer_draw: (renderer: number, time: number, view: number, error: number) => number;
  _undine_renderer_watch: (renderer: number, watcher: number, context: number) => void;
  _undine_renderer_fog_source: (renderer: number) => number;
  _undine_renderer_bind_fog: (renderer: number, program: number, firstBlock: number, firstUnit: number, error: number) => number;
  _undine_renderer_draw_heights: (renderer: number, time: number, center: number, width: number, texture: number, error: number) => number;
  _undine_shaders_init: (shaders: number, size: number) => void;
  _undine_renderer_set_shaders: (renderer: number, water: number, shaders: number, error: number) => number;
  _undine_renderer_set_uniform: (renderer: number, water: number, name: number, values: number, count: number, error: number) => number;
  _undine_renderer_set_foam_texture: (renderer: number, water: number, pixels: number, width: number, height: number, rowStride: number, error: number) => number;
  _undine_look_coefficients: (look: number, absorption: number, scattering: number, error: number) => number;
  _undine_renderer_def_init: (def: number, size: number) => void;
  _undine_renderer_settings: () => number;
  _undine_river_create: (world: number, def: number, points: number, count: number, stride: number, water: number) => number;
  _undine_river_set: (world: number, water: number, def: number) => number;
  _undine_river_set_points: (world: number, water: number, points: number, count: number, stride: number) => number;
  _undine_river_get: (surface: number, water: number, def: number, size: number, error: number) => number;
  _undine_river_point_at: (surface: number, water: number, index: number, def: number, size: number, error: number) => number;
  _undine_river_reverse: (points: number, count: number, stride: number, error: number) => number;
  _undine_river_fit_widths: (surface: number, points: number, count: number, stride: number, error: number) => number;
  _undine_river_describe: (surface: number, water: number, info: number, size: number, error: number) => number;
  _undine_river_section_at: (surface: number, water: number, index: number, section: number, size: number, nodes: number, error: number) => number;
  _undine_river_fall_at: (surface: number, water: number, index: number, fall: number, size: number, error: number) => number;
  _undine_river_locate: (surface: number, water: number, place: number, section: number, across: number, error: number) => number;
  _undine_water_family: (surface: number, water: number) => number;
  _undine_river_def_init: (def: number, size: number) => void;
  _undine_river_settings: () => number;
  _undine_river_point_def_init: (def: number, size: number) => void;
  _undine_river_point_settings: () => number;
  _undine_scene_load: (pathOrName: number, error: number) => number;
  _undine_scene_built_in: (name: number, error: number) => number;
  _undine_scene_built_in_name: (index: number) => number;
  _undine_scene_parse: (bytes: number, size: number, path: number, error: number) => number;
  _undine_scene_destroy: (scene: number) => void;
  _undine_scene_set: (scene: number, path: number, value: number, error: number) => number;
  _undine_scene_store_in_full: (scene: number, path: number, error: number) => number;
  _undine_scene_create_world: (scene: number, def: number, error: number) => number;
  _undine_scene_steer: (scene: number, world: number, except: number, error: number) => number;
  _undine_scene_release_helm: (scene: number, world: number, boat: number, error: number) => number;
  _undine_scene_confine: (scene: number, folder: number, error: number) => number;
  _undine_scene_set_progress: (scene: number, progress: number, context: number) => void;
  _undine_scene_bake_path: (scene: number, path: number, capacity: number, error: number) => number;
  _undine_world_store_bake: (world: number, path: number, error: number) => number;
  _undine_scene_get: (scene: number, def: number, size: number, error: number) => number;
  _undine_scene_camera_count: (scene: number) => number;
  _undine_scene_camera_at: (scene: number, index: number, def: number, size: number, error: number) => number;
  _undine_scene_dressing: (scene: number, prop: number, def: number, size: number, error: number) => number;
  _undine_scene_part_dressing_at: (scene: number, body: number, index: number, def: number, size: number, error: number) => number;
  _undine_scene_load_part: (scene: number, body: number, index: number, def: number, size: number, mesh: number, meshSize: number, error: number) => number;
  _undine_scene_load_sky: (scene: number, image: number, error: number) => number;
  _undine_scene_lamp_at: (scene: number, index: number, def: number, size: number, error: number) => number;
  _undine_scene_load_cookie: (scene: number, lamp: number, image: number, error: number) => number;
  _undine_image_free: (image: number) => void;
  _undine_scene_load_look_assets: (scene: number, water: number, assets: number, size: number, error: number) => number;
  _undine_look_assets_free: (assets: number) => void;
  _undine_mesh_load: (path: number, up: number, mesh: number, size: number, error: number) => number;
  _undine_mesh_free: (mesh: number) => void;
  _undine_water_load_buoy: (world: number, water: number, path: number, record: number, error: number) => number;
  _undine_scene_def_init: (def: number, size: number) => void;
  _undine_scene_settings: () => number;
  _undine_settings_at: (table: number, index: number) => number;
  _undine_settings_find: (table: number, name: number) => number;
  _undine_settings_init: (table: number, def: number, size: number) => void;
  _undine_settings_validate: (table: number, def: number, error: number) => number;
  _undine_settings_set: (table: number, def: number, name: number, values: number, count: number, error: number) => number;
  _undine_settings_set_text: (table: number, def: number, name: number, text: number, error: number) => number;
  _undine_settings_get: (table: number, def: number, name: number, values: number, capacity: number) => number;
  _undine_settings_get_text: (table: number, def: number, name: number) => number;
  _undine_world_needs_bake: (world: number) => number;
  _undine_bake_create: (world: number, error: number) => number;
  _undine_bake_offer: (bake: number, bytes: number, size: number, error: number) => number;
  _undine_bake_run: (bake: number, progress: number, context: number, error: number) => number;
  _undine_bake_commit: (world: number, bake: number) => number;
  _undine_bake_destroy: (bake: number) => void;
  _undine_world_bake: (world: number) => number;
  _undine_world_save_bake: (world: number, buffer: number, capacity: number, size: number, error: number) => number;
  _undine_shore_describe: (surface: number, water: number, info: number, size: number, error: number) => number;
  _undine_water_shore_fields: (surface: number, water: number, fields: number, size: number, error: number) => number;
  _undine_water_shore_row: (surface: number, water: number, layer: number, level: number, first: number, count: number, nodes: number, error: number) => number;
  _undine_world_save: (world: number, flags: number, buffer: number, capacity: number, size: number, error: number) => number;
  _undine_world_restore: (world: number, snapshot: number, size: number) => number;
  _undine_wake_save: (world: number, wake: number, buffer: number, capacity: number, size: number, error: number) => number;
  _undine_wake_restore: (world: number, wake: number, snapshot: number, size: number) => number;
  _undine_world_hash: (world: number) => bigint;
  _undine_world_hash_part_at: (world: number, index: number, part: number, size: number, error: number) => number;
  _undine_splash_def_init: (def: number, size: number) => void;
  _undine_splash_settings: () => number;
  _undine_world_surface: (world: number) => number;
  _undine_surface_create: (world: number, uses: number, error: number) => number;
  _undine_surface_destroy: (surface: number) => void;
  _undine_surface_evaluate: (surface: number, time: number, error: number) => number;
  _undine_surface_transform: (surface: number, water: number, uses: number, error: number) => number;
  _undine_surface_time: (surface: number) => number;
  _undine_surface_hash: (surface: number) => bigint;
  _undine_water_at: (surface: number, index: number) => number;
  _undine_water_find: (surface: number, name: number) => number;
  _undine_water_name: (surface: number, water: number) => number;
  _undine_ocean_get: (surface: number, water: number, def: number, size: number, error: number) => number;
  _undine_lake_get: (surface: number, water: number, def: number, size: number, error: number) => number;
  _undine_water_get_look: (surface: number, water: number, def: number, size: number, error: number) => number;
  _undine_water_describe: (surface: number, water: number, info: number, size: number, error: number) => number;
  _undine_terrain_def_init: (def: number, size: number) => void;
  _undine_terrain_settings: () => number;
  _undine_tide_def_init: (def: number, size: number) => void;
  _undine_tide_settings: () => number;
  _undine_lamp_init: (lamp: number, size: number) => void;
  _undine_view_init: (view: number, size: number) => void;
  _undine_view_set_camera: (view: number, viewMatrix: number, projection: number) => void;
  _undine_view_mirror: (view: number, level: number) => void;
  _undine_wake_create: (world: number, def: number, wake: number) => number;
  _undine_wake_set: (world: number, wake: number, def: number) => number;
  _undine_wake_follow: (world: number, wake: number, body: number) => number;
  _undine_wake_destroy: (world: number, wake: number) => number;
  _undine_wake_at: (world: number, index: number) => number;
  _undine_wake_find: (world: number, name: number) => number;
  _undine_wake_get: (world: number, wake: number, def: number, size: number, error: number) => number;
  _undine_world_add_pusher: (world: number, def: number) => number;
  _undine_world_add_splash: (world: number, def: number) => number;
  _undine_wake_field_at: (surface: number, index: number, field: number, size: number, error: number) => number;
  _undine_wake_def_init: (def: number, size: number) => void;
  _undine_wake_settings: () => number;
  _undine_ocean_def_preset: (def: number, presetName: number, error: number) => number;
  _undine_lake_def_preset: (def: number, presetName: number, error: number) => number;
  _undine_look_def_preset: (def: number, presetName: number, error: number) => number;
  _undine_ocean_preset_name: (index: number) => number;
  _undine_lake_preset_name: (index: number) => number;
  _undine_ocean_create: (world: number, def: number, water: number) => number;
  _undine_ocean_set: (world: number, water: number, def: number) => number;
  _undine_lake_create: (world: number, def: number, water: number) => number;
  _undine_lake_set: (world: number, water: number, def: number) => number;
  _undine_water_set_look: (world: number, water: number, def: number) => number;
  _undine_water_set_spectrum: (world: number, water: number, frequencies: number, densities: number, count: number, stride: number) => number;
  _undine_water_set_waves: (world: number, water: number, waves: number, count: number, stride: number) => number;
  _undine_water_set_ripples: (world: number, water: number, pixels: number, width: number, height: number, rowStride: number) => number;
  _undine_water_destroy: (world: number, water: number) => number;
  _undine_waters_begin: (world: number) => number;
  _undine_waters_commit: (world: number) => number;
  _undine_waters_cancel: (world: number) => void;
  _undine_wave_def_init: (def: number, size: number) => void;
  _undine_wave_settings: () => number;
  _undine_water_forecast: (surface: number, water: number, time: number, def: number, size: number, error: number) => number;
  _undine_water_add_weather: (world: number, water: number, changes: number, count: number, stride: number) => number;
  _undine_water_weather_at: (surface: number, water: number, index: number, def: number, size: number, error: number) => number;
  _undine_water_prune_weather: (world: number, water: number, time: number) => number;
  _undine_water_clear_weather: (world: number, water: number) => number;
  _undine_water_set_tide: (world: number, water: number, points: number, count: number, stride: number) => number;
  _undine_water_tide_at: (surface: number, water: number, index: number, def: number, size: number, error: number) => number;
  _undine_water_set_zones: (world: number, water: number, zones: number, count: number, stride: number) => number;
  _undine_water_zone_at: (surface: number, water: number, index: number, def: number, size: number, error: number) => number;
  _undine_water_spectrum: (surface: number, water: number, frequencies: number, densities: number, error: number) => number;
  _undine_weather_def_init: (def: number, size: number) => void;
  _undine_weather_settings: () => number;
  _undine_world_create: (def: number, error: number) => number;
  _undine_world_destroy: (world: number) => void;
  _undine_world_set_time: (world: number, time: number) => number;
  _undine_world_time: (world: number) => number;
  _undine_world_error: (world: number) => number;
  _undine_world_memory: (world: number) => number;
  _undine_world_allocator: (world: number) => number;
  _undine_world_simd: (world: number) => number;
  _undine_world_def_init: (def: number, size: number) => void;
  _undine_world_settings: () => number;
  _undine_zone_def_init: (def: number, size: number) => void;
  _undine_zone_settings: () => number;
}
