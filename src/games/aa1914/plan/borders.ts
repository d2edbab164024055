/** Where a power's troops may go. The `…Bar` functions give what forbids it, if anything does. */

import { phrase } from '../../../base/phrase.ts';
import { type Bar, barred } from '../../axis-allies/refusal.ts';
import { placeName } from '../../axis-allies/report-parts.ts';
import type { Power } from '../board/pieces.ts';
import type { Situation } from '../board/situation.ts';

/** US1 */
export function isolationBar(start: Situation, power: Power): Bar | undefined {
  return start.isAtWar(power) ? undefined : { reason: phrase('aa1914.isolated'), rule: 'US1' };
}

/** R5, R6, US2 */
export function entryBar(start: Situation, power: Power, to: string): Bar | undefined {
  const { closed, shared } = start.at(to);
  const isAlly = start.world.sideOf(power) === 'allies';
  if (closed) return barred('aa1914.closed', to, 'R5');
  if (shared && isAlly) return barred('aa1914.shared-bars-allies', to, 'R6');
  const isNeutralAmerica = to === start.world.capitalOf('usa') && !start.isAtWar('usa');
  return isNeutralAmerica && isAlly && power !== 'usa' ? barred('aa1914.america-is-neutral', to, 'US2') : undefined;
}

/** V3, for a land unit that starts the turn in `from`. It doesn't bind the way into a shared territory (R6). */
export function withdrawalBar(start: Situation, power: Power, from: string, to: string): Bar | undefined {
  if (!start.at(from).contested) return undefined;
  const isOpen = start.controller(to) === power || start.at(to).units[power] !== undefined || start.at(to).shared;
  if (isOpen) return undefined;
  return { reason: phrase('aa1914.pinned', { from: placeName(from), to: placeName(to) }), rule: 'V3' };
}

/** V5, R5 */
export function overflightBar(start: Situation, id: string): Bar | undefined {
  if (start.at(id).closed) return barred('aa1914.closed', id, 'R5');
  const { minor } = start.world.space(id);
  if (!minor) return undefined;
  const isUntouched = minor.status === 'colony' ? start.at(id).owner === null : start.isDormant(id);
  const capital = minor.status === 'colony' ? minor.of : id;
  return isUntouched && start.patronOf(capital) === null ? barred('aa1914.neutral-sky', id, 'V5') : undefined;
}
