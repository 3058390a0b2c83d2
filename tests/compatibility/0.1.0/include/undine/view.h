// What a host tells the renderer each frame. All but the camera is optional.
#pragma once

#include <undine/base.h>
#include <undine/generated/constants.h>

UNDINE_BEGIN_C

#define UNDINE_MAX_CAMERAS 16

/// What a draw writes. Alpha is 1 wherever there is water.
typedef enum undine_output {
    /// Linear radiance, in the units of the sun and the environment.
    UNDINE_OUTPUT_COLOR = 0,
    /// The surface's position relative to the eye, along the world's axes.
    UNDINE_OUTPUT_POSITION = 1,
    /// The share of each pixel that foam covers.
    UNDINE_OUTPUT_FOAM = 2,
    /// The surface's unit normal, with the ripples that only drawing has.
    UNDINE_OUTPUT_NORMAL = 3,
    /// How many pixels to the right and up the bottom's colour is read from, and 1 if the true place is hidden.
    UNDINE_OUTPUT_REFRACTION = 4,
    /// The metres that the bent ray travels to the bottom, or 60,000 if it meets none.
    UNDINE_OUTPUT_PATH_LENGTH = 5,
    /// The metres between the mesh's vertices, and 1 on its lines.
    UNDINE_OUTPUT_MESH = 6,
    /// 1 where the lens is in the water. Other pixels are left as they are.
    UNDINE_OUTPUT_MASK = 7,
    /// The share of the waves' height that is shore waves, what shelter leaves of that height, and the share of a
    /// period since the last crest.
    UNDINE_OUTPUT_SHORE = 8,
    /// The amounts of foam on bores, of fresh foam behind them, and of lace.
    UNDINE_OUTPUT_SURF = 9,
    /// The metres of swash, also on the host's scene, and in blue 1 on the mesh.
    UNDINE_OUTPUT_SWASH = 10,
    /// How damp the host's scene is and how much of it a film covers, and in blue 1 on the mesh.
    UNDINE_OUTPUT_WETNESS = 11,
    /// The opacity of all spray, over black water.
    UNDINE_OUTPUT_SPRAY = 12,
    /// The current along x and z, in m/s, and the share of a river's discharge that passes on the left.
    UNDINE_OUTPUT_FLOW = 13,
} undine_output;

/// A point or spot light, over the water or in it. The host lights its own scene with it, as if that were dry.
typedef struct undine_lamp {
    /// Set by undine_lamp_init.
    uint32_t size;
    /// Its light fades to nothing at this distance, though its images in the water do not.
    float range;
    /// In the host's coordinates.
    double position[3];
    /// What falls on a surface that faces it from 1 m.
    float intensity[3];
    /// Of what glows.
    float radius;
    float direction[3];
    /// The full angle of its light, in degrees. Past 170, as by default, it shines all round.
    float cone;
    /// The share of that angle over which its edge fades.
    float cone_softness;

    /// Parts of the view's `shadow_map`, described as its cascades are: 0 for none, 1 for a spot, 6 for a cube.
    uint32_t shadow_count;
    uint32_t shadow_layers[6];
    float shadow_matrices[6][16];
    float shadow_bounds[6][4];
    /// 0, for the sake of the layout.
    uint32_t reserved;
    /// 1 if its light is multiplied by the view's `lamp_cookies`, at the u and v that this matrix gives.
    uint32_t has_cookie;
    float cookie_matrix[16];
} undine_lamp;

/// A white point light at the origin. `size` is `sizeof *lamp`.
UNDINE_API void undine_lamp_init(undine_lamp *lamp, size_t size);

