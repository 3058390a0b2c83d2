import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { load, type RendererOptions } from "undine";
import { meshOf, poseFrom, WaterMesh } from "undine/three";

import { Daylight } from "./daylight.js";
import { ISLAND, makeBoat, makeCrate, makeIsland } from "./models.js";
import { Panel } from "./panel.js";

type Quality = RendererOptions["quality"];

const STEP = 1 / 60;
/** A slow machine plays in slow motion. */
const MOST_STEPS = 30;
const SLIDERS = ["wind.speed", "wind.direction", "swell.height", "swell.period", "choppiness", "foam.amount"];

const status = document.querySelector("#status") as HTMLElement;
window.addEventListener("error", ({ message }) => (status.textContent = message));

const undine = await load();
const world = undine.createWorld({ seed: 7 });
const sea = world.addOcean({
  preset: "ocean",
  wind: { speed: 5, direction: 330, fetch: 20000 },
  swell: { height: 0.5, period: 7, direction: 330 },
});
const { island, heights } = makeIsland();
world.addTerrain(ISLAND, heights);
world.bake();

const { boat, hull } = makeBoat();
const launch = world.addBody({ mesh: meshOf(hull), draft: 0.34, boat: { thrust: 0.15 }, rotation: [0, -0.2, 0, 1] });
world.addWake({ size: 96, resolution: 256 }).follow(launch);
const floating = [
  { model: boat, body: launch },
  { model: makeCrate(), body: world.addBody({ size: [1.5, 0.75, 1], density: 400, position: [-1, 0, 12] }) },
];

const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector("canvas") as HTMLCanvasElement });
renderer.toneMapping = THREE.ACESFilmicToneMapping;
renderer.toneMappingExposure = 0.2;
renderer.shadowMap.enabled = true;
const scene = new THREE.Scene().add(island, ...floating.map(({ model }) => model));
const daylight = new Daylight(renderer, scene);
const camera = new THREE.PerspectiveCamera(50, 1, 0.2, 20000);
camera.position.set(9, 4, -12);
const orbit = Object.assign(new OrbitControls(camera, renderer.domElement), { enablePan: false, maxDistance: 400 });

function addWater(quality: Quality): WaterMesh {
  const mesh = new WaterMesh(world, { quality, sky: daylight.sky });
  scene.add(mesh);
  return mesh;
}
const firstQuality = new URLSearchParams(location.search).get("quality") ?? "medium";
let water = addWater(firstQuality as Quality);

const panel = new Panel();
panel.addMenu("preset", undine.presets("ocean"), "ocean", (preset) => {
  sea.set({ preset });
});
panel.addMenu("quality", undine.presets("renderer"), firstQuality, (quality) => {
  water.removeFromParent().dispose();
  water = addWater(quality as Quality);
});
for (const setting of [...undine.settings("ocean"), ...undine.settings("look")]) {
  if (!SLIDERS.includes(setting.name)) continue;
  panel.addSlider(
    setting,
    () => Number(sea.get(setting.name)),
    (value) => {
      sea.set({ [setting.name]: value });
    },
  );
}
panel.addSlider(
  { name: "sun", unit: "°", help: "Over the horizon.", slider: [1, 85] },
  () => daylight.elevation,
  (degrees) => {
    daylight.setElevation(degrees);
    water.updateSky();
  },
);

const held = new Set<string>();
window.addEventListener("keydown", ({ code }) => held.add(code));
window.addEventListener("keyup", ({ code }) => held.delete(code));
window.addEventListener("blur", () => {
  held.clear();
});

function axis(less: string[], more: string[]): number {
  return Number(more.some((key) => held.has(key))) - Number(less.some((key) => held.has(key)));
}

let simulated = performance.now() / 1000;

function simulate(now: number): void {
  launch.steer(axis(["KeyS", "ArrowDown"], ["KeyW", "ArrowUp"]), axis(["KeyA", "ArrowLeft"], ["KeyD", "ArrowRight"]));
  for (simulated = Math.max(simulated, now - MOST_STEPS * STEP); simulated + STEP <= now; simulated += STEP)
    world.step(STEP);
  for (const { model, body } of floating) poseFrom(model, body);
  const knots = Math.hypot(...launch.motion().velocity) * 1.944;
  status.textContent = `${knots.toFixed(1)} knots. W, A, S and D steer, and dragging turns the view.`;
}

function followBoat(): void {
  const target = boat.position.clone().setY(0.8);
  camera.position.add(target).sub(orbit.target);
  orbit.target.copy(target);
  orbit.update();
  daylight.follow(boat.position);
}

function fitWindow(): void {
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}

window.addEventListener("resize", fitWindow);
fitWindow();
renderer.setAnimationLoop((milliseconds) => {
  simulate(milliseconds / 1000);
  followBoat();
  water.render(renderer, scene, camera);
});
