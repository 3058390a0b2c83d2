// Samples the water at a hull's points, clips each panel where the pressure ends, and sums what acts on the rest.
//
// Each sum is kept in UN_MOST_LANES parts whatever the width of a vector, so all instruction sets give the same bits.
#include "buoyancy/panels.h"

#include <string.h>

#include "math/simd.h"

/// Pressure coefficients on the normal speed, for a face that meets the flow and one in its lee. Together they give a
/// cube's drag coefficient of 1.05, and half of that for a sphere.
#define WINDWARD 0.7f
#define LEEWARD 0.35f
/// A planing bottom's lift coefficient for each radian of trim: Savitsky's, at 4 degrees and 2.5 beams of wetted
/// length.
#define PLANING_SLOPE 0.5f
#define TINY 1e-20f

/// What is known at a point. The head is the pressure in metres of water, and the earlier one is that of a step ago.
/// The velocity is the hull's through the water.
enum { PLACE = 0, HEAD = 3, DEPTH, EARLIER_HEAD, VELOCITY, ACCELERATION = VELOCITY + 3, FIELDS = ACCELERATION + 3 };

/// A point's fields lie side by side, so that a transpose fetches them for a vector of panels.
typedef float point_record[UN_MOST_LANES];
typedef float partial_sum[UN_MOST_LANES];

enum { PADDED_SUMS = (UN_SUM_COUNT + UN_LANES - 1) / UN_LANES * UN_LANES };

_Static_assert(FIELDS <= UN_MOST_LANES && UN_BLOCK % UN_MOST_LANES == 0, "records and blocks hold whole vectors");

typedef struct fields {
    vf of[UN_MOST_LANES];
} fields;

UN_INLINE vf dot(const vf a[3], const vf b[3]) {
    return vf_mul_add(a[2], b[2], vf_mul_add(a[1], b[1], vf_mul(a[0], b[0])));
}

UN_INLINE void cross(const vf a[3], const vf b[3], vf out[3]) {
    UN_UNROLL
    for (int i = 0; i < 3; i++) {
        out[i] = vf_sub(vf_mul(a[(i + 1) % 3], b[(i + 2) % 3]), vf_mul(a[(i + 2) % 3], b[(i + 1) % 3]));
    }
}

UN_INLINE vf total(const vf a[3]) {
    return vf_add(vf_add(a[0], a[1]), a[2]);
}

UN_INLINE void place_points(const un_wetting *hull, int first, vf place[3]) {
    const un_panels *panels = hull->panels;
    vf own[3] = {vf_load(&panels->points[0][first]), vf_load(&panels->points[1][first]),
                 vf_load(&panels->points[2][first])};
    UN_UNROLL
    for (int axis = 0; axis < 3; axis++) {
        const float *row = hull->rotation[axis];
        vf turned = dot(own, (const vf[3]){vf_splat(row[0]), vf_splat(row[1]), vf_splat(row[2])});
        place[axis] = vf_add(turned, vf_splat(hull->centroid[axis]));
    }
}

static void sample_block(const un_wetting *hull, int first, int count, un_answers *answers) {
    un_points points;
    points.count = count;
    points.has_y = true;
    for (int i = 0; i < count; i += UN_LANES) {
        vf place[3];
        place_points(hull, first + i, place);
        vf_store(&points.y[i], vf_add(place[1], vf_splat(hull->sampler.level - hull->depth)));
        for (int axis = 0; axis < 2; axis++) {
            vi_store(&points.whole[axis][i], vi_splat(hull->whole[axis]));
            vf_store(&points.part[axis][i], vf_add(place[2 * axis], vf_splat(hull->part[axis])));
        }
    }
    hull->sampler.sample(hull->sampler.water, hull->sampler.simd, &points, &hull->wanted, answers);
}

