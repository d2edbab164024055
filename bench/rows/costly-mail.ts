import { seededChance } from '../../dist/src/dice/chance.js';
import { asLines, judgeLines } from '../../dist/src/kit/submission/judge.js';
import { sendOwed } from '../../dist/src/referee/channels/mail/outgoing/sending.js';
import { readGame } from '../../dist/src/referee/game/transactions.js';
import { atlasOf } from '../../dist/src/report/map/atlas.js';
import { loadRules } from '../../dist/src/rule-sets/load.js';
import { type CostlyMail, costlyMails, type Material } from '../support/costly-mails.ts';
import { cpuOf, type Figure } from '../support/figures.ts';
import { addressOf, Home } from '../support/home.ts';

const TURNS = 60;
const OBSERVERS = 6;

interface Game extends Pick<Material, 'odds' | 'standing'> {
  /** Default: the game's own id. */
  readonly rules?: string;
  readonly options?: Readonly<Record<string, unknown>>;
}

const AA1940: Game = {
  odds: ['N inf, 2 art vs 6 inf', '250 inf, N art vs 300 inf', 'N sub, 5 dd, 5 ftr, 3 bb vs 5 sub, 5 dd, 5 ftr, 3 bb'],
  standing: ['lose tank in France', 'lose transport, carrier'],
};

const GAMES: Record<string, Game> = {
  aa1914: {
    odds: [
      'N inf, 2 art vs 6 inf',
      '200 inf, N art, 20 ftr vs 200 inf, 20 ftr',
      '20 cru, 10 sub, 5 bb vs N cru, 10 sub, 5 bb',
    ],
    standing: ['lose art', 'lose cruiser', 'submerge alone'],
  },
  aa1940: AA1940,
  global: { ...AA1940, rules: 'aa1940', options: { board: 'global' } },
  'great-powers': {
    odds: ['N mercs vs 3 militia', 'N mercs, 30 guard vs 30 militia, 30 guard', 'N squadrons vs 30 squadrons'],
    standing: [],
  },
  melchior: {
    odds: ['N spear vs 4 spear', 'N spear, 50 crossbow vs 50 spear, 50 crossbow', 'N heavy ship vs 30 light ship'],
    standing: ['claim galicia, leon', 'claim murcia'],
  },
  'paths-of-glory': {
    odds: ['ge1, ge2 vs fr5', 'ge1, ge2, ge3, ge4, N gec vs fr5, fr4, frc: forest, flank +1', 'N gec vs fr5, frc'],
    standing: ['use ap04', 'use ap05', 'use cp02'],
  },
};

/** With `COSTLY=all` it prints every mail's cost and verdict, and with a game's id only that game's. */
export async function measure(): Promise<Figure[]> {
  const detail = process.env.COSTLY;
  const figures: Figure[] = [];
  for (const game of Object.keys(GAMES).filter((id) => !detail || detail === 'all' || detail === id)) {
    const costs = await Home.with({ limits: { mailsAnHour: 1000 } }, (home) => costsIn(home, game));
    figures.push(...(detail ? costs : costs.toSorted((a, b) => b.value - a.value).slice(0, 1)));
  }
  return figures;
}

/** One person holds every seat, so that a mail may have a section for each. */
async function costsIn(home: Home, game: string): Promise<Figure[]> {
  const password = 'swordfish';
  const { rules = game, options = {} } = GAMES[game] ?? {};
  home.create(game, {
    rules,
    options,
    beacon: false,
    moderator: { email: addressOf(game, 'moderator'), password },
    players: [{ email: addressOf(game, 'player'), seats: loadRules(rules, options).seats, password }],
    observers: Array.from({ length: OBSERVERS }, (_, index) => ({ email: addressOf(game, `observer${index}`) })),
  });
  const send = (lines: readonly string[], seat = 'player'): Promise<void> => {
    const n = readGame(home.opened, game, ({ state }) => state.n);
    return home.take(home.mailOf({ game, seat, n, lines }));
  };
  const answer = async ({ lines, byModerator }: Omit<CostlyMail, 'what'>): Promise<void> => {
    await send(lines, byModerator ? 'moderator' : 'player');
    await sendOwed(home.opened, { send: async () => ({ is: 'sent' }), close: async () => {} });
  };

  let material = materialOf(home, game);
  for (let mails = 0; mails < 2 * TURNS && (mails < TURNS || material.orders.length < 3); mails += 1) {
    await send([`seat ${material.due}`, ...material.orders]);
    material = materialOf(home, game);
  }
  home.skipSending();
  layOutViews(home, game);
  await answer({ lines: ['status'] });

  const figures: Figure[] = [];
  for (const mail of costlyMails(material)) {
    const value = await cpuOf(() => answer(mail));
    const verdict = home.sql.prepare('select verdict from inbox order by id desc').pluck().get();
    if (!/^(accepted|answered|refused)$/.test(String(verdict))) throw new Error(`"${mail.what}" was ${verdict}`);
    figures.push({ what: `${game}: ${mail.what} (${verdict})`, value, unit: 'ms CPU', atMost: 1000 });
  }
  return figures;
}

/** A process does this once for a board, whatever mail it gets. */
function layOutViews(home: Home, id: string): void {
  const { rules, scenario } = readGame(home.opened, id, ({ rulebook }) => rulebook);
  const atlas = atlasOf(rules.board, scenario);
  for (const frame of [...atlas.frames, atlas.whole]) atlas.view(frame);
}

function materialOf(home: Home, id: string): Material {
  return readGame(home.opened, id, ({ rules, position, state, silentSeats: [due = ''] }) => {
    const lines = rules.bot(rules.view(position, [due]), due, seededChance(`${state.n}`));
    const orders = judgeLines(rules, position, due, asLines(lines)).turn.map(({ text }) => text);
    const figure = numberPaths(position).find((path) => /money|ipc|treasury|vp/i.test(path)) ?? '';
    return { ...GAMES[id], seats: rules.seats, due, orders, turns: state.resolutions, figure } as Material;
  });
}

function numberPaths(value: unknown, path = ''): string[] {
  if (typeof value === 'number') return [path.slice(1)];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => numberPaths(item, `${path}.${key}`));
}
