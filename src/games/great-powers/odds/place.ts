/** The odds against a place, as the board stands. */

import type { PlaceOdds, PlaceQuestion } from '../../../kit/index.ts';
import { defendedBy, notesOf, phrase, readAll, refuse, undefended } from '../../../kit/index.ts';
import { hasHostileNatives, type Situation } from '../position/situation.ts';
import { refugesOf } from '../rules/actions/battle.ts';
import { battleOdds, type Combatant, combatPower, defenderOf, ratingsWith } from '../rules/combat.ts';
import { troops } from '../world/names.ts';
import {
  atSea,
  type Counts,
  combatantAsPut,
  engagementAsPut,
  readCounts,
  readSetting,
  type Setting,
} from './question.ts';

/** Stands for an attacker who is none of the powers, and so meets whoever is there. */
const ANYONE = '';

export function oddsAt(now: Situation, { attack, place, conditions, seats: [family] }: PlaceQuestion): PlaceOdds {
  const units = readAll(attack, undefined, readCounts);
  const setting = readAll(conditions, undefined, readSetting);
  if (now.world.isSea(place)) return againstFleet(now, place, units);
  if (units.squadron) refuse('great-powers.odds-mixed', {});
  if (!now.world.isProvince(place)) return undefended(place);
  // Whoever asks about a place of their own wants to know how it would hold.
  const isRival = family !== undefined && now.holdsEnemy(place, now.world.powerOf(family));
  return againstProvince(now, place, units, setting, isRival ? family : undefined);
}

function againstFleet(now: Situation, place: string, attack: Counts): PlaceOdds {
  const { control, fleet } = now.sea(place);
  if (!control) return undefended(place);
  const units = phrase('great-powers.survey-fleet', { fleet });
  return { odds: atSea(now.world, attack, { squadron: fleet }), notes: [defendedBy([{ holder: control, units }])] };
}

function againstProvince(now: Situation, place: string, units: Counts, setting: Setting, family?: string): PlaceOdds {
  const power = family ? now.world.powerOf(family) : ANYONE;
  const defender = defenderOf(now, place, power);
  if (!defender) return undefended(place);

  const army = now.armyAt(place, power);
  const isCornered = army !== undefined && refugesOf(now, army).length === 0;
  setting.defender.cornered ||= isCornered;
  const attacker = combatantAsPut(now.world, units, setting.attacker, family ? ratingsOf(now, family) : undefined);
  return {
    odds: battleOdds(now.tables, engagementAsPut(attacker, defender, setting)),
    notes: notesOf(
      defendedBy([{ holder: defender.holder, units: troops(defender.units) }]),
      phrase('great-powers.odds-powers', { attack: combatPower(attacker), defence: combatPower(defender) }),
      isCornered && phrase('great-powers.odds-no-refuge'),
      army !== undefined && hasHostileNatives(now.province(place), power) && phrase('great-powers.odds-then-natives'),
      setting.isLanding
        ? phrase('great-powers.forecast-landing', { penalty: now.tables.landingPenalty })
        : phrase('great-powers.odds-overland'),
    ),
  };
}

/** U3, U6 */
function ratingsOf(now: Situation, family: string): Combatant['ratings'] {
  return ratingsWith(now.tables, now.power(now.world.powerOf(family)).militiaPower, now.family(family).guardPower);
}
