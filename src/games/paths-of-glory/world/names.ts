import {
  byId,
  byKey,
  distinct,
  type Name,
  type Named,
  type Names,
  named,
  type Phrase,
  phrase,
  placeName,
  tally,
  unitName,
} from '../../../kit/index.ts';
import { type Counter, type Effect, isBox, isReduced, type Side, unitId } from './pieces.ts';
import type { Terrain } from './scenario.ts';
import type { World } from './world.ts';

export const SEAT_NAMES: Readonly<Record<Side, Name>> = {
  cp: { en: 'Central Powers', ru: 'Центральные державы', ko: '동맹국', aliases: ['ЦД'] },
  ap: { en: 'Allies', ru: 'Антанта', ko: '연합국', aliases: ['Allied Powers', 'Entente', 'союзники', '협상국'] },
};

const BOX_NAMES: Readonly<Record<string, Name>> = {
  reserve: { en: 'the reserve', ru: 'резерв', ko: '예비' },
  eliminated: {
    en: 'the eliminated box',
    ru: 'список уничтоженных',
    ko: '제거 상자',
    ruCases: listCases('уничтоженных'),
  },
  removed: { en: 'the removed box', ru: 'список выбывших', ko: '영구제거 상자', ruCases: listCases('выбывших') },
  unused: { en: 'the unused counters', ru: 'запас', ko: '미사용 유닛' },
};

function listCases(of: string): Name['ruCases'] {
  return { gen: `списка ${of}`, dat: `списку ${of}`, ins: `списком ${of}`, prep: `списке ${of}` };
}

export const TERRAIN_NAMES: Readonly<Record<Terrain, Name>> = {
  clear: { en: 'clear', ru: 'равнина', ko: '평지' },
  forest: { en: 'forest', ru: 'лес', ko: '숲' },
  desert: { en: 'desert', ru: 'пустыня', ko: '사막' },
  mountain: { en: 'mountain', ru: 'горы', ko: '산악' },
  swamp: { en: 'swamp', ru: 'болото', ko: '늪지' },
};

const EFFECT_KEYS = {
  'no trench': 'no-trench',
  'no shift': 'no-shift',
  first: 'first',
  'army table': 'army-table',
  'no retreat': 'no-retreat',
  withdraw: 'withdraw',
} as const;

const MINOR_ALLIES: Name = { en: 'Allied minors', ru: 'Малые союзники', ko: '연합 소국' };

/** An RP pool goes by its nation's name, but for the one that the small nations share. */
export function poolNames(world: World): Record<string, Name> {
  return byKey([...world.pools.keys()], (id) => (world.has('nation', id) ? world.nation(id).name : MINOR_ALLIES));
}

export function namesIn(world: World): Names {
  const { spaces, units, nations, cards, tables } = world.files;
  const nameOf = ({ name }: { readonly name: Name }): Name => name;
  return {
    seat: SEAT_NAMES,
    place: byId(spaces, nameOf),
    unit: byId(units, nameOf),
    nation: byId(nations, nameOf),
    card: byId(cards, nameOf),
    turn: Object.fromEntries(tables.turns.map(({ name }, index) => [index + 1, name])),
    pool: poolNames(world),
    box: BOX_NAMES,
    terrain: TERRAIN_NAMES,
  };
}

/** A space or a box. */
export function locationName(id: string): Named {
  return isBox(id) ? named('box', id) : placeName(id);
}

export function nationName(id: string): Named {
  return named('nation', id);
}

export function poolName(id: string): Named {
  return named('pool', id);
}

export function counterName(counter: Counter): Named {
  return unitName(unitId(counter));
}

/** With the id that orders use. */
export function cardName(id: string): Phrase {
  return phrase('paths-of-glory.card', { id, title: named('card', id) });
}

/** Like counters are counted, and reduced ones stand in brackets. */
export function forceName(counters: readonly Counter[]): Phrase[] {
  const counts = tally(counters);
  return distinct(counters).map((counter) => {
    const [name, count = 1] = [counterName(counter), counts[counter]];
    const unit = count > 1 ? phrase('paths-of-glory.several', { count, unit: name }) : name;
    return phrase(isReduced(counter) ? 'paths-of-glory.counter-reduced' : 'paths-of-glory.counter', { unit });
  });
}

export function effectNames({ effects, drm }: { readonly effects: readonly Effect[]; readonly drm: number }): Phrase[] {
  const names = effects.map((effect) => phrase(`paths-of-glory.effect-${EFFECT_KEYS[effect]}`));
  return drm !== 0 || names.length === 0 ? [phrase('paths-of-glory.effect-drm', { drm }), ...names] : names;
}
