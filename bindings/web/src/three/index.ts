export { meshOf, poseFrom } from "./objects.js";
export { WaterMesh, type WaterMeshOptions } from "./water_mesh.js";
