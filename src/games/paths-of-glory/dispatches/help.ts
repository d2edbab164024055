import type { Language, Phrase } from '../../../base/phrase.ts';
import { botOrders } from '../bot/bot.ts';
import { BOX_WORDS, FORT_WORDS, MODE_WORDS, SMALL_WORDS, SUBJECT_WORDS, VERB_WORDS } from '../orders/vocabulary.ts';
import type { Scene } from '../position.ts';
import type { Side } from '../sides.ts';
import { say } from '../speech.ts';

const HELP_TOPICS = [
  'names',
  'play',
  'move',
  'attack',
  'redeploy',
  'place',
  'use',
  'losses',
  'retreat',
  'advance',
  'replace',
  'adjust',
  'declare',
];

const KEYWORDS: Readonly<Record<string, readonly string[]>> = {
  ...SUBJECT_WORDS,
  ...VERB_WORDS,
  ...SMALL_WORDS,
  ...MODE_WORDS,
  ...BOX_WORDS,
  ...FORT_WORDS,
  in: ['в', SMALL_WORDS.at[1]],
};

export function orderHelp(): Phrase[] {
  return HELP_TOPICS.map((topic) => say(`help-${topic}`));
}

export function primer(side: Side): Phrase[] {
  return ['aim', 'action', side, 'combat', 'events', 'credits'].map((topic) => say(`primer-${topic}`));
}

/** The bot's plainest choice, with its keywords in the player's language. Ids are the same in all three. */
export function sampleOrders(scene: Scene, side: Side, language: Language): string[] {
  const lines = botOrders(scene, side, () => 0.5);
  if (language === 'en') return lines;
  const column = language === 'ru' ? 0 : 1;
  return lines.map((line) => line.replace(/[a-z][a-z0-9_-]*/g, (word) => KEYWORDS[word]?.[column] ?? word));
}
