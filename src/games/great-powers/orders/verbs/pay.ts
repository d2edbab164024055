import {
  distinct,
  lineOf,
  phrase,
  pickNumber,
  pickOne,
  refuse,
  seatName,
  type Written,
} from '../../../../kit/index.ts';
import { isCount, takeFamily } from '../parts.ts';
import type { Out, Verb } from '../vocabulary.ts';

/** E6 */
export const pay: Verb<'pay'> = {
  words: {
    en: ['pay'],
    ru: ['передать', 'передай', 'передайте', 'передаю', 'заплатить', 'заплати'],
    ko: ['지불', '송금'],
  },
  stage: 'decisions',
  read(line) {
    const amount = Number(line.expect(isCount, phrase('great-powers.a-number')).id);
    return { verb: 'pay', amount, family: takeFamily(line) };
  },
  write: ({ amount, family }, out) => [out.verb, amount, writePayee(out, family)],
  restate: ({ amount, family }) => phrase('great-powers.order-pay', { cost: amount, family: seatName(family) }),
  cost: ({ amount }) => amount,
  check({ now, family }, { family: payee }) {
    if (payee === family) refuse('great-powers.pays-itself', {}, 'E6');
    if (!now.familiesInGame.includes(payee)) refuse('great-powers.family-out', { family: seatName(payee) }, 'E6', 'G7');
  },
  offer({ situation: { world }, plan, allows }, out) {
    const payees = distinct([...world.familiesOf(plan.power), ...world.families])
      .filter((family) => allows({ verb: 'pay', amount: 1, family }))
      .map((family) => ({ text: lineOf(writePayee(out, family)), label: seatName(family) }));
    const amount = pickNumber(phrase('great-powers.pick-talents'), 1, plan.talentsLeft);
    const parts = [out.verb, amount, pickOne(phrase('great-powers.pick-family'), payees)];
    return [{ title: phrase('great-powers.tap-pay'), parts }];
  },
};

function writePayee(out: Out, family: string): Written {
  return [out.pick({ en: 'to', ru: 'семье', ko: '' }), out.name('seat', family)];
}
