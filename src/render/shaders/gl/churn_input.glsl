// Each instance is one un_drawn_churn.
layout(location = 0) in vec3 place_and_age;
layout(location = 1) in vec3 sweep_and_radius;
layout(location = 2) in vec3 fling;
layout(location = 3) in vec3 scatter_foam_and_spray;
layout(location = 4) in vec3 seconds_seed_and_phase;

UndineChurn own_churn() {
    return UndineChurn(place_and_age.xy, place_and_age.z, sweep_and_radius.xy, max(sweep_and_radius.z, 1e-3), fling,
                       scatter_foam_and_spray.x, scatter_foam_and_spray.y, scatter_foam_and_spray.z,
                       seconds_seed_and_phase.x, ivec2(seconds_seed_and_phase.y, 0), seconds_seed_and_phase.z);
}
