// Playing by real clicks, touches and keys, and by `window.__game`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, newPlayer, position, positionAfter, ZEN } from "./fixture.js";

test("in real time, with every frame drawn, b1 and then b2 scores 160 in zen with seed 1", async (t) => {
  const player = await (await newPlayer(t, { virtualTime: false, blind: false })).open(ZEN);
  await player.settle();
  await player.click("b1");
  await player.until(({ selected }) => String(selected) === "0,1");
  await player.click("b2");
  const state = await player.settle();
  assert.equal(state.score, 160);
  assert.deepEqual(position(state), positionAfter("zen", 1, "b1b2"));

  assert.equal(state.board[0], "BRRPYYB");
  const centres = await Promise.all(["a1", "b1", "d1", "e1"].map((cell) => player.centre(cell)));
  // The turn's points and sparks lie over the gems for a moment.
  await eventually(async () => {
    const picture = (await player.page.screenshot()).toString("base64");
    const [blue, red, purple, yellow] = await player.page.evaluate(async ([picture, centres]) => {
      const pen = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
      pen.drawImage(await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob()), 0, 0);
      return centres.map(({ x, y }) => [...pen.getImageData(x, y, 1, 1).data]);
    }, [picture, centres]);
    return blue[2] > blue[0] + 40 && red[0] > red[2] + 40 && purple[2] > purple[1] + 40 && yellow[1] > yellow[2] + 40;
  });
});

test("every way of making a move makes it once", async (t) => {
  const player = await (await newPlayer(t, { hasTouch: true, deviceScaleFactor: 2 })).open(ZEN);
  const ways = {
    drag: () => player.drag("b1b2"),
    swipe: () => player.swipe("b1b2"),
    "tap and tap": () => player.tap("b1").then(() => player.tap("b2")),
    arrows: () => player.keys(...Array(6).fill(["ArrowUp", "ArrowLeft"]).flat(), "ArrowRight", "Enter", "ArrowDown"),
    WASD: () => player.keys(...Array(6).fill(["w", "a"]).flat(), "d", "s", "Space", "w"),
  };
  for (const [name, move] of Object.entries(ways)) {
    await player.call("setState", { level: "zen", seed: 1 });
    await player.settle();
    await move();
    const { score, moves, selected } = await player.settle();
    assert.deepEqual({ score, moves, selected }, { score: 160, moves: 1, selected: null }, name);
  }
});

test("a cancelled pointer and a second finger do nothing, and a release outside the page is not lost", async (t) => {
  const player = await (await newPlayer(t, { hasTouch: true })).open(ZEN);
  await player.settle();
  const [b1, b2, g7] = await Promise.all(["b1", "b2", "g7"].map((cell) => player.centre(cell)));
  const isUntouched = async () => {
    const { moves, selected } = await player.settle();
    return moves === 0 && selected === null;
  };
  await player.touch("touchStart", { ...g7, id: 0 });
  await player.touch("touchStart", { ...g7, id: 0 }, { ...b1, id: 1 });
  await player.touch("touchMove", { ...g7, id: 0 }, { ...b2, id: 1 });
  await player.touch("touchCancel");
  assert.ok(await isUntouched());

  await player.page.evaluate(() => addEventListener("pointerdown", (event) => (window.pointerId = event.pointerId)));
  await player.page.mouse.move(b1.x, b1.y);
  await player.page.mouse.down();
  await player.page.mouse.move(b1.x, b1.y + 1);
  await player.page.locator("canvas").evaluate((canvas) => canvas.releasePointerCapture(window.pointerId));
  await player.page.mouse.move(b2.x, b2.y, { steps: 2 });
  await player.page.mouse.up();
  assert.ok(await isUntouched());

  const pause = (await player.observe()).buttons.find(({ label }) => label === "Pause");
  await player.page.mouse.move(pause.x, pause.y);
  await player.page.mouse.down();
  await player.page.mouse.move(-50, pause.y);
  await player.page.mouse.up();
  await player.swipe("b1b2");
  assert.equal((await player.settle()).score, 160);
  const page = await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection())]);
  assert.deepEqual(page, [0, 0, 1, ""]);
});

test("window.__game deals a thousand boards in one loop, and refuses wrong calls with a reason", async (t) => {
  const player = await (await newPlayer(t)).open();
  assert.deepEqual(Object.keys(await player.call("describe")), ["name", "units", "mouse"]);
  const deals = await player.page.evaluate(() => {
    const game = window.__game;
    const boards = new Set();
    for (let seed = 0; seed < 1000; seed++) {
      game.setState({ level: "classic", seed });
      const matches = game.findMatches();
      if (matches instanceof Set && matches.size === 0 && game.hasMove()) boards.add(String(game.observe().board));
    }
    return boards.size;
  });
  assert.equal(deals, 1000);

  await player.call("setState", { level: "zen", seed: 1 });
  await player.act("b1b2");
  assert.deepEqual(position(await player.observe()), positionAfter("zen", 1, "b1b2"));
  await assert.rejects(player.call("setState", { level: "zne" }), /Error: .*zne.* is not a game/);
  await assert.rejects(player.call("setState", { seed: -1 }), /4294967295/);
  await assert.rejects(player.call("cellCenter", 7, 0), /7 rows/);
  await assert.rejects(player.call("act"), /swap/);
  assert.equal((await player.observe()).score, 160);
});

test("a wrong address gets a message, and a bare seed means zen", async (t) => {
  const player = await newPlayer(t);
  for (const [query, message] of [["?level=nope", /not a game/], ["?seed=x", /seed/], ["?replay=abc", /code/]]) {
    assert.match((await (await player.open(query)).observe()).notice, message);
  }
  assert.deepEqual(position(await (await player.open("?seed=1")).observe()), positionAfter("zen", 1));
});

test("the browser's Back pauses, goes up, and then leaves, and never discards the game", async (t) => {
  const player = await (await newPlayer(t)).open();
  await player.press("Zen");
  await player.drag((await player.settle()).legal[0]);
  const played = position(await player.observe());
  const back = () => player.page.evaluate(() => history.back());
  for (const screen of ["pause", "title"]) {
    await back();
    await eventually(async () => (await player.observe()).screen === screen);
  }
  await player.press("Zen");
  assert.deepEqual(position(await player.onScreen("game")), played);

  await player.press("Pause");
  await player.press("Menu");
  await player.onScreen("title");
  await Promise.all([player.page.waitForURL("about:blank"), back()]);
});

test("a first launch leads through level 3 by touch alone", async (t) => {
  const player = await (await newPlayer(t, { hasTouch: true })).open();
  await player.press("Journey");
  for (const level of ["journey:1", "journey:2", "journey:3"]) {
    if (level !== "journey:1") await player.press("Play");
    await player.winByHints((move) => player.swipe(move));
    assert.equal((await player.observe()).level, level);
    await player.press("Next");
  }
  await player.reload();
  await player.press("Journey");
  await player.press("Level 4");
  await player.onScreen("intro");
});

test("touches and the wheel are kept from the browser exactly when it allows that", async (t) => {
  const player = await (await newPlayer(t, { hasTouch: true })).open(ZEN);
  const tried = await player.page.locator("canvas").evaluate((canvas) =>
    [[TouchEvent, "touchstart"], [WheelEvent, "wheel"]].flatMap(([Kind, type]) => [true, false].map((cancelable) => {
      const event = new Kind(type, { cancelable });
      let wasTried = false;
      event.preventDefault = () => (wasTried = true);
      canvas.dispatchEvent(event);
      return wasTried;
    })));
  assert.deepEqual(tried, [true, false, true, false]);
});
