#include <math.h>

#include "report.h"

/// As a share of a hull's size: a sphere's metacentric height is zero, give or take its facets.
#define NEUTRAL 0.01f
#define LEAST_RESERVE 0.01f
/// In degrees.
#define MOST_LEAN 3.0f
#define CAPSIZING_LEAN 25.0f

typedef struct body_facts {
    undine_body_def def;
    undine_body_info body;
    undine_hull_info hull;
} body_facts;

static bool body_at(const report *out, uint32_t index, body_facts *facts) {
    const undine_world *world = out->task->world;
    undine_body body = undine_body_at(world, index);
    return undine_body_get(world, body, &facts->def, sizeof facts->def, NULL) == UNDINE_OK &&
           undine_body_describe(world, body, &facts->body, sizeof facts->body, NULL) == UNDINE_OK &&
           undine_hull_describe(world, facts->body.hull, &facts->hull, sizeof facts->hull, NULL) == UNDINE_OK;
}

static float extent_of(const undine_hull_info *hull, int axis) {
    return hull->high[axis] - hull->low[axis];
}

static bool sinks(const body_facts *facts) {
    return facts->body.reserve_buoyancy < -1e-4f;
}

static bool capsizes(const body_facts *facts) {
    float size = fminf(fminf(extent_of(&facts->hull, 0), extent_of(&facts->hull, 1)), extent_of(&facts->hull, 2));
    return !sinks(facts) && facts->body.metacentric_heights[0] < -NEUTRAL * size;
}

static const char *motion_of(const body_facts *facts) {
    return undine_settings_get_text(undine_body_settings(), &facts->def, "motion");
}

static void describe_hull(un_buffer *text, const undine_hull_info *hull) {
    un_buffer_print(text, "  hull                %.4g by %.4g by %.4g m, %.6g m3, %u triangles\n",
                    (double)extent_of(hull, 0), (double)extent_of(hull, 1), (double)extent_of(hull, 2),
                    (double)hull->volume, (unsigned)hull->mesh->triangle_count);
    if (hull->wrapped_triangles > 0) {
        un_buffer_print(text,
                        "                      closed round %u triangles, and then simplified at a cost of %.2f%% in "
                        "displacement\n",
                        (unsigned)hull->wrapped_triangles, 100 * (double)hull->displacement_error);
    }
    if (hull->rigging_height > 0) {
        un_buffer_print(text,
                        "                      left out masts, sails or other thin things, up to %.3g m above it\n",
                        (double)hull->rigging_height);
    }
    if (hull->exclusion_count > 0) {
        un_buffer_print(text,
                        "                      put a lid on %.4g m3 that is open to the sky, which counts as dry\n",
                        (double)hull->open_volume);
    }
}

/// Rounding leaves dust on the axes.
static double tidy(float metres) {
    return round(1e4 * (double)metres) / 1e4 + 0.0;
}

void report_bodies(report *out) {
    body_facts facts;
    for (uint32_t i = 0; body_at(out, i, &facts); i++) {
        const undine_body_info *body = &facts.body;
        un_buffer_print(&out->text, "body '%s': %s%s%s\n", facts.def.name, motion_of(&facts),
                        facts.def.boat_kind != UNDINE_BOAT_KIND_NONE ? ", a boat" : "",
                        facts.def.mooring_kind != UNDINE_MOORING_KIND_NONE ? ", moored" : "");
        describe_hull(&out->text, &facts.hull);
        un_buffer_print(&out->text, "  mass                %.7g kg, centred at (%g, %g, %g)\n", (double)body->mass,
                        tidy(body->center_of_mass[0]), tidy(body->center_of_mass[1]), tidy(body->center_of_mass[2]));
        un_buffer_print(&out->text, "  displacement        %.6g m3 at %g kg/m3, which is %.0f%% of the hull\n",
                        (double)body->displacement, (double)body->water_density,
                        100 * (1 - (double)body->reserve_buoyancy));
        if (!sinks(&facts)) {
            un_buffer_print(&out->text, "  draft               %.4g m\n  metacentric height  %g m across, %g m along\n",
                            (double)body->draft, tidy(body->metacentric_heights[0]),
                            tidy(body->metacentric_heights[1]));
        }
    }
}

void report_bodies_as_json(report *out) {
    body_facts facts;
    un_buffer *json = &out->text;
    for (uint32_t i = 0; body_at(out, i, &facts); i++) {
        json_begin_item(json, i, facts.def.name);
        un_buffer_print(json, ", \"motion\": \"%s\", \"triangles\": %u, \"wrapped_triangles\": %u", motion_of(&facts),
                        (unsigned)facts.hull.mesh->triangle_count, (unsigned)facts.hull.wrapped_triangles);
        json_add_number(json, "displacement_error", facts.hull.displacement_error);
        json_add_number(json, "rigging_height", facts.hull.rigging_height);
        json_add_number(json, "hull_volume", facts.hull.volume);
        json_add_number(json, "open_volume", facts.hull.open_volume);
        json_add_number(json, "mass", facts.body.mass);
        json_add_numbers(json, "center_of_mass", facts.body.center_of_mass, 3);
        json_add_number(json, "displacement", facts.body.displacement);
        json_add_number(json, "draft", facts.body.draft);
        json_add_numbers(json, "center_of_buoyancy", facts.body.center_of_buoyancy, 3);
        json_add_number(json, "metacentric_height", facts.body.metacentric_heights[0]);
        json_add_number(json, "longitudinal_metacentric_height", facts.body.metacentric_heights[1]);
        un_buffer_print(json, ", \"sinks\": %s, \"capsizes\": %s}", sinks(&facts) ? "true" : "false",
                        capsizes(&facts) ? "true" : "false");
    }
}

static void warn_of(const job *task, const body_facts *facts) {
    const char *name = facts->def.name;
    if (sinks(facts)) {
        job_warn(task, "body '%s' will sink: it needs to displace %.4g m3, and its hull has %.4g", name,
                 (double)facts->body.displacement, (double)facts->hull.volume);
    } else if (capsizes(facts)) {
        job_warn(task,
                 "body '%s' will capsize, or lie tilted: upright, its metacentric height is %.3g m. To keep it "
                 "upright, lower its center_of_mass, or give only a draft",
                 name, (double)facts->body.metacentric_heights[0]);
    } else if (facts->body.reserve_buoyancy < LEAST_RESERVE) {
        job_warn(task, "body '%s' has no freeboard: it floats awash, and the least load will sink it", name);
    } else if (facts->body.lean > CAPSIZING_LEAN) {
        job_warn(task, "body '%s' will capsize, or lie on its side: its centre of mass is far off to one side", name);
    } else if (facts->body.lean > MOST_LEAN) {
        job_warn(task,
                 "body '%s' will lean by about %.0f degrees: its centre of mass is not over its centre of buoyancy",
                 name, (double)facts->body.lean);
    }
}

void report_body_warnings(const report *out) {
    body_facts facts;
    for (uint32_t i = 0; body_at(out, i, &facts); i++) {
        if (facts.def.moved_by != UNDINE_MOVED_BY_KINEMATIC) {
            warn_of(out->task, &facts);
        }
    }
}
