// Joins the compiled modules into a few files, since Node takes far longer to find hundreds than to run them.
// The command and the package's entry share their chunks, so a host's rule set gets the referee's own zod and kit.

import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { writeLicences } from './licences.js';

const BUNDLE = 'dist/bundle';

/** What most commands load. The rest, the mail libraries and native code among it, stays in node_modules. */
const JOINED = ['@exodus/bytes', 'commander', 'kysely', 'luxon', 'yaml', 'zod'];

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync(BUNDLE, { recursive: true, force: true });
await build({
  entryPoints: { main: 'dist/src/cli/main.js', index: 'dist/src/index.js' },
  outdir: BUNDLE,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies).filter((name) => !JOINED.includes(name)),
  // CommonJS packages ask for Node's own modules with `require`.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  logLevel: 'warning',
});
writeLicences(BUNDLE, JOINED);
