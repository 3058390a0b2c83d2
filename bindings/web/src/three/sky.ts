import * as THREE from "three";

import type { View } from "../renderer.js";
import { glTextureOf } from "./textures.js";

const TEXELS = 256;

/** The water draws the sun's image itself. Of the skies that have a sun, only that of three.js's addons is known. */
function withoutSunDisc(dome: THREE.Object3D | null, capture: () => void): void {
  const { material } = (dome ?? {}) as { material?: { uniforms?: { showSunDisc?: THREE.IUniform<unknown> } } };
  const disc = material?.uniforms?.showSunDisc ?? { value: 0 };
  const shown = disc.value;
  disc.value = 0;
  capture();
  disc.value = shown;
}

/** The sky that the water mirrors, as a cube map. */
export class SkyCapture {
  isStale = true;
  readonly #target = new THREE.WebGLCubeRenderTarget(TEXELS, {
    type: THREE.HalfFloatType,
    generateMipmaps: true,
    minFilter: THREE.LinearMipmapLinearFilter,
    depthBuffer: false,
  });
  #background: THREE.Scene["background"] = null;

  /** `dome` stands for the scene's background, if there is one. */
  viewOf(renderer: THREE.WebGLRenderer, scene: THREE.Scene, dome: THREE.Object3D | null): View {
    const background = scene.background ?? scene.environment;
    if (!dome && !(background instanceof THREE.Texture)) {
      return { skyColor: (background ?? renderer.getClearColor(new THREE.Color())).toArray() };
    }
    if (this.isStale || background !== this.#background) {
      const sky = new THREE.Scene();
      sky.background = this.#background = background;
      sky.backgroundIntensity = scene.backgroundIntensity;
      sky.backgroundRotation.copy(scene.backgroundRotation);
      // It keeps its own parent.
      sky.children = dome ? [dome] : [];
      withoutSunDisc(dome, () => {
        new THREE.CubeCamera(0.1, 1e6, this.#target).update(renderer, sky);
      });
      // A picture that is still loading is taken again.
      this.isStale =
        !dome && background instanceof THREE.Texture && background.version === 0 && !background.isRenderTargetTexture;
    }
    return { environment: glTextureOf(renderer, this.#target.texture), environmentSize: TEXELS };
  }

  dispose(): void {
    this.#target.dispose();
    this.isStale = true;
  }
}
