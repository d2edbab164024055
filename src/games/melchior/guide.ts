/** What a newcomer is told. */

import { type Language, type Phrase, phrase } from '../../base/phrase.ts';
import { musterPlaces } from './capacity.ts';
import { slotOfArmy } from './position.ts';
import type { Realm } from './realm.ts';
import { rehearsalOn } from './rehearsal.ts';
import { carryOut } from './resolution.ts';
import { theNation, thePlace } from './speech.ts';
import type { World } from './world.ts';

const HELP_TOPICS = [
  'writing',
  'raising',
  'regrouping',
  'moving',
  'ships',
  'raids',
  'works',
  'treaties',
  'standing',
  'civil',
];

export function orderHelp(): Phrase[] {
  return HELP_TOPICS.map((topic) => phrase(`melchior.help-${topic}`));
}

export function primer(world: World, seat: string): Phrase[] {
  const { victoryProvinces, lastTurn } = world.options;
  return [
    phrase('melchior.primer-goal', {
      nation: theNation(seat),
      home: thePlace(world.homeOf(seat)),
      victoryProvinces,
      lastTurn,
    }),
    phrase('melchior.primer-turn'),
    phrase('melchior.primer-orders'),
    phrase('melchior.primer-war'),
    phrase('melchior.help-civil'),
    phrase('melchior.primer-credits'),
  ];
}

/** Order text has no catalogue, since it must be read back. Russian names stand in the nominative after «г.» or «пров.». */
const SAMPLES = {
  en: {
    recruit: (unit: string, city: string): string => `recruit 1 ${unit} into garrison ${city}`,
    move: (army: number, place: string): string => `move army ${army} to ${place}`,
    pass: 'pass',
  },
  ru: {
    recruit: (unit: string, city: string): string => `Нанять 1 ${unit} в гарнизон г. ${city}`,
    move: (army: number, place: string, isCity: boolean): string =>
      `Переместить ${army} армию в ${isCity ? 'г.' : 'провинцию'} ${place}`,
    pass: 'Пропускаю ход',
  },
  ko: {
    recruit: (unit: string, city: string): string => `${city} 수비대에 ${unit} 1 모집`,
    move: (army: number, place: string): string => `${army}군 ${place}까지 이동`,
    pass: '패스',
  },
};

/** A recruit that can be paid for, and a step within the nation's own lands. */
export function sampleOrders(known: Realm, seat: string, language: Language): string[] {
  const { world } = known;
  const turn = rehearsalOn(known);
  const write = SAMPLES[language];
  const nameOf = (space: string): string => world.space(space).name[language];
  const lines: string[] = [];

  const city = musterPlaces(turn, seat).find((place) => world.isCity(place));
  const isRecruited = (unit: string): boolean =>
    city !== undefined && !carryOut(turn, seat, { kind: 'recruit', units: { [unit]: 1 }, into: { garrison: city } });
  const unit = world.unitOrder.find(isRecruited);
  if (city && unit)
    lines.push(
      write.recruit(language === 'ru' ? world.unit(unit).abbr : world.unit(unit).name[language], nameOf(city)),
    );

  const [key] = turn.armiesOf(seat);
  const goal = key && world.neighbours(turn.army(key).at).find((place) => turn.isHome(seat, place));
  if (key && goal) lines.push(write.move(slotOfArmy(key), nameOf(goal), world.isCity(goal)));
  return lines.length > 0 ? lines : [write.pass];
}
