// Lean shading finds the shore at each vertex. These carry it to the pixels.
#if defined(UNDINE_LEAN) && defined(UNDINE_SHORE)
#define UNDINE_ASHORE_AT_VERTICES

// With no pass for the film either, the mesh goes on over the wet ground and draws that too.
#ifdef UNDINE_BLENDED
#define UNDINE_DRAPED
#endif

struct CarriedShore {
    vec4 weights;
    vec4 surface;
    vec4 depths;
    vec4 foam;
    vec4 drift;
    vec4 signs;
};

CarriedShore carried_from(UndineAshore own) {
    return CarriedShore(vec4(own.weights[0].x, own.weights[1].x, own.weights[2].x, own.weights[3].x),
                        vec4(own.height, own.slope, own.murk), vec4(own.thickness, own.depth, own.ground, own.dryness),
                        own.foam, vec4(own.carried, own.streaks.xy),
                        vec4(own.streaks.z, own.rearing, own.swash, own.foot));
}

// In a triangle that is thinner than a pixel, a value can land outside its corners'.
UndineAshore ashore_from(CarriedShore own) {
    own.weights = max(own.weights, 0.0);
    own.surface.w = max(own.surface.w, 0.0);
    own.depths.xy = max(own.depths.xy, 0.0);
    own.foam = max(own.foam, 0.0);
    own.signs = clamp(own.signs, 0.0, 1.0);
    return UndineAshore(outerProduct(vec4(1.0, 0.0, 0.0, 0.0), own.weights), own.surface.x, own.surface.yz,
                        own.depths.x, own.depths.y, own.depths.z, 0.0, own.foam, own.drift.xy,
                        vec3(own.drift.zw, own.signs.x), own.signs.y, own.signs.z, own.signs.w, own.surface.w,
                        vec3(0.0, 1.0, 0.0), own.depths.w);
}

#endif
