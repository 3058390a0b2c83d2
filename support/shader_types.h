// GLSL's types in C, so that one file of structs can serve a shader and the code that fills its blocks.
// Such a file keeps to std140: a vec2 starts at a multiple of 8 bytes, anything larger at a multiple of 16, and a
// struct fills whole multiples of 16.
#pragma once

typedef float vec2[2];
typedef float vec3[3];
typedef float vec4[4];
/// Column by column.
typedef float mat4[16];
