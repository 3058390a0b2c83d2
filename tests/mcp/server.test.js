// `undine mcp`, through the protocol's official client.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import process from "node:process";
import test from "node:test";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";

const command = path.resolve(process.env.UNDINE_BUILD, "undine");

// The server starts in the folder "work" of a new one, which is the outside.
async function start(context) {
  const outside = fs.mkdtempSync(path.join(os.tmpdir(), "undine"));
  const cwd = path.join(outside, "work");
  const client = new Client({ name: "test", version: "1" });
  fs.mkdirSync(cwd);
  context.after(async () => {
    await client.close();
    fs.rmSync(outside, { recursive: true });
  });
  await client.connect(new StdioClientTransport({ command, args: ["mcp"], cwd, env: process.env }));
  const ask = (name, given = {}) => client.callTool({ name, arguments: given }, undefined, { timeout: 300000 });
  const call = async (name, given) => {
    const result = await ask(name, given);
    assert.equal(result.isError, false, result.content[0].text);
    return result.content.at(-1).text ?? result.content.at(-1);
  };
  const refuse = async (name, given, words) => {
    const result = await ask(name, given);
    assert.equal(result.isError, true, JSON.stringify(given));
    assert.match(result.content[0].text, words);
  };
  return { client, call, refuse, cwd, outside };
}

test("its schemas hold the settings' units and ranges", async (context) => {
  const { client, call } = await start(context);
  const { tools } = await client.listTools();
  const checks = new Map(tools.map((tool) => [tool.name, new AjvJsonSchemaValidator().getValidator(tool.inputSchema)]));
  const accepts = (settings) => checks.get("water_update")({ name: "sea", settings }).valid;
  assert.ok(accepts({ "wind.speed": 40, "foam.color": "#ffeedd", "spray.enabled": false, size: [3, 4] }));
  assert.ok(!accepts({ "wind.speed": 41 }) && !accepts({ model: "bumpy" }));
  assert.match(JSON.parse(await call("settings_schema", { kind: "zone" })).properties.radius.description, /In m\./);
  await assert.rejects(client.callTool({ name: "nothing" }), /no such tool/);
});

test("what it builds, queries and draws is what the saved scene gives", async (context) => {
  const { call, refuse, cwd } = await start(context);
  await call("water_create", { preset: "calm_sea" });
  await call("water_create", { preset: "pool", name: "étang", position: [100, 30, 0] });
  await call("thing_create", { list: "bodies", name: "crate", settings: { position: [2, 1, 2] } });
  await call("thing_create", { list: "wakes", name: "near", settings: { size: 16, resolution: 64 } });
  await call("water_query", { points: [[0, 0]], time: 3 });
  await call("water_update", { name: "sea", settings: { "wind.speed": 3, foam: { enabled: false } } });
  await call("environment_update", { settings: { "sky.color": [0.5, 0.6, 1] } });
  await call("water_query", { points: [[0, 0]], time: 2 });
  const [sea, pool, air] = JSON.parse(await call("water_query", { points: [[3, 2], [101, 1], [107, 1]], time: 1 }));
  assert.deepEqual([pool.water, Math.round(pool.height), air.water], ["étang", 30, "sea"]);
  const picture = await call("viewport_capture", { size: "48x27", quality: "low", time: 1, path: "seen.png" });
  await refuse("viewport_capture", { path: "seen.png" }, /replace/);
  await call("scene_save", { path: "sea.json" });

  const run = (...words) => execFileSync(command, words, { cwd, input: "x,z\n3,2\n", encoding: "utf8" });
  assert.equal(Number(run("query", "sea.json", "--points", "-", "--time", "1").split("\n")[1].split(",")[4]), sea.height);
  run("render", "sea.json", "--size", "48x27", "--quality", "low", "--time", "1", "-o", "drawn.png");
  for (const name of ["seen.png", "drawn.png"]) {
    assert.deepEqual(Buffer.from(picture.data, "base64"), fs.readFileSync(path.join(cwd, name)));
  }
});

