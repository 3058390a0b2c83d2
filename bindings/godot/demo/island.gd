@tool
extends UndineGround
## Makes the island's heightmap, with a valley for the river. A game would load a picture instead.

const SAMPLES := 385
const BEACH_SLOPE := 1.0 / 17.0

@export var river: Path3D


func _ready() -> void:
	var noise := FastNoiseLite.new()
	noise.frequency = 0.012
	var course := river.curve.get_baked_points()
	var heights := PackedFloat32Array()
	var half := 0.5 * (SAMPLES - 1)
	for row in SAMPLES:
		var stream := _stream_at(course, row - half)
		for column in SAMPLES:
			var place := Vector2(column - half, row - half)
			heights.append(_cut_valley(_height_at(place, noise), place, stream))
	heightmap = Image.create_from_data(
		SAMPLES, SAMPLES, false, Image.FORMAT_RF, heights.to_byte_array()
	)


func _validate_property(property: Dictionary) -> void:
	if property.name == "heightmap":
		property.usage = PROPERTY_USAGE_EDITOR


func _height_at(place: Vector2, noise: FastNoiseLite) -> float:
	var angle := place.angle()
	var inland := 104.0 + 9.0 * sin(3.0 * angle + 3.4) + 4.0 * sin(5.0 * angle) - place.length()
	var beach := minf(inland, 34.0) * BEACH_SLOPE - pow(maxf(-inland - 45.0, 0.0) / 22.0, 2.0)
	var bumps := noise.get_noise_2dv(place)
	var bars := 0.25 * noise.get_noise_2dv(2.0 * place) * smoothstep(-2.0, -20.0, inland)
	return beach + bars + smoothstep(22.0, 100.0, inland) * (17.0 + 14.0 * bumps)


## The river runs towards -Z all the way.
func _stream_at(course: PackedVector3Array, z: float) -> Vector3:
	for point in course:
		if point.z <= z:
			return point
	return course[-1]


func _cut_valley(height: float, place: Vector2, stream: Vector3) -> float:
	var away := place.distance_to(Vector2(stream.x, stream.z))
	var bank := stream.y + 0.45 + 0.03 * away
	var share := smoothstep(34.0, 6.0, away) * smoothstep(0.3, 1.6, height)
	return lerpf(height, bank, share)
