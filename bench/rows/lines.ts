import { seededDice, sha256 } from '../../dist/src/dice/protocol.js';
import { botGame } from '../../dist/src/harness/simulation.js';
import { asLines, judgeLines } from '../../dist/src/kit/orders/submission.js';
import { loadRules } from '../../dist/src/rule-sets/load.js';
import { playMatch } from '../support/boardgame-io.ts';
import { cpuOf, type Figure, sum } from '../support/figures.ts';

const ROUNDS = 10;
const WARM_UP = 12;
const MATCHES = 12;
const MOVES = 300;

const rules = loadRules('aa1914');

interface Turn {
  readonly before: unknown;
  readonly seat: string;
  readonly texts: readonly string[];
}

/** The two take turns, so that both meet the same load. Each game has other orders, written before the clock starts. */
export async function measure(): Promise<Figure[]> {
  const ours = { lines: 0, ms: 0 };
  const theirs = { moves: 0, ms: 0 };
  const games = Array.from({ length: WARM_UP + MATCHES }, (_, match) => turnsOf(`${match}`));
  for (const [match, turns] of games.entries()) {
    const ourCost = await cpuOf(() => turns.forEach(resolve));
    const theirCost = await cpuOf(() => playMatch(MOVES));
    if (match < WARM_UP) continue;
    ours.lines += sum(turns.map(({ texts }) => texts.length));
    ours.ms += ourCost;
    theirs.moves += MOVES;
    theirs.ms += theirCost;
  }
  const ourRate = (1000 * ours.lines) / ours.ms;
  const theirRate = (1000 * theirs.moves) / theirs.ms;
  return [
    { what: 'order lines parsed, checked and resolved', value: ourRate, unit: '/s CPU' },
    { what: "moves through boardgame.io's master, on a 15 KB state", value: theirRate, unit: '/s CPU' },
    { what: 'the ratio', value: ourRate / theirRate, unit: 'times', atLeast: 3 },
  ];
}

function turnsOf(seed: string): Turn[] {
  return [...botGame(rules, seed, ROUNDS)].flatMap(({ before, submissions }) =>
    Object.entries(submissions).map(([seat, lines]) => ({ before, seat, texts: lines.map(({ text }) => text) })),
  );
}

function resolve({ before, seat, texts }: Turn, n: number): void {
  const { turn, refusals } = judgeLines(rules, before, seat, asLines(texts));
  if (refusals.length > 0) throw new Error(`Refused: ${texts.join('; ')}`);
  rules.resolve(before, { [seat]: turn }, seededDice(sha256(`${n}`)));
}
