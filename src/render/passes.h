// What the passes of the chosen water draw, and in which order the waters come, whichever API draws them.
#pragma once

#include "render/frame.h"
#include "render/programs.h"

enum { UN_CAUSTIC_DEPTHS = 4, UN_WAKE_LAYERS = 3, UN_CASCADE_LAYERS = 3 };

/// The program that is like this one and reads the water's shore or river, or else itself.
int un_frame_program(const un_frame *frame, int program);

typedef struct un_spray {
    int program;
    int cells;
    /// Of six vertices each. 0 if there is none.
    int puffs;
} un_spray;

enum { UN_SPRAY_OF_CRESTS, UN_SPRAY_OF_SURF, UN_SPRAY_OF_FALLS, UN_SPRAY_KINDS };

un_spray un_frame_spray(const un_frame *frame, int kind);

/// For each mark of churned water.
un_spray un_frame_wake_spray(const un_frame *frame);

bool un_frame_shows_meniscus(const un_frame *frame);
bool un_frame_shows_caustics(const un_frame *frame);

static inline int un_caustic_texels(int cells) {
    return 2 * cells;
}

static inline UndinePass un_caustics_pass_of(int cells) {
    return (UndinePass){.square = {0, 0, (float)un_caustic_texels(cells)}, .cells = cells};
}

/// A patch's layers are its waves, its foam, and its foam far and wide.
static inline UndinePass un_wake_layer_pass(int wake, int layer, int texels) {
    return (UndinePass){.square = {0, 0, layer == 2 ? UNDINE_WIDER_STAINS : 1}, .cascade = wake, .cells = texels};
}

/// The parts of a water's turn, as bits.
enum { UN_TURN_VOLUME = 1, UN_TURN_SURFACE = 2, UN_TURN_MENISCUS = 4, UN_WHOLE_TURN = 7 };

typedef undine_status un_turn(void *context, undine_water water, int parts);

/// For a frame that has been begun. A water may get several turns, and the nearest gets the last.
undine_status un_frame_take_turns(un_frame *frame, un_turn *turn, void *context, undine_error *error);
