// The crate of ../crate.json in a three.js scene. With ?until=10 in the address, it shows that one moment.
import * as THREE from "three";
import { load } from "undine";
import { poseFrom, WaterMesh } from "undine/three";

const undine = await load();
const world = undine.createWorld({ seed: 7 });
world.addOcean({ name: "sea", wind: { speed: 6, fetch: 20000 } });
const crate = world.addBody({ name: "crate", size: [1.5, 0.75, 1], density: 400 });

const renderer = new THREE.WebGLRenderer();
renderer.setPixelRatio(devicePixelRatio);
renderer.setSize(innerWidth, innerHeight);
renderer.toneMapping = THREE.ACESFilmicToneMapping;
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(45, innerWidth / innerHeight, 0.1, 1000);
camera.position.set(4, 2, 6);
camera.lookAt(0, 0, 0);

const box = new THREE.Mesh(new THREE.BoxGeometry(1.5, 0.75, 1), new THREE.MeshStandardMaterial({ color: 0xa06a38 }));
const sun = new THREE.DirectionalLight(0xffffff, 4);
sun.position.set(-0.5, 0.8, 0.45);
const water = new WaterMesh(world);
const scene = new THREE.Scene().add(box, sun, new THREE.HemisphereLight(0x9cc0f0, 0x102840, 2), water);
scene.background = new THREE.Color(0.3, 0.45, 0.75);

const until = Number(new URLSearchParams(location.search).get("until"));
renderer.setAnimationLoop((milliseconds) => {
  const time = until || Math.min(milliseconds / 1000, world.time + 0.25);
  while (world.time < time) world.step(1 / 64);
  poseFrom(box, crate);
  water.render(renderer, scene, camera);
  if (until) document.title = `hash ${world.hash()}`;
});
