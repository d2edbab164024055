import { holderName, MAX_COUNT, phrase, pickNumber, pickOne } from '../../../../kit/index.ts';
import { checkOtherPlayer } from '../conditions.ts';
import { DIPLOMACY, partsOf } from '../offering.ts';
import { canBe } from '../reading/tokens.ts';
import { conjugated, type Out, spelt, type Verb } from '../vocabulary.ts';
import { sentence } from '../writing.ts';

/** E1. */
export const pay: Verb<'pay'> = {
  words: conjugated(
    'pay',
    'заплатить, платить, выплатить, выплачивать, уплатить, перечислить, перечислять, подарить, дарить, выслать (вышлют)',
    '지불, 송금, 지급',
  ),
  nouns: spelt('payment, payments', 'выплата, платёж', ''),
  cues: ['give', 'transfer', 'move', 'grant'],
  lists: ['nation'],
  fits(line) {
    const hasSum = line.left.some(({ is }) => is === 'number' || is === 'money');
    // «Второй идёт во Фландрию» pays nobody.
    const hasPayee = line.named('nation').some((term) => !canBe(term, 'place') || !line.says('move'));
    return line.says('pay', 'give') || (hasSum && hasPayee && !line.hasFormation());
  },
  read: (line) => ({ verb: 'pay', amount: line.takeSum(), nation: line.takeOne('nation', ['none', 'to']) }),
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
