#include "waves/weather.h"

/// In 1/s. A change that is quicker is a jump, and throws nothing into the air.
#define FASTEST_GROWTH 1.0

static un_vec3 wind_of(const un_stage *stage) {
    return un_scale(un_heading((double)stage->def.wind_direction), (double)stage->def.wind_speed);
}

un_weather *un_weather_like(un_heap *heap, const un_weather *old, uint32_t first, uint32_t more) {
    uint32_t capacity = (old != NULL ? old->count - first : 1) + more;
    un_weather *weather = un_allocate(heap, sizeof *weather + capacity * sizeof weather->stages[0]);
    if (weather == NULL) {
        return NULL;
    }
    weather->references = 1;
    weather->is_pruned = old != NULL && (old->is_pruned || first > 0);
    weather->blown = old != NULL ? old->blown : un_vec(0, 0, 0);
    for (uint32_t i = 1; old != NULL && i <= first; i++) {
        const un_stage *stage = &old->stages[i];
        weather->blown = un_add_scaled(weather->blown, un_sub(wind_of(stage - 1), wind_of(stage)),
                                       stage->def.time + stage->def.duration / 2);
    }
    return weather;
}

undine_weather_def un_stage_as_given(const un_stage *stage) {
    undine_weather_def def = stage->def;
    def.wind_fetch = stage->stated_fetch;
    return def;
}

void un_weather_insert(un_weather *weather, const un_stage *stage) {
    uint32_t place = weather->count++;
    for (; place > 1 && weather->stages[place - 1].def.time > stage->def.time; place--) {
        weather->stages[place] = weather->stages[place - 1];
    }
    weather->stages[place] = *stage;
}

un_weather *un_weather_retain(un_weather *weather) {
    if (weather != NULL) {
        un_atomic_add(&weather->references, 1);
    }
    return weather;
}

void un_weather_release(un_weather *weather, un_heap *heap) {
    if (weather == NULL || un_atomic_add(&weather->references, -1) > 1) {
        return;
    }
    for (uint32_t i = 0; i < weather->count; i++) {
        un_wave_model_release(weather->stages[i].model, heap);
    }
    un_release(heap, weather);
}

uint32_t un_weather_stage_at(const un_weather *weather, double time) {
    uint32_t index = weather->count - 1;
    while (index > 0 && weather->stages[index].def.time > time) {
        index--;
    }
    return index;
}

/// From 0 to 1, in a straight line, for a stage that has begun.
static double elapsed(const un_stage *stage, double time) {
    return time >= stage->def.time + stage->def.duration ? 1 : (time - stage->def.time) / stage->def.duration;
}

/// The same, eased at both ends.
static double progress(const un_weather *weather, const un_stage *stage, double time) {
    double along = stage == weather->stages ? 1 : elapsed(stage, time);
    return along * along * (3 - 2 * along);
}

un_share un_first_share(const un_weather *weather, double time) {
    const un_stage *stage = &weather->stages[un_weather_stage_at(weather, time)];
    double weight = progress(weather, stage, time);
    return (un_share){stage, weight, weather, time, 1 - weight};
}

void un_next_share(un_share *share) {
    share->stage = share->left > 0 ? share->stage - 1 : NULL;
    share->weight = share->stage != NULL ? share->left * progress(share->weather, share->stage, share->time) : 0;
    share->left -= share->weight;
}

const un_wave_model *un_weather_steady_model(const un_weather *weather, double time) {
    const un_wave_model *model = NULL;
    for (un_share share = un_first_share(weather, time); share.stage != NULL; un_next_share(&share)) {
        if (share.weight > 0 && model != NULL && model != share.stage->model) {
            return NULL;
        }
        model = share.weight > 0 ? share.stage->model : model;
    }
    return model;
}

/// Each change adds its own difference of the wind, so that the integral has a closed form.
static un_vec3 blown_by(const un_weather *weather, double time) {
    un_vec3 sum = un_add_scaled(weather->blown, wind_of(weather->stages), time);
    for (const un_stage *stage = weather->stages + un_weather_stage_at(weather, time); stage > weather->stages;
         stage--) {
        double along = elapsed(stage, time);
        double during = stage->def.duration * along * along * along * (1 - along / 2);
        double after = un_max(time - stage->def.time - stage->def.duration, 0);
        sum = un_add_scaled(sum, un_sub(wind_of(stage), wind_of(stage - 1)), during + after);
    }
    return sum;
}

/// The direction turns the short way round, through each change in turn.
static double direction_at(const un_weather *weather, const un_stage *earliest, double time) {
    double direction = (double)earliest->def.wind_direction;
    for (const un_stage *stage = earliest + 1; stage <= weather->stages + un_weather_stage_at(weather, time); stage++) {
        double turn = (double)(stage->def.wind_direction - stage[-1].def.wind_direction);
        double target = (double)stage[-1].def.wind_direction + turn - 360 * un_round(turn / 360);
        target += 360 * un_round((direction - (double)stage[-1].def.wind_direction) / 360);
        direction += progress(weather, stage, time) * (target - direction);
    }
    return direction;
}

un_airs un_weather_airs(const un_weather *weather, double time) {
    un_vec3 blown = blown_by(weather, time);
    un_airs airs = {.blown = {blown.of[0], blown.of[2]}};
    un_share heaviest[2] = {un_first_share(weather, time), {0}};
    const un_stage *earliest = heaviest[0].stage;
    un_share share = heaviest[0];
    do {
        airs.speed += share.weight * (double)share.stage->def.wind_speed;
        airs.fetch += share.weight * (double)share.stage->def.wind_fetch;
        airs.height += share.weight * share.stage->height * share.stage->height;
        int lighter = heaviest[1].weight <= heaviest[0].weight;
        heaviest[lighter] =
            share.stage != earliest && share.weight > heaviest[lighter].weight ? share : heaviest[lighter];
        earliest = share.stage;
        un_next_share(&share);
    } while (share.stage != NULL);
    airs.height = un_sqrt(airs.height);
    airs.direction = direction_at(weather, earliest, time);
    for (int i = 0; i < 2; i++) {
        airs.directions[i] = (heaviest[i].stage != NULL ? heaviest[i].stage : earliest)->def.wind_direction;
    }
    airs.turned = (float)(heaviest[1].weight / (heaviest[0].weight + heaviest[1].weight));
    return airs;
}

double un_weather_growth(const un_weather *weather, int cascade, double time) {
    double variance = 0;
    double rate = 0;
    const un_stage *first = weather->stages + un_weather_outdated(weather, time);
    for (const un_stage *stage = first; stage <= weather->stages + un_weather_stage_at(weather, time); stage++) {
        double own = stage->height * stage->height * stage->model->cascades[cascade].moments.height_variance;
        double along = stage == first ? 1 : elapsed(stage, time);
        double done = progress(weather, stage, time);
        rate = rate * (1 - done) + (along < 1 ? 6 * along * (1 - along) / stage->def.duration * (own - variance) : 0);
        variance += done * (own - variance);
    }
    return variance > 1e-12 ? un_clamp(rate / variance / 2, -FASTEST_GROWTH, FASTEST_GROWTH) : 0;
}

uint32_t un_weather_outdated(const un_weather *weather, double time) {
    uint32_t count = 0;
    while (count + 1 < weather->count &&
           weather->stages[count + 1].def.time + weather->stages[count + 1].def.duration <= time) {
        count++;
    }
    return count;
}
