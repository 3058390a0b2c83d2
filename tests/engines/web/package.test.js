// The installed package, in Node.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { load, UndineError } from "undine";

const undine = await load();
const WEDGE = { vertices: [0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 2], indices: [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3] };

function near(got, wanted, slack) {
  assert.ok(Math.abs(got - wanted) <= slack, `${got} is not within ${slack} of ${wanted}`);
}

function fails(call, message, status = "invalid") {
  assert.throws(call, (error) => {
    assert.ok(error instanceof UndineError, error.stack);
    assert.match(error.message, message);
    return error.status === status;
  });
}

function stillWorld(context) {
  const world = undine.createWorld();
  context.after(() => world.dispose());
  return [world, world.addOcean({ wind: { speed: 0 } })];
}

function run(world, seconds) {
  for (let i = 0; i < 30 * seconds; i++) world.step(1 / 30);
}

test("scenes have the command's hashes, with SIMD", () => {
  for (const [scene, hash] of Object.entries(JSON.parse(process.env.HASHES))) {
    const ground = { "ground.txt": readFileSync("ground.txt") };
    const world = undine.loadScene(scene.endsWith(".json") ? readFileSync(scene, "utf8") : scene, ground);
    const step = world.sceneSetting("step");
    for (let i = 0; i < Math.round(2 / step); i++) world.step(step);
    world.time = 2;
    assert.deepEqual([scene, world.hash(), world.simd], [scene, hash, "wasm"]);
    world.dispose();
  }
});

test("shapes float at the drafts of Archimedes", (context) => {
  const [world] = stillWorld(context);
  const crate = world.addBody({ hull: world.addHull({ size: [2, 1, 2] }), density: 410, name: "crate" });
  const parts = [-1, 1].map((x) => ({ size: [1, 1, 2], position: [x, 0, 0] }));
  const raft = world.addBody({ parts, mass: 1025, position: [9, 0, 0] });
  run(world, 30);
  near(crate.motion().position[1], 0.5 - 0.4, 0.002);
  near(raft.motion().position[1], 0.5 - 0.25, 0.002);
  near(raft.lastForces().submergedVolume, 1, 0.01);
  near(world.addHull({ parts: [{ mesh: WEDGE }] }).describe().volume, 8 / 6, 0.04);
  assert.ok(world.findBody("crate") === crate && world.bodies()[1] === raft && world.findBody("none") === null);
});

test("a page's own physics floats a crate", (context) => {
  const [world] = stillWorld(context);
  const crate = world.addBody({ motion: "host", density: 205 });
  let [height, rise] = [0, 0];
  for (let i = 0; i < 1500; i++) {
    rise += 0.02 * (crate.forces(0.02).force[1] / crate.describe().mass - 9.81);
    height += 0.02 * rise;
    crate.move({ position: [0, height, 0], velocity: [0, rise, 0] });
    world.step(0.02);
  }
  near(height, 0.5 - 0.2, 0.002);
});

test("a wave has the height that was given, in every kind of query", (context) => {
  const [world, sea] = stillWorld(context);
  sea.setWaves([{ height: 2, length: 40, direction: 90, steepness: 0 }]);
  // So many that the memory grows during the call.
  const count = 2_000_000;
  const x = Float64Array.from({ length: count }, (_, i) => i / 8);
  const batch = {
    x,
    z: new Float64Array(count),
    height: new Float32Array(count),
    normal: new Float32Array(3 * count),
    water: new Uint32Array(count),
  };
  world.query(batch);
  near(
    batch.height.reduce((a, b) => Math.max(a, b)),
    1,
    0.01,
  );
  const sample = world.sample([7, 5, 0]);
  assert.deepEqual(
    [sample.height, sample.normal[0], sample.water.id],
    [batch.height[56], batch.normal[168], batch.water[56]],
  );
  near(world.castRay([7, 5, 0], [0, -1, 0]).hitDistance, 5 - world.height(7, 0), 0.01);
  assert.equal(world.castRay([7, 5, 0], [0, 1, 0]), null);
  assert.equal(world.castRay([7, -5, 0], [0, 1, 0]).hitFromBelow, true);
  assert.deepEqual(structuredClone(sample).water, { id: sea.id });
  near(world.ride({ x: 7, z: 0 }).height, sample.height, 0.01);
  const earlier = world.createSurface();
  world.time = 1;
  assert.ok(earlier.height(7, 0) === sample.height && world.height(7, 0) !== sample.height);
});

