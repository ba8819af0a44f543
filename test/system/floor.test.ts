import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "acorn";
import { FROM_CORE_JS, FROM_ELSEWHERE } from "../../client/polyfills/needs.ts";
import { builtInsInBundle } from "../support/floor/bundle.ts";
import { FLOOR } from "../support/floor/compat.ts";
import { builtInsInSources } from "../support/floor/sources.ts";
import { stylesPastFloor } from "../support/floor/styles.ts";
import { syntaxPastFloor } from "../support/floor/syntax.ts";
import { temporaryFolder } from "../support/folders.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const ASSETS = join(ROOT, "dist/client/assets");

const POLYFILLED = [...FROM_CORE_JS, ...FROM_ELSEWHERE].map((it) => it.replace(".prototype", ""));
/** These come with one of those. */
const POLYFILLED_TOO = ["HTMLDialogElement.close", "Intl.Segmenter.segment"];

/** Our code does without these where they are missing. */
const OPTIONAL = [
  "HTMLMediaElement.disableRemotePlayback",
  "HTMLVideoElement.playsInline",
  "Navigator.canShare",
  "Navigator.share",
  "Navigator.userActivation",
  "Navigator.vibrate",
  "Navigator.wakeLock",
  "PointerEvent.getCoalescedEvents",
  "UserActivation.hasBeenActive",
  "WakeLock.request",
  "WakeLockSentinel.release",
  "WakeLockSentinel.released",
];

/** So do the libraries with these, or they name them in parts that we never call. */
const OPTIONAL_IN_LIBRARIES = Object.values({
  noble: ["Uint8Array.fromHex", ".toHex"],
  pixi: ["Navigator.gpu", "OffscreenCanvas", "TouchEvent", "VideoFrame"],
  pixiVideo: [".requestVideoFrameCallback", ".cancelVideoFrameCallback"],
  pixiForAddedGames: [
    "GPUTexture",
    "Navigator.hardwareConcurrency",
    "OffscreenCanvasRenderingContext2D",
  ],
  preact: [".moveBefore", "Symbol.dispose"],
  zod: ["Error.captureStackTrace"],
}).flat();

/** Methods of ours and of the libraries that only share a name with a new built-in. */
const NAMESAKES =
  ".copyTo .dispose .handle .install .isVisible .pose .resize .roundRect .take .toArray .when".split(
    " ",
  );

describe("The built client, on the oldest browsers of the browserslist", function () {
  this.timeout(180_000);

  it("has no syntax that they cannot read", async () => {
    assert.deepEqual(await findIn(/\.js$/, syntaxPastFloor), []);
  });

  it("has no CSS that they would drop", async () => {
    assert.deepEqual(await findIn(/\.css$/, stylesPastFloor), []);
  });

  it("uses no built-in that they lack and get no polyfill for", () => {
    const known = new Set([...POLYFILLED, ...POLYFILLED_TOO, ...OPTIONAL]);
    const used = ["client", "games"].flatMap((folder) =>
      builtInsInSources(join(ROOT, folder, "tsconfig.json")),
    );
    assert.ok(used.includes("Array.toSorted"), "The sources were not read");
    assert.deepEqual(
      used.filter((path) => !known.has(path)),
      [],
    );
  });

  it("has no library that does", async () => {
    const known = new Set([
      ...POLYFILLED.flatMap((path) => [path, path.replace(/^\w+\./, ".")]),
      ...OPTIONAL.flatMap((path) => [path, path.replace(/^PointerEvent/, "")]),
      ...OPTIONAL_IN_LIBRARIES,
      ...NAMESAKES,
    ]);
    const unknownIn = (code: string) => builtInsInBundle(code).filter((it) => !known.has(it));
    assert.deepEqual(await findIn(/^(?!polyfills-).*\.js$/, unknownIn), []);
  });

  it("names them to an older browser, by a script that is ES5", async () => {
    await findIn(/^gate-.*\.js$/, (code) => (parse(code, { ecmaVersion: 5 }), []));
    const page = readFileSync(join(ROOT, "dist/client/index.html"), "utf8");
    const { chrome, safari, safari_ios: ios, firefox } = Object.fromEntries(FLOOR);
    const names = `Chrome ${chrome}, Safari ${safari} (iOS ${ios}), Firefox ${firefox}`;
    assert.equal(page.split(names).length - 1, 2);
    assert.doesNotMatch(page, /type="module"/);
  });
});

