/** The board in words, cut from a reader's own view: all of it for a report, and parts of it for `show`. */

import { distinct, groupBy, kept, oncePer } from '../../base/collections.ts';
import { phrase, type Value } from '../../base/phrase.ts';
import { type Audience, PUBLIC, type Rules } from '../../kit/contract.ts';
import { holderName, placeName } from '../../kit/reports/names.ts';
import { surveyOf } from '../../kit/reports/survey.ts';
import type { SpaceSurvey, Survey } from '../../kit/views.ts';
import type { Sheet, Stack, Stacks } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';

type Entry = readonly [id: string, space: SpaceSurvey];

/** The parts of the list that follow those of the holders. */
type Part = 'unheld' | 'at-sea' | 'off-board';

const spacesOf = oncePer((rules: Rules) => new Map(rules.board.spaces.map((space) => [space.id, space])));
const latestSurveys = new WeakMap<Game, { position: unknown; byAudience: Map<string, Survey> }>();

/** Worked out once for each audience, and once for all where a position holds no secrets. */
export function surveyFor(game: Game, seats: Audience): Survey {
  const { rules, position } = game;
  const audience = rules.hasSecrets ? seats : PUBLIC;
  if (latestSurveys.get(game)?.position !== position) latestSurveys.delete(game);
  const { byAudience } = kept(latestSurveys, game, () => ({ position, byAudience: new Map() }));
  return kept(byAudience, audience.join(), () => surveyOf(rules, rules.view(position, audience)));
}

/** Each place with something in it, once, under whoever holds it; but not what the reader's balance sheets list. */
export function forcesFor(game: Game, sheets: readonly Sheet[]): Stacks[] {
  const { rules } = game;
  const listed = sheets.flatMap(({ tables }) => tables.flatMap((table) => table.listsHolder ?? []));
  const seats = sheets.map(({ seat }) => seat);
  const survey = surveyFor(game, seats);
  const entries = entriesOf(survey, (holder) => !listed.includes(holder)).filter(([, space]) => hasNews(space, listed));

  const byPart = groupBy(entries, (entry) => partOf(rules, entry));
  const byHolder = groupBy(byPart.get(undefined) ?? [], ([, { holders }]) => holders?.[0]);
  const holders = distinct([...rules.board.holders, ...byHolder.keys()]).filter((holder) => holder !== undefined);
  return [
    ...holders.map((holder) => listOf(holderName(holder), byHolder.get(holder), holder)),
    // Neutrals each have their terms, which would be lost in a run of names.
    { ...listOf(phrase('survey.unheld'), byPart.get('unheld'), localsOf(rules, survey)), isCompact: false },
    listOf(phrase('survey.at-sea'), byPart.get('at-sea')),
    listOf(phrase('survey.off-board'), byPart.get('off-board')),
  ].filter(({ places }) => places.length > 0);
}

/** The holder that nobody plays and that holds no place: natives, or the armies of the neutrals. */
function localsOf({ board, seats, sides }: Rules, survey: Survey): string | undefined {
  const states = [...seats, ...Object.keys(sides), ...Object.values(survey).flatMap(({ holders = [] }) => holders)];
  return board.holders.find((holder) => !states.includes(holder));
}

/** Nothing for a place that goes under its holder. */
function partOf(rules: Rules, [id, { title, holders = [] }]: Entry): Part | undefined {
  if (title) return 'off-board';
  if (spacesOf(rules).get(id)?.kind === 'sea') return 'at-sea';
  return holders.length === 0 ? 'unheld' : undefined;
}

/** Forces in a box don't meet, so a box keeps only those that are wanted. */
function entriesOf(survey: Survey, isWanted: (holder: string) => boolean): Entry[] {
  return Object.entries(survey).map(([id, space]) => [
    id,
    space.title ? { ...space, forces: space.forces.filter(({ holder }) => isWanted(holder)) } : space,
  ]);
}

/** Whether a space has anything that the sheets of the `listed` holders don't tell. */
function hasNews({ holders = [], remarks = [], forces }: SpaceSurvey, listed: readonly string[]): boolean {
  const isListed = (holder: string): boolean => listed.includes(holder);
  const isOwn = holders.length > 0 && holders.every(isListed);
  return forces.some(({ holder }) => !isListed(holder)) || (remarks.length > 0 && !isOwn);
}

/** The title stands for `holder`, whose own forces go without its name. */
function listOf(title: Value, entries: readonly Entry[] = [], holder?: string): Stacks {
  return { title, places: entries.map((entry) => stackOf(entry, entry[1].remarks ?? [], holder)), isCompact: true };
}

function stackOf([id, { title, forces }]: Entry, facts: Stack['facts'], unnamed?: string): Stack {
  const others = forces.filter(({ holder }) => holder !== unnamed);
  return {
    place: title ?? placeName(id),
    facts,
    units: forces.filter(({ holder }) => holder === unnamed).map(({ units }) => units),
    others: others.map(({ holder, units }) => ({ holder: holderName(holder), units })),
  };
}

/** All that is known of a place or a box, and then of each of its neighbours. */
export function placeWithNeighbours(rules: Rules, survey: Survey, id: string): Stacks[] {
  const whole = (each: string): Stack => {
    const space = survey[each] ?? { facts: [], forces: [] };
    return stackOf([each, space], space.facts);
  };
  const neighbours = spacesOf(rules).get(id)?.neighbours ?? [];
  return [
    { title: null, places: [whole(id)] },
    { title: phrase('survey.next-to', { place: placeName(id) }), places: neighbours.map(whole) },
  ].filter(({ places }) => places.length > 0);
}

/** What a holder holds and where it has forces, with whoever else is there. */
export function holdingsOf(survey: Survey, holder: string): Stacks {
  const own = entriesOf(survey, (each) => each === holder).filter(
    ([, { holders, forces }]) => holders?.includes(holder) || forces.some((force) => force.holder === holder),
  );
  const places = own.map((entry) => stackOf(entry, factsAbroad(entry[1], holder), holder));
  return { title: holderName(holder), places, isCompact: true };
}

/** The remarks, and before them who holds the space where that is another. */
function factsAbroad({ holders: [first] = [], facts, remarks = [] }: SpaceSurvey, holder: string): Stack['facts'] {
  const isAbroad = first !== undefined && first !== holder;
  return isAbroad ? distinct([...facts.slice(0, 1), ...remarks]) : remarks;
}
