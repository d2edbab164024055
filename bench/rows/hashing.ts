import { botGame } from '../../dist/src/harness/simulation.js';
import { hashJson } from '../../dist/src/ledger/chain.js';
import { hashPosition } from '../../dist/src/ledger/position-hash.js';
import { loadRules } from '../../dist/src/rule-sets/load.js';
import { cpuOf, type Figure } from '../support/figures.ts';

const GAMES = 8;
const WARM_UP = 2;
const ROUNDS = 10;

/** What `hashPosition` is kept for. Each turn hashes its position and its public view, in play and in `verify`. */
export async function measure(): Promise<Figure[]> {
  const rules = loadRules('aa1914');
  const total = { turns: 0, kept: 0, plain: 0 };
  for (let game = 0; game < WARM_UP + GAMES; game += 1) {
    const positions = [...botGame(rules, `${game}`, ROUNDS)].map(({ resolution }) => resolution.position);
    const values = positions.flatMap((position) => [rules.withoutStandingOrders(position), rules.view(position, [])]);
    const [kept, plain] = [await cpuOf(() => values.map(hashPosition)), await cpuOf(() => values.map(hashJson))];
    if (game < WARM_UP) continue;
    total.turns += positions.length;
    total.kept += kept;
    total.plain += plain;
  }
  return [
    { what: "a turn's hashes, keeping the text of unchanged parts", value: total.kept / total.turns, unit: 'ms CPU' },
    { what: 'the same, written anew', value: total.plain / total.turns, unit: 'ms CPU' },
    { what: 'the ratio', value: total.plain / total.kept, unit: 'times', atLeast: 2 },
  ];
}
