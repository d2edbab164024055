import { holderName, MAX_COUNT, phrase, pickNumber, pickOne } from '../../../../kit/index.ts';
import { checkOtherPlayer } from '../conditions.ts';
import { DIPLOMACY, partsOf } from '../offering.ts';
import { type Out, spelt, type Verb } from '../vocabulary.ts';
import { sentence } from '../writing.ts';

/** E1. */
export const pay: Verb<'pay'> = {
  words: spelt('pay', 'заплатить, плачу, заплачу, заплати, выплатить, выплачиваю, выплати', '지불, 송금'),
  cues: ['give', 'transfer', 'move', 'grant'],
  fits: (line) => line.says('pay', 'give') || (line.has('number') && line.has('nation') && !line.hasFormation()),
  read: (line) => ({ verb: 'pay', amount: line.takeSum(), nation: line.takeOne('nation') }),
  write: ({ amount, nation }, out) => sentence(out, [amount, writePayee(out, nation)]),
  restate: ({ amount, nation }) => phrase('melchior.said-pay', { amount, nation: holderName(nation) }),
  check({ turn, nation }, { amount, nation: payee }) {
    checkOtherPlayer(turn, nation, payee, 'E1');
    turn.spend(nation, phrase('melchior.money-paid', { nation: holderName(payee) }), amount);
    turn.credit(payee, phrase('melchior.money-received', { nation: holderName(nation) }), amount);
  },
  offer({ situation, seat, isOpen }, out) {
    const others = isOpen ? situation.players().filter((nation) => nation !== seat) : [];
    const payees = others.map((nation) => ({ text: writePayee(out, nation), label: holderName(nation) }));
    const most = Math.min(MAX_COUNT, Math.floor(situation.nation(seat).money));
    const blanks = [pickNumber(phrase('melchior.pick-sum'), 1, most), pickOne(phrase('melchior.pick-whom'), payees)];
    return [{ title: phrase('melchior.tap-pay'), group: DIPLOMACY, parts: partsOf(sentence(out, blanks)) }];
  },
};

function writePayee(out: Out, nation: string): string {
  const name = out.name('holder', nation);
  return out.pick({ en: `to ${name}`, ru: `д: ${name}`, ko: `금 ${name}에` });
}
