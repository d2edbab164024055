/** The verbs with which players write their orders, in either game. */

import { Lexicon, russianVerbs, wordList } from '../../../kit/index.ts';

/** These are orders wherever they stand. */
export const DEEDS = {
  move: [
    ...wordList(
      'move, moves, moved, movement, movements, mv, mov, sail, sails, fly, flies',
      'relocate, redeploy, reposition, rebase, withdraw, withdraws, retreat, retreats, blitz, blitzes, evacuate',
      'ход, ходы, движение, перемещение, передвижение, переброска, 이동, 진군, 진격, 전진, 철수, 후퇴, 파견, 항해, 비행, 전격전',
    ),
    ...russianVerbs(
      'двигать, двинуть, переместить, перемещать, перемещаться, передвинуть, передвигать, перебросить, перебрасывать',
    ),
  ],
  attack: [
    ...wordList(
      'attack, attacks, attacking, atk, assault, assaults, invade, invades, invasion, counterattack, counter attack',
      'атака, штурм, наступление, вторжение, 공격, 침공, 공략, 강습, 타격, 반격',
    ),
    ...russianVerbs('атаковать, штурмовать, напасть (нападут), нападать, наступать, вторгаться'),
  ],
  reinforce: [
    ...wordList('reinforce, reinforces, подкрепление, 증원, 보강'),
    ...russianVerbs('усилить, усиливать, укрепить, укреплять'),
  ],
  land: [
    ...wordList('amphib, amphibious, amphibious assault, amphibious landing, amphibious attack, десант, 상륙, 착륙'),
    ...russianVerbs('десантировать'),
  ],
  load: [
    ...wordList('load, loads, embark, embarks, погрузка, 선적, 승선, 탑승'),
    ...russianVerbs('погрузить, грузить, загрузить, загружать'),
  ],
  unload: [
    ...wordList('unload, unloads, offload, offloads, disembark, disembarks, debark, высадка, выгрузка, 하역, 하선'),
    ...russianVerbs('высадить, высаживать, высаживаться, выгрузить, выгружать'),
  ],
  ship: [
    ...wordList('ship, перевозка, 수송, 운송'),
    ...russianVerbs('перевезти (перевезут), перевозить, переправить, переправлять'),
  ],
  raid: [
    ...wordList(
      'raid, raids, sbr, bomb, bombs, bombing, bombing run, bombing raid, strat bomb, strategic bomb, strategic bombing, strategic bombing raid',
      'налёт, бомбардировка, 폭격, 전략 폭격, 전략폭격, 공습',
    ),
    ...russianVerbs('бомбить, разбомбить, бомбардировать'),
  ],
  buy: [
    ...wordList(
      'buy, buys, purchase, purchases, purchased, purchasing, build, builds, produce, produces, production, recruit, recruits',
      'покупка, покупки, закупка, закуп, 구매, 구입, 생산, 건조, 삽니다, 산다, 사겠습니다, 살게요, 사요',
    ),
    ...russianVerbs('купить, покупать, закупить, закупать, строить, построить, нанять (наймут), нанимать, производить'),
  ],
  place: [
    ...wordList(
      'place, places, placed, placing, placement, placements, deploy, deploys, deployment, mobilize, mobilise, размещение, 배치',
    ),
    ...russianVerbs('разместить, размещать, выставить, выставлять'),
  ],
  lose: wordList(
    'lose, losses, ool, oop, order of loss, order of losses, loss order, casualty order, order of casualties, casualties',
    'take losses, take hits, take casualties, as casualties, as losses, потери, порядок потерь, терять, теряю, 손실, 손실 순서, 손실순서, 사상자 순서',
  ),
};

/** These are everyday words too, so they count only beside units. */
const MILD_DEEDS = {
  move: [
    ...wordList(
      'send, sends, sending, go, goes, going, push, pushes, shift, shifts, bring, brings, pull, pulls, drive, drives, walk, walks, roll, rolls',
      'throw, throws, moving, march, marches, advance, advances, transfer, transfers',
      'head, heads, rush, slide, swing, return, returns, fall back, falls back, flying, sailing, marching, enter, enters, dispatch, steam, steams',
      'by land, overland, по суше, пешком, 육로로',
      'лететь, летит, летят, лечу, 보냅니다, 보낸다, 보냄, 보내기, 갑니다, 간다, 옮깁니다, 옮긴다',
      '옮길게요, 옮겨요, 옮기겠습니다, 보낼게요, 보내요, 보내겠습니다, 갈게요, 가겠습니다',
    ),
    ...russianVerbs(
      'идти (идут), пойти, ходить, отправить, отправлять, отправляться, послать (пошлют), посылать, вести, перевести, переводить, переходить',
      'отвести, отводить, отходить, отступить, отступать, ввести, вводить, вывести, выводить, плыть (плывут), перелетать, выдвигать, выдвигаться',
    ),
  ],
  attack: [
    ...wordList(
      'storm, storms, hit, hits, strike, strikes, take, takes, engage, engages, occupy, capture, seize, smash, sink, удар, бью, бьём, бьют, 점령, 칩니다, 친다',
    ),
    ...russianVerbs('ударить, занять (займут), занимать, захватить, захватывать'),
  ],
  reinforce: wordList('support, defend, gets, strengthen, bolster, activate, claim, 지원'),
  land: [
    ...wordList('land, lands, landing, посадка, садятся, садится'),
    ...russianVerbs('посадить, сажать, приземляться'),
  ],
  load: wordList('pick up, picks up, board, boards, 태웁니다, 싣습니다, 싣고'),
  unload: wordList('drop, drops, drop off, drops off, 내립니다'),
  ship: [
    ...wordList('ferry, ferries, convoy, transport, transports, ships, carry, carries, shuttle, bridge'),
    ...russianVerbs('везти (везут)'),
  ],
  buy: [
    ...wordList(
      'enlist, commission, lay down, buying, bought, get, order, train, raise, make, construct, building, acquire',
    ),
    ...russianVerbs('брать, заказать (закажут), заказывать'),
  ],
  place: [...wordList('put, puts, 놓습니다'), ...russianVerbs('ставить, поставить')],
  stay: [
    ...wordList(
      'stay, stays, staying, stay put, stays put, remain, remains, sit tight, на месте, 대기, 잔류, 그대로, 남습니다',
    ),
    ...russianVerbs('стоять (стоят), оставаться, остаться (останутся)'),
  ],
  keep: [
    ...wordList(
      'keep, keeps, keeping, leave, leaves, leaving, hold, holds, hold position, holds position, stand, stands, garrison, 유지, 주둔, 남깁니다, 남긴다, 둡니다',
    ),
    ...russianVerbs('оставить, оставлять, держать (держат)'),
  ],
};

export type Deed = keyof typeof DEEDS | keyof typeof MILD_DEEDS;

export const FIRM = new Lexicon(Object.entries(DEEDS) as [Deed, string[]][]);
export const MILD = new Lexicon(Object.entries(MILD_DEEDS) as [Deed, string[]][]);
