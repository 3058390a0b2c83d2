// The methods of `Undine` that ask about the water.
#pragma once

#include "engine/class.h"

extern const gd_method query_methods[];
