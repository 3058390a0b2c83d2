// What `export` can write besides a patch of the surface. Each prints, as JSON, what is needed to read its files.
#pragma once

#include "job.h"

undine_status export_maps(const job *task, undine_error *error);
undine_status export_river(const job *task, undine_error *error);
undine_status export_terrain(const job *task, undine_error *error);

/// Reads an option's metres into `length`, unless `text` is null.
undine_status export_read_length(const char *option, const char *text, double *length, undine_error *error);

/// Ends an object that json_add_number has added to, prints it and frees it.
undine_status export_print(un_buffer *json, undine_error *error);
