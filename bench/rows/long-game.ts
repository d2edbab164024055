import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { showProgress } from '../../dist/src/cli/output.js';
import { auditOf } from '../../dist/src/referee/game/audit.js';
import { readGame } from '../../dist/src/referee/game/transactions.js';
import { timeCommand } from '../support/command.ts';
import { cpuOf, type Figure, mean, percentile } from '../support/figures.ts';
import { Home } from '../support/home.ts';

const TURNS = 1000;
const SPAN = 96;
const VERIFICATIONS = 3;

/** A war in which nobody marches on a capital goes on for ever. */
const sparesCapitals = (line: string): boolean =>
  !/to (Berlin|Vienna|Constantinople|Paris|London|Moscow|Rome)\b/.test(line);

interface Cost {
  readonly ms: number;
  readonly bytes: number;
}

export async function measure(): Promise<Figure[]> {
  return Home.with({}, async (home) => {
    await play(home, 'warm-up', 2 * SPAN);
    const costs = await play(home, 'alpha', TURNS);
    home.requireAllAccepted();
    const file = join(home.path, 'record.json');
    writeFileSync(file, JSON.stringify(readGame(home.opened, 'alpha', auditOf)));
    const times: number[] = [];
    while (times.length < VERIFICATIONS) times.push(await timeCommand(home.path, ['verify', file]));
    return [
      { what: 'verify, on 1,000 resolutions', value: percentile(times, 0.5), unit: 'ms', atMost: 2000 },
      ...figuresOf(costs, 100),
      ...figuresOf(costs, TURNS),
    ];
  });
}

async function play(home: Home, game: string, turns: number): Promise<Cost[]> {
  home.create(game);
  const costs: Cost[] = [];
  while (costs.length < turns) {
    showProgress(`turn ${costs.length + 1} of ${turns}`);
    const mail = home.mailOf(home.nextMove(game, sparesCapitals));
    const before = bytesIn(home);
    const ms = await cpuOf(() => home.take(mail));
    home.skipSending();
    costs.push({ ms, bytes: bytesIn(home) - before });
  }
  showProgress('');
  return costs;
}

function bytesIn({ sql }: Home): number {
  const ask = (name: string): number => sql.pragma(name, { simple: true }) as number;
  return (ask('page_count') - ask('freelist_count')) * ask('page_size');
}

function figuresOf(costs: readonly Cost[], last: number): Figure[] {
  const span = costs.slice(last - SPAN, last);
  return [
    { what: `a turn, from ${last - SPAN + 1} to ${last}`, value: mean(span.map(({ ms }) => ms)), unit: 'ms CPU' },
    { what: '  and what the database grows by', value: mean(span.map(({ bytes }) => bytes)) / 1000, unit: 'KB' },
  ];
}
