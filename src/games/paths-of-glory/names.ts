import type { Name, Names } from '../../base/names.ts';
import type { Game } from './game.ts';
import type { Terrain } from './scenario.ts';
import type { Side } from './sides.ts';
import type { Box } from './speech.ts';

export const SEAT_NAMES: Readonly<Record<Side, Name>> = {
  cp: { en: 'Central Powers', ru: 'Центральные державы', ko: '동맹국', aliases: ['ЦД'] },
  ap: { en: 'Allies', ru: 'Антанта', ko: '연합국', aliases: ['Allied Powers', 'Entente', 'союзники', '협상국'] },
};

const BOX_NAMES: Readonly<Record<Box, Name>> = {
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

const MINOR_ALLIES: Name = { en: 'Allied minors', ru: 'Малые союзники', ko: '연합 소국' };

function namesOf(list: readonly { readonly id: string; readonly name: Name }[]): Record<string, Name> {
  return Object.fromEntries(list.map(({ id, name }) => [id, name]));
}

/** An RP pool goes by its nation's name, but for the one that the small nations share. */
export function poolNames(game: Game): Record<string, Name> {
  return namesOf(
    [...game.pools.keys()].map((id) => ({ id, name: game.has('nation', id) ? game.nation(id).name : MINOR_ALLIES })),
  );
}

export function namesIn(game: Game): Names {
  return {
    seat: SEAT_NAMES,
    holder: SEAT_NAMES,
    place: namesOf(game.spaces),
    unit: namesOf(game.units),
    nation: namesOf(game.nations),
    card: namesOf(game.cards),
    turn: namesOf(game.tables.turns.map(({ name }, index) => ({ id: String(index + 1), name }))),
    pool: poolNames(game),
    box: BOX_NAMES,
    terrain: TERRAIN_NAMES,
  };
}
