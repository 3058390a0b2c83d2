#pragma once

#include "render/gl/caustics_pass.h"
#include "render/gl/foam_pass.h"
#include "render/gl/fog_export.h"
#include "render/gl/height_map.h"
#include "render/gl/occlusion.h"
#include "render/gl/river_pass.h"
#include "render/gl/shore_pass.h"
#include "render/gl/volume_pass.h"
#include "render/gl/wake_pass.h"

struct undine_renderer {
    un_device device;
    un_wave_textures waves;
    un_surface_pass surface;
    un_caustics_pass caustics;
    un_wake_pass wakes;
    un_scene_copy copies[UNDINE_MAX_CAMERAS];
    un_memory *foam;
    un_memory *shores;
    un_memory *rivers;
    un_memory *occlusion;
    un_style *styles;
    un_fog_export fog;
    un_height_map height_map;
    un_frame frame;
    undine_pass_watcher *watcher;
    void *watcher_context;
    bool has_open_marker;
};

/// Tells the host's watcher and any GPU profiler that a pass begins.
void un_renderer_announce(undine_renderer *renderer, const char *pass);

/// Draws all the waters of the frame that has been begun, and leaves the nearest one bound.
undine_status un_renderer_draw_waters(undine_renderer *renderer, const un_host_state *host, undine_error *error);
