/** D1: reads what a motion is to do. */

import { idsOf, phrase } from '../../../../kit/index.ts';
import type { Motion } from '../../position/position.ts';
import { namesArmy, takeArmy } from '../armies.ts';
import { takeKeyword, takeOne, takePlace, takeRealm } from '../parts.ts';
import {
  hasKeyword,
  isArmy,
  isFamily,
  isKeyword,
  isLocative,
  isNumeral,
  isPlace,
  isRecipient,
} from '../terms/kinds.ts';
import type { Cursor, Term } from '../vocabulary.ts';

const SUBJECTS = ['levy', 'governor', 'ruler', 'freedom'] as const;

const isMilitia = (term: Term): boolean => term.kind === 'unit' && term.id === 'militia';

export function namesMotion(terms: readonly Term[]): boolean {
  if (hasKeyword(terms, ...SUBJECTS, 'commander')) return true;
  const isPosted = terms.some(
    (term) => (isPlace(term) && isLocative(term)) || term.role === 'for' || isKeyword(term, 'new'),
  );
  if (!terms.some(isArmy)) return terms.some(isMilitia) && isPosted;
  return terms.some((term) => isFamily(term) || isKeyword(term, 'new') || term.verbs.includes('create')) && isPosted;
}

export function readMotion(line: Cursor): Motion {
  const type = typeOf(line);
  takeRealm(line);
  const motion = readOfType(line, type);
  line.takeAll((term) => isKeyword(term, 'motion', 'new', type));
  return motion;
}

function readOfType(line: Cursor, type: Motion['type']): Motion {
  const by = line.vocabulary.family;
  switch (type) {
    case 'army': {
      const motion = { by, type, place: takePlace(line), family: takeNominee(line) };
      // «создать 3-ю армию»: it takes the lowest unused number all the same (A2).
      const isNewArmy = (term: Term): boolean => term.kind === 'army' && !line.vocabulary.now.hasArmy(term.id);
      line.takeAll((term) => isNewArmy(term) || isKeyword(term, 'commander'));
      takeOne(line);
      return motion;
    }
    case 'commander': {
      const family = takeNominee(line);
      const isNamed = (term: Term): boolean =>
        isKeyword(term, 'own') || ['family', 'place', 'army'].includes(term.kind);
      if (!line.left.some(isNamed) || !namesArmy(line)) line.lack(phrase('great-powers.an-army'));
      return { by, type, army: takeArmy(line), family };
    }
    case 'levy':
      return { by, type, places: readLevies(line) };
    case 'governor':
      return { by, type, place: takePlace(line), family: takeNominee(line) };
    case 'ruler':
      return { by, type, family: takeNominee(line) };
    case 'freedom':
      return { by, type, change: readChange(line) };
  }
}

function typeOf(line: Cursor): Motion['type'] {
  const subject = SUBJECTS.find((keyword) => hasKeyword(line.left, keyword));
  if (subject) return subject;
  if (line.left.some(isArmy) || hasKeyword(line.left, 'commander')) return raisesArmy(line) ? 'army' : 'commander';
  return line.left.some(isMilitia) ? 'levy' : line.lack(phrase('great-powers.a-motion'));
}

/** "army in Latium, commander Fabii" is a new army, unless one stands there. */
function raisesArmy({ left, vocabulary: { now } }: Cursor): boolean {
  const place = left.find(isPlace);
  const saysNew = left.some(
    (term, at) => term.verbs.includes('create') || (isKeyword(term, 'new') && isArmy(left[at + 1])),
  );
  const isOld = left.some((term) => term.kind === 'army' && now.hasArmy(term.id));
  if (!left.some(isArmy)) return false;
  if (saysNew) return true;
  if (isOld || left.some((term) => term.verbs.includes('pay'))) return false;
  return !hasKeyword(left, 'commander') || (place !== undefined && !now.armyAt(place.id));
}

/** Of two families, one is the army's. "My" and "I" name the writer's, unless they only open the line. */
function takeNominee(line: Cursor): string {
  const { left, vocabulary: author } = line;
  const families = left.filter((term) => isFamily(term) && term.role !== 'from');
  const isOwner = (term: Term): boolean =>
    isArmy(left[left.indexOf(term) - 1]) && term.role === left[left.indexOf(term) - 1]?.role;
  const nominee =
    families.length > 1
      ? (families.find((term) => !isOwner(term) && isRecipient(term)) ?? families.find((term) => !isOwner(term)))
      : families[0];
  const isSelf = (term: Term, at: number): boolean =>
    (isKeyword(term, 'self') && at > 0) ||
    (isKeyword(term, 'own') && isKeyword(left[at + 1], 'commander', 'army', 'governor', 'ruler'));
  if (nominee && isReplaced(nominee, left)) line.lack(phrase('great-powers.a-family'));
  if (nominee) line.drop(nominee);
  else if (!left.some(isSelf)) line.lack(phrase('great-powers.a-family'));
  return nominee?.id ?? author.family;
}

/** «Сменить правителя Валериев» names who goes, and «…на Валериев» who comes. */
function isReplaced({ lead, gap, typed }: Term, terms: readonly Term[]): boolean {
  const replaces = terms.some((term) => term.kind === 'verb' && /^(?:смен|замен|replace)/i.test(term.typed));
  return replaces && !lead && !/[-–—:,]/.test(gap) && !/ми$/.test(typed);
}

/** U2: a province gives one unit, so a count can only say how many provinces there are. */
function readLevies(line: Cursor): string[] {
  line.take(isMilitia);
  const places = [takePlace(line), ...idsOf(line.takeAll(isPlace))];
  const isOneEach = ({ id, lead }: Term): boolean => id === '1' && (lead === 'по' || hasKeyword(line.left, 'each'));
  line.takeAll((term) => isKeyword(term, 'piece', 'each') || (isNumeral(term) && isOneEach(term)));
  line.take((term) => isNumeral(term) && term.id === String(places.length));
  return places;
}

/** "freedom up", «свобода +10», «поднять свободу до 75» */
function readChange(line: Cursor): number {
  const { now, family } = line.vocabulary;
  const step = now.tables.freedomStep;
  const { freedom } = now.power(now.world.powerOf(family));
  const signed = line.left.find((term) => isNumeral(term) && /^[-+]/.test(term.id));
  const way = takeKeyword(line, 'up', 'down') ?? (signed && (Number(signed.id) > 0 ? 'up' : 'down'));
  const change = (way ?? line.lack(phrase('great-powers.a-direction'))) === 'up' ? step : -step;
  const fitting = (term: Term): number => {
    if (term.role === 'from') return freedom;
    if (/^(?:to|до)$/.test(term.lead ?? '')) return freedom + change;
    return term === signed ? change : step;
  };
  line.takeAll((term) => isNumeral(term) && fitting(term) === Number(term.id));
  return change;
}
