// Builds the pages' scripts. Each is one plain script, since a page that is opened from a disk can load no module.

import { build } from 'esbuild';
import { writeLicences } from './licences.js';

const BUNDLE = 'dist/browser';

const { metafile } = await build({
  entryPoints: ['src/browser/board.tsx', 'src/browser/public-map.tsx', 'src/browser/desk-map.tsx'],
  outdir: BUNDLE,
  bundle: true,
  minify: true,
  format: 'iife',
  target: ['chrome110', 'firefox115', 'safari16'],
  tsconfig: 'tsconfig.browser.json',
  metafile: true,
  logLevel: 'warning',
});
const packages = Object.keys(metafile.inputs).flatMap((file) => /.*node_modules\/([^/]+)/.exec(file)?.[1] ?? []);
writeLicences(BUNDLE, [...new Set(packages)].sort());
