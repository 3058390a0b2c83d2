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
    // 1 if the eye may be under water, where no sky lies below the horizon.
    float may_be_submerged;
};
