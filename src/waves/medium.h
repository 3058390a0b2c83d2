#pragma once

/// What waves travel in.
typedef struct un_medium {
    double depth;
    double current[2];
    double loop_length;
} un_medium;
