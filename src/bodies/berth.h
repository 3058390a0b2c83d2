// Which water a body is in.
#pragma once

#include "bodies/body.h"
#include "surface/surface.h"

/// Of the waters that float it and whose bottom is under `center`: a lake that reaches `lowest`, else an ocean that
/// does, else the highest beneath. Null if there is none.
const un_sheet *un_berth_of(const undine_surface *surface, const undine_body_def *def, un_vec3 center, double lowest);

/// No crest is higher.
double un_sheet_ceiling(const un_sheet *sheet, un_vec3 center, double radius);

un_sampler un_sheet_sampler(const undine_surface *surface, const un_sheet *sheet, un_vec3 center);
