// The constants of the stage's passes. C includes this file too; see support/shader_types.h.

struct StageBlock {
    // A pixel looks along forward + x right + y up, for x and y from -1 to 1.
    vec3 right;
    // An undine_sky_kind.
    int sky_kind;
    vec3 up;
    int cloud_steps;
    vec3 forward;
    float cloud_cover;

    vec3 sun_direction;
    // From 0 while the sun shines to 1 under a closed deck.
    float overcast;
    vec3 sun_irradiance;
    float fog_density;
    // The sun's irradiance at the height of the clouds.
    vec3 cloud_sunlight;
    // The column of the photograph, from 0 to 1, that lies towards +Z.
    float photograph_turn;
    // A uniform sky's radiance, or the mean of a computed one's without its clouds.
    vec3 sky_color;
    float noise_slice;

    // Along each side of a pixel.
    int samples;
    float exposure;
    // Which slice of the noise is the weather: it follows the scene's seed.
    float weather;
    // Rows of samples under the picture.
    int margin;
    // 1 if the sky is drawn with its sun, else 0.
    float shows_sun;
    float unused;
    vec2 unused_pair;
};

#define STAGE_SHADOW_LAYERS 5
#define STAGE_LAND_QUADS 32
#define STAGE_MOST_LAMPS 32
#define STAGE_MOST_PROJECTIONS 64
// In metres: rain and snow fall in a box this wide.
#define STAGE_RAIN_WIDTH 30
// In metres: how far from a river the ground is its bank.
#define STAGE_BANK_WIDTH 8
// The fronds of a near tree and of a herb, and the metres between herbs.
#define STAGE_BOUGHS 220
#define STAGE_LEAVES 9
#define STAGE_HERB_SPACING 0.5
#define STAGE_COBBLE_QUADS 7
#define STAGE_MOST_FALLS 4
#define STAGE_FROND_BOUGH 0
#define STAGE_FROND_TRUNK 1
#define STAGE_FROND_FERN 2
#define STAGE_FROND_SEDGE 3
#define STAGE_SWAY_PERIOD 60
// What a part of a tropical plant or animal is.
#define STAGE_LIFE_BARK 0
#define STAGE_LIFE_PINNATE 1
#define STAGE_LIFE_FOLIAGE 2
#define STAGE_LIFE_CORAL 3
#define STAGE_LIFE_FAN 4
#define STAGE_LIFE_BLADES 5
#define STAGE_LIFE_FISH 6

// For the scenery. Places are relative to the camera's eye, in the mirror and in the shadows too.
struct StageScenery {
    mat4 view_projection;
    mat4 shadow_matrices[STAGE_SHADOW_LAYERS];
    // The middle of each of the highest waterfalls, and how far its spray wets things.
    vec4 falls[STAGE_MOST_FALLS];
    // The width of a texel in each of the sun's layers.
    vec4 shadow_texels;
    // Where this pass sees from.
    vec3 viewer;
    // The mirror shows nothing under this.
    float lowest_shown;
    // The world's y of the eye, and one over the height in which haze thins.
    float eye_height;
    float fog_falloff;
    // The level of the widest water, and how far above it things are wet.
    float water_height;
    float wet_height;
    // The first texel of the map of rivers, and its cell: 0 if there are none.
    vec2 bank_origin;
    float bank_cell;
    // 1 if the stage darkens what is wet, and 0 if that water's shore does.
    float draws_wet;

    // Of the prop that is being drawn, or of the terrain's first sample at a y of 0.
    vec3 position;
    // An undine_material.
    int material;
    vec4 rotation;
    vec3 color;
    int is_shadow;
    vec3 pattern_offset;
    int tree_cells;
    vec2 cell_size;
    float sand;
    float trees;

    float pixel_angle;
    float fall_time;
    int rain_drops;
    // 1 if what is being drawn is a body, else 0.
    int floats;
    // Of a body: the middle of its shape, the height of the water there, and how far above that it is wet.
    vec3 middle;
    float waterline;
    // In seconds, within the period of all that sways.
    float sway_time;
    float unused;
    float splash;
    // Its stains are this many times as large as a dinghy's.
    float bulk;

    // Plants are built of fronds within this many metres. The grid of those being drawn has this many cells a side.
    float near_trees;
    int plant_cells;
    // 1 if all low ground is gravel, and 0 if only that by rivers is.
    float stony;
    // 1 or 0.
    float tropical;
};

// Its cone is the cosines at which its light begins and is full. Its cookie and shadows are among the matrices.
struct StageLamp {
    vec3 place;
    float range;
    vec3 intensity;
    int first_shadow;
    vec3 direction;
    int end_shadow;
    vec2 cone;
    float radius;
    int cookie;
};

struct StageLamps {
    StageLamp list[STAGE_MOST_LAMPS];
    mat4 matrices[STAGE_MOST_PROJECTIONS];
    vec4 bounds[STAGE_MOST_PROJECTIONS];
    vec4 layers[STAGE_MOST_PROJECTIONS];
    vec3 unused;
    int count;
};
