#pragma once

#include "surface/surface.h"

undine_water_info un_sheet_state(const un_sheet *sheet);

undine_status un_check_origin(const double origin[2], undine_error *error);
undine_status un_check_cascade(uint32_t index, undine_error *error);
