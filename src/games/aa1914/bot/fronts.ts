import { spreadCosts } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { KEY_POWERS, otherSide } from '../rules/turn/victory.ts';
import type { Power } from '../world/pieces.ts';

/** What a step away from an enemy capital adds to a goal's cost, against 1 for a step that the army must march. */
const DETOUR = 0.6;
const LESSER_CAPITAL = 1;
const NO_CAPITAL_NEAR = 8;

/** Where a power's army is wanted. Marching to the neighbour with the least `pull` leads to the best fight. */
export class Fronts {
  private readonly open = new Set<string>();
  private readonly pulls: ReadonlyMap<string, number>;

  constructor(
    private readonly now: Situation,
    private readonly power: Power,
  ) {
    const { world } = now;
    for (const { id } of world.territories) {
      const isNeutral = now.isDormant(id) && now.patronOf(id) === null;
      const isIsolatedAmerica = !now.isAtWar('usa') && now.at(id).owner === 'usa' && power !== 'usa';
      if (!isNeutral && !isIsolatedAmerica && !now.entryRefusal(power, id)) this.open.add(id);
    }
    const toCapital = spreadCosts(this.capitalsToWin(), (id) => this.roadsFrom(id));
    const goals = [...this.open].filter((id) => this.isGoal(id));
    const costs = goals.map((id) => [id, DETOUR * (toCapital.get(id) ?? NO_CAPITAL_NEAR)] as const);
    this.pulls = spreadCosts(new Map(costs), (id) => this.roadsFrom(id));
  }

  /** Infinite where no fight can be reached overland. */
  pull(id: string): number {
    return this.pulls.get(id) ?? Infinity;
  }

  /** The neighbours that the army is willing and allowed to enter. */
  roadsFrom(id: string): string[] {
    return this.now.world.territoriesBy(id).filter((each) => this.open.has(each));
  }

  isGoal(id: string): boolean {
    return this.now.at(id).contested || this.now.isHostileTerritory(id, this.power);
  }

  /** The enemy's capitals that the side doesn't control, and its own that it doesn't. */
  private capitalsToWin(): Map<string, number> {
    const { world } = this.now;
    const side = world.sideOf(this.power);
    const keys = [...KEY_POWERS[otherSide(side)], ...KEY_POWERS[side], this.power];
    const isToWin = (id: string): boolean => this.open.has(id) && this.isGoal(id);
    const powers = world.powers.filter((each) => isToWin(world.capitalOf(each)));
    return new Map(powers.map((each) => [world.capitalOf(each), keys.includes(each) ? 0 : LESSER_CAPITAL]));
  }
}
