// Plays on the built page in Chromium. Every test fails on a console error.
// QILU_SCREENSHOTS names a folder for pictures, and CHROMIUM a browser that is not on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { type BrowserContextOptions, type Page, chromium } from "playwright-core";
import { SITE, serve } from "./server.js";

const { server, address } = await serve(0);
const browser = await chromium.launch({
  executablePath: process.env["CHROMIUM"] ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
after(async () => {
  await browser.close();
  server.close();
});

function onPage(
  name: string,
  fields: Record<string, string>,
  body: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      locale: "en",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const page = await context.newPage();
    const errors: string[] = [];
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    try {
      await page.goto(`${address}#${new URLSearchParams(fields)}`);
      await page.waitForSelector(".ready");
      await body(page);
    } finally {
      await context.close();
      assert.deepEqual(errors, []);
    }
  });
}

const at = (point: string) => `[data-point="${point}"]`;
const record = (page: Page) => page.locator("#record li").allTextContents();
const text = (page: Page, id: string) => page.locator(id).innerText();
const plies = (page: Page, count: number) => page.waitForSelector(`#record li:nth-child(${count})`);
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const targets = (page: Page) =>
  page.$$eval(".target", (points) => points.map((it) => it.getAttribute("data-point")).sort());

async function click(page: Page, points: string) {
  for (const point of points.split(" ")) await page.click(at(point));
}

async function paste(page: Page, pasted: string) {
  await page.click("#paste");
  await page.fill("#pasted", pasted);
  await page.click("#pasting .main");
}

async function picture(page: Page, name: string) {
  const folder = process.env["QILU_SCREENSHOTS"];
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
}

