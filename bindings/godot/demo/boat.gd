@tool
class_name Boat
extends RigidBody3D
## A launch. Its bow is at -Z, which the floater's boat_bow says too.

## From the stern to the bow: z, the half beam, and the heights of the keel and the deck.
const FRAMES: Array[Vector4] = [
	Vector4(2.4, 0.85, -0.28, 0.5),
	Vector4(1.0, 0.95, -0.34, 0.5),
	Vector4(-0.5, 0.92, -0.36, 0.54),
	Vector4(-1.5, 0.68, -0.3, 0.62),
	Vector4(-2.2, 0.33, -0.05, 0.7),
	Vector4(-2.65, 0.02, 0.6, 0.76),
]

@onready var _floater: UndineFloater = $Floater


func _ready() -> void:
	var skin := SurfaceTool.new()
	skin.begin(Mesh.PRIMITIVE_TRIANGLES)
	var before := _ring(FRAMES[0] * Vector4(1, 0, 0, 0))
	for frame in FRAMES:
		var ring := _ring(frame)
		for i in ring.size():
			var next := (i + 1) % ring.size()
			skin.set_smooth_group(i if frame != FRAMES[0] else -1)
			for corner: Vector3 in [before[i], ring[i], ring[next], before[i], ring[next], before[next]]:
				skin.add_vertex(corner)
		before = ring
	skin.generate_normals()
	var hull := skin.commit()
	($Hull as MeshInstance3D).mesh = hull
	($Shape as CollisionShape3D).shape = hull.create_convex_shape()


func steer(throttle: float, rudder: float) -> void:
	_floater.steer(throttle, rudder)


func _ring(frame: Vector4) -> PackedVector3Array:
	var chine := lerpf(frame.z, frame.w, 0.3)
	return [
		Vector3(0, frame.z, frame.x),
		Vector3(-0.85 * frame.y, chine, frame.x),
		Vector3(-frame.y, frame.w, frame.x),
		Vector3(frame.y, frame.w, frame.x),
		Vector3(0.85 * frame.y, chine, frame.x),
	]
