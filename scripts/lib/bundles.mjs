// Bundles the TypeScript and the CSS, with the WebAssembly inside each script.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { root, run } from "./shell.mjs";

const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  // Only wasm-bindgen's glue uses these.
  mangleProps: /^__(wbg_ptr|destroy_into_raw)$/,
  target: "es2022",
  logLevel: "warning",
};

/** The sources import the package's engine; a bundle gets the one that it names. */
const engine = (name) => ({
  name: "engine",
  setup(build) {
    // This puts the packed bytes first in a script. gzip wastes room at each of their borders with code.
    build.initialOptions.inject = [join(root, "build", name, "engine.wasm.gz")];
    build.onResolve({ filter: /build\/package\/engine\.(js|wasm\.gz)$/ }, ({ path }) => ({
      path: join(root, "build", name, path.split("/").at(-1)),
    }));
    // Base64 compresses badly, so the bytes are compressed first.
    build.onLoad({ filter: /\.wasm\.gz$/ }, ({ path }) => ({
      contents: readFileSync(path, "base64"),
      loader: "text",
    }));
  },
});

/** `import text from "./file?inline"` is that file, bundled, as a string. */
const inline = (esbuild) => ({
  name: "inline",
  setup(build) {
    build.onResolve({ filter: /\?inline$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace("?inline", "")),
      suffix: "?inline",
    }));
    build.onLoad({ filter: /./ }, async ({ path, suffix }) => {
      if (suffix !== "?inline") return;
      const { outputFiles } = await esbuild.build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
});

export async function buildBundles() {
  const esbuild = await import("esbuild");
  const bundle = (entry, outfile, engineName, format) =>
    esbuild.build({ ...common, entryPoints: [entry], outfile, format, plugins: [engine(engineName), inline(esbuild)] });

  rmSync(join(root, "dist"), { recursive: true, force: true });
  await Promise.all([
    bundle("www/package/index.ts", "dist/jugglefest.js", "package", "esm"),
    bundle("www/player/index.ts", "dist/siteswap-player.js", "player", "iife"),
    bundle("www/page/index.ts", "dist/page.js", "package", "iife"),
    bundle("www/embed.ts", "dist/embed.js", "player", "iife"),
    bundle("www/tutorial.ts", "dist/tutorial.js", "player", "iife"),
    bundle("www/styles/index.css", "dist/page.css", "package"),
  ]);
  await esbuild.build({
    ...common,
    entryPoints: ["www/save-player.ts"],
    outfile: "dist/save-player.js",
    loader: { ".js": "text" },
  });
  run("tsc", ["--project", "tsconfig.types.json"]);
  // No public type is disposable, and naming that symbol would make every user's compiler need its library.
  const types = readFileSync(join(root, "build/package/engine.d.ts"), "utf8").replace(/.*\[Symbol\.dispose\].*\n/g, "");
  mkdirSync(join(root, "dist/types/build/package"), { recursive: true });
  writeFileSync(join(root, "dist/types/build/package/engine.d.ts"), types);
}
