extends SceneTree
## Draws the demo from some cameras. Arguments: the folder for the pictures, and the cameras' names.

## Each is a position and a target.
const CAMERAS: Dictionary[String, Array] = {
	"beach": [Vector3(2, 3.4, -82), Vector3(-22, -5, -118)],
	"above": [Vector3(55, 48, -175), Vector3(0, 0, -105)],
	"river": [Vector3(-29, 5.2, -70), Vector3(-32, 3.2, -50)],
	"pier": [Vector3(12, 4.5, -146), Vector3(21, -1.5, -139)],
	"diver": [Vector3(13, -1.5, -148), Vector3(4, -1.7, -156)],
	"wake": [Vector3(-9, 7, 14), Vector3(0, 0, 4)],
}
const TIME := 40.0
const FRAMES := 4

var _main: Node3D
var _camera: Camera3D


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	var words := OS.get_cmdline_user_args()
	_main = (load("res://main.tscn") as PackedScene).instantiate()
	root.add_child(_main)
	_main.set_process(false)
	_main.set_physics_process(false)
	(_main.get_node("Help") as Label).hide()
	_camera = _main.get_node("Camera")
	RenderingServer.render_loop_enabled = false
	Undine.finish_bake()
	Undine.time = TIME - 2.0
	await _steps(120)
	for camera: String in words.slice(1):
		await _shoot(camera, words[0].path_join(camera + ".png"))
	quit()


func _steps(count: int) -> void:
	for i in count:
		await physics_frame


func _shoot(camera: String, path: String) -> void:
	var ends: Array = CAMERAS[camera]
	var place := Transform3D()
	Undine.runs = true
	if camera == "wake":
		var boat: Boat = _main.get_node("Boat")
		boat.steer(1.0, 0.1)
		await _steps(500)
		place = Transform3D(Basis(Vector3.UP, boat.rotation.y), boat.position)
	else:
		Undine.time = TIME
	Undine.runs = false
	paused = true
	_camera.look_at_from_position(place * ends[0], place * ends[1])
	for i in FRAMES:
		await process_frame
		RenderingServer.force_draw()
	paused = false
	root.get_texture().get_image().save_png(path)
