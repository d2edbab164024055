/** The ways to say that nothing moves, or that nothing is done. */

import { placeName, refuse } from '../../../../kit/index.ts';
import type { Camp } from './camp.ts';
import { type Cue, Cursor, type Sentence } from './cursor.ts';
import { idOf } from './figures.ts';
import type { Term } from './terms.ts';
import { canBe } from './tokens.ts';

/** What a nation may say that it does none of. "No peace" and «Нет войне» are talk. */
const OMISSIBLE: readonly Cue[] = [
  'move',
  'attack',
  'sail',
  'fleet',
  'recruit',
  'reinforce',
  'build',
  'buy',
  'mercenaries',
];

/** «1 армия никуда не идёт» is «1 армия стоит». */
export function withDenialAsHold(sentence: Sentence): Sentence {
  const { cues, terms } = sentence;
  const others = cues.filter((cue) => !['not', 'nothing', 'move', 'sail'].includes(cue));
  const deniesMove = cues.includes('not') && (cues.includes('move') || cues.includes('sail'));
  const namesGoal = terms.some((term) => canBe(term, 'place')) && !cues.includes('hold');
  const hasSubject = terms.length > 0 || cues.includes('fleet');
  return deniesMove && hasSubject && !namesGoal ? { ...sentence, cues: [...others, 'hold'] } : sentence;
}

/** «Ничего не строю», «Флот стоит в Булони», «Остальные армии на месте»: there is no order in it to keep. */
export function ordersNothing(sentence: Sentence, camp: Camp): boolean {
  const { cues, terms, tokens } = sentence;
  const line = new Cursor(sentence);
  const isSomeArmy = ({ is, number }: Term): boolean => is === 'army' && !number;
  const deeds = cues.filter((cue) => cue !== 'not' && cue !== 'nothing');
  if (deeds.length < cues.length) {
    if (line.says('declare') && line.says('war') && line.says('not')) return line.says('nothing') && terms.length === 0;
    // «Не нанимаю» tells, where «Не нанимать» may take a line back.
    const isOwnWord = tokens.some((token) => canBe(token, 'verb') && /(?:ю|[еи]м)$/.test(token.typed));
    const isOfAll = line.says('nothing') || isOwnWord || deeds.every((cue) => cue === 'move');
    return isOfAll && deeds.length > 0 && deeds.every((cue) => OMISSIBLE.includes(cue)) && terms.every(isSomeArmy);
  }
  if (!line.says('hold', 'leave') || !cues.every((cue) => ['hold', 'leave', 'fleet'].includes(cue))) return false;
  if (line.says('fleet') || line.hasShips()) return liesAtAnchor(line, camp);
  // "Wait" and «Жду» alone are talk.
  if (terms.length === 0) return tokens.some((token) => canBe(token, 'verb'));
  return terms.every((term) => isSomeArmy(term) || (term.is === 'garrison' && !line.says('leave')));
}

function liesAtAnchor(line: Cursor, camp: Camp): boolean {
  if (line.hasShips()) line.takeNames('unit');
  line.takeAll(({ is, number }) => is === 'army' && !number);
  const absent = line.takeNames('place').find((term) => !camp.anchorages().includes(idOf(term, 'place')));
  if (absent) refuse('melchior.no-fleet-there', { place: placeName(idOf(absent, 'place')) });
  return line.left.length === 0;
}
