// Nothing that a person did is lost.

import assert from "node:assert/strict";
import { at, centreOf, click, copied, moves, shownMove, text, variations } from "./board.js";
import { CHINESE, address, load, loadAfresh, onPage, picture, reload } from "./harness.js";

onPage(
  "Undo deletes nothing, and a new move makes a variation",
  { link: "game=chess&moves=e4+e5+Nf3+Nc6" },
  async (page) => {
    await page.click("#back");
    await page.click("#undo");
    assert.deepEqual([await moves(page), await shownMove(page)], [["e4", "e5", "Nf3", "Nc6"], ["e5"]]);
    await click(page, "f2 f4");
    assert.deepEqual([await moves(page), await variations(page)], [["e4", "e5", "Nf3", "Nc6"], ["f4"]]);

    await page.selectOption("#game", "shuqi");
    await page.selectOption("#lessons", "tiger");
    for (const button of ["#next", "#next", "#undo"]) await page.click(button);
    await click(page, "a1 f8");
    assert.deepEqual([(await moves(page)).length, (await variations(page)).length], [23, 1]);
  },
);

onPage(
  "a variation is promoted, commented and deleted, and comes back",
  { link: "game=chess&moves=e4+e5&at=1" },
  async (page) => {
    await click(page, "c7 c5");
    await page.click("#edit");
    await page.click("#promote");
    await page.locator("#comment").pressSequentially("Be {bold}");
    await reload(page);
    assert.deepEqual([await moves(page), await variations(page)], [["e4", "c5"], ["e5"]]);
    assert.match(await text(page, "#notes"), /^Be .bold.$/);
    await page.click("#edit");
    await page.click("#remove");
    assert.deepEqual(await moves(page), ["e4", "e5"]);
    await page.click("#offer");
    assert.deepEqual(await moves(page), ["e4", "c5"]);
  },
);

onPage(
  "the old game is had back after another game, level or lesson",
  { link: "game=shuqi&moves=a1-e8", ...CHINESE },
  async (page) => {
    const played = await moves(page);
    const changes = [
      () => page.selectOption("#game", "chess"),
      () => page.click("#new"),
      () => page.selectOption("#lessons", "dragon"),
      async () => {
        await page.focus("#game");
        for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
        assert.notEqual(await page.inputValue("#game"), "shuqi");
      },
    ];
    for (const change of changes) {
      await change();
      assert.notDeepEqual(await moves(page), played);
      await page.click("#offer");
      assert.deepEqual([await moves(page), await page.inputValue("#game")], [played, "shuqi"]);
    }

    await page.selectOption("#game", "chess");
    await click(page, "e2 e4");
    await page.click("#new");
    await reload(page);
    await page.click("#earlier");
    assert.equal(await page.locator(".shelved").count(), 2);
    await picture(page, "guide-earlier", "dialog");
    await page.click(".shelved >> text=数棋");
    assert.deepEqual(await moves(page), played);
  },
);

onPage("a lesson does not leave its level on", { link: "game=shuqi-grade1" }, async (page) => {
  await page.selectOption("#lessons", "dragon");
  assert.match(await copied(page, "#copy-record"), /shuqi-grade3/);
  await reload(page);
  await page.click("#new");
  assert.match(await copied(page, "#copy-record"), /shuqi-grade1/);
});

onPage(
  "a reload keeps the opponent, Practice, the flip and the step",
  { link: "game=shuqi&moves=a1-e8+o1-k8+d4-e7" },
  async (page) => {
    await page.click("#back");
    await page.selectOption("#opponent", "1");
    await page.selectOption("#strength", "easy");
    await page.check("#practice");
    await page.click("#flip");
    await page.click("#language");
    const seen = async () => [
      ...(await Promise.all(["#opponent", "#strength"].map((menu) => page.inputValue(menu)))),
      await page.isChecked("#practice"),
      (await centreOf(page, at("a1")))[1] < (await centreOf(page, at("o1")))[1],
      await text(page, "#status"),
      await shownMove(page),
    ];
    const expected = ["1", "easy", true, true, "轮到红方", (await moves(page)).slice(1, 2)];
    await reload(page);
    assert.deepEqual(await seen(), expected);
    await load(page, address);
    assert.deepEqual(await seen(), expected);
  },
);

onPage(
  "a claimed draw outlasts stepping, a reload and a link",
  { link: { game: "chess", moves: "Nf3 Nf6 Ng1 Ng8 ".repeat(2) } },
  async (page) => {
    await page.click("#claim");
    const link = await copied(page, "#share");
    const stepping = async () => (await page.click("#back"), page.click("#next"));
    for (const leave of [stepping, () => reload(page), () => loadAfresh(page, link)]) {
      await leave();
      assert.match(await text(page, "#status"), /draw.*repetition/i);
    }
    await page.click("#resume");
    assert.equal(await text(page, "#status"), "White to move");
  },
);

onPage("two tabs on one game keep the work of both", { link: "game=chess&moves=e4" }, async (page) => {
  const other = await page.context().newPage();
  await load(other, address);
  await click(other, "c7 c5");
  await page.waitForFunction(() => JSON.stringify({ ...localStorage }).includes("c5"));
  await other.close();
  await click(page, "e7 e5");
  await page.click("#earlier");
  await page.click(".shelved");
  assert.deepEqual(await moves(page), ["e4", "c5"]);
});

onPage(
  "a full storage is announced, and the address keeps the game",
  { link: "game=chess" },
  async (page) => {
    await click(page, "e2 e4");
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await click(page, "e7 e5");
    assert.match(await text(page, "#unsaved"), /not saving/);
    await page.click("#new");
    await page.click("#offer");
    await reload(page);
    assert.deepEqual(await moves(page), ["e4", "e5"]);
  },
);

onPage("damaged storage does not stop the page", { link: "game=chess&moves=e4" }, async (page) => {
  const damaged = { "qilu-settings": "[", "qilu-sheet-1": '{"sheet":{},"title":1,"time":9e15}' };
  await page.evaluate((entries) => void Object.assign(localStorage, entries), damaged);
  await load(page, address);
  assert.deepEqual(await moves(page), ["e4"]);
});
