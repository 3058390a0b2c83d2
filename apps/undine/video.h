// Videos, through ffmpeg. The frames wait in a folder beside the video until it is whole, so that a run can be resumed.
#pragma once

#include "frames.h"

bool video_is_named(const char *path);

/// Checks for ffmpeg, makes the folder, and gives the pattern of the frames in it. `order` tells one job from another:
/// with `resumes`, the folder's frames must be of the same.
undine_status video_begin(const char *path, const times *when, const un_buffer *order, bool resumes, un_buffer *pattern,
                          undine_error *error);

/// Encodes the frames, and then removes them.
undine_status video_finish(const char *path, const char *pattern, const times *when, undine_error *error);
