// Parts that touch are wrapped as one piece, so that no volume counts twice and no inner face drags.
#include "hull/assemble.h"

#include <string.h>

#include "base/error.h"
#include "base/sized.h"
#include "ground/mesh.h"
#include "hull/simplify.h"
#include "hull/tessellate.h"
#include "math/rotation.h"
#include "settings/check.h"

/// In metres: parts that are this near touch.
#define TOUCHING 1e-3

enum { LEAST_PIECE_TRIANGLES = 16 };

_Static_assert(LEAST_PIECE_TRIANGLES *UNDINE_MAX_PARTS <= 1024, "the pieces fit the largest hull");

typedef struct piece {
    un_shell shell;
    un_box box;
    bool needs_wrapping;
    bool is_art;
} piece;

typedef struct assembly {
    un_heap *heap;
    piece pieces[UNDINE_MAX_PARTS];
    uint32_t count;
    un_box bounds;
    undine_error *error;
} assembly;

static undine_status add_part(assembly *work, const undine_part_def *part) {
    un_pose pose = {.position = un_from_doubles(part->position)};
    UN_TRY(un_quaternion_read(&pose.rotation, part->rotation, work->error));
    piece *added = &work->pieces[work->count++];
    added->needs_wrapping = added->is_art = part->shape == UNDINE_SHAPE_MESH;
    if (added->needs_wrapping) {
        UN_TRY(un_mesh_to_shell(&added->shell, work->heap, part->mesh, part->scale, work->error));
    } else if (!un_tessellate(&added->shell, work->heap, part->shape, un_from_floats(part->extent))) {
        return UN_FAIL_MEMORY(work->error);
    }
    for (uint32_t v = 0; v < added->shell.vertex_count; v++) {
        added->shell.vertices[v] = un_pose_apply(pose, added->shell.vertices[v]);
    }
    added->box = un_shell_bounds(&added->shell);
    work->bounds = un_box_join(work->bounds, added->box);
    return UNDINE_OK;
}

static undine_status add_single(assembly *work, const undine_hull_def *def) {
    undine_part_def part;
    undine_part_def_init(&part, sizeof part);
    part.shape = def->shape;
    part.mesh = def->mesh;
    memcpy(part.extent, def->extent, sizeof part.extent);
    memcpy(part.scale, def->scale, sizeof part.scale);
    UN_TRY(add_part(work, &part));
    if (part.shape != UNDINE_SHAPE_MESH) {
        work->bounds =
            (un_box){un_scale(un_from_floats(def->extent), -0.5), un_scale(un_from_floats(def->extent), 0.5)};
    }
    return UNDINE_OK;
}

static undine_status add_compound(assembly *work, const undine_hull_def *def) {
    un_array parts = {def->parts, def->part_count, def->part_stride};
    if (parts.count == 0) {
        return UN_FAIL(work->error, UNDINE_INVALID, "a compound needs 1 to %d parts", UNDINE_MAX_PARTS);
    }
    UN_TRY(un_array_check(parts, UNDINE_MAX_PARTS, "parts", work->error));
    for (size_t i = 0; i < parts.count; i++) {
        undine_part_def part;
        undine_status status = un_settings_read(undine_part_settings(), &part, un_array_at(parts, i), work->error);
        status = status == UNDINE_OK ? add_part(work, &part) : status;
        UN_TRY(UN_AT(status, work->error, "part %u", (unsigned)i));
    }
    return UNDINE_OK;
}

static bool touch(un_box one, un_box other) {
    return un_max(un_largest(un_sub(one.low, other.high)), un_largest(un_sub(other.low, one.high))) < TOUCHING;
}

/// Joins one pair of pieces that touch, if there is one.
static bool join_a_pair(assembly *work, bool *has_room) {
    for (uint32_t i = 0; i < work->count * work->count; i++) {
        piece *kept = &work->pieces[i / work->count];
        piece *other = &work->pieces[i % work->count];
        if (kept < other && touch(kept->box, other->box)) {
            *has_room = un_shell_append(&kept->shell, work->heap, &other->shell);
            kept->box = un_box_join(kept->box, other->box);
            kept->needs_wrapping = true;
            kept->is_art = kept->is_art || other->is_art;
            un_shell_free(&other->shell, work->heap);
            memmove(other, &work->pieces[--work->count], sizeof *other);
            return *has_room;
        }
    }
    return false;
}

static undine_status close_piece(const assembly *work, piece *each, uint32_t most, un_findings *findings) {
    if (!each->needs_wrapping) {
        bool has_room =
            each->shell.triangle_count <= most || un_simplify(&each->shell, work->heap, (un_mirror){-1, 0}, most);
        return has_room ? UNDINE_OK : UN_FAIL_MEMORY(work->error);
    }
    un_shell source = each->shell;
    each->shell = (un_shell){0};
    undine_status status =
        un_wrap(&each->shell, work->heap, &(un_wrapping){&source, each->is_art, most}, findings, work->error);
    un_shell_free(&source, work->heap);
    return status;
}

static undine_status assemble(assembly *work, un_shell *shell, const undine_hull_def *def, un_findings *findings) {
    UN_TRY(def->shape == UNDINE_HULL_SHAPE_COMPOUND ? add_compound(work, def) : add_single(work, def));
    bool has_room = true;
    while (join_a_pair(work, &has_room)) {
    }
    uint32_t share = def->triangles / work->count;
    for (piece *each = work->pieces; has_room && each < work->pieces + work->count; each++) {
        UN_TRY(close_piece(work, each, share > LEAST_PIECE_TRIANGLES ? share : LEAST_PIECE_TRIANGLES, findings));
        has_room = un_shell_append(shell, work->heap, &each->shell);
    }
    return has_room ? UNDINE_OK : UN_FAIL_MEMORY(work->error);
}

undine_status un_assemble(un_shell *shell, un_heap *heap, const undine_hull_def *def, un_box *bounds,
                          un_findings *findings, undine_error *error) {
    assembly work = {.heap = heap, .bounds = UN_EMPTY_BOX, .error = error};
    undine_status status = assemble(&work, shell, def, findings);
    for (uint32_t i = 0; i < work.count; i++) {
        un_shell_free(&work.pieces[i].shell, heap);
    }
    *bounds = work.bounds;
    return status;
}
