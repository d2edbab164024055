/** The board in words. */

import type { Findings, Phrase, SpaceSurvey, Survey } from '../../../kit/index.ts';
import {
  byId,
  groupBy,
  holderName,
  minus,
  named,
  only,
  phrase,
  sizeOf,
  sumOf,
  tally,
  unitName,
} from '../../../kit/index.ts';
import { forcesOf, passageFrom, spaceSurvey } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { forceOfPieces, ofType } from '../rules/piece.ts';
import { Whereabouts } from '../rules/plan/whereabouts.ts';
import { economyName, troops } from '../world/names.ts';
import { AIRCRAFT, type Facility, type Force, type Holder, NEUTRAL, targetOf } from '../world/pieces.ts';

export function survey(now: Situation): Survey {
  return byId(now.world.spaces, ({ id, type }) => (type === 'sea' ? zone(now, id) : territory(now, id)));
}

function zone(now: Situation, id: string): SpaceSurvey {
  const { world } = now;
  return spaceSurvey(now, id, {
    troops,
    unitsOf: (holder) => unitsOf(now, id, holder),
    ground: [
      world.space(id).convoy && phrase('aa1940.survey-convoy'),
      world.space(id).kamikaze && phrase('aa1940-global.survey-kamikaze'),
      ...world.files.map.canals.map(({ between, control }) => passageFrom(id, between, control)),
    ],
    remarks: [],
  });
}

function territory(now: Situation, id: string): SpaceSurvey {
  const { owner, neutral, attacked, facilities } = now.at(id);
  const { original, victory_city, army, mongolia } = now.world.space(id);
  const seat = now.economyWithCapital(id);
  const economy = owner && !now.world.exile(owner) ? now.world.economyAt(owner, id) : undefined;
  // N3: a neutral's army is on the board only once it has been attacked.
  const isDormant = neutral && !attacked && army > 0;
  return spaceSurvey(now, id, {
    troops,
    unitsOf: (holder) => unitsOf(now, id, holder),
    ground: [
      seat && seat.id !== seat.power && phrase('survey.capital-of', { holder: economyName(seat.id) }),
      economy?.board &&
        economy !== seat &&
        phrase('aa1940-global.survey-economy', { economy: economyName(economy.id) }),
      mongolia && phrase('aa1940-global.survey-mongolia'),
      victory_city && phrase('aa1940.survey-city', { city: named('city', id) }),
      original && original !== owner && phrase('axis-allies.survey-original', { power: holderName(original) }),
    ],
    remarks: [
      neutral && phrase(`aa1940.survey-${neutral}`),
      attacked && phrase('aa1940.survey-attacked'),
      ...facilities.map((facility) => facilityIn(now, id, facility)),
    ],
    dormant: isDormant ? [{ holder: NEUTRAL, units: troops({ infantry: army }) }] : [],
  });
}

function facilityIn(now: Situation, id: string, facility: Facility): Phrase {
  const target = targetOf(facility);
  const damage = now.damageOf(id, target);
  const isOut = target === 'factory' ? now.outputOf(id) === 0 : damage >= now.world.facility(facility).out_at;
  return phrase('aa1940.survey-facility', { facility: unitName(facility), damage, isOut });
}

/** M9, M10: aircraft at sea are on decks, unless they are the mover's and still in the air. */
function unitsOf(now: Situation, id: string, holder: Holder): Findings {
  const aloft = tally((holder === now.mover ? (now.at(id).flying ?? []) : []).map(({ unit }) => unit));
  const settled = minus(now.forceOf(holder, id), aloft);
  const afloat = now.world.isSea(id) ? only(settled, AIRCRAFT) : {};
  const rest = minus(settled, afloat);
  const pieces = sizeOf(afloat) > 0 ? new Whereabouts(now).in(id) : [];
  const trapped = forceOfPieces(pieces.filter((piece) => piece.power === holder && piece.trapped));
  const visits = [...groupBy(ofType(pieces, 'carrier'), ({ power }) => power)]
    .map(([host, carriers]) => ({ host, force: forcesOf(carriers.flatMap(({ aboard }) => aboard))[holder] }))
    .filter(({ force }) => force);
  const onDecks = minus(afloat, sumOf([trapped, ...visits.map(({ force }) => force)]));
  const asGuests = visits.map(({ host, force }) =>
    phrase('aa1940-questions.survey-guests', { host: holderName(host), force: troops(force) }),
  );
  const part = (where: 'on-decks' | 'trapped' | 'aloft', force: Force): Phrase | false =>
    sizeOf(force) > 0 && phrase(`aa1940.survey-${where}`, { force: troops(force) });
  return [
    sizeOf(rest) > 0 && troops(rest),
    part('on-decks', onDecks),
    ...asGuests,
    part('trapped', trapped),
    part('aloft', aloft),
  ];
}
