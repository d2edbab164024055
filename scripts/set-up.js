// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work in a fresh clone.
// With --build it only builds: that is npm's `prepare` step, for `npm ci` and for an install from git.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const INSTALL_STAMP = 'node_modules/.installed-for';
/** The last file that a build writes. */
const BUILT = 'dist/browser/LICENSES.txt';

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

/** The SQLite driver is built for one Node, so another Node needs another install. */
function wantedInstall() {
  const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  return `${process.versions.modules} ${lock}`;
}

function isInstalled() {
  if (!existsSync('node_modules/typescript')) return false;
  return !existsSync(INSTALL_STAMP) || readFileSync(INSTALL_STAMP, 'utf8') === wantedInstall();
}

function isBuilt() {
  if (!existsSync(BUILT)) return false;
  const builtAt = statSync(BUILT).mtimeMs;
  const sources = ['src', 'migrations', 'scripts'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
  );
  return sources.every((file) => statSync(file).mtimeMs <= builtAt);
}

function build() {
  rmSync('dist', { recursive: true, force: true });
  run('npm run --silent build');
}

if (process.argv.includes('--build')) {
  if (existsSync('node_modules/typescript')) {
    if (existsSync('package-lock.json')) writeFileSync(INSTALL_STAMP, wantedInstall());
    build();
  }
} else {
  if (!isInstalled()) {
    console.error('Installing. Where the SQLite driver has to be compiled, this takes about two minutes.');
    run('npm ci --include=dev');
  }
  if (!isBuilt()) build();
}
