/** What the surveys of both games say of a space. */

import type { Counted, Findings, Force, Phrase, SpaceSurvey } from '../../../kit/index.ts';
import { distinct, groupBy, holderName, inParts, phrase, placeName, surveyed } from '../../../kit/index.ts';
import type { BaseSituation } from '../position/situation.ts';

/** What only the game itself knows of a space. */
interface Particulars {
  troops(force: Force | undefined): Counted;
  /** A holder's units, cargo apart, where one count of them would not say all. */
  unitsOf?(holder: string): Findings;
  readonly ground: Findings;
  readonly remarks: Findings;
  /** An army that takes the field only when it is attacked. */
  readonly dormant?: SpaceSurvey['forces'];
}

export function spaceSurvey(now: BaseSituation, id: string, particulars: Particulars): SpaceSurvey {
  const { world } = now;
  const { owner, units, cargo } = now.at(id);
  const { troops, unitsOf = (holder) => [troops(units[holder])], dormant = [] } = particulars;
  const present = distinct([units, ...cargo.map((load) => load.units)].flatMap((forces) => world.holdersOf(forces)));
  const forces = present.map((holder) => ({
    holder,
    units: inParts(...(units[holder] ? unitsOf(holder) : []), ...loadsOf(now, id, holder, troops)),
  }));
  const capitalOf = world.powers.find((power) => now.capitalOf(power) === id);
  return surveyed({
    owner,
    ground: [
      capitalOf && phrase('survey.capital-of', { holder: holderName(capitalOf) }),
      !world.isSea(id) && phrase('axis-allies.survey-value', { ipc: world.space(id).ipc }),
      ...particulars.ground,
    ],
    remarks: particulars.remarks,
    forces: [...forces, ...dormant],
  });
}

/** Transport by transport, since each unloads by itself. Like loads are counted. */
function loadsOf(now: BaseSituation, zone: string, holder: string, troops: Particulars['troops']): Phrase[] {
  const loads = now.at(zone).cargo.filter(({ units }) => units[holder]);
  const told = loads.map(({ transport, units }) => ({
    force: troops(units[holder]),
    host: transport === holder ? null : holderName(transport),
  }));
  return [...groupBy(told, (load) => JSON.stringify(load)).values()].map((alike) =>
    phrase('axis-allies.survey-cargo', { ...alike[0], count: alike.length }),
  );
}

/** A canal or a strait, as one of its two zones has it. */
export function passageFrom(zone: string, between: readonly string[], keys: readonly string[]): Phrase | undefined {
  if (!between.includes(zone)) return undefined;
  const beyond = between.filter((other) => other !== zone).map(placeName);
  return phrase('axis-allies.survey-passage', { beyond, keys: keys.map(placeName) });
}
