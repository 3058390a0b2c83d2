#include "render/gl/occlusion.h"

#include <math.h>
#include <string.h>

/// An answer holds while the eye stays within this many metres, and the view within about three degrees. So a cut to
/// another place shows its water at once.
#define MOST_TRAVEL 0.5
#define MOST_TURN 0.05f
/// In standard deviations: a hundredth of the surface is higher.
#define USUAL_CREST 2.4f
/// In metres, from the eye.
#define UNDER_THE_FLOOR 2.0f

/// One answer could be of a frame in which something passed before the lens.
enum { ANSWERS_TO_HIDE = 2, BOX_VERTICES = 14 };

typedef struct outlook {
    double eye[3];
    float view_projection[16];
} outlook;

typedef struct un_occlusion_memory {
    un_memory kept;
    bool is_pending;
    outlook asked;
    outlook answered;
    /// The last answers, in a row, that said so.
    int times_hidden;
} un_occlusion_memory;

static outlook outlook_of(const un_view *view) {
    outlook own;
    memcpy(own.eye, view->eye, sizeof own.eye);
    memcpy(own.view_projection, view->block.view_projection, sizeof own.view_projection);
    return own;
}

static bool is_like(const outlook *earlier, const un_view *view) {
    bool holds = true;
    for (int axis = 0; axis < 3; axis++) {
        holds = holds && fabs(earlier->eye[axis] - view->eye[axis]) < MOST_TRAVEL;
    }
    for (int i = 0; i < 12; i++) {
        holds = holds && fabsf(earlier->view_projection[i] - view->block.view_projection[i]) < MOST_TURN;
    }
    return holds;
}

/// From inside, or where the near plane cuts it, a box's nearest faces are not drawn.
static bool is_outside(const un_box *box, const un_frame *frame) {
    float clearance = un_lens_reach(&frame->view.block);
    bool outside = false;
    for (int axis = 0; axis < 3; axis++) {
        outside = outside || box->low[axis] > clearance || box->high[axis] < -clearance;
    }
    return outside;
}

/// The bounds allow for the rarest crest, and so take in a cabin by the sea. Where nearly all crests are under the eye,
/// what hides the water under the floor hides them too: to the horizon, it must stand as high as the eye.
static un_box box_for(const un_frame *frame) {
    const UndineWater *water = &frame->water.block;
    un_box box = frame->mesh.bounds;
    if (!is_outside(&box, frame) && water->eye[1] > USUAL_CREST * water->greatest_deviation + water->wake_reach) {
        box.high[1] = -fminf(UNDER_THE_FLOOR, water->eye[1]);
        box.low[1] = fminf(box.low[1], box.high[1]);
    }
    return box;
}

static bool can_be_hidden(const un_frame *frame) {
    const un_box box = box_for(frame);
    const undine_view *view = &frame->view.given;
    const UndineWater *water = &frame->water.block;
    bool is_oblique = view->projection[2] != 0 || view->projection[6] != 0;
    return frame->knobs->skips_hidden != 0 && view->output == UNDINE_OUTPUT_COLOR && frame->mesh.count > 0 &&
           water->may_be_submerged == 0 && water->may_be_adjoined == 0 && !un_view_is_orthographic(&frame->view) &&
           !is_oblique && is_outside(&box, frame);
}

/// Only one query of this family can run at a time.
static bool host_is_querying(const un_gl *gl) {
    const GLenum targets[] = {GL_ANY_SAMPLES_PASSED, gl->embedded ? GL_ANY_SAMPLES_PASSED : GL_SAMPLES_PASSED,
                              gl->has_conservative_queries ? GL_ANY_SAMPLES_PASSED_CONSERVATIVE
                                                           : GL_ANY_SAMPLES_PASSED};
    GLint query = 0;
    for (size_t i = 0; i < UN_COUNT_OF(targets) && query == 0; i++) {
        gl->GetQueryiv(targets[i], GL_CURRENT_QUERY, &query);
    }
    return query != 0;
}

