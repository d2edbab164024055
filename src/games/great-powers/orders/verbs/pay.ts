import {
  distinct,
  hasReservation,
  isKorean,
  lineOf,
  phrase,
  pickNumber,
  pickOne,
  refuse,
  russianVerbs,
  seatName,
  type Written,
  wordList,
} from '../../../../kit/index.ts';
import { countIn, decimalIn, splitByEach } from '../parts.ts';
import { isFamily, isFigure, isKeyword, isParted, isRecipient } from '../terms/kinds.ts';
import type { Cursor, Out, Term, Verb } from '../vocabulary.ts';
import { isNominative } from '../voice.ts';

/** E6 */
export const pay: Verb<'pay'> = {
  words: {
    en: wordList('pay, pays'),
    ru: [
      ...russianVerbs('передать, передавать, заплатить, платить, выплатить, выплачивать, перечислить, перечислять'),
      ...wordList('выплата, платёж'),
    ],
    ko: wordList('지불, 송금, 지급'),
  },
  casualWords: [
    ...wordList(
      'give, gives, send, sends, transfer, transfers, hand, grant, lend, bribe, donate, gift, offer up, payment, шлю, перевод, передача, взятка, подарок, подарка',
      '전달, 이체, 줍니다, 준다, 줌, 보냅니다, 드립니다',
    ),
    ...russianVerbs(
      'дать, давать, отдать, отдавать, выдать, перевести, переводить, отправить, отправлять, послать (пошлют), посылать',
      'подарить, дарить, выделить, выделять, уплатить, одолжить, вернуть, возвращать, отсыпать, жертвовать',
    ),
  ],
  stage: 'decisions',
  fits: (terms) =>
    terms.some(isFigure) && terms.some((term) => isRecipient(term) || (isFamily(term) && term.role === 'from')),
  split: (terms) => splitByEach('pay', terms, isRecipient),
  read(line) {
    checkIsPayer(line);
    takeReason(line);
    const decimal = decimalIn(line.left);
    if (decimal) refuse('orders.bad-count', { word: decimal.join(), least: 1 });
    const amount = countIn(line.expect(isAmount, phrase('great-powers.a-number')));
    return { verb: 'pay', amount, family: line.expect(isFamily, phrase('great-powers.a-family')).id };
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

/** In «передать Валериям за 3 таланта» it is what they are to pay. */
function isAmount(term: Term): boolean {
  return isFigure(term) && !term.use && term.lead !== 'за';
}

function writePayee(out: Out, family: string): Written {
  return [out.pick({ en: 'to', ru: 'семье', ko: '' }), out.name('seat', family)];
}

/** Money from a family never goes to it: «3 от Валериев», "Valerii pay 3", "Pay 3, Valerii". */
function checkIsPayer(line: Cursor): void {
  const isSender = (term: Term): boolean => term.role === 'from' || (term === line.left[0] && !isRecipient(term));
  line.takeAll((term) => isFamily(term) && term.id === line.vocabulary.family && isSender(term));
  const { left } = line;
  const isSubject = (term: Term, at: number): boolean =>
    isKorean(term) ? /[이가은는]$/.test(term.typed) : !isRecipient(term) && left[at + 1]?.kind === 'verb' && at === 0;
  const isAddressed = (term: Term): boolean => isNominative(term, line.vocabulary) && term.gap.includes(',');
  const payer = left.find(
    (term, at) => isFamily(term) && (term.role === 'from' || isSubject(term, at) || isAddressed(term)),
  );
  if (payer) refuse('great-powers.pay-from', { family: seatName(payer.id) }, 'E6');
}

/** «за голос», "as agreed". A reason may hold any words but a condition, or what could be another order's. */
function takeReason(line: Cursor): void {
  const { left } = line;
  const opens = (term: Term): boolean =>
    isKeyword(term, 'for', 'because') || (term.lead === 'на' && !isFamily(term) && !isFigure(term));
  const start = left.findIndex(opens);
  if (start < 0) return;
  const ends = (term: Term, at: number): boolean => {
    const isDative = /[ая]м$/i.test(term.typed) && (!term.lead || term.lead === 'за');
    const isPayee = isFamily(term) && (isDative || /^(?:to|for|для)$/.test(term.lead ?? ''));
    const isSum = isFigure(term) && term.use !== 'motion' && term.use !== 'ordinal';
    const isOrder = term.plainVerbs.some((verb) => !['vote', 'veto', 'abstain', 'build', 'move'].includes(verb));
    return at > start && (isParted(term) || isPayee || isSum || isOrder || isKeyword(term, 'each'));
  };
  const end = left.findIndex(ends);
  const reason = left.slice(start, end < 0 ? undefined : end);
  if (!hasReservation(reason.map(({ typed }) => typed).join(' '))) line.takeAll((term) => reason.includes(term));
}
