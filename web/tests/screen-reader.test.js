import assert from "node:assert/strict";
import { Listener } from "./support/listener.js";
import { DESK, PHONE } from "./support/player.js";
import { visit } from "./support/visit.js";

visit("a Journey level is won by keys, without seeing", DESK, async ({ open }) => {
  const listener = await Listener.on(await open());
  const { keyboard } = listener.page;
  await listener.press("button", /^New here/);
  await listener.hears(/^Level 1 of 100/);
  await listener.hears(/^Pop two or more/);
  for (let left; left !== "0"; ) {
    // The first move is suggested unasked.
    if (left !== undefined) await keyboard.type("hh");
    const cell = await listener.focusOn(/suggested/);
    const [, color, tiles, points] = /^(\w+), group of (\d+), (\d+ points?)/.exec(cell);
    await keyboard.press("Enter");
    [, left] = /(\d+) tiles? left/.exec(await listener.hears(new RegExp(`^Popped ${tiles} ${color} for ${points}`)));
  }
  await listener.hears(/^PERFECT!/);
  await listener.hears(/^3 of 3 stars/);
  await keyboard.press("Tab");
  await listener.focusOn(/^Next level/);
  await keyboard.press("Space");
  await listener.hears(/^Level 2 of 100/);
});

visit("a game of Memory is finished on a phone, without seeing", PHONE, async ({ open }) => {
  const listener = await Listener.on(await open("#seed=3&size=2x3&game=memory"));
  await listener.press("button", /^Table of cards/);
  await listener.focusOn(/^Table of cards/);
  const cards = (await listener.tree()).filter(({ role }) => role === "gridcell").map(({ name }) => name.split(": "));
  assert.deepEqual(cards.map(([, state]) => state), Array(6).fill("face down"));

  const turn = async (place) => {
    await listener.press("gridcell", new RegExp(`^${place}: face down`));
    return /: ([\w ]+)/.exec(await listener.hears(new RegExp(`^${place}: `)))[1];
  };
  const faces = [];
  for (const [place] of cards) faces.push(await turn(place));
  for (const [second, face] of faces.entries()) {
    const first = faces.indexOf(face);
    const isFoundAlready = first % 2 === 0 && second === first + 1;
    if (first === second || isFoundAlready) continue;
    for (const index of [first, second]) assert.equal(await turn(cards[index][0]), face);
  }
  await listener.hears(/^Every pair is found!/);
  await listener.hears(/^WELL DONE!/);
});

visit("a choice says what it is about, and whether it is the current one", DESK, async ({ open }) => {
  const listener = await Listener.on(await open());
  await listener.press("button", /^Settings/);
  await listener.finds("the heading", ({ role, name }) => role === "heading" && name.startsWith("SETTINGS"));
  for (const state of ["false", "true"]) {
    await listener.finds(`Muted to be ${state}`, ({ name, pressed }) => name === "Sound: Muted" && pressed === state);
    await listener.press("button", /^Sound: Muted/);
  }
});
