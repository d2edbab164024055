/** `referee odds`: a battle put as text. */

import { Lexicon, type Odds, type OddsQuestion, phrase, type Reader, readAll, refuse } from '../../../kit/index.ts';
import { battleOdds, type Combatant, type Engagement, ratingsWith, seaOdds } from '../rules/combat.ts';
import { UNIT_NAMES } from '../world/names.ts';
import { NATIVES, TROOPS, type Troop } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

export type Counts = Partial<Record<Troop | 'squadron', number>>;

export interface Setting {
  isLanding: boolean;
  readonly attacker: { freedom?: number; warlike: boolean; cornered: boolean };
  readonly defender: Setting['attacker'];
}

/** Where militia are as strong as mercenaries, in the chapter's table. */
const USUAL_FREEDOM = 65;

const UNIT_WORDS = Lexicon.ofNames({
  ...UNIT_NAMES,
  squadron: { en: 'squadron', enPlural: 'squadrons', ru: 'эскадра', ko: '전대', aliases: ['fleet', 'флот', '함대'] },
});

const CONDITIONS = Lexicon.ofKeywords({
  landing: ['десант', 'высадка', '상륙'],
  attacker: ['attack', 'атака', 'атакующий', '공격', '공격측'],
  defender: ['defence', 'defense', 'оборона', 'защитник', '방어', '방어측'],
  freedom: ['свобода', '자유', '자유도'],
  warlike: ['воинственные', 'воинственные племена', '호전적'],
  cornered: ['окружение', '포위'],
});

export function answerOdds(world: World, question: OddsQuestion): Odds {
  const attack = readAll(question.attack, undefined, readCounts);
  const defend = readAll(question.defend, undefined, readCounts);
  const setting = readAll(question.conditions, undefined, readSetting);
  return attack.squadron || defend.squadron ? atSea(world, attack, defend) : onLand(world, attack, defend, setting);
}

export function readCounts(reader: Reader): Counts {
  const counts: Counts = {};
  do {
    const before = reader.acceptCount();
    const unit = reader.expect(UNIT_WORDS, phrase('great-powers.an-odds-unit'));
    const count = before ?? reader.acceptCount() ?? 1;
    counts[unit] = (counts[unit] ?? 0) + count;
    reader.acceptWord(',', 'and', 'и');
  } while (!reader.done);
  return counts;
}

export function readSetting(reader: Reader): Setting {
  const usual = { warlike: false, cornered: false };
  const setting: Setting = { isLanding: false, attacker: { ...usual }, defender: { ...usual } };
  let side = setting.attacker;
  while (!reader.done) {
    if (reader.acceptWord(',')) continue;
    const word = reader.expect(CONDITIONS, phrase('great-powers.a-condition'));
    if (word === 'landing') setting.isLanding = true;
    else if (word === 'attacker' || word === 'defender') side = setting[word];
    else if (word === 'freedom') side.freedom = reader.expectCount(0);
    else side[word] = true;
    if ((side.freedom ?? 0) > 100) refuse('great-powers.odds-freedom', {});
  }
  return setting;
}

export function atSea({ tables }: World, attack: Counts, defend: Counts): Odds {
  if (TROOPS.some((troop) => attack[troop] || defend[troop])) refuse('great-powers.odds-mixed', {});
  const fleet = ({ squadron = 0 }: Counts): number => Math.min(tables.maxFleet, squadron);
  return seaOdds(tables, { attacker: fleet(attack), defender: fleet(defend) });
}

function onLand(world: World, attack: Counts, defend: Counts, setting: Setting): Odds {
  if (defend.native && Object.keys(defend).length > 1) refuse('great-powers.odds-natives', {});
  const attacker = combatantAsPut(world, attack, setting.attacker);
  return battleOdds(world.tables, engagementAsPut(attacker, combatantAsPut(world, defend, setting.defender), setting));
}

/** `own` are the ratings to go by where the question gives no freedom, and no warlike tribes. */
export function combatantAsPut(
  world: World,
  units: Counts,
  { freedom, warlike }: Setting['attacker'],
  own?: Combatant['ratings'],
): Combatant {
  const { tables } = world;
  const militia = freedom === undefined && own ? own.militia : world.militiaPowerAt(freedom ?? USUAL_FREEDOM);
  const guard = warlike ? tables.guardPower.warlike : (own?.guard ?? tables.guardPower.normal);
  return { holder: units.native ? NATIVES : '', units, ratings: ratingsWith(tables, militia, guard) };
}

export function engagementAsPut(attacker: Combatant, defender: Combatant, setting: Setting): Engagement {
  if (attacker.units.native) refuse('great-powers.odds-natives', {});
  const { isLanding } = setting;
  const cornered = { attacker: isLanding || setting.attacker.cornered, defender: setting.defender.cornered };
  return { attacker, defender, isLanding, cornered };
}
