/** What a host's own rule set is built with: docs/rule-sets.md. */

export { z } from 'zod';
export { type Line, splitComment, withoutBullet } from '../base/lines.ts';
export { type Name, type Names, nameSchema } from '../base/names.ts';
export * from '../base/phrase.ts';
export * from '../base/result.ts';
export { type Chance, seededChance } from '../dice/chance.ts';
export { Dice, isHit, type Roll, type Target, type Throw } from '../dice/dice.ts';
export { seededDice } from '../dice/protocol.ts';
export { scriptedDice } from '../dice/scripted.ts';
export type * from './contract.ts';
export type { Reading } from './contract.ts';
export { type Fault, throwFaults } from './faults.ts';
export { Lexicon } from './orders/lexicon.ts';
export { Reader, readWith } from './orders/reader.ts';
export { CHAT, judgeVerbless, readVerbFirst, type Vocabulary } from './orders/reading.ts';
export { asLines, judgeLines } from './orders/submission.ts';
export { ARROW, splitWords, type Word } from './orders/words.ts';
export { layOver } from './position/overlay.ts';
export type * from './views.ts';
