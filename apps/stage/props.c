#include "stage/props.h"

#include <string.h>

#include <undine/query.h>

#include "stage/shapes.h"

/// In pixels: a rock that is smaller than this is drawn roughly.
#define ROUGH_SIZE 70.0f

/// A prop, or one part of a body.
typedef struct drawn_prop {
    /// None for a prop. A part's place counts in the body's axes.
    undine_body body;
    double own_position[3];
    rotation own_turn;
    /// In the world.
    double position[3];
    rotation turn;
    /// Of its corners, before it is turned.
    extent box;
    /// The world height of the water round a body, and how far above that it is wet.
    double waterline;
    float splash;
    undine_dressing_def dressing;
    /// Of its corners, and of the few that stand for those from afar.
    GLint firsts[2];
    GLsizei counts[2];
} drawn_prop;

static drawn_prop *list_of(const stage_props *props, size_t *count) {
    *count = props->list.size / sizeof(drawn_prop);
    return (drawn_prop *)(void *)props->list.data;
}

static void add_drawn(stage_props *props, un_buffer *corners, drawn_prop prop, const undine_part_def *shape) {
    memcpy(prop.own_position, shape->position, sizeof prop.own_position);
    prop.own_turn = rotation_unit(triple_load(shape->rotation), shape->rotation[3]);
    prop.firsts[0] = (GLint)(corners->size / sizeof(shape_corner));
    if (shape->shape == UNDINE_SHAPE_MESH) {
        undine_mesh mesh = *shape->mesh;
        mesh.colors = prop.dressing.paint == UNDINE_PAINT_OWN ? mesh.colors : NULL;
        triple_store(prop.dressing.color, mesh.colors != NULL ? triple_of(1) : triple_load(prop.dressing.color));
        shapes_add_mesh(corners, &mesh, triple_load(shape->scale));
    } else {
        shapes_add_primitive(corners, shape->shape, shape->extent);
    }
    const shape_corner *all = (const shape_corner *)(const void *)corners->data;
    prop.firsts[1] = (GLint)(corners->size / sizeof *all);
    prop.counts[0] = prop.firsts[1] - prop.firsts[0];
    for (GLint i = prop.firsts[0]; i < prop.firsts[1]; i++) {
        extent_add(&prop.box, (double)all[i].place.x, (double)all[i].place.y, (double)all[i].place.z);
    }
    if (prop.dressing.material == UNDINE_MATERIAL_ROCK && shape->shape == UNDINE_SHAPE_MESH) {
        shapes_add_rough_copy(corners, (size_t)prop.firsts[0], &prop.box);
    }
    prop.counts[1] = (GLsizei)(corners->size / sizeof *all) - prop.firsts[1];
    un_buffer_append(&props->list, &prop, sizeof prop);
}

static void add_props(stage_props *props, un_buffer *corners, const undine_scene *scene) {
    const undine_surface *surface = undine_world_surface(props->world);
    undine_prop_def def;
    undine_part_def shape;
    undine_part_def_init(&shape, sizeof shape);
    for (uint32_t i = 0;
         undine_prop_get(surface, undine_prop_at(surface, i), &def, sizeof def, &shape.mesh, NULL) == UNDINE_OK; i++) {
        drawn_prop prop = {0};
        undine_dressing_def_init(&prop.dressing, sizeof prop.dressing);
        undine_scene_dressing(scene, def.name, &prop.dressing, sizeof prop.dressing, NULL); // or else it is plain
        shape.shape = def.shape;
        memcpy(shape.position, def.position, sizeof shape.position);
        memcpy(shape.extent, def.extent, sizeof shape.extent);
        // A mesh comes scaled and turned already.
        memcpy(shape.rotation, def.shape == UNDINE_SHAPE_MESH ? (const float[4]){0, 0, 0, 1} : def.rotation,
               sizeof shape.rotation);
        add_drawn(props, corners, prop, &shape);
    }
}

static void add_crate(stage_props *props, un_buffer *corners, undine_body body) {
    undine_body_info info = {0};
    undine_hull_info hull = {0};
    undine_part_def box;
    undine_body_describe(props->world, body, &info, sizeof info, NULL);
    undine_hull_describe(props->world, info.hull, &hull, sizeof hull, NULL);
    undine_part_def_init(&box, sizeof box);
    triple_store(box.extent, triple_add_scaled(triple_load(hull.high), triple_load(hull.low), -1));
    add_drawn(props, corners,
              (drawn_prop){body, .dressing = {.color = {0.42f, 0.3f, 0.17f}, .material = UNDINE_MATERIAL_WOOD}}, &box);
}

static undine_status add_body(stage_props *props, un_buffer *corners, const undine_scene *scene, undine_body body,
                              undine_error *error) {
    undine_body_def def;
    UN_TRY(undine_body_get(props->world, body, &def, sizeof def, error));
    drawn_prop prop = {.body = body};
    if (undine_scene_part_dressing_at(scene, def.name, 0, &prop.dressing, sizeof prop.dressing, NULL) != UNDINE_OK) {
        add_crate(props, corners, body);
    }
    for (uint32_t i = 0;
         undine_scene_part_dressing_at(scene, def.name, i, &prop.dressing, sizeof prop.dressing, NULL) == UNDINE_OK;
         i++) {
        undine_part_def part;
        undine_mesh mesh;
        UN_TRY(undine_scene_load_part(scene, def.name, i, &part, sizeof part, &mesh, sizeof mesh, error));
        add_drawn(props, corners, prop, &part);
        undine_mesh_free(&mesh);
    }
    return UNDINE_OK;
}

