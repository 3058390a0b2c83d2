extends SceneTree
## What a game can count on without a picture. Its arguments name the checks; each prints what it measures.

var _stage: Node3D


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	for check in OS.get_cmdline_user_args():
		_stage = Node3D.new()
		root.add_child(_stage)
		Undine.time = 0.0
		await call(check)
		_stage.free()
	print("= finished true")
	quit()


func say(what: String, value: Variant) -> void:
	print("= ", what, " ", JSON.stringify(value, "", true, true))


func steps(count: int) -> void:
	for i in count:
		await physics_frame


func add(node: Node, place := Vector3.ZERO, parent: Node = _stage) -> Variant:
	node.set("position", place)
	parent.add_child(node, true)
	return node


func sea(wind: float) -> UndineOcean:
	var ocean := UndineOcean.new()
	ocean.name = "sea"
	ocean.wind_speed = wind
	return add(ocean)


func shaped(body: CollisionObject3D, shape: Shape3D, place: Vector3) -> Variant:
	(add(CollisionShape3D.new(), Vector3.ZERO, body) as CollisionShape3D).shape = shape
	return add(body, place)


func box(size: Vector3) -> BoxShape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


func floating(shape: Shape3D, mass: float, place: Vector3) -> RigidBody3D:
	var body: RigidBody3D = shaped(RigidBody3D.new(), shape, place)
	body.mass = mass
	add(UndineFloater.new(), Vector3.ZERO, body)
	return body


func river(from: Vector3, to: Vector3) -> UndineRiver:
	var stream := UndineRiver.new()
	stream.curve = Curve3D.new()
	stream.curve.add_point(from)
	stream.curve.add_point(to)
	return add(stream)


func same_sea() -> void:
	sea(7.0)
	Undine.time = 12.5
	say("hash", Undine.get_hash())
	say("height", Undine.get_height(Vector3(3, 0, 4)))
	say("heights", Undine.get_heights([Vector3(3, 0, 4), Vector3(-50, 9, 2)]))
	say("ray", Undine.cast_ray(Vector3(3, 20, 4), Vector3.DOWN).position.y)


func drafts() -> void:
	sea(0.0)
	var raft := box(Vector3(2, 1, 2))
	var prism := ConvexPolygonShape3D.new()
	var points := PackedVector3Array([Vector3.ZERO, Vector3(1, 0, 0)])
	for corner in 8:
		points.append(Vector3(2 * (corner & 1) - 1, (corner >> 1 & 1) - 0.5, 2 * (corner >> 2) - 1))
	prism.points = points
	var bodies := [
		floating(raft, 1230, Vector3(0, 1, 0)),
		floating(prism, 1230, Vector3(10, 1, 0)),
		floating(raft, 1, Vector3(20, 1, 0)),
		floating(raft, 2460, Vector3(30, 1, 0)),
	]
	(add(CollisionShape3D.new(), Vector3(0, 0, 3), bodies[3]) as CollisionShape3D).shape = raft
	await steps(900)
	say("drafts", bodies.map(func(body: Node3D) -> float: return 0.5 - body.position.y))
	(bodies[0] as RigidBody3D).mass = 2050
	await steps(900)
	say("laden", 0.5 - bodies[0].position.y)


func sleeps_until_waves_come() -> void:
	var ocean := sea(0.0)
	var crate := floating(box(Vector3(2, 1, 2)), 1230, Vector3(0, 0.4, 0))
	await steps(900)
	say("slept", crate.sleeping)
	ocean.change_weather({"swell_height": 2.5, "swell_period": 9}, 2.0)
	await steps(180)
	var errors := [0.0, 0.0]
	for i in 1500:
		await physics_frame
		var height := Undine.get_height(crate.position)
		errors = [maxf(errors[0], absf(crate.position.y - 0.2 - height)), maxf(errors[1], absf(height))]
	say("riding_error_and_waves", errors)


