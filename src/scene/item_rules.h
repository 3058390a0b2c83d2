// What follows from an item's settings together. un_item_kind says when each of these is called.
#pragma once

#include "scene/items.h"

undine_status un_water_start(un_item *item, const un_json *object, unsigned *line, undine_error *error);
undine_status un_water_finish(un_thing *water, const un_json *object, undine_error *error);
undine_status un_water_settle(un_thing *water, const char *setting, undine_error *error);

undine_status un_point_finish(un_thing *point, const un_json *object, undine_error *error);

undine_status un_shaped_finish(un_thing *shaped, const un_json *object, undine_error *error);
undine_status un_shaped_settle(un_thing *shaped, const char *setting, undine_error *error);

undine_status un_body_settle(un_thing *body, const char *setting, undine_error *error);
undine_status un_body_finish(un_thing *body, const un_json *object, undine_error *error);

undine_status un_lamp_settle(un_thing *thing, const char *setting, undine_error *error);

undine_status un_camera_settle(un_thing *thing, const char *setting, undine_error *error);
