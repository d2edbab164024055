/** What a host's own rule set is built with: docs/rule-sets.md. */

export { z } from 'zod';
export { type Chance, seededChance } from '../dice/chance.ts';
export { Dice, isHit, type Roll, type Target, type Throw } from '../dice/dice.ts';
export { seededDice } from '../dice/protocol.ts';
export { scriptedDice } from '../dice/scripted.ts';
export { Lexicon } from '../orders/lexicon.ts';
export { type Line, splitComment, withoutBullet } from '../orders/lines.ts';
export { type Name, type Names, nameSchema } from '../orders/names.ts';
export * from '../orders/phrase.ts';
export { Reader, readWith } from '../orders/reader.ts';
export { CHAT, judgeVerbless, type Reading, readVerbFirst, type Vocabulary } from '../orders/reading.ts';
export { ARROW, splitWords, type Word } from '../orders/words.ts';
export type * from './contract.ts';
export { type Fault, layOver, throwFaults } from './overlay.ts';
export { asLines, judgeLines } from './submission.ts';
export type * from './views.ts';