UN_INLINE void fill_fields(const un_wetting *hull, const un_answers *answers, int i, fields *point) {
    vf *of = point->of;
    vf turning[3];
    cross((const vf[3]){vf_splat(hull->spin[0]), vf_splat(hull->spin[1]), vf_splat(hull->spin[2])}, &of[PLACE],
          turning);
    UN_UNROLL
    for (int axis = 0; axis < 3; axis++) {
        of[VELOCITY + axis] =
            vf_sub(vf_add(turning[axis], vf_splat(hull->velocity[axis])), vf_load(&answers->velocity[axis][i]));
        of[ACCELERATION + axis] = vf_load(&answers->acceleration[axis][i]);
    }
    vf elevation = vf_sub(vf_load(&answers->height[i]), vf_splat(hull->sampler.level));
    of[DEPTH] = vf_sub(vf_add(elevation, vf_splat(hull->depth)), of[PLACE + 1]);
    of[HEAD] = vf_add(of[DEPTH], vf_load(&answers->extra_head[i]));
    // The surface's slope is the opposite of the water's acceleration.
    vf rising = dot(&of[VELOCITY], (const vf[3]){of[ACCELERATION], vf_splat(1), of[ACCELERATION + 2]});
    of[EARLIER_HEAD] = vf_add(of[HEAD], vf_scale(rising, hull->step));
}

static void record_block(const un_wetting *hull, int first, int count, point_record *records) {
    un_answers answers;
    sample_block(hull, first, count, &answers);
    for (int i = 0; i < count; i += UN_LANES) {
        fields point;
        place_points(hull, first + i, &point.of[PLACE]);
        fill_fields(hull, &answers, i, &point);
        UN_UNROLL
        for (int field = FIELDS; field < UN_MOST_LANES; field++) {
            point.of[field] = vf_splat(0);
        }
        UN_UNROLL
        for (int field = 0; field < FIELDS; field += UN_LANES) {
            vf rows[UN_LANES];
            vf_transpose(&point.of[field], rows);
            UN_UNROLL
            for (int lane = 0; lane < UN_LANES; lane++) {
                vf_store(&records[first + i + lane][field], rows[lane]);
            }
        }
    }
}

UN_INLINE void fetch(point_record *records, const uint32_t *indices, fields *point) {
    UN_UNROLL
    for (int field = 0; field < FIELDS; field += UN_LANES) {
        vf rows[UN_LANES];
        UN_UNROLL
        for (int lane = 0; lane < UN_LANES; lane++) {
            rows[lane] = vf_load(&records[indices[lane]][field]);
        }
        vf_transpose(rows, &point->of[field]);
    }
}

/// A panel's wet part is the whole of it or nothing, plus or minus the tip round the one corner that differs from the
/// other two. In this form clipping needs no branches.
typedef struct cut {
    /// 1 or 0.
    vf whole;
    /// As a share of the area; negative if the tip is dry.
    vf tip;
    /// For each corner: 1 if it is the odd one, else 0; and the sum of its barycentric weights at the tip's corners.
    vf odd[3];
    vf reach[3];
} cut;

UN_INLINE cut cut_at_zero(const vf heads[3]) {
    vf wet[3] = {vf_step(heads[0]), vf_step(heads[1]), vf_step(heads[2])};
    cut found;
    found.whole = vf_step(vf_sub(total(wet), vf_splat(1.5f)));
    vf shares[3];
    UN_UNROLL
    for (int i = 0; i < 3; i++) {
        found.odd[i] = vf_abs(vf_sub(wet[i], found.whole));
    }
    vf odd_head = vf_abs(dot(found.odd, heads));
    UN_UNROLL
    for (int i = 0; i < 3; i++) {
        shares[i] = vf_max(vf_div(odd_head, vf_add(vf_add(odd_head, vf_abs(heads[i])), vf_splat(TINY))), found.odd[i]);
    }
    found.tip = vf_mul(vf_mul(vf_mul(shares[0], shares[1]), shares[2]), vf_sub(vf_splat(1), vf_scale(found.whole, 2)));
    vf left = vf_sub(vf_splat(3), total(shares));
    UN_UNROLL
    for (int i = 0; i < 3; i++) {
        found.reach[i] = vf_mul_add(found.odd[i], left, shares[i]);
    }
    return found;
}