test("the download is under 1.5 MB compressed", (t) => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(new URL(name, SITE))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes with gzip`);
  assert.ok(total < 1_500_000);
});

onPage("the computer answers in every game", { game: "chess" }, async (page) => {
  const games = await page.$$eval("#game option", (all) => all.map((it) => it.getAttribute("value")));
  assert.ok(games.length >= 12);
  await page.selectOption("#opponent", "1");
  await page.selectOption("#strength", "easy");
  for (const game of games) {
    await page.selectOption("#game", game);
    // Black, the computer's side, opens in some variants of draughts.
    const opened = ["english", "pool", "thai"].includes(game ?? "") ? 1 : 0;
    if (opened) await plies(page, 1);
    for (const count of [opened + 2, opened + 4]) {
      await page.evaluate(() => {
        const press = (selector: string) =>
          document.querySelector(selector)?.dispatchEvent(new Event("click", { bubbles: true }));
        const names = [...document.querySelectorAll<SVGElement>("[data-piece]")];
        names.find((it) => press(`[data-point="${it.dataset["point"]}"]`) && document.querySelector(".target"));
        while (press(".target"));
      });
      await plies(page, count);
    }
    await page.click("#undo");
    assert.equal((await record(page)).length, opened + 2, game ?? "");
  }
});

onPage("undo interrupts the computer", { game: "chess" }, async (page) => {
  await page.selectOption("#opponent", "1");
  await page.selectOption("#strength", "strong");
  await click(page, "e2");
  const status = await page.evaluate(() => {
    document.querySelector('[data-point="e4"]')?.dispatchEvent(new Event("click", { bubbles: true }));
    const during = document.getElementById("status")?.textContent;
    document.getElementById("undo")?.click();
    return during;
  });
  assert.equal(status, "Black is thinking…");
  await click(page, "d2 d4");
  await plies(page, 2);
  assert.equal((await record(page))[0], "d4");
});

onPage("chess explains, castles, and steps through its record", { game: "chess" }, async (page) => {
  await click(page, "e2 e4 e7 e5 g1 f3 d7 d6 f1 b5 b8 c6 e1 g1 c6 d4");
  assert.match(await text(page, "#message"), /knight on c6 is pinned/);
  await picture(page, "chess");
  await page.click("#language");
  assert.match(await text(page, "#message"), /牵制/);
  await page.click("#first");
  await page.click("#next");
  assert.equal(await page.getAttribute(at("e7"), "data-piece"), "black pawn");
  assert.deepEqual(await record(page), ["e4", "e5", "Nf3", "d6", "Bb5+", "Nc6", "O-O"]);
  const height = async () => (await page.locator(at("a1")).boundingBox())?.y ?? NaN;
  const before = await height();
  await page.click("#flip");
  assert.ok((await height()) < before);
});

onPage("chess asks what to promote to", { game: "chess", position: "8/P6k/8/8/8/8/8/K7 w" }, async (page) => {
  await click(page, "a7 a8");
  await page.click("#choices >> text=Knight");
  await plies(page, 1);
  assert.deepEqual(await record(page), ["a8=N"]);
  assert.match(await text(page, "#status"), /Draw/);
});

onPage("a capture is entered hop by hop", { game: "draughts", position: "W:W32,50:B28,19,1" }, async (page) => {
  await click(page, "50");
  assert.match(await text(page, "#message"), /compulsory/);
  await click(page, "32 23");
  assert.deepEqual([await record(page), await targets(page)], [[], ["14"]]);
  await picture(page, "draughts");
  await click(page, "14");
  assert.deepEqual(await record(page), ["32x14"]);
});

onPage("a Turkish king ends where it lifted a piece", { game: "turkish", position: "W:WKb7:Bc7,Kh4,c2,Kg1" }, async (page) => {
  await click(page, "b7 h7 h1 c1");
  await picture(page, "turkish");
  await click(page, "c7");
  assert.deepEqual(await record(page), ["b7xc7"]);
});

onPage("Italian names the priority that wins", { game: "italian", position: "W:WK11:B6,K7" }, async (page) => {
  await click(page, "11 2");
  assert.match(await text(page, "#message"), /most kings.*11x4/);
  await picture(page, "italian");
});

onPage("Chaigou is played by keyboard", { game: "chaigou" }, async (page) => {
  await page.focus(at("b1"));
  for (const key of ["ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.getAttribute(at("c3"), "data-piece"), "jackal");
  await click(page, "a3 a1");
  assert.match(await text(page, "#message"), /one step/);
  await picture(page, "chaigou");
  await page.fill("#typed", "a3-a2");
  await page.keyboard.press("Enter");
  assert.equal((await record(page)).length, 2);
});

onPage("Shuqi shows the ways to a destination", { game: "shuqi", position: "solo", moves: "d4-e8" }, async (page) => {
  await click(page, "d1");
  await page.hover(at("f8"));
  assert.match(await text(page, "#notes"), /3.2 = 1/);
  assert.match(await text(page, "#ways"), /④右平跨②③/);
  assert.equal(await page.locator(".marks > g").count(), 2);
  await click(page, "o1");
  assert.match(await text(page, "#message"), /d1/);
  await page.click("#stop");
  assert.match(await text(page, "#message"), /all ten pieces/);
});

onPage("a pupil is told what is wrong", { game: "shuqi" }, async (page) => {
  await page.check("#practice");
  await click(page, "a1 e8");
  const answer = async (equation: string) => {
    await page.fill("#equations input", equation);
    await page.keyboard.press("Enter");
  };
  const wrong = { "8-7=1": /漏用了 1/, "8-7+1=0": /应得 2/, "8+7+1": /应当是 0/, "8-": /读不懂/, "": /请写出/ };
  for (const [equation, mistake] of Object.entries(wrong)) {
    await answer(equation);
    assert.match(await text(page, "#mistakes"), mistake);
  }
  await answer("8×(7-1)=48");
  await picture(page, "practice");
  assert.deepEqual(await record(page), []);
  await answer("８－７－１＝０");
  assert.equal(await page.getAttribute(at("e8"), "data-piece"), "red 0");
}, { locale: "zh-CN" });

onPage("a solitaire of the course ends with a call of stop", { game: "shuqi" }, async (page) => {
  await page.selectOption("#lessons", "tiger");
  await page.click("#last");
  assert.match(await text(page, "#sides"), /285/);
  await page.click("#back");
  await click(page, "k8 o1");
  await page.click("#choices >> text=call stop");
  await page.waitForSelector("#status.ended");
  assert.equal(await text(page, "#status"), "Finished in 23 moves");
});

const RACE = "d4-e8 o1-k8 a1-f8 m1-e9 b2-g8 n1-f7 c3-m1 l3-e7";

onPage("the classroom screen", { game: "shuqi", moves: RACE }, async (page) => {
  await click(page, "e8");
  await page.hover(at("j8"));
  assert.ok((await page.locator(".way").count()) > 1);
  await picture(page, "shuqi");
}, { locale: "zh-CN" });

onPage("a finger points, and then moves", { game: "shuqi" }, async (page) => {
  for (const point of ["a1", "e8"]) await page.tap(at(point));
  assert.deepEqual(await record(page), []);
  assert.match(await text(page, "#notes"), /= 0/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await picture(page, "phone");
  await page.tap(at("e8"));
  assert.equal((await record(page)).length, 1);
}, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

for (const [game, moves] of Object.entries({
  chess960: "e2e4 e7e5",
  russian: "c3-d4 f6-e5 d4xf6",
  "chaigou-classic": "c1xc3 a3-a2",
  "shuqi-grade3": "a1-e8 o1-k8",
})) {
  onPage(`${game} comes back from its link, record and position`, { game, moves }, async (page) => {
    const played = await record(page);
    const copies: Record<string, string> = {};
    for (const button of ["#share", "#copy-record", "#copy-position"]) {
      await page.click(button);
      copies[button] = await clipboard(page);
    }
    for (const button of ["#share", "#copy-record"]) {
      await page.selectOption("#game", "english");
      await paste(page, copies[button] ?? "");
      assert.deepEqual([await page.inputValue("#game"), await record(page)], [game, played]);
    }
    await page.selectOption("#game", game);
    await paste(page, copies["#copy-position"] ?? "");
    await page.click("#copy-position");
    assert.equal(await clipboard(page), copies["#copy-position"]);
  });
}

onPage("bad input keeps the game, and stays text", { game: "chess", moves: "e4" }, async (page) => {
  const markup = "<img/src=x/onerror=alert(1)>";
  for (const bad of ["1. d4 d5 2. Ke3 *", "8/8/8/8/8/8/8/8 w - -", "", `1. d4 ${markup} *`]) {
    await paste(page, bad);
    assert.notEqual(await text(page, "#paste-message"), "");
    await page.click("#close-paste");
  }
  for (const bad of ["game=go", "game=chess&moves=e5", "%", `game=${markup}`]) {
    await page.goto("about:blank");
    await page.goto(`${address}#${bad}`);
    assert.match(await text(page, ".ready #message:not(:empty)"), /link cannot be opened/);
    assert.deepEqual(await record(page), ["e4"]);
  }
  assert.ok((await text(page, "#message")).includes(markup));
  assert.equal(await page.locator("img").count(), 0);
});
