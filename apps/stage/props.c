#include "stage/props.h"

#include <string.h>

#include "stage/shapes.h"

typedef struct drawn_prop {
    double position[3];
    float rotation[4];
    float color[3];
    int material;
    GLint first;
    GLsizei count;
} drawn_prop;

/// By q v q*, for a quaternion of unit length.
static triple rotated(const float quaternion[4], triple vector) {
    triple axis = triple_load(quaternion);
    return triple_add_scaled(
        vector, triple_cross(axis, triple_add_scaled(triple_cross(axis, vector), vector, quaternion[3])), 2);
}

static drawn_prop describe(const undine_prop_def *def, const undine_scene *scene) {
    undine_dressing_def dressing;
    undine_dressing_def_init(&dressing, sizeof dressing);
    undine_scene_dressing(scene, def->name, &dressing, sizeof dressing, NULL); // one that the scene lacks is plain
    drawn_prop prop = {.rotation = {0, 0, 0, 1}, .material = (int)dressing.material};
    memcpy(prop.position, def->position, sizeof prop.position);
    memcpy(prop.color, dressing.color, sizeof prop.color);
    // A mesh comes turned already.
    for (int i = 0; def->shape != UNDINE_SHAPE_MESH && i < 4; i++) {
        prop.rotation[i] = def->rotation[i] / hypotf(triple_length(triple_load(def->rotation)), def->rotation[3]);
    }
    return prop;
}

static void add_prop(stage_props *props, drawn_prop prop, const un_buffer *corners, extent *bounds) {
    const shape_corner *all = (const shape_corner *)(const void *)corners->data;
    prop.count = (GLsizei)(corners->size / sizeof *all) - prop.first;
    for (GLint i = prop.first; i < prop.first + prop.count; i++) {
        triple place = rotated(prop.rotation, all[i].place);
        extent_add(bounds, prop.position[0] + (double)place.x, prop.position[1] + (double)place.y,
                   prop.position[2] + (double)place.z);
    }
    un_buffer_append(&props->list, &prop, sizeof prop);
}

static void upload(stage_props *props, const un_gl *gl, const un_buffer *corners) {
    gl->GenVertexArrays(1, &props->vertex_array);
    gl->GenBuffers(1, &props->vertices);
    gl->BindVertexArray(props->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, props->vertices);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)corners->size, corners->data, GL_STATIC_DRAW);
    un_gl_attribute(gl, 0, sizeof(shape_corner), offsetof(shape_corner, place));
    un_gl_attribute(gl, 1, sizeof(shape_corner), offsetof(shape_corner, normal));
}

undine_status stage_props_init(stage_props *props, const stage_programs *programs, const undine_scene *scene,
                               const undine_surface *surface, extent *bounds, undine_error *error) {
    un_buffer corners = {0};
    undine_prop_def def;
    const undine_mesh *mesh = NULL;
    for (uint32_t i = 0;
         undine_prop_get(surface, undine_prop_at(surface, i), &def, sizeof def, &mesh, NULL) == UNDINE_OK; i++) {
        drawn_prop prop = describe(&def, scene);
        prop.first = (GLint)(corners.size / sizeof(shape_corner));
        if (def.shape == UNDINE_SHAPE_MESH) {
            shapes_add_mesh(&corners, mesh);
        } else {
            shapes_add_primitive(&corners, def.shape, def.extent);
        }
        add_prop(props, prop, &corners, bounds);
    }
    upload(props, &programs->gl, &corners);
    undine_status status = un_buffer_check(&corners, error);
    un_buffer_free(&corners);
    return status == UNDINE_OK ? un_buffer_check(&props->list, error) : status;
}

void stage_props_free(stage_props *props) {
    un_buffer_free(&props->list);
}

void stage_props_draw(const stage_props *props, stage_programs *programs, const double eye[3], bool depth_only) {
    const drawn_prop *list = (const drawn_prop *)(const void *)props->list.data;
    StageScenery *block = &programs->scenery;
    programs->gl.BindVertexArray(props->vertex_array);
    for (size_t i = 0; i < props->list.size / sizeof *list; i++) {
        for (int axis = 0; axis < 3; axis++) {
            block->position[axis] = (float)(list[i].position[axis] - eye[axis]);
            block->pattern_offset[axis] = (float)remainder(list[i].position[axis], 1000);
        }
        memcpy(block->rotation, list[i].rotation, sizeof block->rotation);
        memcpy(block->color, list[i].color, sizeof block->color);
        block->material = list[i].material;
        stage_use(programs, depth_only ? STAGE_PROP_DEPTH : STAGE_PROP);
        programs->gl.DrawArrays(GL_TRIANGLES, list[i].first, list[i].count);
    }
}
