// A host may replace this file.
vec3 undine_custom_underwater(UndineSegment segment) {
    return undine_through_water(segment);
}
