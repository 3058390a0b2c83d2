class_name Swimmer
extends CharacterBody3D
## Walks, wades, swims and dives, by how deep its feet are. Its origin is at its feet.

enum Gait { WALKING, WADING, SWIMMING, DIVING }

const WALKING_SPEED := 5.0
const SWIMMING_SPEED := 2.2
const JUMPING_SPEED := 4.5
## How deep the feet are when the head is just out of the water.
const FLOATING_DEPTH := 1.4
const HEIGHT := 1.75

## Where it wants to go, no longer than 1. Up jumps or surfaces, and down dives.
var wish := Vector3.ZERO
var gait := Gait.WALKING


func _ready() -> void:
	($Floater as UndineFloater).water_entered.connect(_splash)


func _physics_process(delta: float) -> void:
	var water := Undine.sample(global_position + 0.1 * Vector3.UP)
	var depth := 0.0
	var flow := Vector3.ZERO
	if not water.is_empty():
		depth = maxf(water.height - global_position.y, 0.0)
		flow = water.velocity
	gait = _gait_at(depth)
	if gait >= Gait.SWIMMING:
		_swim(depth, flow, delta)
	else:
		_walk(depth / FLOATING_DEPTH, flow, delta)
	move_and_slide()
	if wish.x != 0.0 or wish.z != 0.0:
		rotation.y = lerp_angle(rotation.y, atan2(-wish.x, -wish.z), 8.0 * delta)


func _gait_at(depth: float) -> Gait:
	if depth > HEIGHT:
		return Gait.DIVING
	if depth > (0.6 if gait >= Gait.SWIMMING and not is_on_floor() else 0.9) * FLOATING_DEPTH:
		return Gait.SWIMMING
	return Gait.WADING if depth > 0.05 else Gait.WALKING


## The deeper it wades, the slower it goes and the more the water takes it along.
func _walk(immersed: float, flow: Vector3, delta: float) -> void:
	var wanted := wish * lerpf(WALKING_SPEED, 1.2, sqrt(immersed)) + flow * 0.6 * immersed
	var grip := minf((12.0 if is_on_floor() else 2.0) * delta, 1.0)
	velocity = velocity.lerp(Vector3(wanted.x, velocity.y, wanted.z), grip)
	velocity += get_gravity() * (1.0 - 0.8 * immersed) * delta
	if is_on_floor() and wish.y > 0.0:
		velocity.y = JUMPING_SPEED


func _swim(depth: float, flow: Vector3, delta: float) -> void:
	var wanted := flow + wish * SWIMMING_SPEED
	if wish.y >= 0.0:
		wanted.y = flow.y + minf(3.0 * (depth - FLOATING_DEPTH), 0.5 + wish.y * SWIMMING_SPEED)
	velocity = velocity.lerp(wanted, minf(5.0 * delta, 1.0))


func _splash(_water: Node3D) -> void:
	if velocity.y < -2.0:
		Undine.splash(global_position + Vector3.UP, 0.5, minf(-0.3 * velocity.y, 3.0))
