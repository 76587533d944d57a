// `npm run vendor` refreshes pages/vendor from the packages pinned in package.json.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const vendor = "api/web/pages/vendor";
const exported = `export { Fragment, render } from "preact";
export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
export { html } from "htm/preact";
`;
const fonts = {
  "@fontsource-variable/baloo-2": ["baloo-2-latin-wght-normal", "baloo-2-latin-ext-wght-normal"],
  "@fontsource-variable/oswald": ["oswald-latin-wght-normal", "oswald-latin-ext-wght-normal"],
  "@fontsource/patrick-hand": ["patrick-hand-latin-400-normal", "patrick-hand-latin-ext-400-normal"],
};

buildSync({
  stdin: { contents: exported, resolveDir: "." },
  outfile: `${vendor}/preact.js`,
  banner: { js: "// Preact (MIT) and htm (Apache-2.0): see LICENCES.txt." },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2020",
});
writeFileSync(`${vendor}/preact.d.ts`, exported);

for (const [name, files] of Object.entries(fonts)) {
  for (const file of files) copyFileSync(`node_modules/${name}/files/${file}.woff2`, `${vendor}/${file}.woff2`);
}

const licences = ["preact", "htm", ...Object.keys(fonts)].map((name) => {
  const read = (file) => readFileSync(`node_modules/${name}/${file}`, "utf8");
  return `==== ${name} ${JSON.parse(read("package.json")).version} ====\n\n${read("LICENSE")}`;
});
writeFileSync(`${vendor}/LICENCES.txt`, licences.join("\n\n"));