/// Over the wet part, for each unit of the panel's area: a field that ends at the cut, times each corner's weight.
UN_INLINE void integrate(const cut *wet, const vf values[3], vf moments[3]) {
    vf at_tip = vf_mul(wet->tip, dot(wet->odd, values));
    vf sum = total(values);
    UN_UNROLL
    for (int i = 0; i < 3; i++) {
        vf of_whole = vf_mul(wet->whole, vf_add(values[i], sum));
        moments[i] = vf_scale(vf_mul_add(at_tip, vf_add(wet->odd[i], wet->reach[i]), of_whole), 1.0f / 12);
    }
}

/// A vector of panels.
typedef struct panel {
    /// Indexed [field][corner].
    vf at[FIELDS][3];
    vf area_vector[3];
    vf area;
    cut wet;
    vf wet_share;
    /// At the middle of the wet part.
    vf place[3];
    vf velocity[3];
    vf acceleration[3];
    vf head;
    /// The normal, and its moment: what a unit push there does to the body.
    vf lever[6];
    /// Where these panels' sums lie.
    partial_sum *sums;
    int lane;
} panel;

UN_INLINE void add(const panel *each, int sum, vf value) {
    float *part = &each->sums[sum][each->lane];
    vf_store(part, vf_add(vf_load(part), value));
}

UN_INLINE void add_along_lever(const panel *each, int first_sum, vf amount) {
    UN_UNROLL
    for (int i = 0; i < 6; i++) {
        add(each, first_sum + i, vf_mul(amount, each->lever[i]));
    }
}

UN_INLINE void add_matrix(const panel *each, int first_sum, vf weight) {
    UN_UNROLL
    for (int row = 0; row < 6; row++) {
        vf scaled = vf_mul(weight, each->lever[row]);
        UN_UNROLL
        for (int column = 0; column <= row; column++) {
            add(each, first_sum + row * (row + 1) / 2 + column, vf_mul(scaled, each->lever[column]));
        }
    }
}

UN_INLINE void fetch_panel(panel *each, const un_panels *panels, point_record *records, int first) {
    UN_UNROLL
    for (int corner = 0; corner < 3; corner++) {
        fields point;
        fetch(records, &panels->corners[corner][first], &point);
        UN_UNROLL
        for (int field = 0; field < FIELDS; field++) {
            each->at[field][corner] = point.of[field];
        }
    }
    vf edges[2][3];
    UN_UNROLL
    for (int axis = 0; axis < 3; axis++) {
        edges[0][axis] = vf_scale(vf_sub(each->at[PLACE + axis][1], each->at[PLACE + axis][0]), 0.5f);
        edges[1][axis] = vf_sub(each->at[PLACE + axis][2], each->at[PLACE + axis][0]);
    }
    cross(edges[0], edges[1], each->area_vector);
    each->area = vf_sqrt(dot(each->area_vector, each->area_vector));
}

UN_INLINE void clip_panel(panel *each) {
    each->wet = cut_at_zero(each->at[HEAD]);
    each->wet_share = vf_add(each->wet.whole, each->wet.tip);
    vf per_share = vf_div(vf_splat(1.0f / 3), vf_max(each->wet_share, vf_splat(1e-4f)));
    vf per_area = vf_div(vf_splat(1), vf_add(each->area, vf_splat(TINY)));
    vf weights[3];
    UN_UNROLL
    for (int i = 0; i < 3; i++) {
        weights[i] = vf_mul(vf_mul_add(each->wet.tip, each->wet.reach[i], each->wet.whole), per_share);
    }
    UN_UNROLL
    for (int axis = 0; axis < 3; axis++) {
        each->place[axis] = dot(weights, each->at[PLACE + axis]);
        each->velocity[axis] = dot(weights, each->at[VELOCITY + axis]);
        each->acceleration[axis] = dot(weights, each->at[ACCELERATION + axis]);
        each->lever[axis] = vf_mul(each->area_vector[axis], per_area);
    }
    each->head = vf_max(dot(weights, each->at[HEAD]), vf_splat(0));
    cross(each->place, each->lever, &each->lever[3]);
}