func signals() -> void:
	var ocean := sea(0.0)
	var diver: CharacterBody3D = shaped(CharacterBody3D.new(), CapsuleShape3D.new(), Vector3(0, 3, 0))
	var floater: UndineFloater = add(UndineFloater.new(), Vector3.ZERO, diver)
	var heard := []
	floater.water_entered.connect(func(water: Node3D) -> void: heard.append("in " + water.name))
	floater.water_exited.connect(func(water: Node3D) -> void: heard.append("out " + water.name))
	ocean.body_entered.connect(func(body: Node3D) -> void: heard.append(body.get_class()))
	for y: float in [3, 0, -4, 3]:
		diver.position.y = y
		await steps(4)
		heard.append(Undine.get_immersion(diver.position))
	diver.position.y = 0
	await steps(4)
	ocean.body_exited.connect(func(_body: Node3D) -> void: heard.append("gone"))
	diver.free()
	say("heard", heard)
	Undine.baked.connect(func() -> void: print("This one is still connected at the end."))


func copies() -> void:
	sea(0.0)
	var crate := floating(box(Vector3.ONE), 1, Vector3.ZERO)
	await steps(2)
	var copy: RigidBody3D = crate.duplicate()
	(copy.get_child(0) as CollisionShape3D).shape = box(0.5 * Vector3.ONE)
	add(copy, Vector3(5, 0, 0))
	await steps(2)
	var masses := [crate.mass, copy.mass]
	crate.get_child(1).free()
	say("masses", masses + [crate.mass])


func stirring() -> void:
	sea(0.0)
	(add(UndineWake.new()) as UndineWake).size = 64
	var pusher: UndinePusher = add(UndinePusher.new(), Vector3(-12, 0, 12))
	Undine.splash(Vector3(0, 1, 0), 1.0)
	await steps(3)
	say("hollow", Undine.get_height(Vector3.ZERO))
	var highest := 0.0
	for i in 60:
		pusher.position.x += 0.03
		await physics_frame
		highest = maxf(highest, absf(Undine.get_height(pusher.position)))
	say("pushed", highest)


func places() -> void:
	var ocean := sea(9.0)
	var zone: UndineZone = add(UndineZone.new(), Vector3(500, 0, 0), ocean)
	zone.wave_scale = 0
	var lake: UndineLake = add(UndineLake.new(), Vector3(0, 40, 900))
	lake.preset = "pool"
	lake.size = Vector2(4, 60)
	lake.rotation_degrees.y = 90
	var boat := floating(box(Vector3(4, 2, 4)), 8000, Vector3(500, 0.5, 20))
	(add(UndineExclusion.new(), Vector3.ZERO, boat) as UndineExclusion).size = Vector3(3, 3, 3)
	await steps(2)
	boat.position.z = 40
	await steps(3)
	var at := [Vector3(500, 0, 0), Vector3(25, 0, 900), Vector3(500, 0, 20), Vector3(500, 0, 40)]
	say("heights", Array(Undine.get_heights(at)).map(func(y: float) -> Variant: return null if is_nan(y) else y))


func ground_from_colliders() -> void:
	sea(3.0)
	var slope: StaticBody3D = shaped(StaticBody3D.new(), box(Vector3(120, 2, 120)), Vector3(0, -1, 0))
	slope.rotation.x = -atan(0.05)
	shaped(StaticBody3D.new(), box(Vector3(2, 9, 2)), Vector3(30, 0, -30))
	var ground: UndineGround = add(UndineGround.new())
	var stream := river(Vector3(0, 2.2, 50), Vector3(0, 0, 2))
	await steps(1)
	say("in_background", Undine.get_bake_progress() < 1)
	await Undine.baked
	var facts := Undine.sample(Vector3(-30, 5, -20))
	say("ground_and_shore", [facts.ground, facts.shore_distance])
	say("dry", [Vector3(30, 9, 20), Vector3(30, 0, -30)].map(func(p: Vector3) -> bool: return is_nan(Undine.get_height(p))))
	var flow := Undine.sample(Vector3(0, 5, 30))
	say("river", [flow.water == stream, flow.velocity.z, flow.depth])
	ground.builds_terrain = true
	await steps(3)
	var ray := PhysicsRayQueryParameters3D.create(Vector3(0, 9, 30), Vector3(0, -9, 30), 1, [slope.get_rid()])
	say("bed", [_stage.get_world_3d().direct_space_state.intersect_ray(ray).position.y, flow.ground])
	say("mesh", [ground.build_mesh(4).get_aabb().size.x, ground.bake.data.size() > 0])


func shared_clock() -> void:
	sea(3.0)
	Undine.report_server_time(5000.0, 0.05)
	await steps(2)
	say("followed", Undine.time)
	Undine.time = 7.0
	paused = true
	await steps(5)
	paused = false
	say("held", Undine.time)


