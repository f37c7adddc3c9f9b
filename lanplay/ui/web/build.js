// Makes built/ from src/ and static/. The same sources always give the same bytes.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const PLACEHOLDER = "@@edition@@";
const { oldestBrowsers } = JSON.parse(readFileSync("package.json", "utf8"));

const { outputFiles } = await build({
  entryPoints: { app: "src/main.tsx" },
  outdir: "built",
  bundle: true,
  minify: true,
  charset: "utf8",
  target: Object.entries(oldestBrowsers).map((browser) => browser.join("")),
  define: { EDITION: JSON.stringify(PLACEHOLDER) },
  write: false,
});

const files = [
  ...outputFiles.map(({ path, text }) => [basename(path), text]),
  ...["index.html", "icon.svg"].map((name) => [name, readFileSync(`static/${name}`, "utf8")]),
];
const edition = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 16);
for (const [name, text] of [...files, ["edition", `${PLACEHOLDER}\n`]]) {
  writeFileSync(`built/${name}`, text.replaceAll(PLACEHOLDER, edition));
}
