/** What the state of one province means. */

import type { Improvement } from '../world/pieces.ts';
import type { Province } from './position.ts';

/** G3 */
export function holderOf({ occupier, owner, patron }: Province): string | undefined {
  return occupier ?? owner ?? patron;
}

/** G3 */
export function isCalm(province: Province): boolean {
  return province.occupier === undefined && province.revolt === 0;
}

export function hasImprovement(province: Province, improvement: Improvement): boolean {
  return improvement === 'post' ? province.post !== undefined : province.buildings.includes(improvement);
}

/** M5 */
export function hasHostileNatives({ natives, patron }: Province, power: string): boolean {
  return natives > 0 && patron !== power;
}

/** O1 */
export function causesAttrition({ owner, patron, occupier, kind }: Province, power: string): boolean {
  return owner !== power && occupier !== power && !(patron === power && kind === 'civilised');
}
