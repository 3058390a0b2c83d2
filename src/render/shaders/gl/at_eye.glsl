// For a pass that has no point of a river's mesh. The whole view is then carried as the water by the eye is.
#ifdef UNDINE_RIVER
UndineHere undine_read_here() {
    return UndineHere(undine_water.eye.xz, undine_water.river.eye_chart, undine_water.river.eye_ahead,
                      undine_water.river.eye_carry, vec2(0.0));
}
#endif
