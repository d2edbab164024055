import { setTimeout } from 'node:timers/promises';
import { startDaemon, until } from '../../test/support/command.ts';
import { cpuOf, type Figure, mean } from '../support/figures.ts';
import { dropInInbox } from '../support/folder-post.ts';
import { Home, type Move, numbered } from '../support/home.ts';
import { cpuMilliseconds, peakMegabytes } from '../support/process.ts';

const GAMES = 10_000;
const FEW = 10;
const WARM_UP = 500;
const MAILS = 500;
const TURNS_SERVED = 10;
const SETTLING_MS = 2000;
const IDLE_MS = 10_000;

export function measure(): Promise<Figure[]> {
  return Home.with({}, (few) =>
    Home.with({}, async (many) => {
      const ratio = await costRatio({ home: few, moves: fill(few, FEW) }, { home: many, moves: fill(many, GAMES) });
      const order = { what: 'an order among 10,000 games, against one among 10', value: ratio, unit: 'times' };
      return [{ ...order, atMost: 1.2 }, ...(await serve(many))];
    }),
  );
}

interface Crowd {
  readonly home: Home;
  readonly moves: readonly Move[];
}

function fill(home: Home, games: number): Move[] {
  const ids = numbered('game', games - 1);
  home.create('original');
  home.copy('original', ids);
  const move = home.nextMove('original');
  return ['original', ...ids].map((game) => ({ ...move, game }));
}

/** The two homes take turns. In the large one, each mail is for a game that has not been touched yet. */
async function costRatio(few: Crowd, many: Crowd): Promise<number> {
  const order = async ({ home, moves }: Crowd, index: number): Promise<number> => {
    const mail = home.mailOf(moves[(index * 7) % moves.length], 'wait');
    const cost = await cpuOf(() => home.take(mail));
    home.skipSending();
    return cost;
  };
  const amongFew: number[] = [];
  const amongMany: number[] = [];
  for (let index = 0; index < WARM_UP + MAILS; index += 1) {
    amongFew.push(await order(few, index));
    amongMany.push(await order(many, index));
  }
  few.home.requireAllAccepted();
  many.home.requireAllAccepted();
  return mean(amongMany.slice(WARM_UP)) / mean(amongFew.slice(WARM_UP));
}

/** The daemon first resolves some turns and mails their maps, so that it holds all that a working one does. */
async function serve(home: Home): Promise<Figure[]> {
  if (process.platform !== 'linux') return [];
  const daemon = startDaemon(home.path, { REFEREE_NOW: home.opened.now() });
  try {
    await daemon.started();
    const mails = home.count('inbox') + TURNS_SERVED;
    for (let turn = 1; turn <= TURNS_SERVED; turn += 1)
      dropInInbox(home, `${turn}`, home.mailOf(home.nextMove(`game-${GAMES - turn}`)));
    await until(
      () => home.count("inbox where verdict = 'accepted'") === mails && !home.opened.store.outbox.hasQueued(),
    );
    await setTimeout(SETTLING_MS);
    const before = cpuMilliseconds(daemon.pid);
    await setTimeout(IDLE_MS);
    const idle = (100 * (cpuMilliseconds(daemon.pid) - before)) / IDLE_MS;
    return [
      { what: "the daemon's memory at its peak", value: peakMegabytes(daemon.pid), unit: 'MB', atMost: 300 },
      { what: 'the daemon when idle', value: idle, unit: '% CPU', atMost: 1 },
    ];
  } finally {
    await daemon.stop();
  }
}
