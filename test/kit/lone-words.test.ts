/** The kit's side of the promise that no turn resolves past a line of its game's words. */

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { spellings } from '../../src/base/names.ts';
import { seededChance } from '../../src/dice/chance.ts';
import { seededDice, sha256 } from '../../src/dice/protocol.ts';
import { asLines, judgeTyped } from '../../src/kit/submission/judge.ts';
import { loadRules } from '../../src/rule-sets/load.ts';

const SMALL = 'to from with and the all in в на из и с все 1 2 3 12'.split(' ');

describe.each(['aa1914', 'aa1940', 'great-powers', 'melchior', 'paths-of-glory'])('%s', (id) => {
  const rules = loadRules(id);
  const { position } = rules.start(seededDice(sha256('lone words')));
  const [{ seat }] = rules.due(position);
  const orders = rules.bot(rules.view(position, [seat]), seat, seededChance(id)).slice(0, 3);
  const judge = (lines) => judgeTyped(rules, position, seat, asLines(lines));
  const verbs = rules.verbs.filter((verb) => rules.vocabulary(position, seat).verbs.find(verb) !== undefined);

  test('no verb by itself is taken for a pass, but "pass"', () => {
    expect(
      verbs.filter((verb) => verb !== 'pass' && judge([verb]).turn.some(({ order }) => order.verb === 'pass')),
    ).toEqual([]);
  });

  test('a line of its verbs, places and units, anywhere among lawful orders, is read or stops the mail', () => {
    const own = spellings(seat, rules.names.seat[seat]);
    const namesOf = (kind) => Object.entries(rules.names[kind]).flatMap((each) => spellings(...each));
    const telling = [verbs, namesOf('place'), namesOf('unit')].map((words) =>
      fc.constantFrom(...words.filter((word) => word.length > 2 && !own.includes(word))),
    );
    const words = fc.tuple(
      fc.oneof(...telling),
      fc.array(fc.oneof(...telling, fc.constantFrom(...SMALL)), { maxLength: 4 }),
      fc.nat(4),
    );
    const property = fc.property(words, fc.nat(orders.length), ([one, others, place], at) => {
      const line = others.toSpliced(place, 0, one).join(' ');
      const { refusals, doubts, chat } = judge(orders.toSpliced(at, 0, line));
      const isPassedOver = refusals.length + doubts.length === 0 && chat.some(({ text }) => text === line);
      // "GE1 hold" is read, and says that nothing is done.
      if (isPassedOver)
        expect(
          judge([line]).turn.map(({ order }) => order.verb),
          line,
        ).toEqual(['pass']);
    });
    fc.assert(property, { seed: 17, numRuns: 250 });
  });
});
