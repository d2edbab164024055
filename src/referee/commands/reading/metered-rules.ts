import { kept, oncePer } from '../../../base/collections.ts';
import type { Reading, Rules, Seat } from '../../../kit/contract.ts';
import { type Judged, judgeTyped } from '../../../kit/submission/judge.ts';
import type { TypedLine } from '../../../kit/submission/plain-lines.ts';
import { type Budget, PRICE, priceOfCheck, priceOfOdds, priceOfReading, priceOfSorting } from '../../game/budget.ts';
import type { Game } from '../../game/game.ts';

type Metered = Pick<Rules, 'readLine' | 'stand' | 'check' | 'odds'>;

/** A game's rules for a message's own lines. Each answer is charged to its budget, and worked out only once. */
export const meteredRules = oncePer((game: Game): Rules => withMethods(game.rules, meter(game)));

const judgements = oncePer((_: Game) => new Map<unknown, Map<string, Judged>>());

/** A mail in doubt is gone through twice, and its lines are sorted once. */
export function judgeMetered(
  game: Game,
  position: unknown,
  seat: Seat,
  lines: readonly TypedLine[],
  otherSeats: readonly Seat[],
): Judged {
  const known = kept(judgements(game), position, () => new Map());
  const judge = (): Judged => {
    for (const { text } of lines) pay(game.budget, priceOfSorting(text), text);
    return judgeTyped(meteredRules(game), position, seat, lines, otherSeats);
  };
  return kept(known, JSON.stringify([seat, lines]), judge);
}

/** A host's rules may be frozen, or of a class, so they can be neither changed nor spread. */
function withMethods(rules: Rules, methods: Metered): Rules {
  const get = (_: Rules, key: keyof Rules): unknown => {
    const value = Reflect.get(methods, key) ?? rules[key];
    return typeof value === 'function' ? value.bind(rules) : value;
  };
  return new Proxy({} as Rules, { get });
}

function meter({ rules, budget }: Game): Metered {
  const answers = new Map<unknown, Map<string, unknown>>();
  const once = <T>(position: unknown, question: readonly unknown[], work: () => T): T => {
    const known = kept(answers, position, () => new Map());
    return kept(known, JSON.stringify(question), work) as T;
  };

  return {
    readLine: (text, position, seat) =>
      once(position, ['read', seat, text], () => paidFor(budget, text, rules.readLine(text, position, seat))),
    stand(position, seat, line) {
      pay(budget, PRICE.standingOrder, line.text);
      return rules.stand(position, seat, line);
    },
    check: (position, seat, lines) =>
      once(position, ['check', seat, lines.map(({ number, text }) => [number, text])], () => {
        pay(budget, priceOfCheck(lines.length), lines.at(-1)?.text ?? '');
        return rules.check(position, seat, lines);
      }),
    odds: (question) =>
      once(undefined, ['odds', question], () => {
        const result = rules.odds(question);
        budget.charge(priceOfOdds(result.ok ? result.value : undefined));
        return result;
      }),
  };
}

/** A sequel does its work only once it is given the orders above it. */
function paidFor(budget: Budget, text: string, reading: Reading<unknown>): Reading<unknown> {
  pay(budget, priceOfReading(text, reading), text);
  if (reading.is !== 'sequel') return reading;
  return { is: 'sequel', read: (above) => paidFor(budget, text, reading.read(above)) };
}

export function pay(budget: Budget, price: number, line: string): void {
  budget.turnTo(line);
  budget.charge(price);
  budget.requireKept();
}
