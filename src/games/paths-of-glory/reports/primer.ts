import { type Phrase, phrase } from '../../../kit/index.ts';
import type { Side } from '../world/pieces.ts';

export function primer(side: Side): Phrase[] {
  const topics = ['aim', 'action', side, 'combat', 'events', 'credits'] as const;
  return topics.map((topic) => phrase(`paths-of-glory.primer-${topic}`));
}
