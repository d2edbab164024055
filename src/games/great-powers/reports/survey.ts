/** The board in words. */

import type { Findings, SpaceSurvey, Survey } from '../../../kit/index.ts';
import { byId, phrase, seatName, surveyed } from '../../../kit/index.ts';
import { isCalm, type Situation } from '../position/situation.ts';
import { combatantOf, combatPower, nativesOf } from '../rules/combat.ts';
import { revoltChance } from '../rules/turn/revolts.ts';
import { armyName, troops, workName } from '../world/names.ts';
import { flagOf, NATIVES } from '../world/pieces.ts';

type Force = SpaceSurvey['forces'][number];

export function survey(view: Situation): Survey {
  return byId(view.world.files.map.spaces, ({ id, type }) => {
    if (type === 'wild') return surveyed({ ground: [phrase('great-powers.survey-wild')] });
    return type === 'sea' ? sea(view, id) : province(view, id);
  });
}

function sea(view: Situation, place: string): SpaceSurvey {
  const { control, fleet } = view.sea(place);
  const units = phrase('great-powers.survey-fleet', { fleet });
  return surveyed({ owner: control, forces: control ? [{ holder: control, units }] : [] });
}

function province(view: Situation, place: string): SpaceSurvey {
  const { owner, patron, occupier, siege, revolt, buildings, natives } = view.province(place);
  const army = view.armyAt(place);
  const isCapital = owner !== undefined && view.power(owner).capital === place;
  return surveyed({
    owner,
    patron,
    occupier,
    ground: civilAffairs(view, place),
    remarks: [
      isCapital && phrase('great-powers.state-capital'),
      ...buildings.map(workName),
      revolt > 0 && phrase('great-powers.state-revolt', { last: revolt >= view.tables.revolt.turnsToSecede }),
      siege && phrase('great-powers.state-siege', { army: armyName(siege) }),
    ],
    forces: [...(army ? [armyForce(view, army)] : []), ...(natives > 0 ? [nativeForce(view, place)] : [])],
  });
}

function civilAffairs(view: Situation, place: string): Findings {
  const province = view.province(place);
  const { kind, owner, population, loyalty = 0, governor, post } = province;
  const risk = owner && isCalm(province) ? revoltChance(view.tables, province) : 0;
  return [
    phrase(`great-powers.survey-${kind}`),
    phrase('great-powers.survey-population', { population }),
    owner && phrase('great-powers.survey-loyalty', { loyalty: phrase('great-powers.loyalty-cell', { loyalty, risk }) }),
    governor && phrase('great-powers.state-governor', { family: seatName(governor) }),
    post && phrase('great-powers.state-post', { family: seatName(post) }),
    ...view.world.space(place).properties.map((property) => phrase(`great-powers.survey-${property}`)),
  ];
}

function armyForce(view: Situation, id: string): Force {
  const { commander, immuneUntil, units } = view.army(id);
  const immunity = immuneUntil >= view.position.turn ? immuneUntil : undefined;
  const army = phrase('great-powers.army-cell', { army: armyName(id), family: seatName(commander), immunity });
  const power = combatPower(combatantOf(view, id));
  return { holder: flagOf(id), units: phrase('great-powers.survey-force', { army, units: troops(units), power }) };
}

function nativeForce(view: Situation, place: string): Force {
  const natives = nativesOf(view, place);
  const units = phrase('great-powers.survey-force', { units: troops(natives.units), power: combatPower(natives) });
  return { holder: NATIVES, units };
}
