/** The forums name a turn by its power and round: "G2", "UK1: buy 6 inf". */

import { spellings } from '../../../kit/index.ts';
import type { Dialect } from './dialect.ts';

/** Only a sign tells "US 2: …" from "US 2 fighters". */
const LABEL = /^(?<name>\p{L}+)(?:(?<round>\d\d?)(?: |$)| ?(?<marked>\d\d?)(?: ?[:–—-] |$))(?:[:–—-] )?(?<rest>.*)/u;

/** What follows the label of this very turn. Another power's, or another round's, may head a plan, and so stays. */
export function afterTurnLabel(text: string, { situation, seat, words }: Dialect): string | undefined {
  const { name = '', round, marked, rest } = LABEL.exec(text)?.groups ?? {};
  if (Number(round ?? marked) !== situation.position.round) return undefined;
  const own = situation.world.names.seat[seat];
  const initials = own ? spellings(seat, own).map((form) => form[0]?.toUpperCase()) : [];
  return initials.includes(name) || words.powers.find(name) === seat ? rest : undefined;
}
