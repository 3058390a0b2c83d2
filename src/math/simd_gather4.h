// What all instruction sets of four lanes share. Included by each, after its vf_transpose.
#pragma once

UN_INLINE void vf_gather_quads(const float *pairs, const uint32_t *indices, vf quad[4]) {
    vf rows[4];
    UN_UNROLL
    for (int lane = 0; lane < 4; lane++) {
        rows[lane] = vf_load(pairs + 2 * (size_t)indices[lane]);
    }
    vf_transpose(rows, quad);
}
