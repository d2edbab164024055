import { byId, byKey, type Name, type Names } from '../../../kit/index.ts';
import type { Side } from './pieces.ts';
import type { Terrain } from './scenario.ts';
import type { World } from './world.ts';

export const SEAT_NAMES: Readonly<Record<Side, Name>> = {
  cp: { en: 'Central Powers', enThe: true, ru: 'Центральные державы', ko: '동맹국', aliases: ['ЦД'] },
  ap: {
    en: 'Allies',
    enThe: true,
    ru: 'Антанта',
    ko: '연합국',
    aliases: ['Allied Powers', 'Entente', 'союзники', '협상국'],
  },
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
  // Only the stored turns of revision 1 name it.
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
