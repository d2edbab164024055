import { holderName, phrase } from '../../../../kit/index.ts';
import { checkOtherPlayer } from '../conditions.ts';
import { spelt, type Verb } from '../vocabulary.ts';
import { marked, sentence } from '../writing.ts';

/** E1. */
export const pay: Verb<'pay'> = {
  words: spelt('pay', 'заплатить, плачу, заплачу, заплати, выплатить, выплачиваю, выплати', '지불, 송금'),
  cues: ['give', 'transfer', 'move', 'grant'],
  fits: (line) => line.says('pay', 'give') || (line.has('number') && line.has('nation') && !line.hasFormation()),
  read: (line) => ({ verb: 'pay', amount: line.takeSum(), nation: line.takeOne('nation') }),
  write: ({ amount, nation }, out) => sentence(out, [amount, marked(out, 'to', out.name('holder', nation))]),
  restate: ({ amount, nation }) => phrase('melchior.said-pay', { amount, nation: holderName(nation) }),
  check({ turn, nation }, { amount, nation: payee }) {
    checkOtherPlayer(turn, nation, payee, 'E1');
    turn.spend(nation, phrase('melchior.money-paid', { nation: holderName(payee) }), amount);
    turn.credit(payee, phrase('melchior.money-received', { nation: holderName(nation) }), amount);
  },
};
