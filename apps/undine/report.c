#include "report.h"

#include "support/numbers.h"

void json_begin_item(un_buffer *json, uint32_t index, const char *name) {
    un_buffer_add(json, index > 0 ? ",\n    {\"name\": " : "\n    {\"name\": ");
    un_text_add_json(json, name);
}

void json_add_number(un_buffer *json, const char *key, float value) {
    un_buffer_print(json, ", \"%s\": ", key);
    un_number_add_float(json, value);
}

void json_add_numbers(un_buffer *json, const char *key, const float *values, int count) {
    un_buffer_print(json, ", \"%s\": [", key);
    for (int i = 0; i < count; i++) {
        un_number_add_float(json, values[i]);
        un_buffer_add(json, i + 1 < count ? ", " : "]");
    }
}
