// The constants of a frame. C includes this file too; see support/shader_types.h for the rules of its layout.
// Horizontal positions are relative to an anchor near the eye, so that floats are enough anywhere in the world.

struct UndineCascade {
    // The anchor's place in the tile.
    vec2 origin;
    float tiles_per_metre;
    // 0 if the cascade is still.
    float gain;
    // Times the squared weight, it is added to the height.
    float lift;
    // 1 if its waves are so low that, in light air, their slopes are drawn only in patches.
    float patchy;
    // The RMS wavenumber of its slopes.
    float wavenumber;
    float unused;
    // For each wave of the groups: its turns per metre along x and z, and its turns at the anchor.
    vec4 groups[UNDINE_GROUP_WAVE_COUNT];
    // 1 if it moves the surface, 0 if it only bends normals.
    float displaces;
    float slope_variance;
    // What takes its compression to a part of `breaking`, which has a variance of one.
    float breaking_weight;
    // The variance of its compression over that of its slope.
    float stretch_per_slope;
};

// Both are as undine_layers describes them.
struct UndineWave {
    vec2 turns_per_metre;
    vec2 shift;
    float turns;
    float amplitude;
    // In rad/s.
    float frequency;
    float unused;
};

struct UndineZone {
    vec2 center;
    vec2 axis;
    vec2 half_size;
    float radius;
    float falloff;
    vec3 unused;
    float scale;
};

// A wake patch, whose pictures span its nodes and half a cell more.
struct UndineWake {
    vec2 corner;
    float per_width;
    // In metres.
    float texel;
    // As undine_wake_field describes them. The resolution is 0 while it has no waves.
    vec2 first_node;
    float resolution;
    float earlier_share;
};

// Both are as undine_train and undine_band describe them.
struct UndineTrain {
    float period;
    float wavelength;
    float height;
    float share;
    float count;
    float fraction;
    float crest_turns;
    float breaking;
    float run_up;
    float unused;
    vec2 unused_pair;
};

struct UndineBand {
    float handed;
    float regrowth;
    float per_depth;
    float unused;
};

// As undine_shore_fields describes it. Its level count is 0 if there is none.
struct UndineShore {
    UndineTrain trains[UNDINE_MAX_TRAINS];
    UndineBand bands[UNDINE_CASCADE_COUNT];
    // Of the coarse chart.
    vec2 origin;
    vec2 nodes;
    float per_metre;
    int level_count;
    float level_share;
    int train_count;
    // Of the window on the terrain's samples, and how fast it fades in from its low and its high edges.
    vec2 window_origin;
    vec2 window_per_metre;
    vec4 window_fades;
    vec2 window_nodes;
    // In the world.
    float level;
    float reach;
    vec3 unused;
    float rise;
};

struct UndineFall {
    vec3 foot;
    float drop;
    vec2 ahead;
    float width;
    // About 1 for a square metre a second.
    float vigour;
};

struct UndineRiver {
    UndineFall falls[UNDINE_MAX_DRAWN_FALLS];
    // Of its sections' places and its nodes' heights.
    vec3 origin;
    int fall_count;
    // The last column and section.
    vec2 last_node;
    float rapids_speed;
    float rapids_foam;
    // As UndineHere has them, at the eye.
    vec2 eye_chart;
    vec2 eye_ahead;
    vec2 eye_carry;
    // The time in cycles of UNDINE_FLOW_CYCLE, up to 64, and in seconds within UNDINE_FLOW_PERIOD.
    float cycles;
    float seconds;
    vec2 unused;
    float eye_section;
    // No wave of a water that it joins is higher.
    float joined_reach;
};

// A stretch of river, with round ends, in which the water that it joins is not drawn.
struct UndineCut {
    vec2 from;
    vec2 to;
    vec2 radii;
    // From `from` to where the river has faded away, if this is the stretch at its gate. Otherwise zero.
    vec2 tongue;
};

// Streaks of foam that lie along one wind. While the wind turns, those of the old fade as those of the new appear.
struct UndineStreaks {
    vec2 axis;
    // The anchor, in a pattern along that axis which drifts with the water.
    vec2 origin;
    vec3 unused;
    // The mean share of the sea under them.
    float cover;
};

// The nested squares in which foam is remembered.
struct UndineFoamLevels {
    // For each: its low corner, and its width in metres.
    vec4 squares[UNDINE_MAX_FOAM_LEVELS];
    int count;
    float texels;
    // How far fresh foam and lace have faded since they were stored.
    vec2 fading;
};

// A lake's outline, as undine_outline describes it.
struct UndineOutline {
    // Two to each vec4.
    vec4 harmonics[UNDINE_OUTLINE_HARMONICS / 2];
    vec2 center;
    vec2 axis;
    // Zero for an ocean.
    vec2 half_size;
    float ragged;
    float mean_radius;
};

// An undine_look_def, in which an effect that is off has no strength.
struct UndineLook {
    float reflection;
    float reflection_blur;
    // An UNDINE_MIRRORS_ value.
    int mirrors;
    float highlight;

