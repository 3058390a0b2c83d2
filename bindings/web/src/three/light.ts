// What lights a three.js scene, in the renderer's terms.
import * as THREE from "three";

import { MAX_LAMPS } from "../generated/native.js";
import type { Lamp, View } from "../renderer.js";
import { glTextureOf } from "./textures.js";

/** For a lamp that three.js lets shine for ever. */
const LONGEST_RANGE = 200;

function placeOf(object: THREE.Object3D): THREE.Vector3 {
  return object.getWorldPosition(new THREE.Vector3());
}

function strengthOf(light: THREE.Light): number[] {
  return light.color.clone().multiplyScalar(light.intensity).toArray();
}

function sunOf(renderer: THREE.WebGLRenderer, light: THREE.DirectionalLight | undefined): View {
  if (!light) return { sunIrradiance: [0, 0, 0] };
  const sun = { sunDirection: placeOf(light).sub(placeOf(light.target)).toArray(), sunIrradiance: strengthOf(light) };
  const casts = light.castShadow && renderer.shadowMap.enabled;
  const shadowMap = casts ? glTextureOf(renderer, light.shadow.map?.depthTexture) : null;
  if (!shadowMap) return sun;
  const shadowReversed = Number(light.shadow.camera.reversedDepth);
  return { ...sun, shadowMap, shadowCascades: 1, shadowMatrices: light.shadow.matrix.elements, shadowReversed };
}

function lampOf(light: THREE.PointLight | THREE.SpotLight): Lamp {
  const lamp = {
    position: placeOf(light).toArray(),
    intensity: strengthOf(light),
    range: light.distance || LONGEST_RANGE,
  };
  if (!(light instanceof THREE.SpotLight)) return lamp;
  const direction = placeOf(light.target).sub(placeOf(light)).toArray();
  return { ...lamp, direction, cone: 2 * THREE.MathUtils.radToDeg(light.angle), coneSoftness: light.penumbra };
}

/** The water's haze grows exponentially, and is matched to the scene's where that has taken half of the light. */
function fogOf({ fog }: THREE.Scene): View {
  if (!fog) return {};
  const half = fog instanceof THREE.FogExp2 ? Math.sqrt(Math.LN2) / fog.density : (fog.near + fog.far) / 2;
  return { fogDensity: Math.LN2 / half, fogColor: fog.color.toArray() };
}

/** The brightest directional light is the sun, and the nearest point and spot lights are the lamps. */
export function lightOf(renderer: THREE.WebGLRenderer, scene: THREE.Scene, eye: THREE.Vector3): View {
  const suns: THREE.DirectionalLight[] = [];
  const lamps: (THREE.PointLight | THREE.SpotLight)[] = [];
  scene.traverseVisible((object) => {
    if (object instanceof THREE.DirectionalLight) suns.push(object);
    if (object instanceof THREE.PointLight || object instanceof THREE.SpotLight) lamps.push(object);
  });
  suns.sort((a, b) => b.intensity - a.intensity);
  lamps.sort((a, b) => placeOf(a).distanceTo(eye) - placeOf(b).distanceTo(eye));
  return { ...sunOf(renderer, suns.at(0)), ...fogOf(scene), lamps: lamps.slice(0, MAX_LAMPS).map(lampOf) };
}
