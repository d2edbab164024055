import type { Rules } from '../../../kit/contract.ts';
import type { Game } from '../../game/game.ts';
import { PRICE, priceOfCheck, priceOfOdds, priceOfReading } from '../../game/prices.ts';

type Metered = Pick<Rules, 'readLine' | 'stand' | 'check' | 'odds'>;

const meters = new WeakMap<Game, Rules>();

/** A game's rules for a message's own lines. Each answer is charged to its budget, and worked out only once. */
export function meteredRules(game: Game): Rules {
  const rules = meters.get(game) ?? withMethods(game.rules, meter(game));
  meters.set(game, rules);
  return rules;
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
    const known = answers.get(position) ?? new Map<string, unknown>();
    answers.set(position, known);
    const key = JSON.stringify(question);
    if (!known.has(key)) known.set(key, work());
    return known.get(key) as T;
  };
  const pay = (price: number, line: string): void => {
    budget.turnTo(line);
    budget.charge(price);
    budget.requireKept();
  };

  return {
    readLine: (text, position, seat) =>
      once(position, ['read', seat, text], () => {
        const reading = rules.readLine(text, position, seat);
        pay(priceOfReading(text, reading), text);
        return reading;
      }),
    stand(position, seat, line) {
      pay(PRICE.standingOrder, line.text);
      return rules.stand(position, seat, line);
    },
    check: (position, seat, lines) =>
      once(position, ['check', seat, lines.map(({ number, text }) => [number, text])], () => {
        pay(priceOfCheck(lines.length), lines.at(-1)?.text ?? '');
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
