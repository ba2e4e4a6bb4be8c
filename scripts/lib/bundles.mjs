// Bundles the TypeScript and the CSS, with the WebAssembly inside each script.
import { rmSync } from "node:fs";
import { join } from "node:path";

import { root, run } from "./shell.mjs";

const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  loader: { ".packed": "base64" },
  // The oldest browsers that docs/hosting.md names. Nested CSS is written out flat for them.
  target: ["es2022", "chrome111", "firefox121", "safari16.4"],
  logLevel: "warning",
};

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
  const bundle = (entry, outfile, options) =>
    esbuild.build({ ...common, entryPoints: [entry], outfile, plugins: [inline(esbuild)], ...options });

  rmSync(join(root, "dist"), { recursive: true, force: true });
  await Promise.all([
    bundle("www/package/index.ts", "dist/jugglefest.js", { format: "esm" }),
    // In package.json, a condition chooses the engine that "#engine/" stands for.
    bundle("www/player/index.ts", "dist/siteswap-player.js", { conditions: ["jugglefest-player"] }),
    bundle("www/page/index.ts", "dist/page.js", { conditions: ["jugglefest-page"] }),
    bundle("www/page/explore/index.ts", "dist/explore.js"),
    bundle("www/page/puzzles/index.ts", "dist/puzzles.js", { conditions: ["jugglefest-puzzles"] }),
    bundle("www/embed.ts", "dist/embed.js"),
    bundle("www/tutorial.ts", "dist/tutorial.js"),
    bundle("www/styles/index.css", "dist/page.css"),
  ]);
  await bundle("www/save-player.ts", "dist/save-player.js", { loader: { ".js": "text" } });
  run("tsc", ["--project", "tsconfig.types.json"]);
}
