// A game server: floats the crate of ../crate.json for ten seconds, with no graphics.
import { load } from "undine";

const undine = await load();
const world = undine.createWorld({ seed: 7 });
world.addOcean({ name: "sea", wind: { speed: 6, fetch: 20000 } });
const crate = world.addBody({ name: "crate", size: [1.5, 0.75, 1], density: 400 });

while (world.time < 10) world.step(1 / 64);

console.log("crate", ...crate.motion().position.map((each) => each.toFixed(4)));
console.log("hash", world.hash());
world.dispose();
