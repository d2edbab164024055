/** What it costs to activate spaces (A8, A9). */

import { distinct, sum } from '../../../base/collections.ts';
import type { Line } from '../../../base/lines.ts';
import { type Counter, unitId } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { unitsIn } from '../ground.ts';
import { BRITISH_SECTOR } from '../landmarks.ts';
import type { Scene } from '../position.ts';
import { object, placeName, say } from '../speech.ts';
import type { Supply } from '../supply.ts';

const MEF_BY_SEA = 3;

function nationalityIn({ game }: Scene, counter: Counter, space: string): string {
  const nationality = game.nationOf(counter).counts_as;
  if (nationality === 'be' && BRITISH_SECTOR.includes(space)) return 'br';
  return nationality === 'us' && ['fr', 'ge'].includes(game.space(space).nation ?? '') ? 'fr' : nationality;
}

export function activationCost(scene: Scene, supply: Supply, space: string): number {
  const units = unitsIn(scene, space);
  const nationalities = (counters: readonly Counter[]): number =>
    distinct(counters.map((counter) => nationalityIn(scene, counter, space))).length;
  if (!units.some((counter) => supply.needsBeachhead(counter, space))) return nationalities(units);
  const armies = units.filter((counter) => scene.game.isArmy(counter));
  const otherArmies = armies.filter((counter) => unitId(counter) !== 'mef');
  const corps = units.length - armies.length;
  return MEF_BY_SEA * (armies.length - otherArmies.length) + corps + nationalities(otherArmies);
}

/** Whether an attack from a space is the one that AP may make in the Near East (A9). */
export function isNearEastEffort(scene: Scene, space: string): boolean {
  const { game, position } = scene;
  const isExempt = space === position.beachhead || unitsIn(scene, space).some((counter) => unitId(counter) === 'ne');
  return position.active === 'ap' && game.space(space).near_east === true && !isExempt;
}

type Purpose = 'move' | 'attack';

/** The spaces that an action activates, priced on the position before any unit moves. */
export class Activations {
  private readonly active = new Map<string, { purpose: Purpose; cost: number; line: Line }>();

  constructor(
    private readonly draft: Draft,
    private readonly start: Draft,
  ) {}

  purposeOf(space: string): Purpose | undefined {
    return this.active.get(space)?.purpose;
  }

  spacesFor(purpose: Purpose): string[] {
    return [...this.active.keys()].filter((space) => this.purposeOf(space) === purpose);
  }

  /** Says whether the space may be used so, and refuses the line if not. */
  activate(line: Line, space: string, purpose: Purpose): boolean {
    const { draft, start } = this;
    const place = placeName(space);
    const earlier = this.active.get(space);
    if (earlier?.purpose === purpose) return true;
    if (earlier) return !draft.refuses(line, object('A8', 'move-and-attack', { place, other: earlier.line.number }));
    const other = this.spacesFor('attack').find((id) => isNearEastEffort(start, id));
    if (purpose === 'attack' && other && isNearEastEffort(start, space)) {
      return !draft.refuses(line, object('A9', 'near-east-once', { place, other: placeName(other) }));
    }
    this.active.set(space, { purpose, cost: activationCost(start, start.supply, space), line });
    return true;
  }

  /** Refuses each line that the OPS don't stretch to, and warns of OPS left over. */
  pay(ops: number): void {
    const bought = [...this.active].sort(([, a], [, b]) => a.line.number - b.line.number);
    const cost = sum(bought.map(([, each]) => each.cost));
    const items = bought.map(([space, each]) => say('cost-item', { place: placeName(space), cost: each.cost }));
    let spent = 0;
    const beyond = bought.filter(([, each]) => {
      spent += each.cost;
      return spent > ops;
    });
    for (const line of distinct(beyond.map(([, each]) => each.line))) {
      this.draft.refuses(line, object('A8', 'too-few-ops', { ops, cost, items }));
    }
    if (cost < ops) this.draft.warn(undefined, object('A8', 'ops-unspent', { ops, cost }));
  }
}
