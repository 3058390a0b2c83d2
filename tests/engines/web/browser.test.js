// The example and the playground, in headless Chromium. It leaves screenshots in the working folder.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const server = createServer(async (request, response) => {
  const path = "." + new URL(request.url, "http://localhost").pathname;
  const content = await readFile(path).catch(() => null);
  response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(content);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
after(() => browser.close().then(() => server.close()));

/** A software rasteriser takes seconds for a frame, so the page gets one only from `tick`, which tells its colours. */
function takeTheClock() {
  const waiting = [];
  let now = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (draw) => waiting.push(draw);
  window.isReady = () => waiting.length > 0;
  window.tick = (milliseconds, places) => {
    now += milliseconds;
    for (const draw of waiting.splice(0)) draw(now);
    const copy = new OffscreenCanvas(100, 100).getContext("2d", { willReadFrequently: true });
    copy.drawImage(document.querySelector("canvas"), 0, 0, 100, 100);
    return places.map((place) => [...copy.getImageData(...place, 1, 1).data.slice(0, 3)]);
  };
}

async function open(path, viewport) {
  const page = await browser.newPage({ viewport });
  const noise = [];
  page.setDefaultTimeout(900_000);
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  await page.addInitScript(takeTheClock);
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  while (noise.length === 0 && !(await page.evaluate(() => window.isReady()))) await page.waitForTimeout(200);
  const tick = (milliseconds, ...places) => page.evaluate((all) => window.tick(...all), [milliseconds, places]);
  return { page, noise, tick };
}

test("the example shows the crate on the command's sea, and outlives a lost context", async () => {
  const { page, noise, tick } = await open("crate.html?until=10", { width: 480, height: 270 });
  const [sky, sea, crate] = await tick(0, [50, 5], [50, 90], [54, 41]);
  await page.screenshot({ path: "crate.png" });
  assert.deepEqual(noise, []);
  assert.equal(await page.title(), `hash ${process.env.CRATE_HASH}`);
  assert.ok(sea[2] > 2 * sea[0] && sea[1] < 0.7 * sky[1] && crate[0] > 1.5 * crate[2], `${sky} ${sea} ${crate}`);
  await page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
    loser.loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
  });
  assert.deepEqual(await tick(0, [50, 90]), [sea]);
  assert.deepEqual(
    noise.filter((line) => !/Context (Lost|Restored)|CONTEXT_LOST/.test(line)),
    [],
  );
  await page.close();
});

test("the playground's boat, sliders and presets work", async () => {
  const { page, noise, tick } = await open("index.html", { width: 800, height: 450 });
  await page.keyboard.down("w");
  for (let i = 0; i < 5; i++) await tick(500);
  await page.screenshot({ path: "playground.png" });
  assert.ok(parseFloat(await page.textContent("#status")) > 3);

  const slide = (name, value) =>
    page.$eval(
      `[name="${name}"]`,
      (slider, to) => {
        slider.value = to;
        slider.dispatchEvent(new Event("input"));
      },
      value,
    );
  const [day] = await tick(0, [20, 90]);
  await slide("sun", 1);
  const [dusk] = await tick(0, [20, 90]);
  assert.ok(dusk[1] < 0.7 * day[1], `${day} ${dusk}`);

  await slide("sun", 30);
  await page.selectOption("[name=preset]", "storm", { force: true });
  await page.selectOption("[name=quality]", "low", { force: true });
  assert.equal(await page.inputValue("[name='wind.speed']"), "19");
  await tick(100);
  await page.screenshot({ path: "storm.png" });
  assert.deepEqual(noise, []);
});
