#include "chart.h"

#include <math.h>
#include <string.h>

#include "support/files.h"

/// In pixels.
enum { WIDTH = 900, LEFT = 76, PLOT_WIDTH = 800, TOP = 34, PITCH = 256, PLOT_HEIGHT = 180 };

/// Okabe and Ito's, which people who are colour blind can tell apart.
static const char *const colors[CHART_MOST_LINES] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                     "#e69f00", "#56b4e9", "#000000", "#999999"};

typedef struct scale {
    double low;
    double high;
    double tick;
} scale;

undine_status chart_check_path(const char *path, undine_error *error) {
    return un_path_has_extension(path, ".svg")
               ? un_file_check_folder(path, error)
               : UN_FAIL(error, UNDINE_INVALID, "--plot is '%.200s', and must end in .svg", path);
}

void chart_add_point(chart_line *line, double x, double y) {
    un_buffer_append(&line->points, &(chart_point){x, y}, sizeof(chart_point));
}

static const chart_point *points_of(const chart_line *line, size_t *count) {
    *count = line->points.size / sizeof(chart_point);
    return (const chart_point *)(const void *)line->points.data;
}

/// With about five ticks, at 1, 2 or 5 times a power of ten. A y scale ends on ticks.
static scale scale_of(const chart *each, bool is_y) {
    scale found = {(double)INFINITY, -(double)INFINITY, 1};
    for (int line = 0; line < each->line_count; line++) {
        size_t count = 0;
        const chart_point *points = points_of(&each->lines[line], &count);
        for (size_t i = 0; i < count; i++) {
            found.low = fmin(found.low, is_y ? points[i].y : points[i].x);
            found.high = fmax(found.high, is_y ? points[i].y : points[i].x);
        }
    }
    found = found.low <= found.high ? found : (scale){0, 1, 1};
    double margin = fmax(fmax(is_y ? 0.04 : 1e-3, 1e-5 * fabs(found.high)) - (found.high - found.low), 0) / 2;
    found = (scale){found.low - margin, found.high + margin, 1};
    double rough = (found.high - found.low) / (is_y ? 6 : 10);
    double power = pow(10, floor(log10(rough)));
    found.tick = power * (rough > 5 * power ? 10 : (rough > 2 * power ? 5 : 2));
    return is_y ? (scale){floor(found.low / found.tick) * found.tick, ceil(found.high / found.tick) * found.tick,
                          found.tick}
                : found;
}

static double x_pixel(scale x, double value) {
    return LEFT + PLOT_WIDTH * (value - x.low) / (x.high - x.low);
}

static double y_pixel(scale y, double value) {
    return PLOT_HEIGHT * (y.high - value) / (y.high - y.low);
}

static void add_axes(un_buffer *svg, const chart *each, scale x, scale y) {
    for (long i = lround(y.low / y.tick); i <= lround(y.high / y.tick); i++) {
        double at = y_pixel(y, (double)i * y.tick);
        un_buffer_print(svg, "<path d='M%d %.1fh%d' stroke='%s'/><text x='%d' y='%.1f' text-anchor='end'>%.7g</text>\n",
                        LEFT, at, PLOT_WIDTH, i == 0 ? "#999" : "#e4e4e4", LEFT - 8, at + 4, (double)i * y.tick);
    }
    for (long i = lround(ceil(x.low / x.tick)); (double)i * x.tick <= x.high + 1e-6 * x.tick; i++) {
        double at = x_pixel(x, (double)i * x.tick);
        un_buffer_print(
            svg, "<path d='M%.1f 0v%d' stroke='#e4e4e4'/><text x='%.1f' y='%d' text-anchor='middle'>%.7g</text>\n", at,
            PLOT_HEIGHT, at, PLOT_HEIGHT + 17, (double)i * x.tick);
    }
    un_buffer_print(svg, "<text x='%d' y='%d' text-anchor='middle'>%s</text>\n", LEFT + PLOT_WIDTH / 2,
                    PLOT_HEIGHT + 35, each->x_title);
    un_buffer_print(svg, "<text transform='translate(18 %d) rotate(-90)' text-anchor='middle'>%s</text>\n",
                    PLOT_HEIGHT / 2, each->y_title);
}

/// Of a long series it draws the lowest and the highest point in each half pixel.
static void add_line(un_buffer *svg, const chart_line *line, const char *color, scale x, scale y) {
    size_t count = 0;
    const chart_point *points = points_of(line, &count);
    size_t bunch = 1 + count / (2 * PLOT_WIDTH);
    un_buffer_print(svg, "<polyline fill='none' stroke='%s' stroke-width='1.5' stroke-linejoin='round' points='",
                    color);
    for (size_t first = 0; first < count; first += bunch) {
        size_t ends[2] = {first, first};
        for (size_t i = first; i < first + bunch && i < count; i++) {
            ends[0] = points[i].y < points[ends[0]].y ? i : ends[0];
            ends[1] = points[i].y > points[ends[1]].y ? i : ends[1];
        }
        for (int i = 0; i < (ends[0] == ends[1] ? 1 : 2); i++) {
            chart_point point = points[ends[(ends[0] > ends[1]) != (i == 1)]];
            un_buffer_print(svg, "%.1f,%.1f ", x_pixel(x, point.x), y_pixel(y, point.y));
        }
    }
    un_buffer_add(svg, "'/>\n");
}

static void add_legend(un_buffer *svg, const chart *each) {
    un_buffer_print(svg, "<text x='%d' y='-10' font-weight='bold'>", LEFT);
    for (int i = 0; i < each->line_count; i++) {
        un_buffer_print(svg, "<tspan dx='%d' fill='%s'>", i > 0 ? 18 : 0, colors[i]);
        for (const char *letter = each->lines[i].name; *letter != '\0'; letter++) {
            // XML has no room for U+FFFE and U+FFFF.
            if (strncmp(letter, "\xEF\xBF", 2) == 0 && (unsigned char)letter[2] >= 0xBE) {
                letter += 2;
                continue;
            }
            un_buffer_print(svg, strchr("<>&", *letter) != NULL ? "&#%d;" : "%c", *letter);
        }
        un_buffer_add(svg, "</tspan>");
    }
    un_buffer_add(svg, "</text>\n");
}

undine_status charts_write(const char *path, const chart *charts, int count, undine_error *error) {
    un_buffer svg = {0};
    un_buffer_print(&svg,
                    "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' "
                    "font-size='13' fill='#333'>\n<rect width='100%%' height='100%%' fill='white'/>\n",
                    WIDTH, TOP + count * PITCH);
    for (const chart *each = charts; each < charts + count; each++) {
        scale x = scale_of(each, false);
        scale y = scale_of(each, true);
        un_buffer_print(&svg, "<g transform='translate(0 %d)'>\n", TOP + (int)(each - charts) * PITCH);
        add_legend(&svg, each);
        add_axes(&svg, each, x, y);
        for (int i = 0; i < each->line_count; i++) {
            svg.failed = svg.failed || each->lines[i].points.failed;
            add_line(&svg, &each->lines[i], colors[i], x, y);
        }
        un_buffer_add(&svg, "</g>\n");
    }
    un_buffer_add(&svg, "</svg>\n");
    undine_status status = un_file_write(path, &svg, error);
    un_buffer_free(&svg);
    return status;
}

void charts_free(chart *charts, int count) {
    for (int i = 0; i < count * CHART_MOST_LINES; i++) {
        un_buffer_free(&charts[i / CHART_MOST_LINES].lines[i % CHART_MOST_LINES].points);
    }
}
