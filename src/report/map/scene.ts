/** What a map shows, already in its reader's words. Equal scenes make equal pictures, so a scene is a cache key. */

import { byKey, distinct } from '../../base/collections.ts';
import { named, phrase } from '../../base/phrase.ts';
import type { Account, BoardSpace, Feature, MapForce, MapState } from '../../kit/views.ts';
import type { Voice } from '../../wording/voice.ts';
import { coloursOf } from './colours.ts';
import type { Geography } from './geography/geography.ts';
import { type Chip, type Piece, type Sign, signOf, sizeChipOf, unitPiecesOf } from './pieces.ts';
import { TERMS, type Term } from './terms.ts';

export interface Holder {
  readonly name: string;
  /** A letter or two, which tell holders apart without colour. */
  readonly tag: string;
  readonly colour: string;
  /** Minor states share a colour, and a line of the legend. */
  readonly isMinor: boolean;
}

export interface Force {
  readonly holder: Holder;
  readonly isTagged: boolean;
  readonly size: Chip;
  /** In full. */
  readonly pieces: readonly Piece[];
}

export interface Place {
  readonly name: string;
  readonly owner?: Holder;
  readonly occupier?: Holder;
  readonly patron?: Holder;
  readonly isContested: boolean;
  readonly signs: readonly Sign[];
  readonly forces: readonly Force[];
}

export interface Scene {
  readonly language: string;
  readonly holders: readonly Holder[];
  /** In the order of the board's spaces. */
  readonly places: readonly Place[];
  /** Each step of each move, once. */
  readonly steps: readonly { readonly colour: string; readonly from: number; readonly to: number }[];
  readonly terms: Readonly<Record<Term, string>>;
  /** The meaning of each of the board's passages. */
  readonly passages: readonly string[];
  readonly forcesNote: string;
}

export interface SceneSource {
  readonly state: MapState;
  readonly moves: Account['moves'];
  readonly battles: readonly string[];
  readonly voice: Voice;
}

export function sceneOf(geography: Geography, source: SceneSource): Scene {
  const { board, drawing } = geography;
  const { state, battles, voice } = source;
  const holders = holdersOf(geography, source);
  const holderOf = (id: string | undefined): Holder | undefined => (id === undefined ? undefined : holders.get(id));
  const terms = byKey(TERMS, (term) => drawing.terms[term]?.[voice.language] ?? voice.say(phrase(`map.${term}`)));
  const featured = (feature: Feature): Sign => signOf(feature, voice, holderOf(feature.holder)?.colour);

  const forceOf = (force: MapForce, isTagged: boolean): Force => {
    const holder = holderOf(force.holder) as Holder;
    const size = sizeChipOf(force, holder.colour, isTagged ? holder.tag : undefined);
    const units = unitPiecesOf(force, holder.colour, board, voice);
    // A counter names its own nation.
    if (units?.[0]?.type === 'counter') return { holder, isTagged: false, size, pieces: units };
    const tag: Chip[] = isTagged ? [{ type: 'chip', colour: holder.colour, text: holder.tag }] : [];
    return { holder, isTagged, size, pieces: units ? [...tag, ...units] : [size] };
  };

  const placeOf = (space: BoardSpace): Place => {
    const { contested = false, marks = [], features = [], forces = [], ...ties } = state.spaces[space.id] ?? {};
    const master = contested || space.kind === 'sea' ? undefined : (ties.occupier ?? ties.owner);
    const isShared = forces.some(({ holder }) => holder !== master);
    const kinds = [...(battles.includes(space.id) ? (['battle'] as const) : []), ...new Set(marks)];
    return {
      name: labelOf(space, drawing.spaces[space.id]?.short?.[voice.language], voice),
      owner: holderOf(ties.owner),
      occupier: ties.occupier === ties.owner ? undefined : holderOf(ties.occupier),
      patron: holderOf(ties.patron),
      isContested: contested,
      signs: [
        ...kinds.map((kind): Sign => ({ type: 'sign', kind, meaning: terms[kind] })),
        ...[...(space.features ?? []), ...features].map(featured),
      ],
      forces: forces.map((force) => forceOf(force, isShared)),
    };
  };

  return {
    language: voice.language,
    holders: [...holders.values()],
    places: board.spaces.map(placeOf),
    steps: stepsOf(geography, source.moves, holders),
    terms,
    passages: board.passages?.map(({ meaning }) => voice.say(meaning)) ?? [],
    forcesNote: voice.say(phrase('map.forces', { legend: state.legend })),
  };
}

export function hasSign({ signs }: Place, kind: Sign['kind']): boolean {
  return signs.some((sign) => sign.kind === kind);
}

/** A sea zone with a number in its name goes by that number. */
function labelOf({ id, kind, number }: BoardSpace, short: string | undefined, voice: Voice): string {
  const name = voice.say(named('place', id));
  const label = short ?? ((kind === 'sea' && /\d+/.exec(name)?.[0]) || name);
  return number === undefined || label === String(number) ? label : `${number}.\u00a0${label}`;
}

function holdersOf({ board, drawing }: Geography, { state, moves, voice }: SceneSource): Map<string, Holder> {
  const present = Object.values(state.spaces).flatMap(({ owner, occupier, patron, forces = [] }) => [
    owner,
    occupier,
    patron,
    ...forces.map(({ holder }) => holder),
  ]);
  const ids = distinct([...board.holders, ...present, ...moves.map(({ by }) => by)]).filter((id) => id !== undefined);
  const taken = new Set(ids.map((id) => drawing.holders[id]?.tag?.[voice.language]));
  const holders = new Map<string, Holder>();
  for (const [id, colour] of coloursOf(ids, drawing)) {
    const name = voice.say(named('holder', id));
    const tag = drawing.holders[id]?.tag?.[voice.language] ?? freeTag(name, taken, holders.size + 1);
    taken.add(tag);
    holders.set(id, { name, tag, colour, isMinor: drawing.holders[id]?.minor ?? false });
  }
  return holders;
}

/** The first letter of a name, with a later one where that is taken. */
function freeTag(name: string, taken: ReadonlySet<string | undefined>, number: number): string {
  const [first = '', ...rest] = name.match(/[\p{L}\p{N}]/gu) ?? [];
  const choices = ['', ...rest].map((letter) => first.toUpperCase() + letter);
  return choices.find((choice) => !taken.has(choice)) ?? `${first}${number}`;
}

function stepsOf(
  { indexes }: Geography,
  moves: Account['moves'],
  holders: ReadonlyMap<string, Holder>,
): Scene['steps'] {
  const steps = new Map<string, Scene['steps'][number]>();
  for (const { by, path } of moves) {
    const { colour } = holders.get(by) as Holder;
    const route = path.flatMap((id) => indexes.get(id) ?? []);
    for (const [leg, to] of route.slice(1).entries()) {
      const from = route[leg] as number;
      if (from !== to) steps.set(`${by} ${from} ${to}`, { colour, from, to });
    }
  }
  return [...steps.values()];
}