/// A camera, and the scene and the light that it sees.
///
/// Matrices run column by column, and take the host's own coordinates: the world's, less `origin`. Textures are OpenGL
/// names, and 0 is none.
typedef struct undine_view {
    /// Set by undine_view_init.
    uint32_t size;
    undine_output output;
    /// The world position of the host's origin, for a host that shifts it to stay near the camera.
    double origin[3];
    /// In the host's coordinates.
    double eye[3];
    /// The camera's axes, of unit length. It looks along -back.
    float right[3];
    float up[3];
    float back[3];
    /// Perspective or orthographic. Its far plane may be at infinity; the sea is drawn past it anyway.
    float projection[16];
    /// 1 if nearer things have the greater depth.
    uint32_t reversed_depth;
    /// 1 if the host's clip space runs from 0 to 1 in depth, through glClipControl, and not from -1 to 1.
    uint32_t depth_from_zero;
    /// Tells a host's cameras apart, from 0 up to UNDINE_MAX_CAMERAS. Each remembers its foam and keeps its buffers.
    uint32_t camera;

    /// The host's opaque scene through this camera, as 2D textures: linear radiance, lit as if it were dry, and depth.
    /// They are copied first, so they may be the target's own. One that can hold the viewport is read at the target's
    /// pixels, and a smaller one is stretched over the viewport.
    uint32_t scene_color;
    uint32_t scene_depth;
    /// Its red channel multiplies the sky's light.
    uint32_t scene_occlusion;

    /// The same through the camera that undine_view_mirror gives for `mirror_level`, for the waters at that level whose
    /// look has `reflection.planar`. Where the depth is empty, alpha is 1 for a sky without its sun, or 0.
    uint32_t mirror_color;
    uint32_t mirror_depth;
    float mirror_level;

    /// Towards the sun, of any length but zero.
    float sun_direction[3];
    /// What falls on a surface that faces the sun.
    float sun_irradiance[3];
    /// The sky without its sun, as a cube map with all its mipmaps; 0 for a sky of `sky_color`.
    uint32_t environment;
    /// Texels along the edge of its largest level.
    uint32_t environment_size;
    float sky_color[3];
    /// What falls on level ground from the sky. Negative, the default, takes it from the environment.
    float ambient[3];

    /// A depth texture for the sun and the lamps, laid out as the renderer's `shadow_layout` says.
    uint32_t shadow_map;
    /// Up to UNDINE_MAX_SHADOW_CASCADES, the finest first. In an array, each is the layer of its number.
    uint32_t shadow_cascades;
    /// 1 if what is nearer to the sun has the greater depth.
    uint32_t shadow_reversed;
    /// Each gives the texture's u, v and depth, from 0 to 1.
    float shadow_matrices[UNDINE_MAX_SHADOW_CASCADES][16];
    /// The lowest u and v of each cascade, and the highest. By default the whole texture.
    float shadow_bounds[UNDINE_MAX_SHADOW_CASCADES][4];
    /// A 2D texture whose red channel multiplies the sun, such as the shadows of clouds, and what gives its u and v.
    uint32_t sun_cookie;
    float cookie_matrix[16];

    /// Up to UNDINE_MAX_LAMPS, `lamp_stride` bytes apart; by default packed.
    const undine_lamp *lamps;
    size_t lamp_stride;
    uint32_t lamp_count;
    /// One 2D texture that holds the cookies of all the lamps.
    uint32_t lamp_cookies;

    /// Each from 0 to 1, for a downpour or a thick fall.
    float rain;
    float snow;

    /// 1 if the host will call undine_renderer_bind_fog after this draw.
    uint32_t has_transparents;

    /// Haze in the air, per metre, where the world's y is 0.
    float fog_density;
    /// The height over which it thins to 37%; 0 for the same at every height.
    float fog_height;
    /// Negative, the default, takes the colour of the sky at the horizon.
    float fog_color[3];

    /// For a renderer with `motion_vectors`: the seconds since the previous frame, and that frame's projection times
    /// its view matrix. All zeros, the default, is a camera that has not moved.
    float frame_seconds;
    /// 0, for the sake of the layout.
    uint32_t reserved;
    float previous_view_projection[16];
} undine_view;

/// A camera 4 m above the origin that looks north, in daylight. `size` is `sizeof *view`.
UNDINE_API void undine_view_init(undine_view *view, size_t size);

/// Sets the eye, the axes and the projection from a host's two matrices. The first has no scale.
UNDINE_API void undine_view_set_camera(undine_view *view, const float view_matrix[16], const float projection[16]);

/// Turns a view's camera over in the plane whose y is `level`, in the host's coordinates. To draw through it, a host
/// reverses its front faces and leaves out all that is under that plane.
UNDINE_API void undine_view_mirror(undine_view *view, float level);

UNDINE_END_C