describe("The checks of the floor", () => {
  it("find syntax, and patterns that would throw", async () => {
    for (const code of [
      "class A { static { A.b = 1 } }",
      "class A { #b; static is(it) { return #b in it } }",
      "{ using a = b() }",
      "a = /(?<=b)c/",
      "a = /b/d",
      'a = RegExp("(?<!b)c")',
      "a = new RegExp(`[b--c]`, `v`)",
    ]) {
      assert.notDeepEqual(await syntaxPastFloor(code), [], code);
    }
    assert.deepEqual(await syntaxPastFloor("a ??= /(?<b>\\p{L})/u; c = 1_000n"), []);
  });

  it("find CSS, unless it has a fallback", () => {
    for (const [css, found] of Object.entries({
      "a:has(b) { top: 0 }": [":has"],
      "a:not(b, i) { top: 0 }": [":not() with a list"],
      "a:hover, a:focus-visible { top: 0 }": [":focus-visible"],
      "a { & b { top: 0 } }": ["&"],
      "@container (min-width: 1px) { a { top: 0 } }": ["@container"],
      "@media (width > 1px) { a { top: 0 } }": ["@media with a range"],
      "a { aspect-ratio: 1; overflow: clip }": ["aspect-ratio", "overflow: clip"],
      "a { color: color-mix(in srgb, red, blue) }": ["color-mix()"],
      "a { height: 1dvh }": ["dvh"],
      "a { --tall: 1vh; --tall: 1dvh }": ["dvh"],
      "a { height: 1vh; height: calc(1dvh - var(--b)) }": ["dvh"],
      "a { height: 1vh; height: 1dvh }": [],
      "@supports (height: 1dvh) { a { height: 1dvh } }": [],
    })) {
      assert.deepEqual(stylesPastFloor(css), found, css);
    }
  });

  it("find built-ins in a library, by name", () => {
    const code = `structuredClone(a.structuredClone); window.requestIdleCallback(b); c.union(d).map(e);
      Object.groupBy(f); navigator.share(g); h.showPicker(); ({ Iterator: 1 });`;
    assert.deepEqual(builtInsInBundle(code).toSorted(), [
      ".showPicker",
      ".union",
      "Navigator.share",
      "Object.groupBy",
      "requestIdleCallback",
      "structuredClone",
    ]);
  });

  it("find built-ins in our sources, by type", () => {
    const folder = temporaryFolder();
    const tsconfig = join(folder, "tsconfig.json");
    writeFileSync(tsconfig, JSON.stringify({ compilerOptions: { lib: ["es2023", "dom"] } }));
    writeFileSync(
      join(folder, "new.ts"),
      `new URLSearchParams().size + new Map().size;
      new Path2D().roundRect(0, 0, 1, 1);
      const { reason } = new AbortController().signal;
      structuredClone({ inert: 1 }.inert);`,
    );
    assert.deepEqual(builtInsInSources(tsconfig).toSorted(), [
      "AbortSignal.reason",
      "CanvasRenderingContext2D.roundRect",
      "URLSearchParams.size",
      "structuredClone",
    ]);
  });
});

/** Runs a check on each built file with such a name, and says where it found what. */
async function findIn(names: RegExp, check: (text: string) => string[] | Promise<string[]>) {
  const files = readdirSync(ASSETS).filter((name) => names.test(name));
  assert.notDeepEqual(files, []);
  const found: string[] = [];
  for (const file of files) {
    const faults = await check(readFileSync(join(ASSETS, file), "utf8"));
    found.push(...faults.map((fault) => `${file}: ${fault}`));
  }
  return found;
}
