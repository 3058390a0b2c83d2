// A class's page in the editor's help, which also gives the inspector its tooltips.
#include "engine/properties.h"
#include "support/buffer.h"

static void add_escaped(un_buffer *page, const char *text) {
    char escaped[1024];
    gd_copy_text(gd_ask(gd_text(text), "xml_escape"), escaped, sizeof escaped);
    un_buffer_add(page, escaped);
}

static void add_type(un_buffer *page, GDExtensionVariantType type, const char *class_name) {
    static const char *const names[GDEXTENSION_VARIANT_TYPE_VARIANT_MAX] = {
        [GD_TYPE(BOOL)] = "bool",
        [GD_TYPE(INT)] = "int",
        [GD_TYPE(FLOAT)] = "float",
        [GD_TYPE(STRING)] = "String",
        [GD_TYPE(VECTOR2)] = "Vector2",
        [GD_TYPE(VECTOR3)] = "Vector3",
        [GD_TYPE(COLOR)] = "Color",
        [GD_TYPE(NODE_PATH)] = "NodePath",
        [GD_TYPE(DICTIONARY)] = "Dictionary",
        [GD_TYPE(PACKED_BYTE_ARRAY)] = "PackedByteArray",
        [GD_TYPE(PACKED_FLOAT32_ARRAY)] = "PackedFloat32Array",
        [GD_TYPE(PACKED_VECTOR3_ARRAY)] = "PackedVector3Array",
        [GD_TYPE(PACKED_STRING_ARRAY)] = "PackedStringArray"};
    const char *name = type == GD_TYPE(OBJECT) ? class_name : names[type];
    un_buffer_print(page, " type=\"%s\"", name != NULL ? name : "Variant");
}

static void add_method(un_buffer *page, const gd_method *method, const char *tag) {
    un_buffer_print(page, "<%s name=\"%s\">", tag, method->name);
    if (method->result.name != NULL) {
        un_buffer_add(page, "<return");
        add_type(page, method->result.type, method->result.text);
        un_buffer_add(page, "/>");
    }
    for (const gd_argument *own = method->arguments; own->name != NULL; own++) {
        un_buffer_print(page, "<param index=\"%d\" name=\"%s\"", (int)(own - method->arguments), own->name);
        add_type(page, own->type, own->text);
        if (own->text != NULL && own->type != GD_TYPE(OBJECT)) {
            un_buffer_print(page, " default=\"%s\"", own->text);
        }
        un_buffer_add(page, "/>");
    }
    un_buffer_add(page, "<description>");
    add_escaped(page, method->help);
    un_buffer_print(page, "</description></%s>", tag);
}

static void add_methods(un_buffer *page, const gd_class *kind, bool signals) {
    const char *tag = signals ? "signal" : "method";
    un_buffer_print(page, "<%ss>", tag);
    for (int list = 0; list < 2; list++) {
        for (const gd_method *method = kind->methods[list]; method != NULL && method->name != NULL; method++) {
            if ((method->call == NULL) == signals && method->name[0] != '_') {
                add_method(page, method, tag);
            }
        }
    }
    un_buffer_print(page, "</%ss>", tag);
}

static void add_member(un_buffer *page, const char *name, GDExtensionVariantType type, const char *help) {
    un_buffer_print(page, "<member name=\"%s\"", name);
    add_type(page, type, "Resource");
    un_buffer_add(page, ">");
    add_escaped(page, help);
    un_buffer_add(page, "</member>");
}

static void add_members(un_buffer *page, const gd_class *kind) {
    un_buffer_add(page, "<members>");
    for (const gd_property *own = kind->properties; own != NULL && own->name != NULL; own++) {
        add_member(page, own->name, own->type, own->help);
    }
    for (const gd_part *part = kind->parts; part < kind->parts + GD_MOST_PARTS && part->table != NULL; part++) {
        const undine_setting *setting = NULL;
        for (uint32_t i = 0; (setting = undine_settings_at(part->table(), i)) != NULL; i++) {
            char name[GD_NAME_SIZE];
            if (gd_part_shows(part, setting)) {
                add_member(page, gd_setting_name(setting, name), gd_setting_type(setting), setting->help);
            }
        }
    }
    un_buffer_add(page, "</members>");
}

void gd_document(const gd_class *kind) {
    GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars load =
        (GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars)gd.load("editor_help_load_xml_from_utf8_chars");
    un_buffer page = {0};
    un_buffer_print(&page, "<?xml version=\"1.0\"?><class name=\"%s\" inherits=\"%s\"><brief_description>", kind->name,
                    kind->parent);
    add_escaped(&page, kind->help);
    un_buffer_add(&page, "</brief_description>");
    add_methods(&page, kind, false);
    add_members(&page, kind);
    add_methods(&page, kind, true);
    un_buffer_add(&page, "</class>");
    if (load != NULL && !page.failed) {
        load(page.data);
    }
    un_buffer_free(&page);
}
