import { seededChance } from '../dice/chance.ts';
import type { Roll } from '../dice/dice.ts';
import { seededDice, sha256 } from '../dice/protocol.ts';
import type { OrderLine, Resolution, Rules, Seat } from '../kit/contract.ts';
import { asLines, judgeLines } from '../kit/submission/judge.ts';
import type { SeatRefusal } from './cases.ts';

const DEFAULT_ROUND_LIMIT = 50;

export interface BotStep<Position, Order, Event> {
  /** With the bots' standing orders taken. */
  readonly before: Position;
  readonly submissions: Readonly<Record<Seat, readonly OrderLine<Order>[]>>;
  readonly refused: readonly (SeatRefusal & { readonly text: string })[];
  readonly resolution: Resolution<Position, Event>;
  readonly rolls: readonly Roll[];
}

/** Bots play one game through the order parser. A seat whose text is refused stays silent for that step. */
export function* botGame<Position, Order, Event, View>(
  rules: Rules<Position, Order, Event, View>,
  seed: string,
  rounds = DEFAULT_ROUND_LIMIT,
): Generator<BotStep<Position, Order, Event>> {
  const chance = seededChance(`bots ${seed}`);
  let { position } = rules.start(seededDice(sha256(`dice ${seed} 0`)));
  for (let n = 1; !rules.outcome(position) && rules.calendar(position).round <= rounds; n += 1) {
    const submissions: Record<Seat, readonly OrderLine<Order>[]> = {};
    const refused: (SeatRefusal & { text: string })[] = [];
    for (const { seat } of rules.due(position)) {
      const texts = rules.bot(rules.view(position, [seat]), seat, chance);
      const judged = judgeLines(rules, position, seat, asLines(texts));
      const text = texts.join('\n');
      refused.push(...judged.refusals.map((refusal) => ({ seat, text, ...refusal })));
      const isAccepted = judged.refusals.length === 0;
      submissions[seat] = isAccepted ? judged.turn : [];
      if (isAccepted) position = judged.position;
    }
    const dice = seededDice(sha256(`dice ${seed} ${n}`));
    const resolution = rules.resolve(position, submissions, dice);
    yield { before: position, submissions, refused, resolution, rolls: dice.rolls };
    position = resolution.position;
  }
}

export interface Simulation {
  games: number;
  finished: number;
  resolutions: number;
  refused: number;
  wins: Record<string, number>;
}

export function simulate(
  rules: Rules,
  plan: { readonly games: number; readonly seed: string; readonly rounds: number },
  onGameEnd: (tally: Simulation) => void = () => {},
): Simulation {
  const tally: Simulation = { games: 0, finished: 0, resolutions: 0, refused: 0, wins: {} };
  while (tally.games < plan.games) {
    tally.games += 1;
    let last: unknown;
    for (const step of botGame(rules, `${plan.seed}/${tally.games}`, plan.rounds)) {
      tally.resolutions += 1;
      tally.refused += step.refused.length;
      last = step.resolution.position;
    }
    const outcome = last === undefined ? undefined : rules.outcome(last);
    if (outcome) tally.finished += 1;
    for (const winner of outcome?.credit ?? []) tally.wins[winner] = (tally.wins[winner] ?? 0) + 1;
    onGameEnd(tally);
  }
  return tally;
}
