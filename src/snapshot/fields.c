// What several parts of a snapshot are made of.
#include <string.h>

#include "base/error.h"
#include "settings/storage.h"
#include "snapshot/parts.h"

static void code_text(un_stream *stream, char *text, uint32_t capacity) {
    uint32_t length = (uint32_t)strlen(text);
    un_stream_count(stream, &length, capacity - 1);
    if (un_stream_reads(stream)) {
        memset(text, 0, capacity);
    }
    un_stream_bytes(stream, text, length);
}

static void code_setting(un_stream *stream, const undine_setting *setting, void *member) {
    if (un_setting_is_text(setting)) {
        code_text(stream, member, setting->count);
    } else if (setting->type == UNDINE_SETTING_DOUBLE) {
        un_stream_doubles(stream, member, setting->count, UN_GREATEST_VALUE);
    } else if (setting->type == UNDINE_SETTING_FLOAT || setting->type == UNDINE_SETTING_COLOR) {
        un_stream_floats(stream, member, setting->count, (float)UN_GREATEST_VALUE);
    } else {
        for (uint32_t i = 0; i < setting->count; i++) {
            un_stream_u32(stream, (uint32_t *)member + i);
        }
    }
}

void un_code_settings(un_stream *stream, const undine_settings *table, void *def) {
    uint32_t count = table->count;
    un_stream_count(stream, &count, table->count);
    if (un_stream_reads(stream)) {
        undine_settings_init(table, def, table->def_size);
    }
    for (uint32_t i = 0; i < count; i++) {
        const undine_setting *setting = undine_settings_at(table, i);
        code_setting(stream, setting, (char *)def + setting->offset);
    }
    if (un_stream_reads(stream)) {
        un_stream_require(stream, undine_settings_validate(table, def, NULL) == UNDINE_OK);
    }
}

void un_code_vector(un_stream *stream, un_vec3 *vector, double limit) {
    un_stream_doubles(stream, vector->of, 3, limit);
}

void un_code_pose(un_stream *stream, un_pose *pose) {
    un_code_vector(stream, &pose->position, 4 * UNDINE_MAX_COORDINATE);
    un_stream_doubles(stream, pose->rotation.of, 4, 1.001);
    const double *part = pose->rotation.of;
    un_stream_require(stream,
                      un_abs(part[0] * part[0] + part[1] * part[1] + part[2] * part[2] + part[3] * part[3] - 1) < 1e-3);
}

void un_code_volume(un_stream *stream, undine_volume *volume) {
    const float limit = (float)UN_GREATEST_VALUE;
    if (un_stream_reads(stream)) {
        *volume = (undine_volume){.size = sizeof *volume};
    }
    un_stream_u32(stream, &volume->exclusion.id);
    un_stream_doubles(stream, volume->position, 3, 4 * UNDINE_MAX_COORDINATE);
    for (int axis = 0; axis < 3; axis++) {
        un_stream_floats(stream, volume->axes[axis], 3, 1.001f);
    }
    un_stream_floats(stream, volume->half_size, 3, limit);
    un_stream_floats(stream, &volume->radius, 1, limit);
    un_stream_count(stream, &volume->plane_count, UNDINE_MAX_EXCLUSION_PLANES);
    for (uint32_t i = 0; i < volume->plane_count; i++) {
        un_stream_floats(stream, volume->planes[i], 4, limit);
    }
}

undine_status un_staged_check(const un_staged *staged) {
    return staged->stream.has_failed
               ? UN_FAIL(&staged->world->error, UNDINE_INVALID,
                         "the snapshot holds what no world can, at or before byte %.0f", (double)staged->stream.at)
               : UNDINE_OK;
}

undine_status un_staged_allocate(un_staged *staged, void *pointer, size_t count, size_t size) {
    UN_TRY(un_staged_check(staged));
    return un_reallocate(&staged->world->heap, pointer, 0, count * size) ? UNDINE_OK
                                                                         : UN_FAIL_MEMORY(&staged->world->error);
}

void un_save_handles(un_stream *stream, const un_handles *handles) {
    un_stream_u32(stream, &(uint32_t){handles->capacity});
    for (uint32_t i = 0; i < handles->capacity; i++) {
        un_stream_u32(stream, &(uint32_t){handles->slots[i].generation});
    }
}

undine_status un_stage_handles(un_staged *staged, un_handles *handles) {
    uint32_t capacity = 0;
    un_stream_count(&staged->stream, &capacity, UN_MAX_HANDLES);
    UN_TRY(un_staged_allocate(staged, &handles->slots, capacity, sizeof handles->slots[0]));
    for (; handles->capacity < capacity; handles->capacity++) {
        uint32_t generation = 0;
        un_stream_u32(&staged->stream, &generation);
        handles->slots[handles->capacity].generation = (uint16_t)generation;
    }
    return un_staged_check(staged);
}
