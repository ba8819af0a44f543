/** Puts a gate before the app, which turns the oldest browsers away and fetches polyfills for old ones. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";
import targetsOfBrowserslist from "browserslist-to-esbuild";
import coreJsCompat from "core-js-compat";
import { build, minifySync, type Plugin, type Rolldown } from "vite";
import { FROM_CORE_JS, FROM_ELSEWHERE } from "../client/polyfills/needs.ts";

const CLIENT = fileURLToPath(new URL("../client", import.meta.url));
const BROWSERS = browserslist(undefined, { path: CLIENT });
const APP_SCRIPT = /<script type="module" crossorigin src="(.*?)"><\/script>/;
const CORE_JS = "virtual:core-js";

export const FLOOR_TARGETS = targetsOfBrowserslist(BROWSERS);

export function gate(): Plugin {
  return {
    name: "gate",
    apply: "build",
    enforce: "post",
    applyToEnvironment: ({ name }) => name === "client",
    async generateBundle(_options, bundle) {
      const page = bundle["index.html"] as Rolldown.OutputAsset;
      const html = String(page.source);
      const [script, app] = APP_SCRIPT.exec(html) ?? this.error("The page names no script.");
      const emit = (name: string, source: string): string =>
        `./${this.getFileName(this.emitFile({ type: "asset", name, source }))}`;

      const attributes = [
        `src="${emit("gate.js", withoutComments(read("gate/gate.js")))}"`,
        `data-app="${app}"`,
        `data-polyfills="${emit("polyfills.js", await buildPolyfills())}"`,
        `data-needs="${[...FROM_CORE_JS, ...FROM_ELSEWHERE].join(" ")}"`,
      ];
      const gateScript = `<script id="gate" defer ${attributes.join(" ")}></script>`;
      page.source = html
        .replace(script, `${gateScript}<link rel="modulepreload" crossorigin href="${app}">`)
        .replace("</body>", `${read("gate/too-old.html")}</body>`);
    },
  };
}

function read(file: string): string {
  return readFileSync(join(CLIENT, file), "utf8");
}

/** Any more minifying would bring in syntax that is newer than ES5. */
function withoutComments(code: string): string {
  const codegen = { removeWhitespace: false };
  return minifySync("gate.js", code, { compress: false, mangle: false, codegen }).code;
}

/** In a build of their own, so that they share no chunk with the app that waits for them. */
async function buildPolyfills(): Promise<string> {
  const built = await build({
    configFile: false,
    root: CLIENT,
    logLevel: "warn",
    plugins: [coreJs()],
    build: {
      write: false,
      target: FLOOR_TARGETS,
      modulePreload: false,
      rolldownOptions: { input: join(CLIENT, "polyfills/index.ts") },
    },
  });
  return (built as Rolldown.RolldownOutput).output[0].code;
}

/** Imports those of core-js's modules that the needed built-ins take on the floor's browsers. */
function coreJs(): Plugin {
  const { list } = coreJsCompat({ targets: BROWSERS, modules: FROM_CORE_JS.map(entryOf) });
  return {
    name: "core-js",
    resolveId: (id) => (id === CORE_JS ? id : undefined),
    load: (id) =>
      id === CORE_JS ? list.map((name) => `import "core-js/modules/${name}.js";`).join("") : null,
  };
}

/** `Array.prototype.toSorted` is at `core-js/stable/array/to-sorted`. */
function entryOf(path: string): string {
  const words = path.replace(".prototype", "").replace(/([a-z])([A-Z])/g, "$1-$2");
  return `core-js/stable/${words.toLowerCase().replaceAll(".", "/")}`;
}
