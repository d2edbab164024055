/** The order language: docs/games/paths-of-glory/orders.md. */

import { distinct } from '../../../base/collections.ts';
import { splitComment, withoutBullet } from '../../../base/lines.ts';
import { phrase } from '../../../base/phrase.ts';
import type { Reading } from '../../../kit/contract.ts';
import { readWith } from '../../../kit/orders/reader.ts';
import { readVerbFirst } from '../../../kit/orders/reading.ts';
import type { Game } from '../game.ts';
import type { Effect } from '../position.ts';
import type { Side } from '../sides.ts';
import { say } from '../speech.ts';
import { Cursor } from './cursor.ts';
import { type Adjustment, FARTHEST, type Order, type UnitRef } from './order.ts';
import { type Subject, type VerbWord, type Words, wordsOf } from './vocabulary.ts';

export function readLine(game: Game, side: Side, text: string): Reading<Order> {
  const words = wordsOf(game);
  const { order: written, comment } = splitComment(text);
  const line = withoutBullet(written);
  const reading = readVerbFirst(text, words, (verb, reader): Order => {
    const order = GRAMMAR[verb](new Cursor(reader, words, side, line));
    return comment ? { ...order, comment } : order;
  });
  const lacksVerb = reading.is === 'chat' && isBarePlay(words, side, line);
  return lacksVerb ? { is: 'fault', fault: phrase('orders.looks-like-order') } : reading;
}

/** "cp12 ops", with the verb forgotten. */
function isBarePlay(words: Words, side: Side, line: string): boolean {
  return readWith(line, (reader) => readPlay(new Cursor(reader, words, side, line))).ok;
}

const GRAMMAR: Readonly<Record<VerbWord, (cursor: Cursor) => Order>> = {
  play: readPlay,
  pass: () => ({ verb: 'pass' }),
  clear: () => ({ verb: 'clear' }),
  move: readMove,
  entrench: (cursor) => ({ verb: 'entrench', units: cursor.locatedUnits('at') }),
  attack: (cursor) => readAttack(cursor, false),
  flank: (cursor) => readAttack(cursor, true),
  activate: (cursor) => ({ verb: 'activate', spaces: distinct(cursor.list(() => cursor.space())) }),
  redeploy: (cursor) => ({ verb: 'redeploy', ...readTransfer(cursor) }),
  place: (cursor) => ({ verb: 'place', units: cursor.units(), to: cursor.destination(cursor.words.anywhere) }),
  use: (cursor) => ({
    verb: 'use',
    cards: cursor.accept('none') ? [] : readCards(cursor),
    space: cursor.placeAfter('at'),
  }),
  losses: (cursor) => ({ verb: 'losses', units: cursor.locatedUnits(), space: cursor.placeAfter('at') }),
  hold: readHold,
  retreat: readRetreat,
  advance: readAdvance,
  restore: (cursor) => ({ verb: 'restore', units: cursor.locatedUnits('at', cursor.words.anywhere) }),
  rebuild: readRebuild,
  discard: (cursor) => ({ verb: 'discard', cards: readCards(cursor) }),
  adjust: readAdjust,
};

function readCards(cursor: Cursor): string[] {
  return distinct(cursor.list(() => cursor.card()));
}

function readPlay(cursor: Cursor): Order {
  if (cursor.accept('none')) {
    cursor.reader.acceptKeyword(cursor.words.modes, 'ops');
    return { verb: 'play', mode: 'ops' };
  }
  const card = cursor.card();
  cursor.accept('for');
  return { verb: 'play', card, mode: cursor.reader.expect(cursor.words.modes, say('a-mode')) };
}

function startingAt(units: readonly UnitRef[], from: string | undefined): UnitRef[] {
  return units.map((unit) => (from === undefined ? unit : { from, ...unit }));
}

function readMove(cursor: Cursor): Order {
  const units = startingAt(cursor.units(), cursor.origin());
  return { verb: 'move', units, path: [cursor.destination(), ...cursor.path()] };
}

function readTransfer(cursor: Cursor): { units: UnitRef[]; to: string } {
  const { anywhere } = cursor.words;
  const units = startingAt(cursor.locatedUnits('from', anywhere), cursor.origin(anywhere));
  return { units, to: cursor.destination(anywhere) };
}

