/** Finds a motion by what it does: «против повышения свободы», "yes to the Valerii's motions". */

import { refuse } from '../../../../kit/index.ts';
import type { Motion } from '../../position/position.ts';
import { agendaItem } from '../../rules/politics/motions.ts';
import { isFamily, isKeyword, isNumeral, isPlace } from '../terms/kinds.ts';
import type { Author, Term } from '../vocabulary.ts';

const TYPES = ['army', 'commander', 'levy', 'governor', 'ruler', 'freedom'] as const;

export function isOfSubject(term: Term): boolean {
  const isName = ['place', 'family', 'army'].includes(term.kind) || (term.kind === 'unit' && term.id === 'militia');
  return (
    isName ||
    term.verbs.includes('propose') ||
    isKeyword(term, ...TYPES, 'up', 'down', 'new', 'removal', 'motion', 'own')
  );
}

/** Exactly one of `among`, unless the line asks for all of a kind or of a family. */
export function numbersBySubject(
  author: Author,
  terms: readonly Term[],
  among: readonly number[],
  isAll: boolean,
): number[] {
  const { motions } = author.now.power(author.now.world.powerOf(author.family));
  const itemsOf = (numbers: readonly number[]) =>
    numbers.map((number) => agendaItem(motions[number - 1] as Motion, number));
  const numbers = among.filter((number) => {
    const motion = motions[number - 1];
    return (
      motion !== undefined && terms.every((_, at) => agrees(author, motion, terms, at)) && keepsSense(motion, terms)
    );
  });
  const words = terms.map(({ typed }) => typed).join(' ');
  if (numbers.length === 0)
    refuse('great-powers.no-motion-on', { words, agenda: itemsOf(motions.map((_, at) => at + 1)) });
  const isOfMover = terms.every((term, at) => isKeyword(term, 'motion', 'own') || isMover(terms, at));
  const isPlural = terms.some(({ typed }) =>
    /(?:motions|proposals|[иы][яйм]м?|ивы?|сво[иё][хм]?|мои[хм]?)$/i.test(typed),
  );
  if (numbers.length > 1 && !isAll && !(isOfMover && isPlural))
    refuse('great-powers.which-motion', { words, agenda: itemsOf(numbers) });
  return numbers;
}

/** «предложение Валериев», "moved by the Valerii" */
function isMover(terms: readonly Term[], at: number): boolean {
  const [before, after] = [terms[at - 1], terms[at + 1]];
  const isBeside = isKeyword(before, 'motion') || before?.plainVerbs.includes('propose') || isKeyword(after, 'motion');
  return isFamily(terms[at]) && isBeside;
}

/** Whoever is for "freedom" is not for less of it. */
function keepsSense(motion: Motion, terms: readonly Term[]): boolean {
  const saysWay = terms.some((term) => isKeyword(term, 'down') || /^-/.test(term.id));
  return motion.type !== 'freedom' || motion.change > 0 || saysWay || !terms.some((term) => isKeyword(term, 'freedom'));
}

function agrees({ now, family }: Author, motion: Motion, terms: readonly Term[], at: number): boolean {
  const term = terms[at] as Term;
  const nominee = 'family' in motion ? motion.family : undefined;
  const army = motion.type === 'commander' ? now.position.armies[motion.army] : undefined;
  if (isFamily(term)) return term.id === (isMover(terms, at) ? motion.by : nominee);
  if (isPlace(term)) return term.id === army?.at || placesOf(motion).includes(term.id);
  if (term.kind === 'army') return motion.type === 'commander' && motion.army === term.id;
  if (isKeyword(term, 'own'))
    return family === (isKeyword(terms[at + 1], 'army', 'commander') ? army?.commander : motion.by);
  if (isKeyword(term, 'new') && isKeyword(terms[at + 1], 'army')) return motion.type === 'army';
  if (isKeyword(term, 'removal')) return motion.type === 'commander';
  return fitsKind(motion, term);
}

function placesOf(motion: Motion): readonly string[] {
  if (motion.type === 'levy') return motion.places;
  return 'place' in motion ? [motion.place] : [];
}

function fitsKind(motion: Motion, term: Term): boolean {
  const { type } = motion;
  const change = type === 'freedom' ? motion.change : 0;
  if (term.kind === 'unit') return type === 'levy';
  if (isKeyword(term, 'army', 'commander')) return type === 'army' || type === 'commander';
  if (isKeyword(term, ...TYPES)) return type === term.id;
  // One raises an army as well as freedom.
  if (isKeyword(term, 'up')) return change > 0 || (change === 0 && term.verbs.includes('propose'));
  if (isKeyword(term, 'down')) return change < 0;
  if (isNumeral(term)) return !/^[-+]/.test(term.id) || Number(term.id) === change;
  // «создание армии» is no change of commander, nor «передача армии» a new one.
  if (term.verbs.includes('create')) return type === 'army' || type === 'levy';
  return !term.verbs.includes('pay') || type !== 'army';
}
