/** `npm run bench [-- ROW…]`: docs/performance.md. Each row runs in a process of its own, against the built code. */

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { type Figure, lineOf } from './support/figures.ts';

const ROWS = [
  'order',
  'turn',
  'text',
  'map',
  'lines',
  'odds',
  'page',
  'hashing',
  'delivery',
  'questions',
  'cards',
  'long-game',
  'start',
  'costly-mail',
  'many-games',
  'rush',
];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !ROWS.includes(name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are: ${ROWS.join(', ')}.`);
  process.exit(2);
}

if (asked.length === 1) await runHere(asked[0] as string);
else runEach(asked.length > 0 ? asked : ROWS);

async function runHere(name: string): Promise<void> {
  if (name === 'lines') installBaseline();
  const { measure } = (await import(`./rows/${name}.ts`)) as { measure(): Promise<Figure[]> };
  const figures = await measure();
  console.log(`${name} (load ${loadavg()[0]?.toFixed(1)})\n${figures.map(lineOf).join('\n')}`);
}

function runEach(names: readonly string[]): void {
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  for (const name of names) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, import.meta.filename, name], {
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  }
}

function installBaseline(): void {
  if (existsSync(join(import.meta.dirname, 'node_modules', 'boardgame.io'))) return;
  console.error('Installing boardgame.io, which only the benchmark uses.');
  const { status } = spawnSync('npm ci --no-audit --no-fund', {
    cwd: import.meta.dirname,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}
