extends SceneTree
## Writes the demo's waters and ground as a scene file, into the folder that is its argument, and prints their hash.

const Pictures := preload("res://pictures.gd")

var _main: Node3D


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	var folder := OS.get_cmdline_user_args()[0]
	_main = (load("res://main.tscn") as PackedScene).instantiate()
	root.add_child(_main)
	for kind: String in ["UndineFloater", "UndineWake"]:
		for node in _main.find_children("*", kind):
			node.free()
	Undine.finish_bake()
	Undine.time = Pictures.TIME
	print("hash ", Undine.get_hash())
	(_main.get_node("Island").get("heightmap") as Image).save_exr(folder.path_join("island.exr"))
	var sun := (_main.get_node("Sun") as Node3D).global_basis.z
	var scene := {
		"undine": 1,
		"seed": ProjectSettings.get_setting("undine/simulation/seed"),
		"terrain": {"file": "island.exr", "cell_size": 1, "sand": 2},
		"sun": {"elevation": rad_to_deg(asin(sun.y)), "azimuth": rad_to_deg(atan2(sun.x, sun.z))},
		"sky": {"clouds": 0},
		"waters": [_sea(_main.get_node("Sea")), _river(_main.get_node("River"))],
		"props": _main.find_children("*", "StaticBody3D").map(_prop),
		"cameras": Pictures.CAMERAS.keys().map(_camera),
	}
	var file := FileAccess.open(folder.path_join("island.json"), FileAccess.WRITE)
	file.store_string(JSON.stringify(scene, " ", false, true))
	quit()


func _list(vector: Vector3) -> Array:
	return [vector.x, vector.y, vector.z]


func _sea(sea: UndineOcean) -> Dictionary:
	return {
		"name": sea.name,
		"type": "ocean",
		"choppiness": sea.choppiness,
		"wind": {"speed": sea.wind_speed, "direction": sea.wind_direction, "fetch": sea.wind_fetch},
		"swell":
		{"height": sea.swell_height, "period": sea.swell_period, "direction": sea.swell_direction},
		"absorption": _list(sea.absorption),
		"scattering": _list(sea.scattering),
		"foam": {"look": "surf"},
	}


func _river(river: UndineRiver) -> Dictionary:
	var points := []
	for i in river.curve.point_count:
		points.append({"position": _list(river.curve.get_point_position(i)), "width": river.widths[i]})
	return {
		"name": river.name,
		"type": "river",
		"depth": river.depth,
		"discharge": river.discharge,
		"bed": {"roughness": river.bed_roughness},
		"points": points,
	}


func _prop(body: StaticBody3D) -> Dictionary:
	var shape := (body.get_node("Shape") as CollisionShape3D).shape
	var size: Vector3
	if shape is BoxShape3D:
		size = (shape as BoxShape3D).size
	elif shape is CylinderShape3D:
		var pile := shape as CylinderShape3D
		size = Vector3(2 * pile.radius, pile.height, 2 * pile.radius)
	else:
		size = 2 * (shape as SphereShape3D).radius * Vector3.ONE
	return {
		"name": body.name,
		"shape": shape.get_class().trim_suffix("Shape3D").to_lower(),
		"size": _list(size * body.global_basis.get_scale()),
		"position": _list(body.global_position),
		"color": [0.2, 0.17, 0.13],
	}


func _camera(camera: String) -> Dictionary:
	var ends: Array = Pictures.CAMERAS[camera]
	return {"name": camera, "position": _list(ends[0]), "target": _list(ends[1]), "fov": 55}