/// The pressure, and the column of water between the panel and the surface.
UN_INLINE void add_hydrostatics(const panel *each) {
    vf pressures[3];
    vf depths[3];
    integrate(&each->wet, each->at[HEAD], pressures);
    integrate(&each->wet, each->at[DEPTH], depths);
    vf moment[3] = {dot(pressures, each->at[PLACE]), dot(pressures, each->at[PLACE + 1]),
                    dot(pressures, each->at[PLACE + 2])};
    vf torque[3];
    cross(each->area_vector, moment, torque);
    vf shadow = vf_negate(each->area_vector[1]);
    UN_UNROLL
    for (int axis = 0; axis < 3; axis++) {
        add(each, UN_SUM_PRESSURE + axis, vf_mul(vf_negate(total(pressures)), each->area_vector[axis]));
        add(each, UN_SUM_PRESSURE + 3 + axis, torque[axis]);
        vf column = dot(depths, each->at[PLACE + axis]);
        column = axis == 1 ? vf_add(column, vf_scale(dot(depths, each->at[DEPTH]), 0.5f)) : column;
        add(each, UN_SUM_VOLUME_MOMENT + axis, vf_mul(shadow, column));
    }
    add(each, UN_SUM_VOLUME, vf_mul(shadow, total(depths)));
    add(each, UN_SUM_WATERPLANE, vf_mul(shadow, each->wet_share));
    vf wet_area = vf_mul(each->area, each->wet_share);
    add(each, UN_SUM_AREA, wet_area);
    add(each, UN_SUM_HEAD, vf_mul(wet_area, each->head));
    add(each, UN_SUM_RISE, vf_mul(wet_area, each->velocity[1]));
}

UN_INLINE void add_added_mass(const panel *each, const un_wetting *hull, vf mass) {
    vf tilting = vf_sub(vf_scale(each->lever[2], hull->spin[0]), vf_scale(each->lever[0], hull->spin[2]));
    vf bobbing = vf_mul_add(tilting, each->place[1], vf_mul(each->lever[1], each->velocity[1]));
    add_matrix(each, UN_SUM_ADDED_MASS, mass);
    add_along_lever(each, UN_SUM_CARRIED, vf_mul(mass, dot(each->acceleration, each->lever)));
    add_along_lever(each, UN_SUM_BOBBING, vf_mul(mass, bobbing));
}

/// The pressure for each m/s of normal speed, on a face that meets the flow.
UN_INLINE vf windward_damping(const panel *each, const un_wetting *hull, vf speed) {
    vf squared = vf_mul_add(each->velocity[0], each->velocity[0], vf_mul(each->velocity[2], each->velocity[2]));
    vf onset = vf_div(squared, vf_add(squared, vf_splat(hull->planing_onset)));
    vf downward = vf_max(vf_negate(each->lever[1]), vf_splat(0));
    vf lift = vf_mul(vf_mul(vf_sqrt(squared), vf_mul(onset, onset)), downward);
    return vf_add(vf_scale(speed, hull->drag * WINDWARD / 2), vf_scale(lift, hull->planing * PLANING_SLOPE / 2));
}

/// Air gets in before the suction passes the water's own pressure, as behind a fast boat's transom.
UN_INLINE vf leeward_damping(const panel *each, const un_wetting *hull, vf speed) {
    vf ventilated = vf_div(vf_scale(each->head, (float)UN_GRAVITY), vf_add(speed, vf_splat(1e-6f)));
    return vf_scale(vf_min(vf_scale(speed, LEEWARD / 2), ventilated), hull->drag);
}

