// A Model Context Protocol server: JSON-RPC 2.0, a message a line, on the standard input and output.
#include <stdlib.h>
#include <string.h>

#include "mcp/tools.h"
#include "support/files.h"
#include "support/numbers.h"
#include "undine/job.h"

#define EMPTY_SCENE "{\n  \"undine\": 1\n}\n"
#define INSTRUCTIONS                                                                                                   \
    "Builds a scene of water. Units are metres, seconds and degrees; +Y is up, and a direction of 0 is +Z and 90 is "  \
    "+X. Make water from a preset, query it before you place things on it, look at it, and save it. Paths are from "   \
    "the folder that the server was started in, and cannot lead out of it."

enum { MOST_BYTES = 16 << 20 };
enum { PARSE_ERROR = -32700, INVALID_REQUEST = -32600, NO_SUCH_METHOD = -32601, INVALID_PARAMETERS = -32602 };

static const un_json nothing = {UN_JSON_OBJECT, {"{}", 2}, 1, 1};

static bool is_text(const un_json *value, const char *text) {
    return value != NULL && value->kind == UN_JSON_STRING && value->text.length == strlen(text) &&
           memcmp(value->text.start, text, value->text.length) == 0;
}

static void add_error(un_buffer *reply, int code, const char *message) {
    un_buffer_print(reply, "\"error\":{\"code\":%d,\"message\":", code);
    un_text_add_json(reply, message);
    un_buffer_add(reply, "}");
}

static void greet(const un_json *parameters, un_buffer *reply) {
    static const char *const versions[] = {"2024-11-05", "2025-06-18", "2025-11-25"};
    size_t chosen = 0;
    while (chosen + 1 < UN_COUNT_OF(versions) &&
           !is_text(un_json_member(parameters, "protocolVersion"), versions[chosen])) {
        chosen++;
    }
    un_buffer_print(reply, "\"result\":{\"protocolVersion\":\"%s\",\"capabilities\":{\"tools\":{}},", versions[chosen]);
    un_buffer_add(reply, "\"serverInfo\":{\"name\":\"undine\",\"version\":\"" UNDINE_VERSION
                         "\"},\"instructions\":\"" INSTRUCTIONS "\"}");
}

static void list_tools(un_buffer *reply) {
    un_buffer_add(reply, "\"result\":{\"tools\":[");
    for (const tool *each = tools; each->name != NULL; each++) {
        un_buffer_add(reply, each > tools ? "," : "");
        tool_add_description(reply, each);
    }
    un_buffer_add(reply, "]}");
}

/// What goes wrong in a tool is its result, so that the assistant reads it.
static void run_tool(workshop *shop, const tool *chosen, const un_json *arguments, un_buffer *reply) {
    undine_error error;
    tool_call call = {shop, arguments, .error = &error};
    if (!chosen->only_reads && chosen->run != tool_capture) {
        tool_rewind(shop);
    }
    undine_status status = tool_check(chosen, arguments, &error);
    status = status == UNDINE_OK ? chosen->run(&call) : status;
    status = status == UNDINE_OK && (call.text.failed || call.picture.failed) ? UN_FAIL_MEMORY(&error) : status;
    un_buffer_add(reply, "\"result\":{\"content\":[{\"type\":\"text\",\"text\":");
    un_text_add_json(reply, status == UNDINE_OK ? call.text.data : error.message);
    if (status == UNDINE_OK && call.picture.size > 0) {
        un_buffer_add(reply, "},{\"type\":\"image\",\"mimeType\":\"image/png\",\"data\":\"");
        un_text_add_base64(reply, call.picture.data, call.picture.size);
        un_buffer_add(reply, "\"");
    }
    un_buffer_print(reply, "}],\"isError\":%s}", status == UNDINE_OK ? "false" : "true");
    un_buffer_free(&call.text);
    un_buffer_free(&call.picture);
}

static void call_tool(workshop *shop, const un_json *parameters, un_buffer *reply) {
    const un_json *arguments = un_json_member(parameters, "arguments");
    const tool *chosen = tools;
    while (chosen->name != NULL && !is_text(un_json_member(parameters, "name"), chosen->name)) {
        chosen++;
    }
    if (chosen->name == NULL || (arguments != NULL && arguments->kind != UN_JSON_OBJECT)) {
        add_error(reply, INVALID_PARAMETERS,
                  chosen->name == NULL ? "there is no such tool" : "arguments must be an object");
    } else {
        run_tool(shop, chosen, arguments != NULL ? arguments : &nothing, reply);
    }
}

