// The small transforms that the FFTs are made of, for kernels. They sum with exp(2 pi i m n / radix).
#pragma once

#include "math/simd.h"

#define UN_ROOT_HALF 0.70710678f

typedef struct un_both_ways {
    vc sum;
    vc difference;
} un_both_ways;

UN_INLINE un_both_ways both_ways(vc a, vc b) {
    return (un_both_ways){vc_add(a, b), vc_sub(a, b)};
}

/// a + ib and a - ib.
UN_INLINE un_both_ways both_ways_i(vc a, vc b) {
    return (un_both_ways){vc_add_i(a, b), vc_sub_i(a, b)};
}

UN_INLINE vc turned_an_eighth(vc a) {
    return vc_scale(vc_add_i(a, a), vf_splat(UN_ROOT_HALF));
}

/// Gives or takes one point of a butterfly, and becomes part of it.
typedef vc un_point_source(const void *context, int point);
typedef void un_point_sink(void *context, int point, vc value);

UN_INLINE void give_pair(un_point_sink *sink, void *context, int point, un_both_ways pair) {
    sink(context, point, pair.sum);
    sink(context, point + 4, pair.difference);
}

/// Eight points. All are asked for before any is given.
///
/// Sources multiply and the butterfly adds, on different ports, but a processor looks too short a way ahead to overlap
/// them by itself. So each point is asked for a little before it is needed, and given as soon as it is known.
UN_INLINE void un_butterfly(un_point_source *source, un_point_sink *sink, void *context) {
    vc in[8];
    in[1] = source(context, 1);
    in[5] = source(context, 5);
    in[3] = source(context, 3);
    un_both_ways ones = both_ways(in[1], in[5]);
    in[7] = source(context, 7);
    in[4] = source(context, 4);
    un_both_ways threes = both_ways(in[3], in[7]);
    in[2] = source(context, 2);
    un_both_ways odd_sums = both_ways(ones.sum, threes.sum);
    in[6] = source(context, 6);
    un_both_ways odd_differences = both_ways_i(ones.difference, threes.difference);
    un_both_ways zeros = both_ways(source(context, 0), in[4]);
    un_both_ways twos = both_ways(in[2], in[6]);

    un_both_ways even = both_ways(zeros.sum, twos.sum);
    give_pair(sink, context, 0, both_ways(even.sum, odd_sums.sum));
    give_pair(sink, context, 2, both_ways_i(even.difference, odd_sums.difference));
    even = both_ways_i(zeros.difference, twos.difference);
    give_pair(sink, context, 1, both_ways(even.sum, turned_an_eighth(odd_differences.sum)));
    give_pair(sink, context, 3, both_ways_i(even.difference, turned_an_eighth(odd_differences.difference)));
}

/// The same for a radix of 1, 2, 4 or 8.
UN_INLINE void un_butterfly_of(int radix, un_point_source *source, un_point_sink *sink, void *context) {
    if (radix == 8) {
        un_butterfly(source, sink, context);
    } else if (radix == 4) {
        un_both_ways zeros = both_ways(source(context, 0), source(context, 2));
        un_both_ways ones = both_ways(source(context, 1), source(context, 3));
        sink(context, 0, vc_add(zeros.sum, ones.sum));
        sink(context, 2, vc_sub(zeros.sum, ones.sum));
        sink(context, 1, vc_add_i(zeros.difference, ones.difference));
        sink(context, 3, vc_sub_i(zeros.difference, ones.difference));
    } else if (radix == 2) {
        un_both_ways pair = both_ways(source(context, 0), source(context, 1));
        sink(context, 0, pair.sum);
        sink(context, 1, pair.difference);
    } else {
        sink(context, 0, source(context, 0));
    }
}
