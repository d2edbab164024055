/** Places with what stands in them, in the order of the reader's alphabet. */

import { byKey } from '../../base/collections.ts';
import { LANGUAGES, phrase } from '../../base/phrase.ts';
import type { Report, Stack, Stacks } from '../letter.ts';
import { aside, type Piece, type StacksPiece } from './page.ts';
import type { Wording } from './wording.ts';

/** Sea Zone 9 comes before Sea Zone 10. */
const COLLATORS = byKey(LANGUAGES, (language) => new Intl.Collator(language, { numeric: true }));

export function forcePieces({ forces = [], sheets }: Report, wording: Wording): Piece[] {
  if (forces.length === 0) return [];
  const hasOwn = sheets.some(({ tables }) => tables.some((table) => table.listsHolder));
  const hasOdds = wording.reader.game?.rules.oddsAt !== undefined;
  const hint = aside(wording.text(phrase('survey.hint', { hasOwn, hasOdds })));
  return [hint, ...forces.map((stacks) => stacksPiece(stacks, wording))];
}

export function stacksPiece(stacks: Stacks, wording: Wording): Piece {
  return wording.shared(['stacks', stacks], () => {
    const { compare } = COLLATORS[wording.reader.language];
    const places = stacks.places.map((stack) => wordStack(stack, wording)).sort((a, b) => compare(a.name, b.name));
    const empty = stacks.isCompact ? places.filter(({ units, others }) => units === '' && others.length === 0) : [];
    const names = empty.map(({ name, facts }) => (facts === '' ? name : `${name} (${facts})`));
    return {
      type: 'stacks',
      title: wording.line(stacks.title),
      places: places.filter((place) => !empty.includes(place)),
      rest: empty.length > 0 ? wording.line(phrase('survey.no-forces', { places: names })) : '',
    };
  });
}

function wordStack({ place, facts, units, others }: Stack, wording: Wording): StacksPiece['places'][number] {
  return {
    name: wording.line(place),
    facts: facts.map((fact) => wording.line(fact)).join('; '),
    units: wording.line(units),
    others: others.map((force) => ({ holder: wording.line(force.holder), units: wording.line(force.units) })),
  };
}
