// Displacement, normal and foam maps of one water, which tile, and loop over a range of times.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "export.h"
#include "frames.h"
#include "picture_files.h"
#include "report.h"
#include "tile.h"

#define MAP_MARK "%s"
/// In seconds: how long foam lasts, and the longest step in which it is followed.
#define FOAM_SECONDS 4.0
#define FOAM_STEP 0.2
/// Of the whitecaps' cover, the part that is breaking now.
#define BREAKING_SHARE 0.3

enum { DISPLACEMENT, NORMAL, FOAM, MAP_COUNT, MOST_TEXELS = 4096 };

typedef struct mapping {
    const job *task;
    undine_water water;
    undine_surface *surface;
    tile square;
    float *values;
    float *foam;
    float reach;
    /// Foam is born where the water is squeezed by more than the first, and is full after the second more.
    float breaking[2];
    un_buffer path;
} mapping;

static size_t texel_count(const mapping *work) {
    return (size_t)work->square.texels * (size_t)work->square.texels;
}

static float squeeze_at(const mapping *work, size_t index) {
    return -work->square.fields[index][TILE_DDX_DX] - work->square.fields[index][TILE_DDZ_DZ];
}

/// Its weather would never come round again.
static undine_status close_loop(const mapping *work, float period) {
    undine_world *world = work->task->world;
    undine_ocean_def ocean;
    undine_lake_def lake;
    UN_TRY(undine_water_clear_weather(world, work->water));
    if (undine_lake_get(undine_world_surface(world), work->water, &lake, sizeof lake, NULL) == UNDINE_OK) {
        lake.loop_period = period;
        return undine_lake_set(world, work->water, &lake);
    }
    UN_TRY(undine_ocean_get(undine_world_surface(world), work->water, &ocean, sizeof ocean, NULL));
    ocean.loop_period = period;
    return undine_ocean_set(world, work->water, &ocean);
}

static undine_status choose_water(mapping *work, undine_water_info *sea, undine_error *error) {
    const job *task = work->task;
    const undine_surface *surface = undine_world_surface(task->world);
    UN_TRY(job_find_water(surface, task->given->values[OPTION_WATER], &work->water, error));
    work->water = work->water.id != 0 ? work->water : undine_water_at(surface, 0);
    if (undine_water_describe(surface, work->water, sea, sizeof *sea, NULL) != UNDINE_OK ||
        sea->type == UNDINE_WATER_RIVER) {
        return UN_FAIL(error, UNDINE_INVALID, "maps are of an ocean or a lake: name one with --water");
    }
    double period = task->when.count > 1 ? task->when.count * task->when.step : 0;
    undine_status status = period > 0 ? close_loop(work, (float)period) : UNDINE_OK;
    status = status == UNDINE_OK ? undine_world_set_time(task->world, task->when.start) : status;
    if (status != UNDINE_OK) {
        return UN_FAIL(error, status, "%s", undine_world_error(task->world)->message);
    }
    if (period > 0 && period < 2 * (double)sea->peak_period) {
        job_warn(task,
                 "a loop of %g s changes the speed of waves of %.2g s a great deal; make it at least twice as long as "
                 "they are",
                 period, (double)sea->peak_period);
    }
    return UNDINE_OK;
}

static undine_status evaluate(const mapping *work, double time, undine_error *error) {
    UN_TRY(undine_surface_evaluate(work->surface, time, error));
    return tile_fill(&work->square, work->surface, work->water, error);
}

/// The squeeze is Gaussian, so the share that breaks gives the threshold.
static void find_breaking(mapping *work, double cover) {
    double squares = 0;
    double deviations = 0;
    for (size_t i = 0; i < texel_count(work); i++) {
        squares += (double)(squeeze_at(work, i) * squeeze_at(work, i));
    }
    while (deviations < 8 && erfc(deviations / sqrt(2)) / 2 > BREAKING_SHARE * cover) {
        deviations += 0.01;
    }
    float deviation = (float)sqrt(squares / (double)texel_count(work)) + 1e-9f;
    work->breaking[0] = deviation * ((float)deviations - 0.25f);
    work->breaking[1] = deviation * 0.5f;
}

