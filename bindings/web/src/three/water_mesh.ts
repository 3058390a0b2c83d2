import * as THREE from "three";

import { refuse, UndineError } from "../error.js";
import { MAX_CAMERAS } from "../generated/native.js";
import { Renderer, type RendererOptions, type View } from "../renderer.js";
import type { World } from "../world.js";
import { lightOf } from "./light.js";
import { Screen } from "./screen.js";
import { SkyCapture } from "./sky.js";
import { glTextureOf } from "./textures.js";

export interface WaterMeshOptions extends RendererOptions {
  /** What draws the sky, if that is not the scene's background. */
  sky?: THREE.Object3D;
}

function cameraOf(camera: THREE.Camera): View {
  const [right, up, back] = [0, 1, 2].map((axis) =>
    new THREE.Vector3().setFromMatrixColumn(camera.matrixWorld, axis).normalize().toArray(),
  );
  const reversed = Number(camera.reversedDepth);
  const eye = camera.matrixWorld.elements.slice(12, 15);
  return {
    eye,
    right,
    up,
    back,
    projection: camera.projectionMatrix.elements,
    reversedDepth: reversed,
    depthFromZero: reversed,
  };
}

/**
 * All of a world's water in a three.js scene, lit by that scene. It is drawn after the opaque objects and before the
 * transparent ones. Its own position does not count.
 */
export class WaterMesh extends THREE.Mesh<THREE.BufferGeometry, THREE.Material> {
  /** The time that is drawn, or null for the world's. */
  time: number | null = null;
  /** Anything else for the view, such as `rain` or `origin`. */
  view: View = {};
  readonly #world: World;
  readonly #options: RendererOptions;
  readonly #dome: THREE.Object3D | null;
  readonly #sky = new SkyCapture();
  readonly #screen = new Screen();
  readonly #cameras = new WeakMap<THREE.Camera, number>();
  #cameraCount = 0;
  #renderer: Renderer | null = null;
  #fault: unknown = null;
  #isInRender = false;

  constructor(world: World, { sky, ...options }: WaterMeshOptions = {}) {
    super(new THREE.BufferGeometry(), new THREE.MeshBasicMaterial({ colorWrite: false, depthWrite: false }));
    this.#world = world;
    this.#options = options;
    this.#dome = sky ?? null;
    this.frustumCulled = false;
    this.renderOrder = Number.MAX_SAFE_INTEGER;
  }

  /** In place of `renderer.render`. With an EffectComposer whose targets have a depth texture, it is not needed. */
  render(renderer: THREE.WebGLRenderer, scene: THREE.Scene, camera: THREE.Camera): void {
    this.#isInRender = true;
    try {
      this.#screen.render(renderer, scene, camera);
    } finally {
      this.#isInRender = false;
    }
    const fault = this.#fault;
    this.#fault = null;
    if (fault instanceof Error) throw fault;
  }

  /** Call it after the sky has changed. A new background is noticed without it. */
  updateSky(): void {
    this.#sky.isStale = true;
  }

  /** Frees what it holds on the GPU, and not the world. Drawing it again makes that anew. */
  override dispose(): void {
    for (const part of [this.#renderer, this.#sky, this.#screen, this.geometry, this.material]) part?.dispose();
    this.#renderer = null;
    super.dispose();
  }

  override onBeforeRender(renderer: THREE.WebGLRenderer, scene: THREE.Scene, camera: THREE.Camera): void {
    try {
      this.#draw(renderer, scene, camera);
    } catch (error) {
      // After a lost context, the next frame starts afresh.
      if (error instanceof UndineError && error.status === "system") this.dispose();
      // three.js is left in the middle of a frame by an error that passes through it.
      if (!this.#isInRender) throw error;
      this.#fault = error;
    }
  }

  #draw(renderer: THREE.WebGLRenderer, scene: THREE.Scene, camera: THREE.Camera): void {
    const target = renderer.getRenderTarget();
    if (!target) refuse("water cannot be drawn straight to the canvas: call water.render(renderer, scene, camera)");
    if (renderer.capabilities.logarithmicDepthBuffer) refuse("water cannot be drawn with a logarithmic depth buffer");
    // Passes for normals, outlines and the like have no use for it.
    if (scene.overrideMaterial) return;
    this.#renderer ??= this.#makeRenderer(renderer);
    if (!this.#cameras.has(camera)) this.#cameras.set(camera, this.#cameraCount++ % MAX_CAMERAS);
    const isReadable = target.depthTexture !== null && target.samples === 0;
    this.#renderer.draw(this.time ?? this.#world.time, {
      ...this.#sky.viewOf(renderer, scene, this.#dome),
      ...lightOf(renderer, scene, camera.getWorldPosition(new THREE.Vector3())),
      ...cameraOf(camera),
      camera: this.#cameras.get(camera),
      sceneColor: isReadable ? glTextureOf(renderer, target.texture) : null,
      sceneDepth: isReadable ? glTextureOf(renderer, target.depthTexture) : null,
      ...this.view,
    });
  }

  #makeRenderer(renderer: THREE.WebGLRenderer): Renderer {
    renderer.domElement.addEventListener(
      "webglcontextlost",
      () => {
        this.dispose();
      },
      { once: true },
    );
    return new Renderer(this.#world, renderer.getContext() as WebGL2RenderingContext, this.#options);
  }
}
