/** A battle put as text: docs/games/great-powers/orders.md. */

import { phrase } from '../../base/phrase.ts';
import { failure, type Result, success } from '../../base/result.ts';
import { Lexicon } from '../../kit/orders/lexicon.ts';
import { type Reader, readWith } from '../../kit/orders/reader.ts';
import type { Odds, OddsQuestion } from '../../kit/views.ts';
import { battleOdds, type Side, seaOdds } from './combat.ts';
import { type Force, militiaPowerAt, ratingsWith, TROOPS, type Troop } from './forces.ts';
import { NATIVES } from './scenario.ts';
import { UNIT_NAMES, type World } from './world.ts';

type Counts = Partial<Record<Troop | 'squadron', number>>;

interface Setting {
  isLanding: boolean;
  readonly attacker: { freedom: number; warlike: boolean; cornered: boolean };
  readonly defender: Setting['attacker'];
}

/** Where militia are as strong as mercenaries, in the chapter's table. */
const USUAL_FREEDOM = 65;

const SQUADRON = {
  en: 'squadron',
  enPlural: 'squadrons',
  ru: 'эскадра',
  ko: '전대',
  aliases: ['fleet', 'флот', '함대'],
};

const CONDITIONS = {
  landing: ['десант', 'высадка', '상륙'],
  attacker: ['attack', 'атака', 'атакующий', '공격', '공격측'],
  defender: ['defence', 'defense', 'оборона', 'защитник', '방어', '방어측'],
  freedom: ['свобода', '자유', '자유도'],
  warlike: ['воинственные', 'воинственные племена', '호전적'],
  cornered: ['окружение', '포위'],
} as const;

export function oddsOf(world: World, question: OddsQuestion): Result<Odds> {
  const units = Lexicon.ofNames({ ...UNIT_NAMES, squadron: SQUADRON });
  const attack = readWith(question.attack, (reader) => readCounts(reader, units));
  if (!attack.ok) return attack;
  const defend = readWith(question.defend, (reader) => readCounts(reader, units));
  if (!defend.ok) return defend;
  const setting = readWith(question.conditions, readSetting);
  if (!setting.ok) return setting;
  return attack.value.squadron || defend.value.squadron
    ? oddsAtSea(world, attack.value, defend.value)
    : oddsOnLand(world, attack.value, defend.value, setting.value);
}

function readCounts(reader: Reader, units: Lexicon<keyof Counts>): Counts {
  const counts: Counts = {};
  do {
    const before = reader.acceptCount();
    const unit = reader.expect(units, phrase('great-powers.an-odds-unit'));
    const count = before ?? reader.acceptCount() ?? 1;
    counts[unit] = (counts[unit] ?? 0) + count;
    reader.acceptWord(',', 'and', 'и');
  } while (!reader.done);
  return counts;
}

function readSetting(reader: Reader): Setting {
  const words = Lexicon.ofKeywords(CONDITIONS);
  const usual = { freedom: USUAL_FREEDOM, warlike: false, cornered: false };
  const setting: Setting = { isLanding: false, attacker: { ...usual }, defender: { ...usual } };
  let side: Side = 'attacker';
  while (!reader.done) {
    if (reader.acceptWord(',')) continue;
    const word = reader.expect(words, phrase('great-powers.a-condition'));
    if (word === 'landing') setting.isLanding = true;
    else if (word === 'attacker' || word === 'defender') side = word;
    else if (word === 'freedom') setting[side].freedom = reader.expectCount(0);
    else setting[side][word] = true;
    if (setting[side].freedom > 100) reader.refuse(phrase('great-powers.odds-freedom'));
  }
  return setting;
}

function oddsAtSea({ tables }: World, attack: Counts, defend: Counts): Result<Odds> {
  if (TROOPS.some((troop) => attack[troop] || defend[troop])) return failure(phrase('great-powers.odds-mixed'));
  const fleet = ({ squadron = 0 }: Counts): number => Math.min(tables.maxFleet, squadron);
  return success(seaOdds(tables, { attacker: fleet(attack), defender: fleet(defend) }));
}

function oddsOnLand(world: World, attack: Counts, defend: Counts, setting: Setting): Result<Odds> {
  if (attack.native || (defend.native && Object.keys(defend).length > 1))
    return failure(phrase('great-powers.odds-natives'));
  const forceOf = (side: Side, units: Counts): Force => {
    const { freedom, warlike } = setting[side];
    const ratings = ratingsWith(
      world,
      militiaPowerAt(world, freedom),
      world.tables.guardPower[warlike ? 'warlike' : 'normal'],
    );
    return { holder: units.native ? NATIVES : side, units, ratings };
  };
  const { isLanding, attacker, defender } = setting;
  const cornered = { attacker: isLanding || attacker.cornered, defender: defender.cornered };
  return success(
    battleOdds(world.tables, {
      attacker: forceOf('attacker', attack),
      defender: forceOf('defender', defend),
      isLanding,
      cornered,
    }),
  );
}