func faults() -> void:
	var ocean := sea(5.0)
	ocean.wind_speed = 99
	say("refused", [ocean.wind_speed, ocean.get_problems()])
	ocean.wind_speed = 6
	say("mended", ocean.get_problems())
	say("weather", ocean.change_weather({"wnd_speed": 3}))
	var stray: UndineFloater = add(UndineFloater.new())
	var knot := river(Vector3.ONE, Vector3.ONE)
	var uphill := river(Vector3(0, 1, 50), Vector3(100, 9, 50))
	var basin: UndineLake = add(UndineLake.new(), Vector3(0, 5, -500))
	basin.set("shape", 1)
	say("misplaced", [stray, knot, uphill, basin].map(func(node: Node) -> Variant: return node.call("get_problems")))
	Undine.time = NAN


func saved_scenes() -> void:
	var ocean := sea(5.0)
	ocean.preset = "storm"
	ocean.wind_beaufort = 3
	ocean.wind_speed = 11
	ocean.foam_color = Color(0.9, 0.8, 0.7)
	ocean.owner = _stage
	var before := Undine.get_hash()
	var scene := PackedScene.new()
	scene.pack(_stage)
	ResourceSaver.save(scene, "res://saved.tscn")
	ocean.free()
	var loaded: Node = add((ResourceLoader.load("res://saved.tscn", "", 0) as PackedScene).instantiate())
	say("same", [Undine.get_hash() == before, (loaded.get_child(0) as UndineOcean).foam_color.to_html(false)])


func any_order() -> void:
	seed(1)
	var kinds := ["Ocean", "Lake", "Zone", "Floater", "Floater", "Pusher", "Wake", "Exclusion", "Ground", "River", "", ""]
	var nodes := []
	for turn in 700:
		nodes = nodes.filter(func(node: Variant) -> bool: return is_instance_valid(node) and (node as Node).is_inside_tree())
		var some: Node = nodes.pick_random() if nodes else _stage
		var kind: String = kinds.pick_random()
		match randi() % 8 if nodes.size() > 14 else 7 - randi() % 2:
			0, 1:
				some.free()
			2, 3:
				some.queue_free()
			4:
				some.reparent(_stage)
			5:
				some.get_parent().remove_child(some)
				some.queue_free()
			6:
				await physics_frame
			7:
				nodes.append(_any(kind, some))
		Undine.get_height(Vector3.ZERO)
	for node in _stage.get_children():
		node.free()
	say("nothing_left", is_nan(Undine.get_height(Vector3.ZERO)))


func _any(kind: String, parent: Node) -> Node:
	if kind == "River":
		return river(Vector3(randf() * 30, 1, 20), Vector3(0, 0, 0))
	if kind == "":
		return floating(box(Vector3.ONE), 300, Vector3(randf() * 9, 0, 0))
	var node: Node = ClassDB.instantiate("Undine" + kind)
	node.set("heightmap", Image.create_empty(33, 33, false, Image.FORMAT_RF))
	node.set("builds_terrain", true)
	node.set("resolution", 64)
	return add(node, Vector3(0, randf() - 0.8, 0), parent)


func demo() -> void:
	var main: Node3D = add((load("res://main.tscn") as PackedScene).instantiate())
	main.set_physics_process(false)
	Undine.finish_bake()
	var swimmer: CharacterBody3D = main.get_node("Swimmer")
	var boat: RigidBody3D = main.get_node("Boat")
	var crate: Node3D = main.get_node("Crate2")
	var starts := [boat.position, crate.position]
	boat.call("steer", 1.0, 0.0)
	swimmer.position = Vector3(-12, 1.5, -78)
	swimmer.set("wish", Vector3.FORWARD)
	var gaits := []
	for i in 2700:
		await physics_frame
		if swimmer.get("gait") not in gaits:
			gaits.append(swimmer.get("gait"))
		if i == 2400:
			say("afloat", Undine.get_immersion(swimmer.position))
			swimmer.set("wish", Vector3(0, -0.9, -0.4))
	say("gaits", gaits)
	say("travelled", [boat.position.distance_to(starts[0]), starts[1].z - crate.position.z])
	say("upright", boat.basis.y.y)
