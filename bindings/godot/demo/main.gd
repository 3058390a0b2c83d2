extends Node3D
## The keys, the camera and the weather.

const WINDS: Dictionary[Key, float] = {KEY_1: 1.5, KEY_2: 4.0, KEY_3: 13.0}
const BOARDING_REACH := 7.0
const KEYS := """WASD  move or steer      Space  jump or surface      C  dive      E  board or leave the boat
Right mouse button  look round      Left  splash      1 2 3  wind"""

var _is_aboard := false
var _look := Vector2(0.25, -0.2)

@onready var _sea: UndineOcean = $Sea
@onready var _boat: Boat = $Boat
@onready var _swimmer: Swimmer = $Swimmer
@onready var _camera: Camera3D = $Camera
@onready var _help: Label = $Help


func _physics_process(_delta: float) -> void:
	var wish := Vector3(_axis(KEY_A, KEY_D), _axis(KEY_C, KEY_SPACE), _axis(KEY_W, KEY_S))
	if _is_aboard:
		_boat.steer(-wish.z, wish.x)
		_swimmer.global_transform = _boat.global_transform.translated_local(Vector3(0, -0.1, 1.2))
	else:
		_swimmer.wish = wish.rotated(Vector3.UP, _look.x).limit_length(1.0)


func _process(_delta: float) -> void:
	var head := _swimmer.get_global_transform_interpolated().origin + 1.5 * Vector3.UP
	var axes := Basis.from_euler(Vector3(_look.y, _look.x, 0.0))
	var eye := head + axes.z * (9.0 if _is_aboard else 4.0)
	var hit := get_world_3d().direct_space_state.intersect_ray(
		PhysicsRayQueryParameters3D.create(head, eye, 1)
	)
	if not hit.is_empty():
		eye = hit.position + 0.3 * hit.normal
	_camera.global_transform = Transform3D(axes, eye)
	var state: String = "at the helm" if _is_aboard else Swimmer.Gait.keys()[_swimmer.gait]
	_help.text = "%s\n%s" % [KEYS, state.to_lower()]


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	var click := event as InputEventMouseButton
	var key := event as InputEventKey
	if motion and motion.button_mask & MOUSE_BUTTON_MASK_RIGHT:
		_look = (_look - 0.005 * motion.relative).clamp(Vector2(-INF, -1.4), Vector2(INF, 1.2))
	elif click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		var hit := Undine.cast_ray(_camera.global_position, _camera.project_ray_normal(click.position))
		if not hit.is_empty():
			Undine.splash(hit.position + 0.1 * Vector3.UP)
	elif key and key.pressed and not key.echo:
		if key.physical_keycode == KEY_E:
			_board_or_leave()
		elif key.physical_keycode in WINDS:
			_sea.change_weather({"wind_speed": WINDS[key.physical_keycode]}, 10.0)


func _board_or_leave() -> void:
	if _is_aboard:
		_boat.steer(0.0, 0.0)
		_swimmer.global_transform = Transform3D(Basis(), _boat.global_transform * Vector3(2, 1, 0))
	elif _swimmer.global_position.distance_to(_boat.global_position) > BOARDING_REACH:
		return
	_is_aboard = not _is_aboard
	_swimmer.set_physics_process(not _is_aboard)
	_swimmer.collision_layer = 0 if _is_aboard else 2


func _axis(less: Key, more: Key) -> float:
	return float(Input.is_physical_key_pressed(more)) - float(Input.is_physical_key_pressed(less))
