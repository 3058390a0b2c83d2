// Text files that the build compiles into a program; see cmake/embed.cmake.
#pragma once

typedef struct un_embedded {
    const char *name;
    const char *text;
} un_embedded;

/// The text of that name in a list that ends with a null name, or null.
const char *un_embedded_find(const un_embedded *files, const char *name);
