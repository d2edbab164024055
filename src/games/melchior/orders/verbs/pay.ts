import { holderName, phrase, refuse } from '../../../../kit/index.ts';
import { toHundredths } from '../../world/exact.ts';
import { checkOtherPlayer } from '../conditions.ts';
import { has, hasFormation, numberOf, says, takeOne } from '../parts.ts';
import { spelt, type Verb } from '../vocabulary.ts';
import { marked, sentence } from '../writing.ts';

/** E1. */
export const pay: Verb<'pay'> = {
  words: spelt('pay', 'заплатить, плачу, заплачу, заплати, выплатить, выплачиваю, выплати', '지불, 송금'),
  cues: ['give', 'transfer', 'move', 'grant'],
  fits: (line) => says(line, 'pay', 'give') || (has(line, 'number') && has(line, 'nation') && !hasFormation(line)),
  read(line) {
    const { token } = line.expect(({ is }) => is === 'number', phrase('melchior.a-sum'));
    const amount = numberOf(token);
    if (amount <= 0 || toHundredths(amount) !== amount) refuse('melchior.bad-sum', { word: token.typed });
    return { verb: 'pay', amount, nation: takeOne(line, 'nation') };
  },
  write: ({ amount, nation }, out) => sentence(out, [amount, marked(out, 'to', out.name('holder', nation))]),
  restate: ({ amount, nation }) => phrase('melchior.said-pay', { amount, nation: holderName(nation) }),
  check({ turn, nation }, { amount, nation: payee }) {
    checkOtherPlayer(turn, nation, payee, 'E1');
    turn.spend(nation, phrase('melchior.money-paid', { nation: holderName(payee) }), amount);
    turn.credit(payee, phrase('melchior.money-received', { nation: holderName(nation) }), amount);
  },
};
