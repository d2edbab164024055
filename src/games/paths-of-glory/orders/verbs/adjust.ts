import {
  Lexicon,
  type Phrase,
  phrase,
  pickNumber,
  pickOne,
  placeName,
  refuse,
  seatName,
  type Written,
} from '../../../../kit/index.ts';
import { applyAdjustment } from '../../rules/action/adjustments.ts';
import type { Adjustment } from '../../rules/order.ts';
import { SEAT_NAMES } from '../../world/names.ts';
import { locationName, poolName } from '../../world/phrases.ts';
import { pickFighters, placeChoice } from '../offering.ts';
import { accepts, readLocatedUnits, readPlace, readSignedNumber, readTransfer, readWholeNumber } from '../parts.ts';
import { type Cursor, MODE_WORDS, type Verb } from '../vocabulary.ts';
import { type Out, restateUnits, writeAfter, writeSigned, writeUnits, writeWord } from '../writing.ts';

const SUBJECT_WORDS = {
  vp: ['по', '승점'],
  rp: MODE_WORDS.rp,
  ops: MODE_WORDS.ops,
  unit: ['часть', '유닛', 'units'],
  flip: ['перевернуть', '뒤집기'],
  control: ['контроль', '지배'],
  trench: ['окоп', '참호'],
  fort: ['крепость', '요새'],
  mo: ['наступление', '의무공세'],
  reveal: ['открыть', '공개'],
} as const;
export const SUBJECTS = Lexicon.ofKeywords(SUBJECT_WORDS);

const FORT_WORDS = { destroyed: ['разрушена', '파괴'], intact: ['цела', '온전'] } as const;
const FORT_STATES = Lexicon.ofKeywords(FORT_WORDS);
const SIDE_NAMES = Lexicon.ofNames(SEAT_NAMES);

/** X1. The referee checks only that the position stays possible. */
export const adjust: Verb<'adjust'> = {
  words: { en: ['adjust'], ru: ['поправка'], ko: ['조정'] },
  help: phrase('paths-of-glory.help-adjust'),
  read: (line) => ({ verb: 'adjust', change: readChange(line) }),
  write: ({ change }, out) => [out.verb, out.keyword(SUBJECT_WORDS, change.what), writeChange(out, change)],
  restate: ({ change }) => phrase('paths-of-glory.order-adjust', { change: restateChange(change) }),
  check(plan, { change, comment = '' }, line) {
    plan.tell({ kind: 'adjusted', side: plan.active, change: restateChange(change), reason: comment });
    applyAdjustment(plan, change);
    if (change.what === 'unit') plan.traffic.push({ number: line, path: [change.to] });
  },
  offer: ({ plan }, out) =>
    (plan?.play?.mode === 'event' ? (['vp', 'ops'] as const) : []).map((what) => ({
      title: phrase(`paths-of-glory.tap-adjust-${what}`),
      parts: [
        out.verb,
        out.keyword(SUBJECT_WORDS, what),
        pickNumber(phrase('kit.pick-number'), what === 'vp' ? -3 : 1, 3),
      ],
      opens: what === 'ops',
    })),
  offerAt(place, { plan }, out) {
    if (plan?.play?.mode !== 'event') return [];
    const own = plan.ownUnits(plan.active, place).map((counter) => ({ space: place, counter }));
    const goals = plan.world
      .neighbours(place)
      .filter((to) => !plan.hasEnemy(plan.active, to) && !plan.isClosed(to) && plan.roomIn(to) > 0);
    const choices = goals.map((to) => ({ ...placeChoice(to, writeAfter(out, 'to', to)), most: plan.roomIn(to) }));
    const shift = [
      out.keyword(SUBJECT_WORDS, 'unit'),
      pickFighters(out, own, 'from'),
      pickOne(phrase('kit.pick-place'), choices),
    ];
    const ruin = [out.keyword(SUBJECT_WORDS, 'fort'), place, out.keyword(FORT_WORDS, 'destroyed')];
    const offers = [{ title: phrase('paths-of-glory.tap-adjust-unit'), parts: [out.verb, ...shift] }];
    const isEnemyFort = plan.fortOf(plan.enemy, place) > 0;
    return isEnemyFort
      ? [...offers, { title: phrase('paths-of-glory.tap-adjust-fort'), parts: [out.verb, ...ruin] }]
      : offers;
  },
};

function readChange(line: Cursor): Adjustment {
  const what = line.expect(SUBJECTS, phrase('paths-of-glory.a-subject'));
  switch (what) {
    case 'vp':
    case 'ops':
      return { what, amount: readWholeNumber(line) };
    case 'rp': {
      const pool = line.expect(line.vocabulary.pools, phrase('paths-of-glory.a-pool'));
      const amount = readSignedNumber(line);
      return Number.isInteger(amount * 2) ? { what, pool, amount } : refuse('paths-of-glory.not-halves', { amount });
    }
    case 'unit':
      return { what, ...readTransfer(line) };
    case 'flip':
      return { what, units: readLocatedUnits(line, 'at', line.vocabulary.anywhere) };
    case 'control':
      return { what, space: readPlace(line), side: line.expect(SIDE_NAMES, phrase('paths-of-glory.a-side')) };
    case 'trench': {
      const [space, level] = [readPlace(line), line.expectCount(0)];
      return level <= 2 ? { what, space, level } : refuse('paths-of-glory.trench-levels', {});
    }
    case 'fort':
      return { what, space: readPlace(line), state: line.expect(FORT_STATES, phrase('paths-of-glory.a-fort-state')) };
    case 'mo':
      return accepts(line, 'none') ? { what } : line.refuseNext(phrase('paths-of-glory.a-none'));
    default:
      return { what: 'reveal' };
  }
}

function writeChange(out: Out, change: Adjustment): Written {
  if ('amount' in change) return ['pool' in change && change.pool, writeSigned(change.amount)];
  if ('units' in change) return [writeUnits(out, change.units), 'to' in change && writeAfter(out, 'to', change.to)];
  if (change.what === 'control') return [change.space, change.side];
  if (change.what === 'trench') return [change.space, change.level];
  if (change.what === 'fort') return [change.space, out.keyword(FORT_WORDS, change.state)];
  return change.what === 'mo' && writeWord(out, 'none');
}

function restateChange(change: Adjustment): Phrase {
  if ('amount' in change) {
    const { amount } = change;
    if (change.what === 'rp') return phrase('paths-of-glory.adjust-rp', { amount, pool: poolName(change.pool) });
    return phrase(`paths-of-glory.adjust-${change.what}`, { amount });
  }
  if ('units' in change) {
    const force = restateUnits(change.units);
    if (change.what === 'flip') return phrase('paths-of-glory.adjust-flip', { force });
    return phrase('paths-of-glory.adjust-unit', { force, place: locationName(change.to) });
  }
  if (!('space' in change)) return phrase(`paths-of-glory.adjust-${change.what}`);
  const place = placeName(change.space);
  if (change.what === 'control') return phrase('paths-of-glory.adjust-control', { place, side: seatName(change.side) });
  if (change.what === 'trench') return phrase('paths-of-glory.adjust-trench', { place, level: change.level });
  return phrase('paths-of-glory.adjust-fort', { place, isDestroyed: change.state === 'destroyed' });
}
