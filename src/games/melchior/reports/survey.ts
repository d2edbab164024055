/** The board in words, as far as the fog of war lets a reader see it (N4). */

import type { Findings, Phrase, SpaceSurvey, Survey } from '../../../kit/index.ts';
import { byKey, holderName, inParts, named, phrase, placeName, sizeOf, surveyed } from '../../../kit/index.ts';
import { personName } from '../position/position.ts';
import { Situation } from '../position/situation.ts';
import type { View } from '../position/view.ts';
import { groundName } from '../rules/battle/battle.ts';
import { crossingOf, groundOf, nativesOf } from '../rules/battle/engagement.ts';
import { slotOfArmy } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

export function survey(world: World, view: View): Survey {
  const now = new Situation(world, view);
  const states = Object.entries({ ...view.foreign, ...view.nations });
  return byKey(world.spaces, (id) => {
    const { owner, occupier, razed, raided, held, militiaSpent, buildings = [] } = now.space(id);
    const capitalOf = states.find(([, { capital }]) => capital === id)?.[0];
    return surveyed({
      owner,
      occupier,
      ground: [
        capitalOf && phrase('survey.capital-of', { holder: holderName(capitalOf) }),
        ...(world.isSea(id) ? [phrase('melchior.survey-zone', { number: world.zoneNumber(id) })] : land(now, id)),
        phrase('melchior.survey-width', { width: groundOf(world, id, now.sizeOf(id)).width }),
        ...crossings(world, id),
        held && phrase('melchior.survey-held', { held }),
        militiaSpent && phrase('melchior.survey-militia-spent'),
        !view.sightings[id] && phrase('melchior.survey-unseen'),
      ],
      remarks: [
        razed && phrase('melchior.cell-razed'),
        raided && phrase('melchior.cell-raided'),
        ...buildings.map((building) => named('building', building)),
      ],
      forces: [...ownForces(now, id), ...sightedForces(view, id)],
    });
  });
}

function land(now: Situation, place: string): Findings {
  const { world } = now;
  const space = world.space(place);
  const good = space.kind !== 'sea' && space.good;
  const natives = now.controller(place) === undefined ? nativesOf(now, place) : {};
  return [
    groundName(groundOf(world, place, now.sizeOf(place))),
    phrase('melchior.survey-size', { size: now.sizeOf(place) }),
    good && phrase('melchior.survey-good', { good: named('good', good) }),
    sizeOf(natives) > 0 && phrase('melchior.survey-natives', { units: world.listed(natives) }),
  ];
}

/** M4 */
function crossings(world: World, id: string): Findings {
  return (['river', 'strait'] as const).map((crossing) => {
    const beyond = world.neighbours(id).filter((next) => crossingOf(world, id, next) === crossing);
    return beyond.length > 0 && phrase(`melchior.survey-${crossing}`, { places: beyond.map(placeName) });
  });
}

function ownForces(now: Situation, space: string): SpaceSurvey['forces'] {
  return Object.keys(now.position.nations).flatMap((holder) => {
    const armies = now.armiesOf(holder, space).map((key) => armyIn(now, key));
    const stationed = now.stationed(holder, space);
    const parts = [...armies, ...(sizeOf(stationed) > 0 ? [now.world.listed(stationed)] : [])];
    return parts.length > 0 ? [{ holder, units: inParts(...parts) }] : [];
  });
}

function armyIn(now: Situation, key: string): Phrase {
  const { units, commander, losses } = now.army(key);
  return phrase('melchior.survey-army', {
    army: phrase('melchior.army', { army: slotOfArmy(key) }),
    person: commander ? personName(commander, now.commander(commander)) : null,
    skill: commander ? now.commander(commander).skill : null,
    units: phrase('melchior.cell-units', { units: now.world.listed(units), losses }),
  });
}

function sightedForces({ sightings }: View, space: string): SpaceSurvey['forces'] {
  const totals = Object.entries(sightings[space] ?? {});
  return totals.map(([holder, total]) => ({ holder, units: phrase('melchior.survey-sighted', { total }) }));
}
