#include "stage/quality.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/errors.h"

undine_status stage_quality_find_tier(const char *name, uint32_t *tier, undine_error *error) {
    undine_renderer_def def;
    undine_renderer_def_init(&def, sizeof def);
    UN_TRY(undine_renderer_def_preset(&def, name, error));
    for (*tier = 0; strcmp(undine_renderer_preset_name(*tier), name) != 0;) {
        ++*tier;
    }
    return UNDINE_OK;
}

static undine_status turn_knob(undine_renderer_def *def, const char *text, undine_error *error) {
    char name[64];
    size_t length = strcspn(text, "=");
    if (text[length] == '\0') {
        return UN_FAIL(error, UNDINE_INVALID, "the knob '%.60s' has no value, as in foam.levels=2", text);
    }
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    const char *value = text + length + 1;
    char *end = NULL;
    double number = strtod(value, &end);
    return end != value && *end == '\0' ? undine_settings_set(undine_renderer_settings(), def, name, &number, 1, error)
                                        : undine_settings_set_text(undine_renderer_settings(), def, name, value, error);
}

undine_status stage_quality_apply(const stage_quality *quality, undine_renderer_def *def, undine_error *error) {
    UN_TRY(undine_renderer_def_preset(def, undine_renderer_preset_name(quality->tier), error));
    for (const char *const *knob = quality->knobs; knob != NULL && *knob != NULL; knob++) {
        UN_TRY(turn_knob(def, *knob, error));
    }
    return quality->waves != NULL
               ? undine_settings_set_text(undine_renderer_settings(), def, "waves", quality->waves, error)
               : UNDINE_OK;
}
