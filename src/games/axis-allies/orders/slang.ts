/** What players and TripleA call the units and the powers, beyond a scenario's own names. */

import { Lexicon, type Name, spellings, type Word, wordList } from '../../../kit/index.ts';

const UNIT_SLANG: Readonly<Record<string, readonly string[]>> = {
  infantry: wordList(
    'inft, infy, infantrys, infantryman, infantrymen, infantry division, infantry corps, inf division, inf div',
    'men, foot, soldier, foot soldier, grunt, rifleman, riflemen, doughboy, poilu, tommies',
    'пехи, пехотинец, пехотинца, пехотная дивизия, солдат, 보병대, 보병사단, 보병 사단',
  ),
  artillery: wordList(
    'arti, artie, artil, artillerys, rtl, rt, gun, field gun, artillery gun, artillery piece, field artillery, cannon, howitzer, battery',
    'арта, пушка, пушек, орудие, орудий, гаубица, 야포, 대포, 포대, 포병대',
  ),
  mech: wordList(
    'mec, mek, minf, mi, mech infantry, mech infantrys, mec inf, mechinf, mechanized, mechanised, mechanized inf, mechanised inf',
    'motorized infantry, motorised infantry, mot inf, halftrack, half track, panzergrenadier',
    'мехи, мотопех, мехпехота, мех пехота, мех пех, механизированная пехота, 기계화, 기계화 보병, 기보',
  ),
  tank: wordList(
    'arm, armor, armour, tk, panzer, landship, armored division, armoured division, tank division, armored unit, armoured unit',
    'sherman, tiger, panther, t 34, t 34s, 탱크, 기갑',
  ),
  'aa-gun': wordList(
    'aagun, aaa gun, aa artillery, aa art, flak, flak gun, ack ack, anti air, anti aircraft, antiaircraft',
    'anti aircraft gun, antiaircraft gun, anti aircraft artillery, antiaircraft artillery',
    'зениток, зенитное орудие, зенитная артиллерия, 고사포, 대공',
  ),
  fighter: wordList(
    'fgt, fgtr, fght, fighter plane, fighter aircraft, fighter squadron, biplane, triplane, aeroplane, airplane, scout plane, spitfire, messerschmitt',
    'fokker, sopwith, camel, spad, hurricane, mustang, flying tiger',
    'истры, истреб, аэроплан, биплан, 복엽기',
  ),
  'tactical-bomber': wordList(
    'tb, tact, tacb, tactical, tac bomber, tact bomber, tac bmb, tac bmr, tac bomb, tacbomber, t bomber, dive bomber, divebomber, stuka',
    'такт, тактик, такт бомбер, тактический бомбер, пикировщик, 전술 폭격기, 전폭기, 급강하 폭격기, 슈투카',
  ),
  bomber: wordList(
    'sb, stb, bmr, bmbr, bom, strategic, strat bomber, heavy bomber, str bomber, strat bmb, strat bmr, stratbomber, s bomber',
    'бомбер, страт, стратег, страт бомбер, стратегический бомбардировщик, 전략 폭격기',
  ),
  submarine: wordList(
    'u boat, uboat, u boot, uboot, лодка, лодок, подводная лодка, подводных лодок, субмарина, 유보트, u보트',
  ),
  transport: wordList(
    'tp, tr, trp, tpt, trns, tran, trans, tranny, trannie, transp, troopship, troop ship, transport ship, troop transport',
    'транс, транспортник, транспортный корабль, 수송함',
  ),
  destroyer: wordList('des, dest, destr, dst, tin can, эсминца, эсм, дестр, эскадренный миноносец'),
  cruiser: wordList('cr, crs, cl, cruis, light cruiser, heavy cruiser, armoured cruiser, armored cruiser, крейс'),
  carrier: wordList('ac, acc, carr, flattop, flat top, авианосца, авик, 항공 모함'),
  battleship: wordList(
    'bs, bat, batt, bship, battle ship, battlewagon, dreadnought, dreadnaught, dread',
    'дредноут, броненосец, броненосца, линейный корабль, 드레드노트, 노급 전함',
  ),
  'minor-factory': wordList('factory minor, minor complex, small factory, small ic, малая фабрика, 소형공장, 소공장'),
  'major-factory': wordList(
    'factory major, major complex, large factory, big factory, большой завод, 대형공장, 대공장',
  ),
  'air-base': wordList('air field, airport, aerodrome, аэродром, 공군 기지, 비행장'),
  'naval-base': wordList('navalbase, navy base, sea base, port, seaport, морская база, порт, 해군 기지, 항구'),
};

const POWER_SLANG: Readonly<Record<string, readonly string[]>> = {
  austria: wordList('Austro Hungarian, австрийский, австрийцы'),
  russia: wordList('русский, российский'),
  germany: wordList('немецкий, германский, немцы, 독일군'),
  france: wordList('французский, французы'),
  britain: wordList('Brit, британский, английский, Англия, англичане, британцы'),
  ottoman: wordList('Turk, османский, турецкий, турки'),
  italy: wordList('итальянский, итальянцы'),
  usa: wordList('американский, американцы'),
  japan: wordList('японцы, 일본군'),
  china: wordList('китайцы, 중국군'),
  anzac: wordList('Aussie, австралийцы, 호주군'),
  dutch: wordList('голландцы'),
};

type Names<Id extends string> = Readonly<Record<Id, Name>>;

export function unitLexicon<Unit extends string>(units: readonly Unit[], names: Names<Unit>): Lexicon<Unit> {
  return lexiconOf(units, names, UNIT_SLANG);
}

export function slangFor(unit: string): readonly string[] {
  return UNIT_SLANG[unit] ?? [];
}

export function powerLexicon<Power extends string>(powers: readonly Power[], names: Names<string>): Lexicon<Power> {
  return lexiconOf(powers, names, POWER_SLANG);
}

/** A scenario's own name beats the slang for something else. */
function lexiconOf<Id extends string>(ids: readonly Id[], names: Names<Id>, slang: typeof UNIT_SLANG): Lexicon<Id> {
  const own = ids.map((id) => [id, spellings(id, names[id])] as const);
  const taken = new Set(own.flatMap(([, forms]) => forms.map((form) => form.toLowerCase())));
  const others = (id: Id): string[] => (slang[id] ?? []).filter((form) => !taken.has(form.toLowerCase()));
  return new Lexicon(own.map(([id, forms]) => [id, withPlurals([...forms, ...others(id)])]));
}

/** Any English name or alias may take a plural: "2 subs", "3 bombers". */
function withPlurals(forms: readonly string[]): string[] {
  const plurals = forms.filter((form) => /\w[a-rt-z]$/i.test(form)).map((form) => `${form.replace(/ry$/, 'rie')}s`);
  return [...forms, ...plurals];
}

export function isPlural({ key }: Word): boolean {
  return /[a-rt-z]s$|men$/.test(key) && !['des', 'trans', 'trns', 'bs', 'crs', 'corps'].includes(key);
}
