/** The board in words: what a game builds its survey with, and how any rule set's is had. */

import { distinct, mapValues } from '../../base/collections.ts';
import { type Phrase, phrase, type Value } from '../../base/phrase.ts';
import type { Rules } from '../contract.ts';
import type { PlaceOdds, SpaceState, SpaceSurvey, Survey } from '../views.ts';
import { holderName, placeName } from './names.ts';

/** Whatever is not so may stand in these lists as `false` or nothing. */
export type Findings = readonly (Value | undefined)[];

interface SpaceFindings {
  readonly owner?: string | null;
  readonly occupier?: string;
  /** The holder in whose sphere it lies. */
  readonly patron?: string;
  /** What is worth saying only of a space that is looked at: value, terrain. */
  readonly ground?: Findings;
  readonly remarks?: Findings;
  readonly forces?: SpaceSurvey['forces'];
}

function thoseSo(findings: Findings = []): Value[] {
  return findings.filter((each): each is Value => Boolean(each));
}

export function surveyed({ owner, occupier, patron, forces = [], ...found }: SpaceFindings): SpaceSurvey {
  const remarks = thoseSo([
    patron && phrase('survey.sphere', { holder: holderName(patron) }),
    occupier && phrase('survey.occupied', { holder: holderName(occupier) }),
    ...(found.remarks ?? []),
  ]);
  const tenure = owner && phrase('survey.owned', { holder: holderName(owner) });
  const holders = distinct([owner, patron, occupier].flatMap((holder) => holder ?? []));
  return { holders, facts: thoseSo([tenure, ...remarks, ...(found.ground ?? [])]), remarks, forces };
}

/** The parts of one holder's force, such as ships and their cargo, kept apart in print. */
export function inParts(...parts: Findings): Phrase {
  return phrase('survey.parts', { parts: thoseSo(parts) });
}

/** For the odds against a place: who was taken to defend it. */
export function defendedBy(forces: SpaceSurvey['forces']): Phrase {
  const each = forces.map(({ holder, units }) => phrase('survey.force', { holder: holderName(holder), units }));
  return phrase('survey.odds-defenders', { forces: each });
}

export function undefended(place: string): PlaceOdds {
  return { notes: [phrase('survey.odds-undefended', { place: placeName(place) })] };
}

/** Those of the notes that apply. */
export function notesOf(...notes: readonly (Phrase | false | undefined)[]): Phrase[] {
  return notes.flatMap((note) => note || []);
}

/** Any rule set's survey. Where it gives none, this is what its map shows. */
export function surveyOf(rules: Rules, view: unknown): Survey {
  if (rules.survey) return rules.survey(view);
  return mapValues(rules.mapState(view).spaces, fromMap);
}

function fromMap({ owner, occupier, contested, marks = [], forces = [] }: SpaceState): SpaceSurvey {
  return surveyed({
    owner,
    occupier,
    remarks: [contested && phrase('map.contested'), ...marks.map((mark) => phrase(`map.${mark}`))],
    forces: forces.map(({ holder, size }) => ({ holder, units: size })),
  });
}
