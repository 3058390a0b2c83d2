// A host may replace this file. What lies before the point, and the soft edge, are added afterwards.
vec3 undine_custom_surface(UndinePoint point) {
    return undine_shade(point);
}
