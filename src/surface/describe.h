#pragma once

#include "surface/surface.h"

undine_sea_state un_sheet_state(const un_sheet *sheet);
