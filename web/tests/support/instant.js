// Moves that share their task with something else, which real input cannot be made to do.

/** Lets scripts in the page make the move with `probe.move()`. */
export async function prepareMove(player, move) {
  await player.rest();
  const tile = await player.tile(move);
  await player.isHeededAt(tile);
  await player.page.evaluate(({ x, y }) => {
    const touch = { pointerType: "touch", pointerId: 1, clientX: x, clientY: y };
    probe.move = () => {
      for (const type of ["pointerdown", "pointerup"]) document.getElementById("stage").dispatchEvent(new PointerEvent(type, touch));
    };
  }, tile);
}

export async function moveAndReload(player, move) {
  await prepareMove(player, move);
  const loaded = player.page.waitForEvent("load");
  await player.page.evaluate(() => {
    probe.move();
    location.reload();
  });
  await loaded;
  await player.reaches("playing");
}

/** The tab hangs right after the move, so it never gets to another task before it is killed. */
export async function moveAndDie(player, move) {
  await prepareMove(player, move);
  const { page } = player;
  const session = await page.context().newCDPSession(page);
  const hanging = page.waitForEvent("console", (message) => message.text() === "hanging");
  // The tab lives to answer neither of these.
  page
    .evaluate(() => {
      probe.move();
      console.log("hanging");
      for (;;);
    })
    .catch(() => {});
  await hanging;
  const crashed = page.waitForEvent("crash");
  session.send("Page.crash").catch(() => {});
  await crashed;
  await page.close();
}

/** Each tab makes its move while all are held up in one task, so none can have heard of another's. */
export async function moveAtOnce(site, players, moves) {
  for (const [index, player] of players.entries()) await prepareMove(player, moves[index]);
  site.meetingSize = players.length;
  const moveInMeeting = () => {
    const meet = () => {
      const request = new XMLHttpRequest();
      request.open("POST", "meeting", false);
      request.send();
    };
    meet();
    probe.move();
    meet();
  };
  await Promise.all(players.map(({ page }) => page.evaluate(moveInMeeting)));
}
