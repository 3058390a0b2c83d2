# A thin front for CMake. Each target first installs the packages that it needs.
.DEFAULT_GOAL := build
.PHONY: build demo test sanitize races fuzz lint format generate gallery determinism bench godot shaders test-engines install package clean

CONFIGURE = cmake -S . -G Ninja --log-level=WARNING $(CMAKE_OPTIONS)

build:
	@tools/packages.sh build
	@$(CONFIGURE) -B build -DUNDINE_TESTS=OFF
	@cmake --build build

PREFIX = /usr/local

install: build
	cmake --install build --prefix "$(PREFIX)"

package: build
	cd build && cpack

demo: build
	@tools/packages.sh draw
	@tools/demo.sh

NODE_PACKAGES = tests/mcp/node_modules/.package-lock.json

$(NODE_PACKAGES): tests/mcp/package-lock.json
	@tools/packages.sh test
	cd tests/mcp && npm ci --no-audit --no-fund --ignore-scripts

test: $(NODE_PACKAGES)
	@tools/packages.sh build draw test
	@$(CONFIGURE) -B build -DUNDINE_TESTS=ON
	@cmake --build build
	cd build && ctest --output-on-failure --parallel 2

sanitize:
	@tools/packages.sh build draw test
	@$(CONFIGURE) -B build/sanitize -DUNDINE_TESTS=ON -DUNDINE_SHARED=OFF \
		-DUNDINE_SANITIZE=address,undefined,float-cast-overflow -DCMAKE_C_FLAGS_RELEASE=-O1
	@cmake --build build/sanitize
	cd build/sanitize && ctest --output-on-failure --parallel 2 $(if $(SKIPPED),--exclude-regex '$(SKIPPED)')

races:
	@tools/packages.sh build test
	@$(CONFIGURE) -B build/races -DUNDINE_TESTS=ON -DUNDINE_SHARED=OFF -DUNDINE_SANITIZE=thread \
		-DCMAKE_C_FLAGS_RELEASE=-O1
	@cmake --build build/races --target core_threads
	build/races/tests/core_threads

SECONDS_EACH = 300

fuzz:
	@tools/packages.sh build test fuzz
	@tools/fuzz.sh $(SECONDS_EACH) $(PARSERS)

lint: $(NODE_PACKAGES)
	@tools/packages.sh build test bench lint
	@tools/lint.sh

format:
	@tools/packages.sh lint
	@tools/lint.sh --format

generate:
	@tools/packages.sh lint
	python3 tools/generate

gallery: build
	@tools/packages.sh draw gallery
	@tools/gallery.sh

determinism:
	@tools/packages.sh build draw cross
	@tools/determinism.sh

bench:
	@tools/packages.sh build draw bench
	@$(CONFIGURE) -B build/bench -DUNDINE_SHARED=OFF -DUNDINE_BENCH=ON
	@cmake --build build/bench --target undine_bench
	build/bench/undine_bench build/bench.json $(ROWS)

shaders:
	@tools/packages.sh translate
	python3 -B tools/generate/translate.py build/shaders

# GODOT is the command that starts it. RAYLIB is a folder with include/ and lib/, if it is not installed.
export GODOT RAYLIB RAYLIB_RUNNER

godot:
	@tools/packages.sh build translate windows
	@tools/godot.sh

test-engines: build
	@tools/packages.sh draw test
	UNDINE_BUILD=build python3 -B -m unittest discover --verbose --start-directory tests/engines

clean:
	rm -rf build
