import type { Texture, WebGLRenderer } from "three";

/** WebGL's own object behind a texture, or null until three.js has used it. It has no public way to this. */
export function glTextureOf(renderer: WebGLRenderer, texture: Texture | null | undefined): WebGLTexture | null {
  const properties = texture && (renderer.properties.get(texture) as { __webglTexture?: WebGLTexture });
  return properties?.__webglTexture ?? null;
}
