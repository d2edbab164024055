/** The board page's requests, through its routes but with no socket, as a bot's turns are written line by line. */

import { seededChance } from '../../dist/src/dice/chance.js';
import { practiceTicket } from '../../dist/src/referee/channels/practice/mailboxes.js';
import { type PracticeGame, startPracticeGame } from '../../dist/src/referee/channels/practice/new-game.js';
import { readGame } from '../../dist/src/referee/game/transactions.js';
import { loadRules } from '../../dist/src/rule-sets/load.js';
import { ruleSetIds } from '../../dist/src/rule-sets/registry.js';
import { createApp } from '../../dist/src/web/app.js';
import { cpuOf, type Figure, percentile } from '../support/figures.ts';
import { Home } from '../support/home.ts';

const LINES_OF_A_GAME = 40;
/** Japan's first turn has the most offers: it has five wars to declare, and transports within reach of every coast. */
const GLOBAL: PracticeGame = { rules: 'aa1940', options: { board: 'global' }, seat: 'japan' };
const ORIGIN = 'http://127.0.0.1:8420';

interface Costs {
  readonly check: number[];
  readonly menu: number[];
  readonly board: number[];
}

export function measure(): Promise<Figure[]> {
  return Home.with({ maps: false }, async (home) => {
    const [five, global] = [noCosts(), noCosts()];
    for (const rules of ruleSetIds()) await play(home, { rules }, five);
    await play(home, GLOBAL, global);
    return [...figuresOf(five, 'the five games'), ...figuresOf(global, 'Global 1940')];
  });
}

function noCosts(): Costs {
  return { check: [], menu: [], board: [] };
}

function figuresOf({ check, menu, board }: Costs, games: string): Figure[] {
  const unit = 'ms CPU';
  return [
    {
      what: `${games}: a line checked on the board page, 95th percentile`,
      value: percentile(check, 0.95),
      unit,
      atMost: 50,
    },
    { what: '  the median', value: percentile(check, 0.5), unit },
    { what: '  the offers at every space after it, 95th percentile', value: percentile(menu, 0.95), unit },
    { what: '  board by mail, before its map is drawn, at most', value: Math.max(...board), unit, atMost: 1000 },
  ];
}

async function play(home: Home, game: PracticeGame, costs: Costs): Promise<void> {
  const { rules, seat = loadRules(rules).seats[0] ?? '' } = game;
  const id = startPracticeGame(home.opened, game);
  const { ticket } = practiceTicket(home.opened, id) ?? {};
  const ask = async (name: string, request: object): Promise<void> => {
    const body = JSON.stringify({ ticket, seat, ...request });
    const response = await app.request(`${ORIGIN}/play/en/${name}`, {
      method: 'POST',
      body,
      headers: { origin: ORIGIN },
    });
    const answer = await response.text();
    if (!response.ok || answer.includes('"isTaken":false')) throw new Error(`${rules}: ${answer}`);
  };
  const app = createApp(home.opened, { host: '127.0.0.1', port: 8420 });

  for (let written = 0; written < LINES_OF_A_GAME; ) {
    const { turn, lines } = readGame(home.opened, id, ({ rules: book, position, dueSeats, state: { n } }) => ({
      turn: n,
      lines: dueSeats.includes(seat) ? book.bot(book.view(position, [seat]), seat, seededChance(`${n}`)) : [],
    }));
    if (lines.length === 0) return;
    for (const count of lines.keys()) {
      const draft = { turn, text: lines.slice(0, count + 1).join('\n') };
      costs.check.push(await cpuOf(() => ask('check', draft)));
      costs.menu.push(await cpuOf(() => ask('menu', draft)));
    }
    written += lines.length;
    if (game === GLOBAL || written >= LINES_OF_A_GAME / 2)
      costs.board.push(await cpuOf(() => ask('send', { turn, text: 'board', id: `board ${turn}` })));
    await ask('send', { turn, text: lines.join('\n'), id: `turn ${turn}` });
    home.wait();
  }
}
