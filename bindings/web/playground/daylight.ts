import * as THREE from "three";
import { Sky } from "three/addons/objects/Sky.js";

/** A sky and its sun, whose shadows follow something. */
export class Daylight {
  readonly sky = new Sky();
  elevation = 32;
  readonly #sun = new THREE.DirectionalLight();
  readonly #towardsSun = new THREE.Vector3();

  constructor(
    readonly renderer: THREE.WebGLRenderer,
    readonly scene: THREE.Scene,
  ) {
    this.sky.scale.setScalar(1e4);
    this.#sun.castShadow = true;
    this.#sun.shadow.normalBias = 0.05;
    this.#sun.shadow.mapSize.set(1024, 1024);
    Object.assign(this.#sun.shadow.camera, { left: -16, right: 16, top: 16, bottom: -16, far: 120 });
    scene.add(this.#sun, this.#sun.target);
    this.setElevation(this.elevation);
  }

  setElevation(degrees: number): void {
    this.elevation = degrees;
    this.#towardsSun.setFromSphericalCoords(1, THREE.MathUtils.degToRad(90 - degrees), 1.1);
    // What the air lets through, by its optical depth at the zenith for red, green and blue.
    const airMass = 1 / (this.#towardsSun.y + 0.04);
    this.#sun.color.fromArray([0.07, 0.13, 0.25].map((depth) => Math.exp(-depth * airMass)));
    this.#sun.intensity = 16;
    const { sunPosition, showSunDisc } = this.sky.material.uniforms;
    sunPosition.value = this.#towardsSun;
    showSunDisc.value = 0;
    const filter = new THREE.PMREMGenerator(this.renderer);
    this.scene.environment?.dispose();
    this.scene.environment = filter.fromScene(new THREE.Scene().add(this.sky), 0, 0.1, 1e5, { size: 32 }).texture;
    filter.dispose();
    showSunDisc.value = 1;
    this.scene.add(this.sky);
  }

  follow(place: THREE.Vector3): void {
    this.#sun.target.position.copy(place);
    this.#sun.position.copy(place).addScaledVector(this.#towardsSun, 60);
    this.sky.position.copy(place);
  }
}
