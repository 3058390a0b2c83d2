// JSON Schemas, from the settings tables.
#include <stdio.h>
#include <string.h>

#include "mcp/tools.h"
#include "support/numbers.h"

#define NUMBERS "\"type\":\"array\",\"items\":{\"type\":\"number\"},\"maxItems\":3,"

static const char place_schema[] = NUMBERS "\"minItems\":3";
static const char points_schema[] = "\"type\":\"array\",\"items\":{" NUMBERS "\"minItems\":2}";

undine_scene *tool_make_samples(undine_error *error) {
    static const char text[] =
        "{\"undine\":1,\"waters\":[{\"name\":\"ocean\",\"type\":\"ocean\",\"zones\":[{}],\"weather\":[{\"time\":0}],"
        "\"tides\":[{\"time\":0}],\"gerstner\":{\"waves\":[{}]}},{\"name\":\"lake\",\"type\":\"lake\"},"
        "{\"name\":\"river\",\"type\":\"river\",\"points\":[{\"position\":[0,0,0]}]}],\"props\":[{\"name\":\"a\"}],"
        "\"bodies\":[{\"name\":\"a\",\"parts\":[{}],\"orders\":[{\"time\":0}],\"route\":[{\"position\":[0,0]}]}],"
        "\"exclusions\":[{\"name\":\"a\"}],\"wakes\":[{\"name\":\"a\"}],\"pushers\":[{\"name\":\"a\"}],"
        "\"splashes\":[{\"name\":\"a\"}],\"lamps\":[{\"name\":\"a\"}]}";
    return undine_scene_parse(text, sizeof text - 1, "samples", error);
}

static void add_names(un_buffer *json, const char *const *names) {
    un_buffer_add(json, "\"type\":\"string\",\"enum\":[");
    for (; *names != NULL; names++) {
        un_buffer_print(json, "\"%s\"%s", *names, names[1] != NULL ? "," : "]");
    }
}

/// `range` is the widest of the things that have it.
static void add_type(un_buffer *json, const undine_setting *setting, const double range[2]) {
    if (setting->type == UNDINE_SETTING_CHOICE) {
        add_names(json, setting->choices);
        return;
    }
    if (setting->type >= UNDINE_SETTING_TEXT) {
        un_buffer_add(json, setting->type == UNDINE_SETTING_SWITCH ? "\"type\":\"boolean\"" : "\"type\":\"string\"");
        return;
    }
    if (setting->count > 1) {
        un_buffer_print(json, "\"type\":%s,\"minItems\":%u,\"maxItems\":%u,\"items\":{",
                        setting->type == UNDINE_SETTING_COLOR
                            ? "[\"array\",\"string\"]"
                            : (setting->one_for_all != 0 ? "[\"array\",\"number\"]" : "\"array\""),
                        (unsigned)setting->count, (unsigned)setting->count);
    }
    un_buffer_print(json,
                    "\"type\":\"%s\",\"minimum\":", setting->type == UNDINE_SETTING_INTEGER ? "integer" : "number");
    un_number_add_double(json, range[0]);
    un_buffer_add(json, ",\"maximum\":");
    un_number_add_double(json, range[1]);
    un_buffer_add(json, setting->count > 1 ? "}" : "");
}

static const undine_setting *find_setting(const undine_thing *thing, const char *name) {
    const undine_setting *found = NULL;
    for (int part = 0; part < UNDINE_MAX_THING_PARTS && found == NULL; part++) {
        found = undine_settings_find(thing->tables[part], name);
    }
    return found;
}

/// Unless a thing before the one that is `own` has it too.
static void add_setting(un_buffer *json, const undine_setting *setting, const undine_thing *things, int own,
                        int count) {
    double range[2] = {setting->range[0], setting->range[1]};
    char owners[48] = "";
    int owner_count = 0;
    for (int i = 0; i < count; i++) {
        const undine_setting *same = find_setting(&things[i], setting->name);
        if (same != NULL && i < own) {
            return;
        }
        if (same != NULL) {
            range[0] = same->range[0] < range[0] ? same->range[0] : range[0];
            range[1] = same->range[1] > range[1] ? same->range[1] : range[1];
            un_list_word(owners, sizeof owners, things[i].noun);
            owner_count++;
        }
    }
    char help[1200];
    snprintf(help, sizeof help, "%s%s%s%s%s%s%s", setting->help, setting->unit[0] != '\0' ? " In " : "", setting->unit,
             setting->unit[0] != '\0' ? "." : "", owner_count < count ? " For: " : "",
             owner_count < count ? owners : "", owner_count < count ? "." : "");
    un_buffer_print(json, "%s\"%s\":{", json->size > 0 && json->data[json->size - 1] == '{' ? "" : ",", setting->name);
    add_type(json, setting, range);
    un_buffer_add(json, ",\"description\":");
    un_text_add_json(json, help);
    un_buffer_add(json, "}");
}