function readAttack(cursor: Cursor, flank: boolean): Order {
  const target = cursor.destination();
  const first = cursor.placeAfter('from');
  const from = first === undefined ? [] : [first];
  while (first !== undefined && cursor.accept('and') && cursor.hasMore()) {
    from.push(cursor.placeAfter('from') ?? cursor.space());
  }
  if (cursor.accept('with')) {
    const units = startingAt(cursor.locatedUnits(), from.length === 1 ? first : undefined);
    return { verb: 'attack', target, flank, from: [], units };
  }
  if (first === undefined) cursor.reader.refuseNext(say('a-force'));
  return { verb: 'attack', target, flank, from: distinct(from), units: [] };
}

function readHold(cursor: Cursor): Order {
  const space = cursor.placeAfter('at') ?? cursor.reader.accept(cursor.words.places);
  const units = cursor.accept('with') ? cursor.units() : [];
  if (units.length > 1) cursor.reader.refuse(say('hold-one-unit'));
  return { verb: 'hold', units, space: space ?? cursor.placeAfter('at') };
}

function readRetreat(cursor: Cursor): Order {
  const units = cursor.isAtUnits ? cursor.units() : [];
  const space = cursor.origin();
  const path = cursor.path();
  if (path.length > 2) cursor.reader.refuse(say('retreat-too-long'));
  return { verb: 'retreat', units, space, path };
}

function readAdvance(cursor: Cursor): Order {
  const habit = (['always', 'none'] as const).find((word) => cursor.accept(word));
  if (habit) return { verb: 'advance', units: [], habit, space: cursor.placeAfter('at') };
  const units = !cursor.accept('all') && cursor.isAtUnits ? cursor.locatedUnits() : [];
  if (!cursor.hasMore()) return { verb: 'advance', units };
  cursor.accept('to');
  if (cursor.accept('farthest')) return { verb: 'advance', units, goal: FARTHEST };
  // The defending space may be spelled out on the way.
  const first = cursor.space();
  return { verb: 'advance', units, goal: cursor.hasMore() ? cursor.destination() : first };
}

function readRebuild(cursor: Cursor): Order {
  const units = cursor.units();
  return { verb: 'rebuild', units, to: cursor.hasMore() ? cursor.destination(cursor.words.anywhere) : undefined };
}

function readAdjust(cursor: Cursor): Order {
  const subject = cursor.reader.expect(cursor.words.subjects, say('a-subject'));
  return subject === 'combat' ? readDeclaration(cursor) : { verb: 'adjust', change: readAdjustment(cursor, subject) };
}

function readAdjustment(cursor: Cursor, what: Exclude<Subject, 'combat'>): Adjustment {
  const { reader, words } = cursor;
  switch (what) {
    case 'vp':
    case 'ops':
      return { what, amount: cursor.wholeNumber() };
    case 'rp': {
      const pool = reader.expect(words.pools, say('a-pool'));
      const amount = cursor.signedNumber();
      return Number.isInteger(amount * 2) ? { what, pool, amount } : reader.refuse(say('not-halves', { amount }));
    }
    case 'unit':
      return { what, ...readTransfer(cursor) };
    case 'flip':
      return { what, units: cursor.locatedUnits('at', words.anywhere) };
    case 'control':
      return { what, space: cursor.space(), side: reader.expect(words.sides, say('a-side')) };
    case 'trench': {
      const space = cursor.space();
      const level = reader.expectCount(0);
      return level <= 2 ? { what, space, level } : reader.refuse(say('trench-levels'));
    }
    case 'fort':
      return { what, space: cursor.space(), state: reader.expect(words.fortStates, say('a-fort-state')) };
    case 'mo':
      return cursor.accept('none') ? { what } : reader.refuseNext(say('a-none'));
    case 'reveal':
      return { what };
  }
}

function readDeclaration(cursor: Cursor): Order {
  const effects: Effect[] = [];
  let drm = 0;
  cursor.list(() => {
    const effect = cursor.reader.expect(cursor.words.effects, say('an-effect'));
    if (effect === 'drm') drm += cursor.wholeNumber();
    else effects.push(effect);
  });
  const space = cursor.placeAfter('at');
  const card = cursor.accept('with') ? cursor.card() : undefined;
  return { verb: 'declare', effects: distinct(effects), drm, card, space: space ?? cursor.placeAfter('at') };
}
