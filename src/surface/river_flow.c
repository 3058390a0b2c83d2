#include "surface/river_flow.h"

#define READ_KERNEL(simd) un_flow_read_##simd,
#define ANSWER_KERNEL(simd) un_flow_answer_##simd,
#define FADING_KERNEL(simd) un_flow_find_fading_##simd,
#define FADE_KERNEL(simd) un_flow_fade_##simd,

bool un_flow_read(const un_flow_request *request, un_simd widest, const un_points *points, un_flow *flow) {
    static un_flow_read_kernel *const kernels[] = {UN_EACH_SIMD(READ_KERNEL)};
    return kernels[un_simd_for_count(widest, points->count)](request, points, flow);
}

bool un_flow_read_at(const un_flow_request *request, double x, double z, un_flow *flow) {
    un_points points;
    un_points_set_one(&points, x, z);
    return un_flow_read_scalar(request, &points, flow);
}

void un_flow_answer(const un_river *river, un_simd widest, const un_flow *flow, int count, const un_wanted *wanted,
                    un_answers *answers) {
    static un_flow_answer_kernel *const kernels[] = {UN_EACH_SIMD(ANSWER_KERNEL)};
    kernels[un_simd_for_count(widest, count)](river, flow, count, wanted, answers);
}

uint64_t un_flow_find_fading(const un_river *river, un_simd widest, const un_flow *flow, int count, int end) {
    static un_flow_fading_kernel *const kernels[] = {UN_EACH_SIMD(FADING_KERNEL)};
    return kernels[un_simd_for_count(widest, count)](river, flow, count, end);
}

void un_flow_fade(const un_fading *fading, un_simd widest, int count, un_answers *answers) {
    static un_flow_fade_kernel *const kernels[] = {UN_EACH_SIMD(FADE_KERNEL)};
    kernels[un_simd_for_count(widest, count)](fading, answers);
}
