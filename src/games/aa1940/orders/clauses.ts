/** The clauses that follow an order: "after 2 rounds", "on the factory". */

import { isNumber, Lexicon, phrase, type Written } from '../../../kit/index.ts';
import type { Out } from '../../axis-allies/index.ts';
import type { Target } from '../world/pieces.ts';
import { type Cursor, FACTORY_WORDS } from './vocabulary.ts';

const CLAUSE_WORDS = {
  on: ['по', '대상', 'на'],
  with: ['с', '함께', 'со'],
  none: ['нет', '없음', 'nothing'],
  after: ['после', '후'],
  rounds: ['раундов', '라운드', 'round'],
  below: ['меньше', '미만'],
  units: ['единиц', '유닛', 'unit'],
  'land units': ['наземных', '지상유닛', 'land unit', 'land', 'наземных единиц', '지상 유닛'],
  against: ['против', '적'],
  'at most': ['не более', '이하'],
  when: ['когда', '만약', 'if', 'once', 'если'],
  defenders: ['защитников', '수비', 'defender', 'защитник', '수비군', '방어군'],
  'or fewer': ['не более', '이하', 'or less', 'не больше'],
  'or more': ['не менее', '이상', 'at least', 'не меньше'],
  left: ['осталось', '남으면', 'are left', 'is left', 'remain', 'remains'],
  tokens: ['жетонов', '개', 'token', 'жетон'],
} as const;

type Clause = keyof typeof CLAUSE_WORDS;

export const CLAUSES = Lexicon.ofKeywords(CLAUSE_WORDS);

export function acceptClause(line: Cursor, clause: Clause): boolean {
  return line.acceptKeyword(CLAUSES, clause);
}

export function writeClause(out: Out, clause: Clause): string {
  return out.keyword(CLAUSE_WORDS, clause);
}

/** "below 3 units". Korean puts the clause last. */
export function writeLimit(out: Out, clause: Clause, count: number, what?: Clause): Written {
  const [word, amount] = [writeClause(out, clause), [count, what && writeClause(out, what)]];
  return out.language === 'ko' ? [amount, word] : [word, amount];
}

export function startsRounds(line: Cursor): boolean {
  const isAhead = (clause: Clause, by: number): boolean =>
    CLAUSES.match(line.words, line.at + by)?.meanings.includes(clause) ?? false;
  return isAhead('after', 0) || (isNumber(line.next) && isAhead('rounds', 1));
}

/** "after 2 rounds", "after round 2", or "2 라운드 후". */
export function readRounds(line: Cursor, least: number): number {
  acceptClause(line, 'after');
  acceptClause(line, 'rounds');
  const count = line.expectCount(least);
  acceptClause(line, 'rounds');
  acceptClause(line, 'after');
  return count;
}

/** That an offer lets a tactic wait for. */
export const MOST_ROUNDS = 9;

export function writeRounds(out: Out, count: number): Written {
  return writeLimit(out, 'after', count, 'rounds');
}

export function readTarget(line: Cursor): Target {
  line.acceptWord('the');
  return line.expect(line.vocabulary.targets, phrase('aa1940.a-facility'));
}

export function writeTarget(out: Out, target: Target): string {
  return target === 'factory' ? out.keyword({ factory: FACTORY_WORDS }, target) : out.name('unit', target);
}