    // 1 if the view bends at the surface.
    float refracts;
    float wobble;
    float wobble_smoothing;
    float edge_softness;

    vec3 foam_color;
    float foam_opacity;
    // Foam's pattern runs along and across the grain: the anchor in it, and its units in a metre.
    vec2 foam_origin;
    vec2 foam_scale;
    float foam_aeration;
    float shore_width;
    float shore_foam;
    float spray;

    // Each of these three is 1 or 0.
    float has_underwater;
    float has_shafts;
    float has_lamps;
    float unused;
    float underwater_haze;
    float shafts;
    float meniscus;
    float rain;
    float lamp_highlights;
    float lamp_scattering;
    float wake_foam;
    float wake_spray;

    float surf_foam;
    float surf_spray;
    // In seconds.
    float soaking;
    float drying;
    vec3 unused_triple;
    // 0 if nothing is drawn wet.
    float darkening;
};

// The tile of caustics: one cascade's, at four depths.
struct UndineCaustics {
    int cascade;
    float strength;
    float first_depth;
    float unused;
};

struct UndineWater {
    UndineCascade cascades[UNDINE_CASCADE_COUNT];
    UndineWave waves[UNDINE_MAX_GERSTNER_WAVES];
    UndineZone zones[UNDINE_MAX_ZONES];
    UndineWake wakes[UNDINE_MAX_DRAWN_WAKES];
    UndineShore shore;
    UndineRiver river;
    UndineCut cuts[UNDINE_MAX_CUTS];
    UndineStreaks streaks[2];
    UndineFoamLevels foam_levels;
    UndineOutline outline;
    UndineLook look;
    UndineCaustics caustics;

    vec3 absorption;
    float choppiness;
    vec3 scattering;
    // The standard deviation of the surface's height.
    float deviation;

    // The unit vector that the wind blows along.
    vec2 wind;
    // The slope variance of ripples too short for any cascade, and the share of all roughness that lies along the wind.
    float ripple_variance;
    float along_wind_share;
    // The anchor in the coordinates of patterns, which run along and across the grain: one drifts with the water, the
    // other with the gusts.
    vec2 water_origin;
    vec2 gust_origin;

    // The value of `breaking` at which foam is born, and a lower one that gives as much cover without any memory.
    float breaking_threshold;
    float distant_threshold;
    // What takes the Gerstner waves' compression to a part of `breaking`.
    float wave_breaking;
    // Runs from 0 to 1024 and round again.
    float sparkle_phase;

    // The eye, from the anchor at the water's level.
    vec3 eye;
    // A vertex's distance from the eye over the spacing that it may have there.
    float distance_per_spacing;
    // The mesh's low and high corners.
    vec4 mesh_bounds;
    // The eye's height as the mesh's detail counts it.
    float eye_clearance;
    // The standard deviation of the horizontal displacement.
    float sideways_deviation;
    // Of all cascades together.
    float slope_variance;
    // 1 if there are any whitecaps, else 0.
    float breaks;

    // Where the mesh is finest: under the eye, or in the middle of an orthographic view.
    vec2 focus;
    vec2 current;
    // The world's x and z of the anchor, and the same in the drifting water, within UNDINE_PATTERN_PERIOD.
    vec2 anchor;
    vec2 drifting_anchor;
    float wind_speed;
    // From 0 to 1 as the air gets so light that it ripples the water only here and there.
    float patchiness;
    // The slope variance that the look adds.
    float added_variance;
    float depth;

    // The surface's height over the level, and its slope, at the eye.
    vec3 surface_at_eye;
    // Both are 1 or 0: whether part of the lens may be in this water, and whether the mask is this water's.
    float may_be_submerged;
    float has_mask;
    float wave_lift;
    int wave_count;
    int zone_count;

    // The unit vector that patterns run along. No weather turns it, or they would spin round the world's origin.
    vec2 grain;
    // The standard deviation of the height in the roughest zone.
    float greatest_deviation;
    // What takes the Gerstner waves' compression to standard deviations.
    float wave_sharpness;

    int wake_count;
    // No wake is higher.
    float wake_reach;
    int cut_count;
    // 1 if the lens may be in a water that is joined with this one, else 0. The mask is then that water's.
    float may_be_adjoined;
};

// Values of undine_output.
#define UNDINE_SHOWS_COLOR 0
#define UNDINE_SHOWS_FOAM 2
#define UNDINE_SHOWS_NORMAL 3
#define UNDINE_SHOWS_REFRACTION 4
#define UNDINE_SHOWS_PATH_LENGTH 5
#define UNDINE_SHOWS_SHORE 8
#define UNDINE_SHOWS_SURF 9
#define UNDINE_SHOWS_SWASH 10
#define UNDINE_SHOWS_WETNESS 11
#define UNDINE_SHOWS_FLOW 13