test("a picture after edits is that of the scene drawn afresh", async (context) => {
  const { call, cwd } = await start(context);
  const points = [-14, 0, 14].map((z) => ({ position: [0, 4.6, z], width: 5 }));
  const shot = { size: "64x36", quality: "low" };
  fs.writeFileSync(path.join(cwd, "plain.txt"), `${"5 ".repeat(130)}\n`.repeat(130));
  await call("environment_update", { settings: { "sky.clouds": 0, terrain: { file: "plain.txt", cell_size: 0.5 } } });
  await call("water_create", { preset: "river", settings: { points } });
  const before = await call("viewport_capture", shot);
  await call("water_update", { name: "river", settings: { "points/0/position": [6, 4.6, -14] } });
  await call("environment_update", { settings: { "sun.elevation": 60, terrain: { climate: "tropical", trees: 1 } } });
  const after = await call("viewport_capture", shot);
  await call("scene_save", { path: "river.json" });
  execFileSync(command, ["render", "river.json", "--size", shot.size, "--quality", "low", "-o", "drawn.png"], { cwd });
  assert.notEqual(after.data, before.data);
  assert.equal(after.data, fs.readFileSync(path.join(cwd, "drawn.png"), "base64"));
});

test("a bad call says why and loses nothing", async (context) => {
  const { call, refuse, cwd } = await start(context);
  await call("water_create", { preset: "ocean" });
  const before = await call("scene_get");
  await refuse("water_update", { name: "sea", settings: { level: 2, "wind.sped": 3 } }, /nearest.*wind\.speed/);
  await refuse("water_create", { preset: "river", settings: { points: [] } }, /at least two points/);
  await refuse("environment_update", { settings: { "sky.file": "none.hdr" } }, /none\.hdr/);
  await refuse("water_query", { points: [[1]] }, /\[x, z\]/);
  await refuse("water_query", { points: [], tim: 1 }, /no argument 'tim'/);
  await refuse("scene_open", { path: "storm" }, /unsaved/);
  fs.writeFileSync(path.join(cwd, "theirs.json"), "{}");
  await refuse("scene_save", { path: "theirs.json" }, /replace/);
  assert.equal(await call("scene_get"), before);
  await call("thing_remove", { name: "sea" });
  assert.equal(JSON.parse(await call("water_query", { points: [[0, 0]] }))[0].water, false);
  await call("scene_undo");
  assert.equal(await call("scene_get"), before);
});

test("it reads and writes only under its folder", async (context) => {
  const { call, refuse, cwd, outside } = await start(context);
  const corners = Buffer.from(new Float32Array([0, 0, 0, 0, 0, 1, 1, 0, 0]).buffer);
  const mesh = (uri) => JSON.stringify({
    asset: { version: "2.0" }, scene: 0, scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }], buffers: [{ uri, byteLength: 36 }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3" }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
  });
  const files = { "ground.txt": "1 2\n3 4\n", "other.json": '{"undine": 1}', "secret.bin": corners,
    "work/corners.bin": corners, "work/in.gltf": mesh("corners.bin"), "work/out.gltf": mesh("../secret.bin") };
  Object.entries(files).forEach(([name, content]) => fs.writeFileSync(path.join(outside, name), content));
  fs.mkdirSync(`${cwd}2`);
  fs.symlinkSync(outside, path.join(cwd, "link"));
  fs.symlinkSync(path.join(outside, "new.json"), path.join(cwd, "dangling.json"));
  const before = fs.readdirSync(outside);
  for (const folder of ["..", "link", outside, "../work2"]) {
    await refuse("scene_open", { path: `${folder}/other.json` }, /outside the folder/);
    await refuse("scene_save", { path: `${folder}/new.json` }, /outside the folder/);
    await refuse("viewport_capture", { path: `${folder}/new.png` }, /outside the folder/);
    await refuse("environment_update", { settings: { terrain: { file: `${folder}/ground.txt`, cell_size: 1 } } },
      /outside the folder/);
  }
  await refuse("scene_save", { path: "dangling.json" }, /outside the folder/);
  await refuse("environment_update", { settings: { "sky.file": "-" } }, /not a plain file/);
  await call("thing_create", { list: "props", name: "in", settings: { mesh: "in.gltf" } });
  await refuse("thing_create", { list: "props", name: "out", settings: { mesh: "out.gltf" } }, /cannot be read/);
  assert.deepEqual(fs.readdirSync(outside), before);
});

test("a broken line gets an error, and the next its answer", () => {
  const input = '{"jsonrpc":\n[]\n{"jsonrpc":"2.0","method":"notifications/x"}\r\n{"jsonrpc":"2.0","id":"a","method":"ping"}\r\n';
  const replies = execFileSync(command, ["mcp"], { input, encoding: "utf8" }).trim().split("\n").map(JSON.parse);
  assert.deepEqual(replies.map((reply) => reply.error?.code ?? reply.id), [-32700, -32600, "a"]);
});
