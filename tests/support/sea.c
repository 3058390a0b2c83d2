#include "sea.h"

#include "base/hash.h"

void check_between(double got, double low, double high, const char *what, const char *file, int line) {
    bool holds = got >= low && got <= high;
    if (!holds || getenv("UNDINE_SHOW_FIGURES") != NULL) {
        print_error("line %d: %s is %.7g; allowed: %.7g to %.7g\n", line, what, got, low, high);
    }
    if (!holds) {
        _fail(file, line);
    }
}

void check_says(const char *message, const char *words, const char *file, int line) {
    if (strstr(message, words) == NULL) {
        print_error("\"%s\" does not say \"%s\"\n", message, words);
        _fail(file, line);
    }
}

undine_ocean_def wind_sea(float speed, float fetch) {
    undine_ocean_def sea;
    undine_ocean_def_init(&sea, sizeof sea);
    sea.wind_speed = speed;
    sea.wind_fetch = fetch;
    return sea;
}

undine_ocean_def swell_sea(float height, float period, float depth) {
    undine_ocean_def sea = wind_sea(0, 1000);
    sea.swell_height = height;
    sea.swell_period = period;
    sea.depth = depth;
    return sea;
}

undine_ocean_def preset_sea(const char *name) {
    undine_ocean_def sea = wind_sea(0, 1000);
    assert_ok(undine_ocean_def_preset(&sea, name, NULL));
    return sea;
}

undine_world *world_with(const undine_ocean_def *sea) {
    undine_world *world = undine_world_create(NULL, NULL);
    assert_ok(undine_ocean_create(world, sea, NULL));
    return world;
}

undine_water first_water(const undine_world *world) {
    return undine_water_at(undine_world_surface(world), 0);
}

undine_water_info state_of(const undine_world *world) {
    undine_water_info state;
    assert_ok(undine_water_describe(undine_world_surface(world), first_water(world), &state, sizeof state, NULL));
    return state;
}

double unit_random(uint64_t stream, uint64_t index) {
    return un_hash_to_unit(un_hash(stream, index));
}

survey *survey_around(double x, double z, double reach) {
    survey *made = calloc(1, sizeof *made);
    for (int i = 0; i < SURVEY_POINTS; i++) {
        made->points[i][0] = x + reach * (2 * unit_random(1, i) - 1);
        made->points[i][1] = 1e5;
        made->points[i][2] = z + reach * (2 * unit_random(2, i) - 1);
    }
    return made;
}

survey *survey_moved(const survey *from, double x, double z) {
    survey *made = malloc(sizeof *made);
    *made = *from;
    for (int i = 0; i < SURVEY_POINTS; i++) {
        made->points[i][0] += x;
        made->points[i][2] += z;
    }
    return made;
}

undine_query survey_query(survey *points) {
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = SURVEY_POINTS;
    query.x = &points->points[0][0];
    query.y = &points->points[0][1];
    query.z = &points->points[0][2];
    query.position_stride = sizeof points->points[0];
    query.height = points->height;
    query.normal = points->normal[0];
    query.velocity = points->velocity[0];
    query.water = points->water;
    return query;
}

void survey_ask(survey *points, const undine_surface *surface) {
    undine_query query = survey_query(points);
    assert_ok(undine_query_run(surface, &query, NULL));
}

void survey_ask_at(survey *points, undine_world *world, double time) {
    assert_ok(undine_world_set_time(world, time));
    survey_ask(points, undine_world_surface(world));
}

bool surveys_agree(const survey *one, const survey *other) {
    size_t start = offsetof(survey, height);
    return memcmp((const char *)one + start, (const char *)other + start, sizeof *one - start) == 0;
}

double measured_height(undine_world *world) {
    enum { TIMES = 8 };
    survey *points = survey_around(0, 0, 3000);
    double sum = 0;
    double squares = 0;
    for (int t = 0; t < TIMES; t++) {
        survey_ask_at(points, world, 41.3 * t);
        for (int i = 0; i < SURVEY_POINTS; i++) {
            sum += points->height[i] / (double)(TIMES * SURVEY_POINTS);
            squares += pow(points->height[i], 2) / (TIMES * SURVEY_POINTS);
        }
    }
    free(points);
    return 4 * sqrt(squares - sum * sum);
}

static int compare(const void *one, const void *other) {
    double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

double percentile(double *values, size_t count, double share) {
    qsort(values, count, sizeof *values, compare);
    return values[(size_t)(share * (double)(count - 1))];
}

void derivative_errors(undine_world *world, double time, double reach, double spacing, double errors[2]) {
    const double step = 0.01;
    survey *middle = survey_around(0, 0, reach);
    survey_ask_at(middle, world, time);
    survey *ends[4];
    for (int end = 0; end < 4; end++) {
        double sign = end % 2 == 0 ? -1 : 1;
        ends[end] = survey_moved(middle, end < 2 ? sign * spacing : 0, 0);
        for (int i = 0; end >= 2 && i < 2 * SURVEY_POINTS; i++) {
            ends[end]->points[i / 2][i % 2 * 2] += sign * step * middle->velocity[i / 2][i % 2 * 2];
        }
        survey_ask_at(ends[end], world, end < 2 ? time : time + sign * step);
    }
    double sums[2][2] = {{0}};
    for (int i = 0; i < SURVEY_POINTS; i++) {
        double told[2] = {-middle->normal[i][0] / middle->normal[i][1], middle->velocity[i][1]};
        for (int kind = 0; kind < 2; kind++) {
            double change = ends[2 * kind + 1]->height[i] - ends[2 * kind]->height[i];
            sums[kind][0] += pow(change / (2 * (kind == 0 ? spacing : step)) - told[kind], 2);
            sums[kind][1] += told[kind] * told[kind];
        }
    }
    for (int end = 0; end < 4; end++) {
        errors[end / 2] = sqrt(sums[end / 2][0] / sums[end / 2][1]);
        free(ends[end]);
    }
    free(middle);
}
