// All of the core library, libundine.
//
// Units are metres, seconds, kilograms and degrees. +Y is up, east is +X and north is -Z. A direction is where wind or
// waves travel to: 0 is +Z and 90 is +X.
#pragma once

#include <undine/body.h>
#include <undine/clock.h>
#include <undine/exclusion.h>
#include <undine/fields.h>
#include <undine/ground.h>
#include <undine/hull.h>
#include <undine/query.h>
#include <undine/river.h>
#include <undine/settings.h>
#include <undine/shore.h>
#include <undine/shore_fields.h>
#include <undine/snapshot.h>
#include <undine/surface.h>
#include <undine/wake.h>
#include <undine/water.h>
#include <undine/weather.h>
#include <undine/world.h>
