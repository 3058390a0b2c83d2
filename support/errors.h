// The core's way of writing errors, for code outside it.
#pragma once

#include "base/error.h"
#include "base/spelling.h"