/// Keys such as "wind" for a whole group, and lists, are left to pass.
void tool_add_schema(un_buffer *json, const undine_thing *things, int count) {
    un_buffer_add(json, "\"type\":\"object\",\"properties\":{");
    for (int own = 0; own < count; own++) {
        int part = 0;
        const undine_setting *setting = NULL;
        for (uint32_t i = 0; (setting = thing_setting_at(&things[own], i, &part)) != NULL; i++) {
            add_setting(json, setting, things, own, count);
        }
    }
    un_buffer_add(json, "}");
}

static void add_presets(un_buffer *json) {
    const char *names[32] = {"river"};
    size_t count = 1;
    for (uint32_t i = 0; i < 30; i++) {
        names[count] = i % 2 == 0 ? undine_ocean_preset_name(i / 2) : undine_lake_preset_name(i / 2);
        count += names[count] != NULL ? 1 : 0;
    }
    add_names(json, names);
}

static void add_from_tables(un_buffer *json, argument_kind kind) {
    undine_scene *samples = tool_make_samples(NULL);
    undine_thing things[3] = {{0}};
    int count = kind == ARGUMENT_WATER_SETTINGS ? 3 : 1;
    json->failed = json->failed || samples == NULL;
    for (int i = 0; i < count; i++) {
        undine_scene_look_up(samples, count == 1 ? "" : (const char *[]){"/waters/0", "/waters/1", "/waters/2"}[i],
                             &things[i], sizeof things[i], NULL);
    }
    if (kind == ARGUMENT_LIST) {
        add_names(json, things[0].lists);
    } else {
        tool_add_schema(json, things, count);
    }
    undine_scene_destroy(samples);
}

static void add_argument(un_buffer *json, const argument *own) {
    static const char *const plain[ARGUMENT_SCENE_SETTINGS + 1] = {
        [ARGUMENT_TEXT] = "\"type\":\"string\"",    [ARGUMENT_NUMBER] = "\"type\":\"number\"",
        [ARGUMENT_SWITCH] = "\"type\":\"boolean\"", [ARGUMENT_PLACE] = place_schema,
        [ARGUMENT_POINTS] = points_schema,          [ARGUMENT_SETTINGS] = "\"type\":\"object\""};
    un_buffer_print(json, "\"%s\":{\"description\":", own->name);
    un_text_add_json(json, own->help);
    un_buffer_add(json, ",");
    if (plain[own->kind] != NULL) {
        un_buffer_add(json, plain[own->kind]);
    } else if (own->kind == ARGUMENT_PRESET) {
        add_presets(json);
    } else {
        add_from_tables(json, own->kind);
    }
    un_buffer_add(json, "}");
}

void tool_add_description(un_buffer *json, const tool *own) {
    un_buffer_print(json, "{\"name\":\"%s\",\"description\":", own->name);
    un_text_add_json(json, own->help);
    un_buffer_print(json, ",\"annotations\":{\"readOnlyHint\":%s,\"openWorldHint\":false},",
                    own->only_reads ? "true" : "false");
    un_buffer_add(json, "\"inputSchema\":{\"type\":\"object\",\"additionalProperties\":false,\"properties\":{");
    for (const argument *each = own->arguments; each->name != NULL; each++) {
        un_buffer_add(json, each > own->arguments ? "," : "");
        add_argument(json, each);
    }
    un_buffer_add(json, "},\"required\":[");
    for (const argument *each = own->arguments; each->is_required; each++) {
        un_buffer_print(json, "%s\"%s\"", each > own->arguments ? "," : "", each->name);
    }
    un_buffer_add(json, "]}}");
}
