extends SceneTree
## Prints how alike the details of two pictures' lower halves are, from -1 to 1. Its arguments are pairs of files.


func _initialize() -> void:
	var files := OS.get_cmdline_user_args()
	for i in range(0, files.size(), 2):
		var one := _details(files[i])
		var other := _details(files[i + 1])
		print("= ", i, " ", _dot(one, other) / sqrt(_dot(one, one) * _dot(other, other)))
	quit()


## Brightness over that of the surroundings, which neither exposure nor tone mapping changes much.
func _details(path: String) -> PackedFloat32Array:
	var image := Image.load_from_file(path)
	var size := image.get_size()
	var blurred: Image = image.duplicate()
	blurred.resize(size.x >> 3, size.y >> 3, Image.INTERPOLATE_TRILINEAR)
	blurred.resize(size.x, size.y)
	var details := PackedFloat32Array()
	for y in range(size.y >> 1, size.y):
		for x in size.x:
			details.append(log((image.get_pixel(x, y).g + 0.02) / (blurred.get_pixel(x, y).g + 0.02)))
	return details


func _dot(one: PackedFloat32Array, other: PackedFloat32Array) -> float:
	var sum := 0.0
	for i in one.size():
		sum += one[i] * other[i]
	return sum
