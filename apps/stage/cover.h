// What covers the land: trees, and along rivers herbs and cobbles. Their shaders scatter them.
#pragma once

#include "stage/land.h"

/// Vertex arrays that hold only indices.
typedef struct stage_cover {
    stage_geometry fronds;
    stage_geometry cobble;
} stage_cover;

void stage_cover_init(stage_cover *cover, const un_gl *gl);
void stage_cover_free(stage_cover *cover, const un_gl *gl);

/// The scenery's `near_trees`.
float stage_cover_reach(float pixel_angle);

void stage_cover_draw(const stage_cover *cover, const stage_land *land, stage_programs *programs, const double eye[3],
                      bool by_river);
