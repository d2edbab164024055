/** Puts a player's words for an answer into the order language. */

import { distinct, lineOf, placeName, refuse, sizeOf } from '../../../kit/index.ts';
import { has, isBlank, type Term } from '../../axis-allies/index.ts';
import type { Combat } from '../rules/turn/combat.ts';
import { DefenceAnswer } from '../rules/turn/defence/answer.ts';
import { alertOf } from '../rules/turn/defence/question.ts';
import type { Power } from '../world/pieces.ts';

export function rewordAnswer(combat: Combat, seat: Power, line: readonly Term[]): string[] | undefined {
  const [task] = combat.agenda;
  const terms = line.filter((term) => !isBlank(term, seat));
  if (task?.task === 'defence') return defenceLines(new DefenceAnswer(alertOf(combat, task), seat), terms);
  return task?.task === 'losses' ? lossLines(terms) : undefined;
}

/** "I lose 2 inf and a tank", "보병 2기 손실". */
function lossLines(terms: readonly Term[]): string[] | undefined {
  const list = terms.filter(({ deed, verb }) => deed !== 'lose' && verb !== 'losses');
  const units = list.length < terms.length ? unitsIn(list) : undefined;
  return units?.length ? [`lose ${units.join(', ')}`] : undefined;
}

/** A list of units and nothing else, each with its count on the same side of it. */
function unitsIn(line: readonly Term[]): string[] | undefined {
  const terms = line.filter((term) => !has(term, 'and', 'times'));
  const isCountLast = terms[0]?.number === undefined;
  const items = terms.flatMap(({ unit }, at) => {
    const state = terms[at - 1]?.state;
    const count = terms[isCountLast ? at + 1 : at - (state ? 2 : 1)]?.number;
    return unit && count !== undefined ? [[count, ...(state ? [state] : []), unit]] : [];
  });
  return items.flat().length === terms.length ? items.map((item) => item.join(' ')) : undefined;
}

/** "No scramble", "scramble everything", "yes, scramble 2 fighters into 110". The open choices say where. */
function defenceLines(answer: DefenceAnswer, line: readonly Term[]): string[] | undefined {
  const verb = line.find((term) => term.verb)?.verb;
  if (verb !== 'scramble' && verb !== 'intercept' && verb !== 'kamikaze') return undefined;
  const isLink = (term: Term): boolean =>
    has(term, 'always', 'air', 'from', 'to', 'in', 'with') || term.deed === 'move';
  const places = line.filter((term) => term.places.length > 0);
  const terms = line.filter((term) => term.verb !== verb && !places.includes(term) && !isLink(term));
  const isNone = terms.length === 1 && has(terms[0], 'no');
  if (isNone && places.length === 0) return [`${verb} none`];
  if (verb === 'kamikaze') return undefined;

  const choices = answer.open.flatMap((choice) => (choice.verb === verb ? [{ zone: undefined, ...choice }] : []));
  const meant = choices.filter(({ base, zone }) =>
    places.every((term) => term.places.some((id) => id === base || id === zone)),
  );
  if (meant.length === 0) refuse('aa1940-questions.not-open', { answers: answer.forms });
  const bases = distinct(meant.map(({ base }) => base));
  const order = (what: string | number, base: string): string => {
    const [only, ...others] = meant.filter((choice) => choice.base === base);
    return lineOf([verb, what, 'from', base, others.length === 0 && only?.zone && ['to', only.zone]]);
  };
  if (isNone) return bases.map((base) => order(0, base));
  const [first, second, ...more] = terms.filter((term) => !has(term, 'and'));
  if (has(first, 'all') && more.length === 0 && (!second || second.unit === 'fighter')) {
    return bases.map((base) => {
      const idle = answer.idle(base, meant.find((choice) => choice.base === base)?.zone);
      const count = second ? (idle.fighter ?? 0) : sizeOf(idle);
      return order(verb === 'scramble' ? Math.min(count, answer.roomAt(base)) : count, base);
    });
  }
  const counted = terms.filter((term) => !has(term, 'all'));
  const what = counted.length === 1 ? counted[0]?.number : unitsIn(counted)?.join(', ');
  if (what === undefined || what === '' || (counted.length < terms.length && counted.length > 2)) return undefined;
  if (bases.length > 1) refuse('axis-allies.which-source', { places: bases.map(placeName) });
  return bases.map((base) => order(what, base));
}
