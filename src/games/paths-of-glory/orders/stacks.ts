/** Units that a line names by where they stand: "both corps from Belfort", "the Metz stack", 베르됭의 fr3. */

import { Lexicon, NUMBER_WORDS, placeName, refuse, wordList } from '../../../kit/index.ts';
import { refTo, type Units } from '../rules/order.ts';
import { forceName } from '../world/phrases.ts';
import { type Cursor, SMALL } from './vocabulary.ts';

const SORTS = Lexicon.ofKeywords({
  corps: wordList('corp, корпус, 군단'),
  army: wordList('armies, армия'),
  stack: wordList('units, everything, everyone, everybody, все части, войска, 전 병력, 모든 부대, 전 부대'),
});
type Sort = 'corps' | 'army' | 'stack';
const BOTH = wordList('both, оба, обе');
const ALL = wordList('all, whole, все');

/** Only where the line is read with the position. It takes nothing if they aren't named so. */
export function acceptStack(line: Cursor): Units | undefined {
  const { position, places } = line.vocabulary;
  const start = line.at;
  line.acceptWord('the', 'my', 'a');
  const isAll = line.acceptWord(...ALL);
  const count = line.acceptWord(...BOTH) ? 2 : (line.acceptCount() ?? line.accept(NUMBER_WORDS));
  line.acceptWord('the');
  const early = line.accept(places);
  const sort = line.accept(SORTS) ?? (isAll ? 'stack' : undefined);
  const isLocated = line.acceptKeyword(SMALL, 'from') || (!early && line.acceptWord('in', 'at'));
  const space = early ?? (isLocated ? line.accept(places) : undefined);
  if (!position || !sort || !space || (early && isLocated)) {
    line.at = start;
    return undefined;
  }
  const isPlural = isAll || sort === 'stack' || line.words.slice(start, line.at).some(({ key }) => key === 'armies');
  return unitsIn(line, space, sort, count ?? (isPlural ? 'all' : undefined));
}

function unitsIn({ vocabulary }: Cursor, space: string, sort: Sort, count: number | 'all' | undefined): Units {
  const { world, position, side } = vocabulary;
  const own = (position?.spaces[space]?.units ?? []).filter((counter) => world.sideOf(counter) === side);
  const meant = own.filter((counter) => sort === 'stack' || world.isArmy(counter) === (sort === 'army'));
  const wanted = count === 'all' ? meant.length : (count ?? 1);
  // Fewer than all will do only where they are alike.
  const isPlain = wanted === meant.length || (count === wanted && wanted < meant.length && new Set(meant).size === 1);
  if (meant.length > 0 && isPlain) return meant.slice(0, wanted).map((counter) => refTo(counter, space));
  return refuse('paths-of-glory.name-the-units', { place: placeName(space), there: forceName(own) });
}

/** The place before 의, which says where the units after it stand. */
export function acceptHome(line: Cursor): string | undefined {
  return line.next?.key.endsWith('의') ? line.accept(line.vocabulary.places) : undefined;
}
