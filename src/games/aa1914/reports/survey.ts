/** The board in words. */

import type { Findings, Phrase, SpaceSurvey, Survey } from '../../../kit/index.ts';
import { byId, distinct, holderName, phrase, placeName, sizeOf } from '../../../kit/index.ts';
import { passageFrom, spaceSurvey } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { troops } from '../world/names.ts';

export function survey(now: Situation): Survey {
  return byId(now.world.spaces, ({ id, type }) => (type === 'sea' ? zone(now, id) : territory(now, id)));
}

/** M1, V8 */
function zone(now: Situation, id: string): SpaceSurvey {
  const bases = now.world.bases.filter((base) => base.zone === id && now.works(base));
  const minelayers = distinct(bases.map(({ power }) => power)).map(holderName);
  return spaceSurvey(now, id, {
    troops,
    ground: now.world.files.map.canals.map(({ between, territory }) => passageFrom(id, between, [territory])),
    remarks: [minelayers.length > 0 && phrase('aa1914.survey-mines', { powers: minelayers })],
  });
}

/** G3, G7, R5, R6 */
function territory(now: Situation, id: string): SpaceSurvey {
  const { owner, contested, closed, shared } = now.at(id);
  const original = now.originalPower(id);
  const bases = now.world.bases.filter((base) => base.territory === id);
  return spaceSurvey(now, id, {
    troops,
    ground: [
      original && original !== owner && phrase('axis-allies.survey-original', { power: holderName(original) }),
      ...bases.map((base) => phrase('aa1914.survey-base', { zone: placeName(base.zone), works: now.works(base) })),
      colonyOf(now, id),
    ],
    remarks: [
      contested && phrase('aa1914.survey-contested'),
      closed && phrase('aa1914.survey-closed'),
      shared && phrase('aa1914.survey-shared'),
      ...dormantMinor(now, id),
    ],
  });
}

function colonyOf({ world }: Situation, id: string): Phrase | undefined {
  const { minor } = world.space(id);
  return minor?.status === 'colony' ? phrase('aa1914.survey-colony', { place: placeName(minor.of) }) : undefined;
}

/** N1, N2: its army is nobody's until it is raised. */
function dormantMinor(now: Situation, id: string): Findings {
  if (!now.isDormant(id)) return [];
  const patron = now.patronOf(id);
  const army = now.world.minorArmy(id);
  return [
    patron ? phrase('aa1914.survey-aligned', { power: holderName(patron) }) : phrase('aa1914.survey-neutral'),
    sizeOf(army) > 0 && phrase('aa1914.survey-would-raise', { force: troops(army) }),
  ];
}
