/** The fighting ashore: assaults (X4 to X6), air battles (section A) and land battles (L1 to L5). */

import { countOf, plusForces } from '../../../../kit/index.ts';
import { headcount, hitsOf } from '../../../axis-allies/index.ts';
import type { Force, Forces } from '../../world/pieces.ts';
import { LAND_UNITS } from '../../world/pieces.ts';
import * as land from '../combat/land.ts';
import type { Exchange, LandBattle } from '../events.ts';
import { type Landing, unitsIn, unitsLanding } from '../plan/plan.ts';
import { bombardments, recallFighters, regroup } from './landings.ts';
import { MOST_ROUNDS, type Turn } from './turn.ts';

type Opening = Pick<LandBattle, 'attackers' | 'defenders' | 'flown' | 'assault'>;

/** G2: from the landings to the last land battle. */
export function fightAshore(turn: Turn, landings: readonly Landing[]): void {
  const { plan, start, now, mover, places } = turn;
  for (const place of places) recallFighters(turn, place);
  mobiliseMinors(turn);

  const assaults = landings.filter(({ to }) => start.isHostileTerritory(to, mover) && now.hasEnemies(to, mover));
  const guns = bombardments(assaults, (zone) => now.forceOf(mover, zone), turn.battlefields);
  const stormed = new Map<string, Opening>();
  for (const place of new Set(assaults.map((assault) => assault.to))) {
    const opening = openingOf(turn, place);
    const assault = storm(turn, place, unitsLanding(assaults, place), guns.get(place) ?? 0);
    stormed.set(place, { ...opening, assault });
  }
  for (const place of stormed.keys()) recallFighters(turn, place);
  for (const place of places.filter((id) => !plan.recruitsFor(id).infantry)) regroup(turn, place);

  for (const place of places) {
    const isJoined = plan.meansBattle(place) && turn.standsIn(place) && now.hasEnemies(place, mover);
    const attack = plan.attacks.get(place);
    if (isJoined || stormed.has(place)) fight(turn, place, stormed.get(place) ?? openingOf(turn, place));
    else if (attack) turn.setBack(attack.line, 'no-battle');
  }
}

function openingOf({ plan, now, mover }: Turn, place: string): Opening {
  const flights = plan.marches.filter(({ path }) => path.at(-1) === place);
  const flown = unitsIn(flights).fighter ?? 0;
  return { attackers: now.forceOf(mover, place), defenders: now.enemyForces(place, mover), flown };
}

/** X4 to X6 */
function storm(turn: Turn, place: string, landed: Force, battleships: number): LandBattle['assault'] {
  const { world, now, mover } = turn;
  const field = turn.field(place);
  const defenders = now.enemyForces(place, mover);
  const attack = turn.fire('bombard', place, land.fireOf(world, mover, 'battleship', battleships, 'bombard'));
  const defence = turn.fire('coastal', place, land.coastalFire(world, defenders));
  const fallen = land.beachLosses(field, mover, now.forceOf(mover, place), landed, hitsOf(defence));
  const lost = plusForces(land.troopLosses(field, defenders, hitsOf(attack)), { [mover]: fallen });
  now.removeForces(place, lost);
  return { landed, battleships, attack, defence, lost };
}

function fight(turn: Turn, place: string, opening: Opening): void {
  const air = fightInTheAir(turn, place);
  const { attackers, defenders } = turn.sidesIn(place);
  const isJoined = turn.standsIn(place) && headcount(defenders) > 0;
  const supremacy = isJoined ? supremacyOf(attackers, defenders) : undefined;
  const ground = isJoined ? fightOnTheGround(turn, place, supremacy) : undefined;

  const exchanges = [opening.assault, ...air, ground];
  const lost = exchanges.reduce<Forces>((all, exchange) => plusForces(all, exchange?.lost ?? {}), {});
  const after = turn.sidesIn(place);
  const survivors = plusForces(after.defenders, after.attackers);
  turn.battlefields.add(place);
  turn.record({ kind: 'land-battle', place, ...opening, air, supremacy, ground, lost, survivors });
}

/** A1 */
function fightInTheAir(turn: Turn, place: string): Exchange[] {
  const field = turn.field(place);
  const rounds: Exchange[] = [];
  while (rounds.length < MOST_ROUNDS) {
    const { attackers, defenders } = turn.sidesIn(place);
    if (land.fightersOf(attackers) === 0 || land.fightersOf(defenders) === 0) break;
    const attack = turn.fire('air', place, land.airFire(turn.world, attackers));
    const defence = turn.fire('air', place, land.airFire(turn.world, defenders));
    const ours = land.fighterLosses(field, attackers, hitsOf(defence));
    const lost = plusForces(ours, land.fighterLosses(field, defenders, hitsOf(attack)));
    turn.now.removeForces(place, lost);
    rounds.push({ attack, defence, lost });
  }
  return rounds;
}

/** A2 */
function supremacyOf(attackers: Forces, defenders: Forces): LandBattle['supremacy'] {
  const [attackFlies, defenceFlies] = [land.fightersOf(attackers) > 0, land.fightersOf(defenders) > 0];
  if (attackFlies === defenceFlies) return undefined;
  return attackFlies ? 'attack' : 'defence';
}

/** L1 to L5 */
function fightOnTheGround(turn: Turn, place: string, supremacy: LandBattle['supremacy']): LandBattle['ground'] {
  const { world, now, mover } = turn;
  const field = turn.field(place);
  const force = now.forceOf(mover, place);
  const { attackers, defenders } = turn.sidesIn(place);
  const attack = turn.fire('land', place, land.attackFire(world, mover, force, supremacy === 'attack'));
  const defence = turn.fire('land', place, land.defenceFire(world, defenders, supremacy === 'defence'));
  const absorbed = land.hitsAbsorbed(force, hitsOf(defence));
  const ours = land.troopLosses(field, attackers, hitsOf(defence) - absorbed);
  const lost = plusForces(ours, land.troopLosses(field, defenders, hitsOf(attack)));
  now.removeForces(place, lost);
  return { attack, defence, absorbed, lost };
}

/** N1: those that the mover's troops have entered. Fighters enter none alone (V5). */
export function mobiliseMinors(turn: Turn): void {
  const { now, mover, places } = turn;
  const entered = places.filter((id) => now.isDormant(id) && countOf(now.forceOf(mover, id), LAND_UNITS) > 0);
  for (const place of entered) mobilise(turn, place);
}

/** N1 to N3 */
function mobilise(turn: Turn, place: string): void {
  const { now, mover } = turn;
  const patron = now.patronOf(place);
  const sponsors = now.sponsorsOf(place, mover);
  const power = patron ?? turn.elect('sponsor', place, sponsors) ?? sponsors[0];
  now.change(place, { mobilised: true, owner: patron });
  if (!power) return;
  const army = turn.world.minorArmy(place);
  now.add(power, place, army);
  turn.record({ kind: 'mobilised', place, power, raised: { [power]: army } });
}
