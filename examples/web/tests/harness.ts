// Runs each test on the built page, in each browser. Any error in the console fails it.
//
// QILU_BROWSERS names some of them. CHROMIUM and FIREFOX give those that are not on the PATH, and
// QILU_SCREENSHOTS a folder for pictures.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, describe, test } from "node:test";
import { type Browser, type BrowserContextOptions, type Page, chromium, firefox } from "playwright-core";
import { serve } from "../tools/server.js";

export const PROJECTOR = { viewport: { width: 1024, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const CHINESE = { locale: "zh-CN" };

export interface Setting extends BrowserContextOptions {
  /** The fields of the link that is opened. */
  link?: Record<string, string> | string;
  /** A script that runs before the page's. */
  before?: () => void;
  /** The one browser that can do what the test needs. */
  only?: string;
}

const found = (variable: string, ...programs: string[]): string =>
  process.env[variable] ?? execFileSync("sh", ["-c", programs.map((it) => `command -v ${it}`).join("||")]).toString().trim();

const LAUNCHERS: Record<string, () => Promise<Browser>> = {
  chromium: () => {
    const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
    return chromium.launch({ executablePath: found("CHROMIUM", "chromium"), args });
  },
  // This channel drives a stock Firefox, over WebDriver BiDi.
  firefox: () => firefox.launch({ executablePath: found("FIREFOX", "firefox-esr", "firefox"), channel: "moz-firefox" }),
};

const site = await serve(0);
export const { address } = site;

const cases: [name: string, setting: Setting, body: (page: Page) => Promise<void>][] = [];

/** Adds a test. */
export function onPage(name: string, setting: Setting, body: (page: Page) => Promise<void>): void {
  cases.push([name, setting, body]);
}

/** Runs all that were added. The browsers work side by side. */
export function runAll(): void {
  const names = process.env["QILU_BROWSERS"]?.split(/[ ,]+/) ?? Object.keys(LAUNCHERS);
  void describe("the page", { concurrency: true }, () => {
    after(() => site.server.close());
    for (const name of names) void describe(name, { concurrency: 1 }, () => runIn(name));
  });
}

function runIn(browserName: string): void {
  let launching: Promise<Browser> | undefined;
  after(async () => (await launching)?.close());
  for (const [name, setting, body] of cases) {
    if ((setting.only ?? browserName) !== browserName) continue;
    void test(name, async () => {
      launching ??= LAUNCHERS[browserName]?.() ?? assert.fail(`no browser is called ${browserName}`);
      await visit(await launching, setting, body);
    });
  }
}

async function visit(browser: Browser, setting: Setting, body: (page: Page) => Promise<void>): Promise<void> {
  const { link, before, only, ...options } = setting;
  const context = await browser.newContext({ locale: "en", ...PROJECTOR, ...options });
  const errors: string[] = [];
  try {
    await context.addInitScript(keepClipboard);
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    await load(page, link ? `${address}#${typeof link === "string" ? link : new URLSearchParams(link)}` : address);
    await body(page);
  } finally {
    await context.close();
    assert.deepEqual(errors, []);
  }
}

/** Each page has a clipboard of its own, since the browsers would share the machine's. */
function keepClipboard(): void {
  let held = "";
  const value = { writeText: async (text: string) => void (held = text), readText: async () => held };
  Object.defineProperty(navigator, "clipboard", { value });
}

/** Opens an address anew, even if only its fragment differs. */
export async function load(page: Page, url: string): Promise<void> {
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(url);
  await page.waitForSelector(".ready");
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.waitForSelector(".ready");
}

/** Saves a picture of the page, or of a part of it, if a folder is named. */
export async function picture(page: Page, name: string, selector?: string): Promise<void> {
  const folder = process.env["QILU_SCREENSHOTS"];
  const path = `${folder}/${page.context().browser()?.browserType().name()}/${name}.png`;
  if (folder) await (selector ? page.locator(selector) : page).screenshot({ path });
}