static void answer(workshop *shop, const un_json *message, un_buffer *reply) {
    const un_json *method = un_json_member(message, "method");
    const un_json *parameters = un_json_member(message, "params");
    parameters = parameters != NULL ? parameters : &nothing;
    if (method == NULL || !is_text(un_json_member(message, "jsonrpc"), "2.0")) {
        add_error(reply, INVALID_REQUEST, "a request is one object, with \"jsonrpc\": \"2.0\", an id and a method");
    } else if (is_text(method, "initialize")) {
        greet(parameters, reply);
    } else if (is_text(method, "ping")) {
        un_buffer_add(reply, "\"result\":{}");
    } else if (is_text(method, "tools/list")) {
        list_tools(reply);
    } else if (is_text(method, "tools/call")) {
        call_tool(shop, parameters, reply);
    } else {
        add_error(reply, NO_SUCH_METHOD, "there is no such method");
    }
}

/// Notifications and responses get no reply.
static void hear(workshop *shop, un_buffer *line, un_buffer *reply) {
    undine_error error;
    un_json *message = NULL;
    undine_status status = line->size <= MOST_BYTES
                               ? un_text_normalise(line, &error)
                               : UN_FAIL(&error, UNDINE_INVALID, "a message may have at most 16 MB");
    if (status != UNDINE_OK || un_json_parse(line->data, &message, &error) != UNDINE_OK) {
        un_buffer_add(reply, "{\"jsonrpc\":\"2.0\",\"id\":null,");
        add_error(reply, PARSE_ERROR, error.message);
        un_buffer_add(reply, "}\n");
        return;
    }
    const un_json *id = un_json_member(message, "id");
    bool has_id = id != NULL && (id->kind == UN_JSON_STRING || un_number_parse(id->text, '.', &(double){0}));
    bool is_response = un_json_member(message, "result") != NULL || un_json_member(message, "error") != NULL;
    if (!is_response && (id != NULL || un_json_member(message, "method") == NULL)) {
        un_span echo = has_id ? un_json_source(id) : (un_span){"null", 4};
        un_buffer_print(reply, "{\"jsonrpc\":\"2.0\",\"id\":%.*s,", (int)echo.length, echo.start);
        answer(shop, has_id ? message : &nothing, reply);
        un_buffer_add(reply, "}\n");
    }
    free(message);
}

static undine_status serve(workshop *shop, undine_error *error) {
    undine_status status = UNDINE_OK;
    for (int letter = 0; letter != EOF && status == UNDINE_OK;) {
        un_buffer line = {0};
        un_buffer reply = {0};
        while ((letter = getchar()) != EOF && letter != '\n') {
            un_buffer_append(&line, &(char){(char)letter}, line.size <= MOST_BYTES ? 1 : 0);
        }
        if (line.size > 0 && strspn(line.data, " \t\r") < line.size) {
            hear(shop, &line, &reply);
        }
        status = job_print(&reply, error);
        fflush(stdout);
        un_buffer_free(&line);
        un_buffer_free(&reply);
    }
    return status;
}

static undine_status open_first(workshop *shop, const options *given, undine_error *error) {
    undine_scene *scene = given->scene != NULL ? session_load(&shop->work, given->scene, error)
                                               : undine_scene_parse(EMPTY_SCENE, strlen(EMPTY_SCENE), "scene", error);
    undine_scene *edited = NULL;
    undine_status status = scene != NULL ? undine_scene_confine(scene, shop->work.fence, error) : error->status;
    status = status == UNDINE_OK ? job_edit_settings(scene, given, &edited, error) : status;
    if (status != UNDINE_OK) {
        undine_scene_destroy(scene);
        return status;
    }
    return session_open(&shop->work, given->scene != NULL ? given->scene : "", scene, edited, error);
}

static undine_status run(const options *given, undine_error *error) {
    workshop *shop = calloc(1, sizeof *shop);
    char *folder = un_disk_absolute(".");
    undine_status status = shop != NULL && folder != NULL
                               ? job_world_def(given, &shop->work.world_def, error)
                               : UN_FAIL(error, UNDINE_SYSTEM, "cannot find the working folder");
    if (status == UNDINE_OK) {
        shop->work.fence = folder;
        shop->work.follow = tool_follow;
        shop->work.context = shop;
        status = open_first(shop, given, error);
        status = status == UNDINE_OK ? serve(shop, error) : status;
        tool_rewind(shop);
        stage_destroy(shop->set);
        session_close(&shop->work);
    }
    free(shop);
    free(folder);
    return status;
}

const command mcp_command = {
    .name = "mcp",
    .subject = "[SCENE]",
    .summary = "Serves tools to an assistant, by the Model Context Protocol on the standard input and output.\n"
               "It reads and writes only under the folder that it is started in.",
    .run = run,
};