struct UndineView {
    // From positions relative to the eye.
    mat4 view_projection;
    mat4 previous_view_projection;
    mat4 shadow_matrices[UNDINE_MAX_SHADOW_CASCADES];
    vec4 shadow_bounds[UNDINE_MAX_SHADOW_CASCADES];
    mat4 cookie_matrix;
    // Both take (u, v, 0, 1) on the screen. What lies there at a depth is at the start plus that depth times the way.
    mat4 ray_starts;
    mat4 ray_ways;
    // A stored depth d stands for (x + y d) / (z + w d) metres.
    vec4 depth_terms;

    vec3 forward;
    // The stored depth at which there is nothing.
    float far_depth;
    vec2 screen_size;
    // A pixel's size is x, plus y times the depth.
    vec2 pixel_sizes;
    // Each is negative where the sky decides.
    vec3 ambient;
    float frame_seconds;
    vec3 fog_color;
    // One over the height in which haze thins, and the eye's height times that.
    float fog_falloff;
    float fog_eye;
    int shadow_cascades;
    // Whether the host gave each of these.
    int has_cookie;
    int has_color;
    int has_depth;
    int has_occlusion;
    int refraction_steps;
    int reflection_steps;
    // 1 if the picture is turned over, so that the top of the water faces away.
    int is_mirrored;
    // Samples along each lamp's beam.
    int beam_samples;
    float near_depth;
    // Runs from 0 to 1024 and round again.
    float rain_phase;
    float rain;
    float snow;
    // 0 if no tile of caustics is drawn.
    int caustic_cells;
    // 1 if a renderer that copies nothing may read the host's depth where it lies.
    int has_host_depth;

    vec3 sun_direction;
    float fog_density;
    vec3 sun_irradiance;
    // The angle that one texel of the environment spans; 0 for a sky of one colour.
    float environment_texel;
    vec3 sky_color;
    // An undine_output.
    int output_kind;
    // The most samples along a stretched pixel.
    int filter_taps;
    // Whether ripples below the shortest cascade are drawn, or left as roughness.
    int fine_ripples;
    // The anchor along and across `sunward`, for the cells that sparks sit in.
    vec2 sparkle_origin;
    // The horizontal unit vector towards the sun.
    vec2 sunward;
    // The depths, after the perspective division, between which the sea is kept short of the far plane.
    vec2 depth_limits;
};

struct UndineLamp {
    vec3 place;
    float range;
    vec3 intensity;
    float radius;
    vec3 direction;
    // Among the projections; -1 for none.
    int cookie;
    // The cosines at which its light begins and is full.
    vec2 cone;
    int first_shadow;
    int end_shadow;
};

// Into a shadow map or a cookie.
struct UndineProjection {
    mat4 matrix;
    vec4 bounds;
    vec3 unused;
    int layer;
};

// A ball, cut by planes.
struct UndineExclusion {
    mat4 to_ball;
    // The middle and the radius of a sphere that holds it.
    vec4 ball;
    int first_plane;
    int end_plane;
    vec2 unused;
};

// Relative to the eye.
struct UndineThings {
    UndineLamp lamps[UNDINE_MAX_LAMPS];
    UndineProjection projections[UNDINE_MAX_LAMP_SHADOWS];
    UndineExclusion exclusions[UNDINE_MAX_DRAWN_EXCLUSIONS];
    vec4 planes[UNDINE_MAX_DRAWN_PLANES];
    int lamp_count;
    int exclusion_count;
    vec2 unused;
};

// What a program that serves several passes is doing.
#define UNDINE_JOB_USUAL 0
#define UNDINE_JOB_VELOCITIES 1
#define UNDINE_JOB_MIRROR 2
#define UNDINE_JOB_MASK 3
#define UNDINE_JOB_SHOW_MASK 4
#define UNDINE_JOB_MENISCUS 5
#define UNDINE_JOB_POSITIONS 6
#define UNDINE_JOB_LATTICE 7
#define UNDINE_JOB_BREAKING 8
#define UNDINE_JOB_DIMMING 9

// The arrays of undine_modes in their texture. All but the reach are pairs.
#define UNDINE_ARRAY_PHASES 0
#define UNDINE_ARRAY_CYCLES 2
#define UNDINE_ARRAY_FREQUENCIES 4
#define UNDINE_ARRAY_REACH 6
#define UNDINE_ARRAY_AMPLITUDES 7

// For a pass that fills one layer of a texture.
struct UndinePass {
    // The steps of the planes' fields: shift and height, then slope and stretch.
    vec4 steps[2];
    // The square of foam that is being filled. That of a wake has only a width, in its patch's.
    vec3 square;
    // Or the wake patch.
    int cascade;
    // The viewport's corner in the host's target.
    vec2 corner;
    int job;
    // Cells along each side of a grid of caustics or of spray, texels along a wake's pictures, or a mark's puffs.
    int cells;
    // For each cascade, as undine_modes has them: its seas' weights, and the wavenumber of its first harmonic.
    vec4 sea_weights[UNDINE_CASCADE_COUNT];
    vec4 per_harmonic;
    // The low and the high corner of a water's bounds, and the shares of clip z and w in their depth.
    vec4 box[2];
    int ticks;
    float tick_fraction;
    // Of the FFT.
    int stage;
    int unused;
};