/// The sea goes on past the far plane, so depth is squeezed until that plane lies at infinity. All else comes a little
/// nearer, which can only show more.
static UndinePass pass_for(const un_frame *frame) {
    const undine_view *view = &frame->view.given;
    const un_box box = box_for(frame);
    double lowest = view->depth_from_zero != 0 ? 0 : -1;
    double nearest = view->reversed_depth != 0 ? 1 : lowest;
    double farthest = view->reversed_depth != 0 ? lowest : 1;
    double squeeze =
        (1 - 1e-6) * (farthest - nearest) / ((double)view->projection[10] / (double)view->projection[11] - nearest);
    return (UndinePass){.box = {{box.low[0], box.low[1], box.low[2], (float)squeeze},
                                {box.high[0], box.high[1], box.high[2], (float)((1 - squeeze) * nearest)}}};
}

static void ask(const un_occlusion *pass, const un_frame *frame, GLuint query) {
    const un_gl *gl = &pass->device->gl;
    UndinePass constants = pass_for(frame);
    un_device_set_pass(pass->device, &constants);
    un_host_state_aim(pass->host, gl);
    gl->Enable(GL_DEPTH_TEST);
    gl->DepthFunc(un_host_depth_function(&frame->view.given));
    gl->DepthMask(GL_FALSE);
    gl->ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    gl->UseProgram(pass->device->programs[UN_PROGRAM_BOUNDS]);
    gl->BindVertexArray(pass->device->no_vertices);
    gl->BeginQuery(GL_ANY_SAMPLES_PASSED, query);
    gl->DrawArrays(GL_TRIANGLE_STRIP, 0, BOX_VERTICES);
    gl->EndQuery(GL_ANY_SAMPLES_PASSED);
    gl->ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl->DepthMask(GL_TRUE);
}

static void take_answer(un_occlusion_memory *memory, const un_gl *gl) {
    GLuint has_come = GL_FALSE;
    GLuint is_seen = GL_TRUE;
    if (memory->is_pending) {
        gl->GetQueryObjectuiv(memory->kept.query, GL_QUERY_RESULT_AVAILABLE, &has_come);
    }
    if (has_come != GL_FALSE) {
        gl->GetQueryObjectuiv(memory->kept.query, GL_QUERY_RESULT, &is_seen);
        memory->times_hidden =
            is_seen != GL_FALSE ? 0 : memory->times_hidden + (memory->times_hidden < ANSWERS_TO_HIDE);
        memory->answered = memory->asked;
        memory->is_pending = false;
    }
}

undine_status un_occlusion_probe(const un_occlusion *pass, const un_frame *frame, undine_error *error) {
    const un_gl *gl = &pass->device->gl;
    if (frame->knobs->skips_hidden == 0) {
        return UNDINE_OK;
    }
    un_occlusion_memory *memory =
        un_memory_of(pass->memories, pass->device, frame->water.handle, frame->view.given.camera, sizeof *memory);
    if (memory == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    if (memory->kept.query == 0) {
        gl->GenQueries(1, &memory->kept.query);
    }
    if (!can_be_hidden(frame) || host_is_querying(gl)) {
        *memory = (un_occlusion_memory){.kept = memory->kept};
        return UNDINE_OK;
    }
    take_answer(memory, gl);
    if (!memory->is_pending) {
        ask(pass, frame, memory->kept.query);
        memory->asked = outlook_of(&frame->view);
        memory->is_pending = true;
    }
    return UNDINE_OK;
}

bool un_occlusion_hides(const un_occlusion *pass, const un_frame *frame) {
    const un_occlusion_memory *memory = un_memory_find(*pass->memories, frame->water.handle, frame->view.given.camera);
    return memory != NULL && memory->times_hidden == ANSWERS_TO_HIDE && can_be_hidden(frame) &&
           is_like(&memory->answered, &frame->view);
}