static undine_status plan_maps(mapping *work, undine_error *error) {
    const char *const *values = work->task->given->values;
    undine_water_info sea;
    picture_format format;
    int height = 0;
    UN_TRY(picture_format_of(values[OPTION_OUTPUT], &format, error));
    UN_TRY(frames_check(values[OPTION_OUTPUT], &work->task->when, error));
    UN_TRY(options_read_size(values[OPTION_SIZE] != NULL ? values[OPTION_SIZE] : "512x512", &work->square.texels,
                             &height, error));
    if (strstr(values[OPTION_OUTPUT], MAP_MARK) == NULL || height != work->square.texels || height > MOST_TEXELS) {
        return UN_FAIL(
            error, UNDINE_INVALID,
            "maps are square, up to %d texels a side, and their name needs %s for each one's kind, as in sea_%s.exr",
            MOST_TEXELS, MAP_MARK, MAP_MARK);
    }
    UN_TRY(choose_water(work, &sea, error));
    work->square.width = exp2(round(log2(fmax(4 * (double)sea.peak_wavelength, 4))));
    UN_TRY(export_read_length("--tile", values[OPTION_TILE], &work->square.width, error));
    work->square.fields = calloc(texel_count(work), sizeof *work->square.fields);
    work->values = calloc(texel_count(work), sizeof(float[3]));
    work->foam = calloc(texel_count(work), sizeof(float));
    work->surface = undine_surface_create(work->task->world, UNDINE_USE_DRAWING, NULL);
    if (work->square.fields == NULL || work->values == NULL || work->foam == NULL || work->surface == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    UN_TRY(evaluate(work, work->task->when.start, error));
    work->reach = tile_reach(work->surface, work->water);
    find_breaking(work, (double)sea.whitecap_cover);
    return UNDINE_OK;
}

/// Foam fades to nothing in its time, so what came before that does not count. Leaves the square at `time`.
static undine_status follow_foam(const mapping *work, double time, double seconds, double step, undine_error *error) {
    for (int left = (int)ceil(fmin(seconds, FOAM_SECONDS) / step - 1e-6); left-- > 0;) {
        UN_TRY(evaluate(work, time - left * step, error));
        for (size_t i = 0; i < texel_count(work); i++) {
            float born = fminf((squeeze_at(work, i) - work->breaking[0]) / work->breaking[1], 1);
            work->foam[i] = fmaxf(fmaxf(born, work->foam[i] - (float)(step / FOAM_SECONDS)), 0);
        }
    }
    return UNDINE_OK;
}

/// A normal's green is towards the first row, and its blue is up.
static void fill_map(const mapping *work, int map) {
    for (size_t i = 0; i < texel_count(work) && map != FOAM; i++) {
        const float *own = work->square.fields[i];
        const float along[2] = {1 + own[TILE_DDX_DX], 1 + own[TILE_DDZ_DZ]};
        const float normal[3] = {own[TILE_DH_DZ] * own[TILE_DDX_DZ] - own[TILE_DH_DX] * along[1],
                                 own[TILE_DH_DZ] * along[0] - own[TILE_DH_DX] * own[TILE_DDX_DZ],
                                 fmaxf(along[0] * along[1] - own[TILE_DDX_DZ] * own[TILE_DDX_DZ], 0.1f)};
        const float displacement[3] = {own[TILE_DX], own[TILE_H], own[TILE_DZ]};
        float length = sqrtf(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
        for (size_t axis = 0; axis < 3; axis++) {
            work->values[3 * i + axis] = map == NORMAL ? normal[axis] / length : displacement[axis];
        }
    }
}

static undine_status write_frame(mapping *work, uint32_t index, undine_error *error) {
    static const char *const names[MAP_COUNT] = {"displacement", "normal", "foam"};
    const char *pattern = work->task->given->values[OPTION_OUTPUT];
    const char *mark = strstr(pattern, MAP_MARK);
    for (int map = 0; map < MAP_COUNT; map++) {
        char named[4200];
        float reach = map == DISPLACEMENT ? work->reach : 1;
        picture_data data = {map == FOAM ? work->foam : work->values,
                             work->square.texels,
                             work->square.texels,
                             map == FOAM ? 1 : 3,
                             {map == FOAM ? 0 : -reach, reach}};
        snprintf(named, sizeof named, "%.*s%s%s", (int)(mark - pattern), pattern, names[map], mark + strlen(MAP_MARK));
        fill_map(work, map);
        UN_TRY(frames_name(named, &work->task->when, index, &work->path, error));
        UN_TRY(picture_write_data(work->path.data, &data, error));
    }
    return UNDINE_OK;
}

static undine_status write_maps(mapping *work, undine_error *error) {
    const times *when = &work->task->when;
    double step = when->step > 0 ? when->step / ceil(when->step / FOAM_STEP - 1e-6) : FOAM_STEP;
    frames_bar bar = {.count = when->count};
    UN_TRY(plan_maps(work, error));
    for (uint32_t i = 0; i < when->count; i++) {
        UN_TRY(follow_foam(work, times_of_frame(when, i), i > 0 ? when->step : FOAM_SECONDS, step, error));
        UN_TRY(write_frame(work, i, error));
        frames_count_one(&bar, work->path.data);
    }
    un_buffer json = {0};
    un_buffer_print(&json, "{\"frames\": %u", (unsigned)when->count);
    json_add_number(&json, "loop_period", when->count > 1 ? (float)(when->count * when->step) : 0);
    json_add_number(&json, "tile", (float)work->square.width);
    json_add_numbers(&json, "displacement_range", (const float[2]){-work->reach, work->reach}, 2);
    return export_print(&json, error);
}

undine_status export_maps(const job *task, undine_error *error) {
    mapping work = {.task = task};
    undine_status status = write_maps(&work, error);
    undine_surface_destroy(work.surface);
    free(work.square.fields);
    free(work.values);
    free(work.foam);
    un_buffer_free(&work.path);
    return status;
}