test("ground, rivers and exclusions lie where they are put", (context) => {
  const [world, sea] = stillWorld(context);
  const land = world.addTerrain(
    { columns: 51, rows: 21, cell_size: 2 },
    Array.from({ length: 51 * 21 }, (_, i) => 0.2 * (i % 51) - 6),
  );
  world.bake();
  world.bake(world.saveBake());
  near(world.sample([40, 0, 20]).shoreDistance, 20, 2);
  const river = world.addRiver([
    { position: [95, 3.2, 20], width: 4 },
    { position: [58, 0, 20], width: 4 },
  ]);
  assert.ok(world.sample([80, 9, 20]).velocity[0] < -0.3 && river.describeRiver().joins[1] === sea);
  assert.ok(land.carvedHeights()[10 * 51 + 40] < 1.5);
  const [rock] = world.addProps([{ position: [10, 0, 10] }, { mesh: WEDGE, position: [20, -0.5, 10] }]);
  assert.deepEqual([world.height(10, 10), world.height(20.3, 10.3)], [NaN, NaN]);
  rock.destroy();
  world.addExclusion().move([10, 0, 12]);
  assert.deepEqual([world.height(10, 10), world.height(10, 12)].map(Number.isNaN), [false, true]);
});

test("settings and weather change only what is named", (context) => {
  const [world, sea] = stillWorld(context);
  sea.set({ preset: "storm", wind: { direction: 45 }, foam: { color: "#ff0000", enabled: false } });
  assert.deepEqual(
    ["wind.speed", "foam.color", "foam.enabled", "model"].map((name) => sea.get(name)),
    [19, [1, 0, 0], false, "spectrum"],
  );
  sea.changeWeather({ wind: { speed: 4 }, duration: 5 });
  world.time = 5;
  near(sea.describe().wind[0], 4 * Math.SQRT1_2, 1e-4);
  assert.deepEqual(undine.settings("ocean").find(({ name }) => name === "model").choices, [
    "spectrum",
    "gerstner",
    "noise",
  ]);
  assert.deepEqual(undine.presets("renderer"), ["low", "medium", "high"]);
});

test("a snapshot replays a boat and a splash, and a clock follows a server", (context) => {
  const [world] = stillWorld(context);
  const boat = world.addBody({ size: [2, 1, 5], draft: 0.3, boat: { thrust: 0.1 } });
  world.addWake({ size: 32, resolution: 64 }).follow(boat);
  fails(() => boat.set({ position: [1, 2, 3] }), /teleport/);
  const snapshot = world.save();
  const [first, second] = [1, 2].map(() => {
    world.restore(snapshot);
    boat.steer(1, 0);
    world.addSplash({ position: [6, 1, 0], radius: 2 });
    run(world, 3);
    return world.hash();
  });
  assert.ok(first === second && boat.motion().position[2] > 1 && Math.abs(world.height(6, 3)) > 0.005);
  const clock = undine.createClock();
  clock.report(1, 500, 0.25);
  near(clock.read(2), 501.25, 1e-9);
});

test("mistakes throw, and change nothing", async (context) => {
  const [world, sea] = stillWorld(context);
  const before = world.hash();
  fails(() => sea.set({ level: 3, wind: { speed: 99 } }), /wind.speed is 99, and must be from 0 to 40/);
  fails(() => sea.set({ level: 3, clarity: -1 }), /clarity/);
  fails(() => world.addOcean({ wind: { sped: 3 } }), /wind.speed/);
  fails(() => sea.set({ level: null }), /must be a number/);
  fails(() => world.addBody({ mesh: { ...WEDGE, indices: [0, 1, 9] } }), /9/);
  fails(() => world.addTerrain({ columns: 9, rows: 9 }, [1, 2]), /81 numbers/);
  fails(
    () => world.query({ x: [1, 2], z: [1, 2], height: new Float32Array(1) }),
    /height must be a typed array with room for 2/,
  );
  fails(() => world.ride({ x: 0, z: 0, lenght: 3 }), /lenght/);
  fails(() => world.query({ x: [1], z: [1], heights: new Float32Array(1) }), /no 'heights'/);
  for (const name of ["ride", "query", "height", "sample", "addOcean", "addBody", "addHull", "addWake", "addProps"]) {
    fails(() => world[name](null), /must|needs/);
  }
  fails(() => world.step(NaN), /step/);
  fails(() => world.restore(world.save().subarray(0, 99)), /cut short/);
  fails(() => undine.loadScene({ undine: 1, terrain: { file: "ground.txt" } }), /ground.txt/);
  assert.equal(world.hash(), before);
  await assert.rejects(load(new Uint8Array(9)), UndineError);
});

test("stale things and a disposed world throw", (context) => {
  const [world, sea] = stillWorld(context);
  const [hull, surface] = [world.addHull({}), world.createSurface()];
  fails(() => stillWorld(context)[0].addBody({ hull }), /no hull of this world/);
  const things = [
    world.addBody({ hull }),
    hull,
    world.addWake(),
    world.addExclusion(),
    world.addTerrain({}, [1, 1, 1, 1]),
    sea,
  ];
  for (const thing of things) {
    thing.destroy();
    fails(() => thing.destroy(), /./, "stale_handle");
  }
  fails(() => sea.get("level"), /./, "stale_handle");
  world.dispose();
  for (const call of [
    () => world.height(0, 0),
    () => surface.height(0, 0),
    () => things[0].motion(),
    () => world.save(),
  ]) {
    fails(call, /disposed/, "stale_handle");
  }
});