/// A part that has only just entered the water still has to bring its layer up to speed: von Karman's slamming.
UN_INLINE void add_dynamics(const panel *each, const un_wetting *hull, vf layer) {
    vf normal_speed = dot(each->velocity, each->lever);
    vf windward = vf_step(normal_speed);
    cut earlier = cut_at_zero(each->at[EARLIER_HEAD]);
    vf entered = vf_mul(windward, vf_max(vf_sub(each->wet_share, vf_add(earlier.whole, earlier.tip)), vf_splat(0)));
    vf layer_volume = vf_mul(layer, each->area);
    add_added_mass(each, hull, vf_mul(layer_volume, vf_sub(each->wet_share, entered)));

    vf wet_area = vf_mul(each->area, each->wet_share);
    vf per_area = vf_mul_add(windward, windward_damping(each, hull, vf_abs(normal_speed)),
                             vf_mul(vf_sub(vf_splat(1), windward), leeward_damping(each, hull, vf_abs(normal_speed))));
    vf damping = vf_mul_add(per_area, wet_area, vf_scale(vf_mul(layer_volume, entered), 1 / hull->step));
    add_matrix(each, UN_SUM_DAMPING, damping);
    add_along_lever(each, UN_SUM_RESISTANCE, vf_mul(damping, normal_speed));

    vf along[3];
    UN_UNROLL
    for (int axis = 0; axis < 3; axis++) {
        along[axis] = vf_sub(each->velocity[axis], vf_mul(normal_speed, each->lever[axis]));
    }
    vf slip = vf_mul(wet_area, vf_sqrt(dot(along, along)));
    vf moment[3];
    cross(each->place, along, moment);
    add(each, UN_SUM_SLIP, slip);
    UN_UNROLL
    for (int axis = 0; axis < 3; axis++) {
        add(each, UN_SUM_SHEAR + axis, vf_mul(slip, along[axis]));
        add(each, UN_SUM_SHEAR + 3 + axis, vf_mul(slip, moment[axis]));
    }
}

/// A vector of sums, each by the same fixed tree.
UN_INLINE vf join_parts(partial_sum sums[UN_LANES]) {
    vf parts[UN_MOST_LANES];
    UN_UNROLL
    for (int first = 0; first < UN_MOST_LANES; first += UN_LANES) {
        const float *rows[UN_LANES];
        UN_UNROLL
        for (int lane = 0; lane < UN_LANES; lane++) {
            rows[lane] = &sums[lane][first];
        }
        vf_load_transposed(rows, &parts[first]);
    }
    UN_UNROLL
    for (int half = UN_MOST_LANES / 2; half > 0; half /= 2) {
        UN_UNROLL
        for (int i = 0; i < half; i++) {
            parts[i] = vf_add(parts[i], parts[i + half]);
        }
    }
    return parts[0];
}

void UN_KERNEL(un_panels_sum)(const un_wetting *wetting, float sums[UN_SUM_COUNT]) {
    const un_panels *panels = wetting->panels;
    _Alignas(UN_ALIGNMENT) point_record records[UN_MOST_POINTS];
    _Alignas(UN_ALIGNMENT) partial_sum parts[PADDED_SUMS] = {{0}};
    for (int first = 0; first < panels->point_count; first += UN_BLOCK) {
        int left = panels->point_count - first;
        record_block(wetting, first, left < UN_BLOCK ? left : UN_BLOCK, records);
    }
    for (int first = 0; first < panels->count; first += UN_LANES) {
        panel each;
        each.sums = parts;
        each.lane = first % UN_MOST_LANES;
        fetch_panel(&each, panels, records, first);
        clip_panel(&each);
        add_hydrostatics(&each);
        add_dynamics(&each, wetting, vf_load(&panels->layers[first]));
    }
    float joined[PADDED_SUMS];
    for (int first = 0; first < PADDED_SUMS; first += UN_LANES) {
        vf_store(&joined[first], join_parts(&parts[first]));
    }
    memcpy(sums, joined, UN_SUM_COUNT * sizeof *sums);
}
