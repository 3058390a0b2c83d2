// What a surface tells about each water's shore.
#include <undine/shore.h>

#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/sized.h"
#include "surface/surface.h"

static undine_shore_info state_of(const un_shore *shore) {
    undine_shore_info state = {
        .is_baked = 1,
        .bytes = un_shore_bytes(shore),
        .cell_size = (float)shore->coarse.cell[0],
        .lowest_level = shore->site.lowest,
        .highest_level = shore->site.highest,
    };
    for (int kind = 0; kind < UN_BAKED_KINDS; kind++) {
        state.parts += shore->parts[kind] != NULL;
        state.reused_parts += shore->is_reused[kind];
    }
    if (shore->site.is_basin) {
        un_leak leak = un_shore_leak(shore);
        state.leak_level = leak.level;
        state.leak_place[0] = un_chart_place(&shore->fine, 0, (double)leak.pass[0]);
        state.leak_place[1] = un_chart_place(&shore->fine, 1, (double)leak.pass[1]);
    }
    return state;
}

undine_status undine_shore_describe(const undine_surface *surface, undine_water water, undine_shore_info *info,
                                    size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    undine_shore_info whole = sheet->water->shore != NULL ? state_of(sheet->water->shore) : (undine_shore_info){0};
    return un_sized_write(info, size, &whole, sizeof whole, error);
}

static const un_chart *chart_of(const un_shore *shore, uint32_t layer) {
    return layer == UNDINE_SHORE_LAYER_GROUND ? &shore->fine : &shore->coarse;
}

static undine_shore_fields fields_of(const un_sheet *sheet) {
    const un_live_shore *live = &sheet->shore;
    uint64_t at_levels = un_hash(live->shore->key, (uint64_t)live->tide.first);
    undine_shore_fields fields = {
        .level_count = (uint32_t)live->tide.count,
        .stamps = {live->shore->key, at_levels},
        .level_share = live->tide.shares[1],
        .reach = live->reach * sheet->waves.greatest_zone,
        .rise = sheet->waves.rise,
        .train_count = live->train_count,
    };
    for (int i = 0; i < 4; i++) {
        const un_chart *chart = chart_of(live->shore, (uint32_t)i / 2);
        fields.origins[i / 2][i % 2] = chart->origin[i % 2];
        fields.cell_sizes[i / 2][i % 2] = chart->cell[i % 2];
        fields.nodes[i / 2][i % 2] = (uint32_t)chart->nodes[i % 2];
    }
    for (uint32_t i = 0; i < live->train_count; i++) {
        const un_bank_mix *bank = &live->banks[i];
        fields.stamps[UNDINE_SHORE_LAYER_WAYS + i] = un_hash_floats(
            un_hash(at_levels, (uint64_t)bank->directions[0]), (const float[2]){bank->turned, bank->lengthened}, 2);
    }
    memcpy(fields.trains, live->trains, sizeof fields.trains);
    memcpy(fields.bands, live->bands, sizeof fields.bands);
    return fields;
}

undine_status undine_water_shore_fields(const undine_surface *surface, undine_water water, undine_shore_fields *fields,
                                        size_t size, undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    undine_shore_fields whole = sheet->shore.shore != NULL ? fields_of(sheet) : (undine_shore_fields){0};
    return un_sized_write(fields, size, &whole, sizeof whole, error);
}

static void read_node(const un_live_shore *live, uint32_t layer, int level, size_t node, float values[4]) {
    const un_shore *shore = live->shore;
    values[2] = values[3] = 0;
    if (layer == UNDINE_SHORE_LAYER_GROUND) {
        values[0] = shore->bed[node];
        values[1] = shore->parts[UN_BAKED_SPILLS]->floats[node];
    } else if (layer == UNDINE_SHORE_LAYER_COAST) {
        memcpy(values, &shore->coast[(size_t)level * un_chart_count(&shore->coarse) + node], sizeof(un_coast_node));
    } else {
        un_shore_way_at(shore, level, &live->banks[layer - UNDINE_SHORE_LAYER_WAYS], node, values);
    }
}

undine_status undine_water_shore_row(const undine_surface *surface, undine_water water, uint32_t layer, uint32_t level,
                                     const uint32_t first[2], uint32_t count, float (*nodes)[4], undine_error *error) {
    const un_sheet *sheet = NULL;
    UN_TRY(un_surface_sheet(surface, water, &sheet, error));
    const un_live_shore *live = &sheet->shore;
    if (live->shore == NULL || layer >= UNDINE_SHORE_LAYER_WAYS + live->train_count ||
        level >= (uint32_t)live->tide.count) {
        return UN_FAIL(error, UNDINE_INVALID, "the water's shore has no layer %u at level %u", (unsigned)layer,
                       (unsigned)level);
    }
    const un_chart *chart = chart_of(live->shore, layer);
    if (first == NULL || nodes == NULL || (uint64_t)first[0] + count > (uint64_t)chart->nodes[0] ||
        first[1] >= (uint32_t)chart->nodes[1]) {
        return UN_FAIL(error, UNDINE_INVALID, "the nodes are null, or not all among the layer's %d by %d",
                       chart->nodes[0], chart->nodes[1]);
    }
    for (uint32_t i = 0; i < count; i++) {
        read_node(live, layer, live->tide.first + (int)level, un_chart_index(chart, (int)(first[0] + i), (int)first[1]),
                  nodes[i]);
    }
    return UNDINE_OK;
}
