import assert from "node:assert/strict";
import { DESK, eventually } from "./support/player.js";
import { desktop } from "./support/programs.js";
import { puzzle, visit } from "./support/visit.js";

const EFFORT = 20_000;

function solversServed(site) {
  return [...new Set(site.served.flatMap(({ path }) => /solver-\w+\.wasm/.exec(path) ?? []))];
}

for (const build of ["simd", "plain"]) {
  visit(`the ${build} solver answers as the desktop does, within 128 MB`, DESK, async ({ open, site }) => {
    const boards = ["15 15 5 --seed 1", "10 15 4 --seed 2", "6 6 3 --seed 3"].map((deal) => desktop(`deal ${deal}`));
    const { page } = await open();
    const { answers, canOutgrowLimit } = await page.evaluate(
      async ({ folder, file, texts, effort }) => {
        const solver = await import(`${folder}/solver.js`);
        const { memory } = await solver.default({ module_or_path: `${folder}/${file}` });
        const solved = texts.map((text) => JSON.parse(solver.solve(text, effort)));
        try {
          memory.grow(Math.ceil((128e6 + 1 - memory.buffer.byteLength) / 65_536));
          return { answers: solved, canOutgrowLimit: true };
        } catch {
          return { answers: solved, canOutgrowLimit: false };
        }
      },
      { folder: site.url + site.release, file: `solver-${build}.wasm`, texts: boards, effort: EFFORT },
    );
    const expected = boards.map((board) => JSON.parse(desktop(`solve - --effort ${EFFORT} --json`, board)));
    assert.deepEqual(answers, expected.map(({ score, moves }) => ({ score, moves })));
    assert.equal(canOutgrowLimit, false);
  });

  visit(`a browser that needs the ${build} solver gets a hint, and fetches no other`, DESK, async ({ open, site, context }) => {
    if (build === "plain") await context.addInitScript(() => (WebAssembly.validate = () => false));
    const player = await open(puzzle(1).link);
    await player.takeHint();
    await player.until("the offline copy", () => navigator.serviceWorker.controller !== null);
    assert.deepEqual(solversServed(site), [`solver-${build}.wasm`]);
  });
}

visit("play goes on during a search, and a search that is not wanted any more is ended", DESK, async ({ open, site }) => {
  site.files.set(`${site.release}/solver-worker.js`, "onmessage = ({ data }) => { while (typeof data === 'string'); };");
  const { link, moves } = puzzle(1);
  const player = await open(link);
  await eventually("a worker", () => player.page.workers().length > 0);
  const [endless] = player.page.workers();
  await player.play(moves.slice(0, 2));
  assert.equal((await player.savedGames("puzzle"))[0].moves_made, 2);

  await player.press("home");
  await eventually("the worker to end", () => !player.page.workers().includes(endless));
});

/** Takes a file off the site, and returns what puts it back. */
function block(site, file) {
  const path = `${site.release}/${file}`;
  const bytes = site.files.get(path);
  site.files.delete(path);
  return () => site.files.set(path, bytes);
}

for (const file of ["solver-simd.wasm", "solver-worker.js"]) {
  visit(`a hint that waits for ${file} comes by itself once that can be loaded, after one notice`, DESK, async ({ open, site }) => {
    const unblock = block(site, file);
    const player = await open(puzzle(1).link);
    await player.isTold(/coach could not/);
    await player.press("hint");
    await player.sees("remark", /Thinking/);
    await eventually("the notice to go", async () => !(await player.find("notice")));
    await player.page.evaluate(() => probe.notices.clear());
    const failure = player.page.waitForEvent("console", (message) => message.text().startsWith("The solver failed"));
    await player.page.evaluate(() => dispatchEvent(new Event("online")));
    await failure;

    unblock();
    await player.sees("remark", /^(Save \w+(:| and)|Time to cash in|Start with)/);
    assert.deepEqual(await player.page.evaluate(() => [...probe.notices]), []);
  });
}

visit("without the solver a daily gets its medal, and a hint that never came is no help", DESK, async ({ open, site }) => {
  block(site, "solver-simd.wasm");
  const player = await open("#mini=2026-03-14");
  await player.press("hint");
  await player.sees("remark", /Thinking/);
  await player.play(await player.solution());
  await player.sees("award", /gold|silver|bronze/i);

  await player.press("to-calendar");
  await player.sees("share-mini");
  assert.match((await player.find("calendar-mini", 1)).text, /^(Gold|Silver|Bronze), \d+ points$/);
});

visit("the daily board has the desktop's marks and target", DESK, async ({ open }) => {
  const { bronze, silver, gold, target } = JSON.parse(desktop("rate - --json", desktop("deal 12 15 5 --seed 20260314 --clearable")));
  const player = await open("#daily=2026-03-14");
  assert.equal(await player.target(), target);
  assert.deepEqual((await player.savedGames("puzzle"))[0].marks, { bronze, silver, gold });
});

visit("a search that runs short of a browser's memory has the desktop's target", DESK, async ({ open }) => {
  const { target } = JSON.parse(desktop("rate - --json", desktop("deal 30 36 2 --seed 1")));
  const player = await open("#seed=1&size=30x36x2&game=random");
  assert.equal(await player.target(), target);
});
