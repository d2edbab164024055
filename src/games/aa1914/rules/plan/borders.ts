/** Where a power's troops may go. Each function gives what forbids it, if anything does. */

import { placeName, type Refusal, refusal } from '../../../../kit/index.ts';
import { refusalAt } from '../../../axis-allies/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Power } from '../../world/pieces.ts';

/** US1 */
export function isolationRefusal(start: Situation, power: Power): Refusal | undefined {
  return start.isAtWar(power) ? undefined : refusal('aa1914.isolated', {}, 'US1');
}

/** R5, R6, US2 */
export function entryRefusal(start: Situation, power: Power, to: string): Refusal | undefined {
  const { closed, shared } = start.at(to);
  const isAlly = start.world.sideOf(power) === 'allies';
  if (closed) return refusalAt('aa1914.closed', to, 'R5');
  if (shared && isAlly) return refusalAt('aa1914.shared-bars-allies', to, 'R6');
  const isNeutralAmerica = to === start.world.capitalOf('usa') && !start.isAtWar('usa');
  return isNeutralAmerica && isAlly && power !== 'usa' ? refusalAt('aa1914.america-is-neutral', to, 'US2') : undefined;
}

/** V3, for a land unit that starts the turn in `from`. It doesn't bind the way into a shared territory (R6). */
export function withdrawalRefusal(start: Situation, power: Power, from: string, to: string): Refusal | undefined {
  if (!start.at(from).contested) return undefined;
  const isOpen = start.controller(to) === power || start.at(to).units[power] !== undefined || start.at(to).shared;
  if (isOpen) return undefined;
  return refusal('aa1914.pinned', { from: placeName(from), to: placeName(to) }, 'V3');
}

/** V5, R5 */
export function overflightRefusal(start: Situation, id: string): Refusal | undefined {
  if (start.at(id).closed) return refusalAt('aa1914.closed', id, 'R5');
  const { minor } = start.world.space(id);
  if (!minor) return undefined;
  const isUntouched = minor.status === 'colony' ? start.at(id).owner === null : start.isDormant(id);
  const capital = minor.status === 'colony' ? minor.of : id;
  return isUntouched && start.patronOf(capital) === null ? refusalAt('aa1914.neutral-sky', id, 'V5') : undefined;
}
