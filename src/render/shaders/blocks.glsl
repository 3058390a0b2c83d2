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
    float unused;
    vec2 unused_pair;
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

// The nested squares in which foam is remembered.
struct UndineFoamLevels {
    // For each: its low corner, and its width in metres.
    vec4 squares[UNDINE_MOST_FOAM_LEVELS];
    int count;
    float texels;
    // How far fresh foam and lace have faded since they were stored.
    vec2 fading;
};

struct UndineWater {
    UndineCascade cascades[UNDINE_CASCADE_COUNT];
    UndineFoamLevels foam_levels;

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
    // The anchor in the coordinates of patterns, which run along and across the wind: one drifts with the water, the
    // other with the gusts.
    vec2 water_origin;
    vec2 gust_origin;

    // The value of `breaking` at which foam is born, and a lower one that gives as much cover without any memory.
    float breaking_threshold;
    float distant_threshold;
    // The mean share of the sea under streaks that the wind has drawn out of old foam.
    float streak_cover;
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
    // 1 if there is any foam, else 0.
    float breaks;
};

struct UndineView {
    // From positions relative to the eye.
    mat4 view_projection;
    vec3 sun_direction;
    float fog_density;
    vec3 sun_irradiance;
    // The angle that one texel of the environment spans; 0 for a sky of one colour.
    float environment_texel;
    vec3 sky_color;
    // An undine_output.
    int output_kind;
    // The most samples along a stretched pixel.
    int most_taps;
    // Whether ripples below the shortest cascade are drawn, or left as roughness.
    int fine_ripples;
    // The anchor along and across `sunward`, for the cells that sparks sit in.
    vec2 sparkle_origin;
    // The horizontal unit vector towards the sun.
    vec2 sunward;
    // The depths, after the perspective division, between which the sea is kept short of the far plane.
    vec2 depth_limits;
};

// For a pass that fills one layer of a texture.
struct UndinePass {
    // The steps of the planes' fields: shift and height, then slope and stretch.
    vec4 steps[2];
    // The square of foam that is being filled.
    vec3 square;
    int cascade;
};
