/** Runs the built `referee` command, as a host does. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { shipped } from '../../src/files/package-root.ts';

export const BIN = shipped('bin', 'referee.js');

/** A folder, and how to remove it. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'referee-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** `through` is a command that runs the rest of its arguments. */
export async function referee(home, args, { input = '', env = {}, through = [] } = {}) {
  const [program, ...rest] = [...through, process.execPath, BIN, ...args];
  const child = spawn(program, rest, { cwd: home, env: { ...process.env, REFEREE_HOME: home, ...env } });
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

export function startDaemon(home, env = {}) {
  const child = spawn(process.execPath, [BIN, 'serve', '--home', home], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(child, 'close');
  const daemon = {
    pid: child.pid,
    log: '',
    started: () =>
      until(
        () => daemon.log.includes('the daemon has started'),
        () => daemon.log,
      ),
    hasEnded: () => child.exitCode !== null || child.signalCode !== null,
    /** Gives the exit status, or null where the signal killed it. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
  child.stderr.on('data', (chunk) => {
    daemon.log += chunk;
  });
  return daemon;
}

/** Waits for `look` to give something. The limit only catches a hang. */
export async function until(look, explain = () => '', limitMs = 120_000) {
  for (const start = performance.now(); performance.now() - start < limitMs; await setTimeout(20)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${look}\n${explain()}`);
}
