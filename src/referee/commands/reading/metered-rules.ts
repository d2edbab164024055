import { kept, oncePer } from '../../../base/collections.ts';
import type { Rules } from '../../../kit/contract.ts';
import { PRICE, priceOfCheck, priceOfOdds, priceOfReading } from '../../game/budget.ts';
import type { Game } from '../../game/game.ts';

type Metered = Pick<Rules, 'readLine' | 'stand' | 'check' | 'odds'>;

/** A game's rules for a message's own lines. Each answer is charged to its budget, and worked out only once. */
export const meteredRules = oncePer((game: Game): Rules => withMethods(game.rules, meter(game)));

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
