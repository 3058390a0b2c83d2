#include "hull/hydrostatics.h"

int un_clip_triangle(un_triangle face, const double depths[3], un_triangle wet[2]) {
    un_vec3 outline[4];
    int count = 0;
    for (int i = 0; i < 3; i++) {
        int next = (i + 1) % 3;
        if (depths[i] > 0) {
            outline[count++] = face.corners[i];
        }
        if ((depths[i] > 0) != (depths[next] > 0)) {
            outline[count++] = un_mix(face.corners[i], face.corners[next], depths[i] / (depths[i] - depths[next]));
        }
    }
    for (int i = 0; i + 2 < count; i++) {
        wet[i] = (un_triangle){{outline[0], outline[i + 1], outline[i + 2]}};
    }
    return count > 2 ? count - 2 : 0;
}

/// Integrals of 1, p and p p' over triangles or tetrahedra.
typedef struct moments {
    double size;
    un_vec3 first;
    un_mat3 second;
} moments;

/// A simplex of 3 or 4 corners. The fourth is the origin.
static void add_simplex(moments *sums, un_triangle face, double size, int corners) {
    un_vec3 total = un_scale(un_triangle_middle(face), 3);
    double weight = size / (corners * (corners + 1));
    sums->size += size;
    sums->first = un_add_scaled(sums->first, total, size / corners);
    sums->second = un_add_square(sums->second, total, weight);
    for (int i = 0; i < 3; i++) {
        sums->second = un_add_square(sums->second, face.corners[i], weight);
    }
}

static un_vec3 centroid(const moments *sums) {
    return un_scale(sums->first, sums->size > 0 ? 1 / sums->size : 0);
}

static un_mat3 about_centroid(const moments *sums) {
    return un_add_square(sums->second, centroid(sums), -sums->size);
}

static un_triangle seen_from(un_triangle face, un_vec3 origin) {
    for (int i = 0; i < 3; i++) {
        face.corners[i] = un_sub(face.corners[i], origin);
    }
    return face;
}

/// With its apex in the waterplane, a fan of tetrahedra needs no lid. The wet faces' shadows add up to that lid.
static void add_wet(moments *solid, moments *waterplane, un_triangle face, un_vec3 up) {
    un_vec3 area = un_area_vector(face);
    double volume = un_dot(area, face.corners[0]) / 3;
    solid->size += volume;
    solid->first = un_add_scaled(solid->first, un_triangle_middle(face), 0.75 * volume);
    for (int i = 0; i < 3; i++) {
        face.corners[i] = un_add_scaled(face.corners[i], up, -un_dot(face.corners[i], up));
    }
    add_simplex(waterplane, face, -un_dot(area, up), 3);
}

un_immersion un_immerse(const un_shell *shell, un_vec3 up, double level) {
    un_vec3 apex = un_add_scaled(shell->vertices[0], up, level - un_dot(up, shell->vertices[0]));
    moments solid = {0};
    moments waterplane = {0};
    for (uint32_t t = 0; t < shell->triangle_count; t++) {
        un_triangle face = seen_from(un_shell_triangle(shell, t), apex);
        double depths[3] = {-un_dot(up, face.corners[0]), -un_dot(up, face.corners[1]), -un_dot(up, face.corners[2])};
        un_triangle wet[2];
        for (int piece = un_clip_triangle(face, depths, wet) - 1; piece >= 0; piece--) {
            add_wet(&solid, &waterplane, wet[piece], up);
        }
    }
    return (un_immersion){level, solid.size, un_add(apex, centroid(&solid)), waterplane.size,
                          about_centroid(&waterplane)};
}

un_immersion un_immerse_to(const un_shell *shell, un_vec3 up, double volume) {
    double low = -un_shell_support(shell, un_scale(up, -1));
    double high = un_shell_support(shell, up);
    un_immersion found = un_immerse(shell, up, high);
    if (found.volume <= volume) {
        return found;
    }
    // Newton's method, and bisection wherever that would leave the bracket.
    double level = low + (high - low) * volume / found.volume;
    for (int turn = 0; turn < 60 && un_abs(found.volume - volume) > 1e-9 * volume; turn++) {
        found = un_immerse(shell, up, level);
        *(found.volume < volume ? &low : &high) = level;
        level += (volume - found.volume) / un_max(found.waterplane_area, 1e-100);
        level = level > low && level < high ? level : (low + high) / 2;
    }
    return found;
}

un_bulk un_bulk_of(const un_shell *shell) {
    moments solid = {0};
    for (uint32_t t = 0; t < shell->triangle_count; t++) {
        un_triangle face = seen_from(un_shell_triangle(shell, t), shell->vertices[0]);
        add_simplex(&solid, face, un_dot(un_area_vector(face), face.corners[0]) / 3, 4);
    }
    un_mat3 spread = about_centroid(&solid);
    double per_volume = solid.size > 0 ? 1 / solid.size : 0;
    double radial = un_trace(spread) * per_volume;
    return (un_bulk){solid.size, un_add(shell->vertices[0], centroid(&solid)),
                     un_mat3_add(un_diagonal(un_vec(radial, radial, radial)), spread, -per_volume)};
}
