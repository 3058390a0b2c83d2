import * as THREE from "three";

/** A target with linear colour and a depth texture, which the water needs and a canvas lacks. */
export class Screen {
  readonly #target = new THREE.WebGLRenderTarget(1, 1, {
    type: THREE.HalfFloatType,
    depthTexture: new THREE.DepthTexture(1, 1, THREE.FloatType),
  });
  readonly #picture = new THREE.Mesh(
    new THREE.PlaneGeometry(2, 2),
    new THREE.MeshBasicMaterial({ map: this.#target.texture, depthTest: false }),
  );
  readonly #camera = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1);

  /** three.js tone-maps only what it draws to the canvas, so that happens once, in the second step. */
  render(renderer: THREE.WebGLRenderer, scene: THREE.Scene, camera: THREE.Camera): void {
    const shown = renderer.getRenderTarget();
    const { z: width, w: height } = renderer.getCurrentViewport(new THREE.Vector4());
    this.#target.setSize(Math.max(width, 1), Math.max(height, 1));
    renderer.setRenderTarget(this.#target);
    try {
      renderer.render(scene, camera);
    } finally {
      renderer.setRenderTarget(shown);
    }
    renderer.render(this.#picture, this.#camera);
  }

  dispose(): void {
    for (const part of [this.#target, this.#picture.geometry, this.#picture.material]) part.dispose();
  }
}
