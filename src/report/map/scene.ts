/** What a map shows, already in its reader's words. Equal scenes make equal pictures, so a scene is a cache key. */

import { byKey, distinct } from '../../base/collections.ts';
import { named, phrase } from '../../base/phrase.ts';
import type { Account, BoardSpace, MapState } from '../../kit/views.ts';
import type { Voice } from '../../wording/voice.ts';
import { coloursOf } from './colours.ts';
import type { Geography } from './geography/geography.ts';
import { type Sign, TERMS, type Term } from './terms.ts';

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
  readonly text: string;
  readonly isTagged: boolean;
}

export interface Place {
  readonly name: string;
  readonly owner?: Holder;
  readonly occupier?: Holder;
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
  readonly forcesNote: string;
}

export interface SceneSource {
  readonly state: MapState;
  readonly moves: Account['moves'];
  readonly battles: readonly string[];
  readonly voice: Voice;
}

export function sceneOf(geography: Geography, source: SceneSource): Scene {
  const { state, battles, voice } = source;
  const holders = holdersOf(geography, source);
  const placeOf = (space: BoardSpace): Place => {
    const { owner, occupier, contested = false, marks = [], forces = [] } = state.spaces[space.id] ?? {};
    const master = contested || space.kind === 'sea' ? undefined : (occupier ?? owner);
    return {
      name: geography.drawing.spaces[space.id]?.short?.[voice.language] ?? labelOf(space, voice),
      owner: owner === undefined ? undefined : holders.get(owner),
      occupier: occupier === undefined || occupier === owner ? undefined : holders.get(occupier),
      isContested: contested,
      signs: [...(battles.includes(space.id) ? (['battle'] as const) : []), ...new Set(marks)],
      forces: forces.map(({ holder: id, size }) => {
        const holder = holders.get(id) as Holder;
        const isTagged = id !== master || forces.length > 1;
        return { holder, isTagged, text: isTagged ? `${holder.tag} ${size}` : size };
      }),
    };
  };
  const wordsFor = (term: Term): string =>
    geography.drawing.terms[term]?.[voice.language] ?? voice.say(phrase(`map.${term}`));
  return {
    language: voice.language,
    holders: [...holders.values()],
    places: geography.board.spaces.map(placeOf),
    steps: stepsOf(geography, source.moves, holders),
    terms: byKey(TERMS, wordsFor),
    forcesNote: voice.say(phrase('map.forces', { legend: state.legend })),
  };
}

/** A numbered sea zone goes by its number. */
function labelOf({ id, kind }: BoardSpace, voice: Voice): string {
  const name = voice.say(named('place', id));
  return (kind === 'sea' && /\d+/.exec(name)?.[0]) || name;
}

function holdersOf({ board, drawing }: Geography, { state, moves, voice }: SceneSource): Map<string, Holder> {
  const present = Object.values(state.spaces).flatMap(({ owner, occupier, forces = [] }) => [
    owner,
    occupier,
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
