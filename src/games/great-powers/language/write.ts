/** Orders as text that the parser reads back: for the bot, and for samples in a player's language. */

import type { Language } from '../../../base/phrase.ts';
import type { Order } from '../order.ts';
import { flagOf, type Motion, numberOf, UNITS, type Units } from '../position.ts';
import { known, type World } from '../world.ts';

// Russian names stay in the nominative, after «провинция» or «семья».
const PATTERNS = {
  pass: ['pass', 'пас', '패스'],
  army: [
    'propose army in $1 under $2',
    'предложить армию в провинции $1 под командованием семьи $2',
    '제안 군대 $1, $2 지휘',
  ],
  commander: ['propose commander $1 for $2', 'предложить полководца семьи $1 для $2', '제안 사령관 $1, $2'],
  levy: ['propose levy in $1', 'предложить призыв в провинции $1', '제안 징집 $1'],
  governor: ['propose governor $1 for $2', 'предложить наместника семьи $1 в провинции $2', '제안 총독 $1, $2'],
  ruler: ['propose ruler $1', 'предложить правителем семью $1', '제안 통치자 $1'],
  up: ['propose freedom up', 'предложить свободу повысить', '제안 자유 인상'],
  down: ['propose freedom down', 'предложить свободу понизить', '제안 자유 인하'],
  create: ['create guard', 'создать личную гвардию', '창설 친위대'],
  pay: ['pay $1 to $2', 'передать $1 семье $2', '지불 $1 $2'],
  annex: ['annex $1', 'аннексировать провинцию $1', '병합 $1'],
  sphere: ['sphere $1', 'включить провинцию $1 в сферу влияния', '편입 $1'],
  yes: ['vote yes $1', 'голосовать за $1', '투표 찬성 $1'],
  no: ['vote no $1', 'голосовать против $1', '투표 반대 $1'],
  abstain: ['vote abstain $1', 'воздержаться $1', '투표 기권 $1'],
  veto: ['veto $1', 'вето $1', '거부 $1'],
  bid: ['bid $1', 'ставка $1', '입찰 $1'],
  disbandArmy: ['disband $1', 'распустить $1', '해산 $1'],
  disband: ['disband $1 from $2', 'распустить $1 из $2', '해산 $2에서 $1'],
  recall: ['recall guard', 'отозвать гвардию', '소환 친위대'],
  assign: ['assign $1 to $2', 'назначить $1 в $2', '배치 $2에 $1'],
  road: ['build road in $1', 'построить дорогу в провинции $1', '건설 도로 $1'],
  temple: ['build temple in $1', 'построить храм в провинции $1', '건설 신전 $1'],
  port: ['build port in $1', 'построить порт в провинции $1', '건설 항구 $1'],
  post: ['build trading post in $1', 'построить факторию в провинции $1', '건설 교역소 $1'],
  games: ['hold games in $1', 'устроить игры в провинции $1', '개최 경기 $1'],
  fleet: ['fleet $1 to $2', 'флот $1 в $2', '함대 $1 $2'],
  move: ['move $1 $2', 'двигать $1: $2', '이동 $1 $2'],
} as const;

const COLUMNS = { en: 0, ru: 1, ko: 2 } as const;

export class Scribe {
  constructor(
    private readonly world: World,
    private readonly language: Language,
  ) {}

  write(order: Order): string {
    switch (order.type) {
      case 'propose':
        return this.motion(order.motion);
      case 'pay':
        return this.fill('pay', String(order.amount), this.name('seat', order.family));
      case 'annex':
      case 'sphere':
      case 'games':
        return this.fill(order.type, this.name('place', order.place));
      case 'vote':
        return this.fill(order.vote, order.motions.join(', '));
      case 'veto':
        return this.fill('veto', order.motions.join(', '));
      case 'bid':
        return this.fill('bid', order.amounts.join(', '));
      case 'disband':
      case 'assign':
        if (!order.units) return this.fill('disbandArmy', this.army(order.army));
        return this.fill(order.type, this.units(order.units), this.army(order.army));
      case 'build':
        return this.fill(order.improvement, this.name('place', order.place));
      case 'fleet':
        return this.fill('fleet', String(order.squadrons), this.name('place', order.place));
      case 'move':
        return this.fill('move', this.army(order.army), this.places(order.route, ' -> '));
      default:
        return this.fill(order.type);
    }
  }

  private motion(motion: Motion): string {
    switch (motion.type) {
      case 'army':
        return this.fill('army', this.name('place', motion.place), this.name('seat', motion.family));
      case 'commander':
        return this.fill('commander', this.name('seat', motion.family), this.army(motion.army));
      case 'levy':
        return this.fill('levy', this.places(motion.places, ', '));
      case 'governor':
        return this.fill('governor', this.name('seat', motion.family), this.name('place', motion.place));
      case 'ruler':
        return this.fill('ruler', this.name('seat', motion.family));
      case 'freedom':
        return this.fill(motion.change > 0 ? 'up' : 'down');
    }
  }

  private fill(pattern: keyof typeof PATTERNS, ...parts: readonly string[]): string {
    return PATTERNS[pattern][COLUMNS[this.language]].replace(
      /\$(\d)/g,
      (_, slot: string) => parts[Number(slot) - 1] ?? '',
    );
  }

  private name(kind: keyof World['names'], id: string): string {
    return known(this.world.names[kind][id], id)[this.language];
  }

  private places(ids: readonly string[], separator: string): string {
    return ids.map((id) => this.name('place', id)).join(separator);
  }

  private army(id: string): string {
    return `${this.name('side', flagOf(id))}-${numberOf(id)}`;
  }

  private units(units: Units): string {
    const present = UNITS.filter((unit) => units[unit]);
    return present.map((unit) => this.counted(unit, units[unit] ?? 0)).join(', ');
  }

  private counted(unit: string, count: number): string {
    const { en, enPlural = en, ru, ruCounted, ko } = known(this.world.names.unit[unit], unit);
    if (this.language === 'ko') return `${ko} ${count}`;
    if (this.language === 'en') return `${count} ${count === 1 ? en : enPlural}`;
    if (unit === 'guard') return 'гвардию';
    // The accusative of men: «1 наёмника», «2 наёмников».
    return `${count} ${ruCounted?.[count === 1 ? 1 : 2] ?? ru}`;
  }
}
