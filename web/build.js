// Puts the page, its font and the library into one file: node build.js LIBRARY.wasm PAGE.html

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 2_500_000;

/** Browsers unpack gzip by themselves, but with it the page would be over its limit. */
const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };

/** @type {(entry: string, define?: Record<string, string>, format?: "esm") => string} */
function bundle(entry, define = {}, format = undefined) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format,
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".woff2": "dataurl" },
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @type {(source: string) => string} */
const allowed = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

const [library, output] = process.argv.slice(2);
if (!library || !output) throw new Error("usage: node build.js LIBRARY.wasm PAGE.html");
const wasm = readFileSync(library);

/** The library's options and named games, so that the forms need not wait for a worker. */
async function catalogue() {
  const source = encodeURIComponent(bundle("src/solver/library.ts", {}, "esm"));
  /** @type {import("./src/solver/library")} */
  const { start } = await import(`data:text/javascript,${source}`);
  const started = await start(await WebAssembly.compile(wasm), () => {});
  const reply = started.answer({ calls: [{ call: "catalogue" }], labels: {} });
  if ("failure" in reply) throw new Error(reply.failure.message);
  return /** @type {unknown[]} */ (reply.answer)[0];
}

const script = bundle("src/main.ts", {
  CATALOGUE: JSON.stringify(await catalogue()),
  UNPACKER: JSON.stringify(bundle("src/solver/unpacker.ts")),
  WORKER: JSON.stringify(bundle("src/solver/worker.ts")),
});
const style = bundle("src/style/index.css");
const fontLicense = readFileSync("node_modules/@fontsource-variable/figtree/LICENSE", "utf8");

/** @type {Record<string, string>} */
const parts = {
  // The browser itself then refuses every request, and every script but this one.
  policy: [
    "default-src 'none'",
    `script-src ${allowed(script)} 'wasm-unsafe-eval'`,
    `style-src ${allowed(style)}`,
    "worker-src blob:",
    "img-src data:",
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  style,
  script,
  library: brotliCompressSync(wasm, { params: BROTLI }).toString("base64"),
  fontLicense: fontLicense.replace(/-{2,}/g, ""),
};
const page = readFileSync("src/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => {
  const part = parts[name];
  if (part === undefined) throw new Error(`index.html asks for {{${name}}}, which is no part`);
  return part;
});

const bytes = Buffer.byteLength(page);
if (bytes >= MOST_BYTES) throw new Error(`the page has ${bytes} bytes; ${MOST_BYTES} is too many`);
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
console.log(`${output}: ${bytes.toLocaleString("en")} bytes`);
