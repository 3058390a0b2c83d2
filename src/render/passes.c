#include "render/passes.h"

#include "support/errors.h"

int un_frame_program(const un_frame *frame, int program) {
    un_layers layers = un_frame_has_shore(frame) ? UN_LAYERS_SHORE : UN_LAYERS_OPEN;
    layers = un_frame_has_river(frame) ? UN_LAYERS_RIVER : layers;
    for (int other = 0; other < UN_PROGRAM_COUNT; other++) {
        if (un_programs[other].like == program && un_programs[other].layers == layers) {
            return other;
        }
    }
    return program;
}

un_spray un_frame_spray(const un_frame *frame, int kind) {
    const UndineWater *water = &frame->water.block;
    int levels = un_frame_shows_spray(frame) ? (int)frame->knobs->spray_levels : 0;
    if (kind == UN_SPRAY_OF_CRESTS) {
        int cells = (int)frame->knobs->foam_texels / 2;
        levels = water->foam_levels.count < levels ? water->foam_levels.count : levels;
        return (un_spray){un_frame_program(frame, UN_PROGRAM_SPRAY), cells,
                          water->look.spray > 0 ? levels * cells * cells : 0};
    }
    if (kind == UN_SPRAY_OF_SURF) {
        int cells = (int)frame->knobs->foam_texels / 4;
        bool has_any = water->shore.train_count > 0 && water->look.surf_spray > 0;
        return (un_spray){UN_PROGRAM_SURF_SPRAY, cells, has_any ? 2 * levels * cells * cells : 0};
    }
    int puffs = un_frame_has_river(frame) ? 3 * un_frame_wake_spray(frame).puffs : 0;
    return (un_spray){UN_PROGRAM_FALL_SPRAY, puffs, puffs * (UNDINE_PUFFS_PER_SECTION + water->river.fall_count)};
}

un_spray un_frame_wake_spray(const un_frame *frame) {
    bool has_any = frame->water.block.look.wake_spray > 0 && un_frame_shows_spray(frame);
    int puffs = has_any ? (int)frame->knobs->spray_puffs : 0;
    return (un_spray){un_frame_program(frame, UN_PROGRAM_WAKE_SPRAY), puffs, puffs};
}

bool un_frame_shows_meniscus(const un_frame *frame) {
    const UndineWater *water = &frame->water.block;
    return frame->view.given.output == UNDINE_OUTPUT_COLOR && water->may_be_submerged > 0 && water->look.meniscus > 0;
}

bool un_frame_shows_caustics(const un_frame *frame) {
    return frame->water.block.caustics.strength > 0 && frame->knobs->caustic_cells > 0;
}

/// A river comes after the waters that it fades into. Waters that share a simulation come one after the other, so that
/// its waves are uploaded once.
static uint64_t place_of(const un_frame *frame, undine_water water) {
    undine_cascade first = {0};
    undine_water_cascade_at(frame->drawn, water, 0, frame->view.anchor, &first, sizeof first, NULL);
    return (uint64_t)un_river_rank(frame->drawn, water) << 48 | first.simulation;
}

/// To the waters that are joined with the nearest one, or to the others.
static undine_status give_turns(const un_frame *frame, un_turn *turn, void *context, bool near, int nearest_parts) {
    for (uint64_t next = 0; next != UINT64_MAX;) {
        uint64_t place = next;
        next = UINT64_MAX;
        undine_water water;
        for (uint32_t i = 0; (water = undine_water_at(frame->drawn, i)).id != 0; i++) {
            uint64_t own =
                un_waters_mingle(frame->drawn, water, frame->nearest) == near ? place_of(frame, water) : UINT64_MAX;
            UN_TRY(own == place ? turn(context, water, water.id == frame->nearest.id ? nearest_parts : UN_WHOLE_TURN)
                                : UNDINE_OK);
            next = own > place && own < next ? own : next;
        }
    }
    return UNDINE_OK;
}

/// The nearest water may veil the others, and is what fogs the host's transparent objects. The surfaces of those that
/// are joined with it are seen from within it, and come after its volume.
undine_status un_frame_take_turns(un_frame *frame, un_turn *turn, void *context, undine_error *error) {
    UN_TRY(give_turns(frame, turn, context, false, 0));
    if (undine_water_family(frame->drawn, frame->nearest) == 0) {
        return frame->nearest.id != 0 ? turn(context, frame->nearest, UN_WHOLE_TURN) : UNDINE_OK;
    }
    UN_TRY(un_frame_choose_water(frame, frame->nearest, error));
    bool is_needed_last = frame->may_be_dived || frame->view.given.has_transparents != 0;
    UN_TRY(frame->may_be_dived ? turn(context, frame->nearest, UN_TURN_VOLUME) : UNDINE_OK);
    UN_TRY(give_turns(frame, turn, context, true, UN_TURN_SURFACE | (frame->may_be_dived ? 0 : UN_TURN_VOLUME)));
    return is_needed_last ? turn(context, frame->nearest, UN_TURN_MENISCUS) : UNDINE_OK;
}
