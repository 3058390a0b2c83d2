# A thin front for CMake. Each target first installs the packages that it needs.
.DEFAULT_GOAL := build
.PHONY: build demo test sanitize races fuzz lint format generate gallery determinism bench godot shaders web web-package abi test-engines install package clean

CONFIGURE = cmake -S . -G Ninja --log-level=WARNING $(CMAKE_OPTIONS)

build:
	@tools/packages.sh build
	@$(CONFIGURE) -B build -DUNDINE_TESTS=OFF
	@cmake --build build

PREFIX = /usr/local

# Without the translators, it goes on and leaves out the translated shaders.
install: build
	-@$(MAKE) --no-print-directory shaders
	cmake --install build --prefix "$(PREFIX)"

package: build shaders
	cd build && cpack

demo: build
	@tools/packages.sh draw
	@tools/demo.sh

MCP_PACKAGES = tests/mcp/node_modules/.package-lock.json
WEB_PACKAGES = bindings/web/node_modules/.package-lock.json

%/node_modules/.package-lock.json: %/package-lock.json
	@tools/packages.sh node
	cd $* && npm ci --no-audit --no-fund --ignore-scripts

# The tests' pictures are so small that Mesa's software rasteriser is quicker if it does not optimise their shaders.
test sanitize: export GALLIVM_PERF = nopt

test: $(MCP_PACKAGES)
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

lint: $(WEB_PACKAGES)
	@tools/packages.sh build test bench lint
	@tools/lint_scripts.sh
	@tools/lint.sh

format: $(WEB_PACKAGES)
	@tools/packages.sh lint
	@tools/lint.sh --format
	@tools/lint_scripts.sh --format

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

shaders: build/shaders.stamp

build/shaders.stamp: $(shell find src support tools/generate -name '*.glsl' -o -name '*.toml' -o -name '*.py')
	@tools/packages.sh translate
	python3 -B tools/generate/translate.py build/shaders
	@touch $@

abi:
	@tools/packages.sh build abi
	@tools/abi.sh

web-package: $(WEB_PACKAGES)
	@tools/packages.sh build web
	@tools/web.sh

PORT = 8000

web: web-package
	@echo "The playground is at http://localhost:$(PORT)/"
	@python3 -m http.server --bind 127.0.0.1 --directory build/web/site $(PORT)

# GODOT is the command that starts it. If raylib is not installed, RAYLIB is a folder with its include/ and lib/, and
# RAYLIB_RUNNER any command that its programs must be started with.
export GODOT RAYLIB RAYLIB_RUNNER

godot:
	@tools/packages.sh build translate windows
	@tools/godot.sh

HOSTS = godot raylib vulkan web

test-engines:
	@tools/packages.sh build draw test engines
	@$(CONFIGURE) -B build -DUNDINE_TESTS=ON
	@cmake --build build --target undine_command
	cd tests/engines && UNDINE_BUILD=../../build python3 -B -m unittest --verbose $(HOSTS:%=test_%)

clean:
	rm -rf build