static void find_waterline(const undine_surface *surface, drawn_prop *prop) {
    undine_ride ride;
    undine_water_info sea = {0};
    undine_ride_init(&ride, sizeof ride);
    ride.x = prop->position[0];
    ride.z = prop->position[2];
    ride.length = ride.beam = (float)fmin(extent_longest(&prop->box), 1e3);
    ride.height = -1e6f;
    undine_ride_waves(surface, &ride, NULL);
    undine_water_describe(surface, ride.water, &sea, sizeof sea, NULL);
    prop->waterline = (double)ride.height;
    prop->splash = 0.02f + 0.25f * fminf(sea.significant_height, 0.3f * ride.length);
}

static void place(const undine_world *world, drawn_prop *prop) {
    undine_motion motion = {.rotation = {0, 0, 0, 1}};
    memcpy(prop->position, prop->own_position, sizeof prop->position);
    if (undine_body_motion(world, prop->body, &motion, NULL) == UNDINE_OK) {
        point_carry(prop->position, motion.position, rotation_load(motion.rotation));
        find_waterline(undine_world_surface(world), prop);
    }
    prop->turn = rotation_then(prop->own_turn, rotation_load(motion.rotation));
}

void stage_props_place(stage_props *props, extent *bounds) {
    size_t count = 0;
    drawn_prop *list = list_of(props, &count);
    for (size_t i = 0; i < count; i++) {
        place(props->world, &list[i]);
        for (int corner = 0; corner < 8; corner++) {
            double point[3];
            for (int axis = 0; axis < 3; axis++) {
                point[axis] = (corner >> axis & 1) != 0 ? list[i].box.high[axis] : list[i].box.low[axis];
            }
            point_carry(point, list[i].position, list[i].turn);
            extent_add(bounds, point[0], point[1], point[2]);
        }
    }
}

static void upload(stage_props *props, const un_gl *gl, const un_buffer *corners) {
    props->geometry = stage_geometry_create(gl, corners->data, corners->size, NULL, 0);
    un_gl_attribute(gl, 0, sizeof(shape_corner), offsetof(shape_corner, place));
    un_gl_attribute(gl, 1, sizeof(shape_corner), offsetof(shape_corner, normal));
    un_gl_attribute(gl, 2, sizeof(shape_corner), offsetof(shape_corner, color));
}

undine_status stage_props_init(stage_props *props, const stage_programs *programs, const undine_scene *scene,
                               const undine_world *world, bool of_bodies, undine_error *error) {
    un_buffer corners = {0};
    props->world = world;
    if (!of_bodies) {
        add_props(props, &corners, scene);
    }
    undine_status status = UNDINE_OK;
    for (uint32_t i = 0; of_bodies && status == UNDINE_OK && undine_body_at(world, i).id != 0; i++) {
        status = add_body(props, &corners, scene, undine_body_at(world, i), error);
    }
    upload(props, &programs->gl, &corners);
    status = status == UNDINE_OK ? un_buffer_check(&corners, error) : status;
    un_buffer_free(&corners);
    return status == UNDINE_OK ? un_buffer_check(&props->list, error) : status;
}

void stage_props_free(stage_props *props, const un_gl *gl) {
    stage_geometry_free(&props->geometry, gl);
    un_buffer_free(&props->list);
}

void stage_props_draw(const stage_props *props, stage_programs *programs, const double eye[3], bool depth_only) {
    size_t count = 0;
    const drawn_prop *list = list_of(props, &count);
    StageScenery *block = &programs->scenery;
    programs->gl.BindVertexArray(props->geometry.array);
    for (size_t i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            block->position[axis] = (float)(list[i].position[axis] - eye[axis]);
            block->pattern_offset[axis] = (float)remainder(list[i].own_position[axis], 1000);
            block->middle[axis] = (float)(list[i].box.low[axis] + list[i].box.high[axis]) / 2;
        }
        float middle[3];
        triple_store(
            middle, triple_add(triple_load(block->position), rotation_apply(list[i].turn, triple_load(block->middle))));
        float size = (float)extent_longest(&list[i].box);
        float pixel = triple_length(triple_load(middle)) * block->pixel_angle;
        if (size < 0.5f * pixel || !stage_may_show(programs, middle, size)) {
            continue;
        }
        triple_store(block->rotation, list[i].turn.axis);
        block->rotation[3] = list[i].turn.real;
        memcpy(block->color, list[i].dressing.color, sizeof block->color);
        block->material = (int)list[i].dressing.material;
        block->floats = list[i].body.id != 0;
        block->waterline = (float)(list[i].waterline - eye[1]);
        block->splash = list[i].splash;
        block->bulk = fmaxf((float)extent_longest(&list[i].box) / 4, 1);
        stage_use(programs, depth_only ? STAGE_PROP_DEPTH : STAGE_PROP);
        int rough = list[i].counts[1] > 0 && size < ROUGH_SIZE * pixel;
        programs->gl.DrawArrays(GL_TRIANGLES, list[i].firsts[rough], list[i].counts[rough]);
    }
    block->floats = 0;
}
