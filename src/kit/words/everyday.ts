/** Words that belong to no game, in the three languages. A lexicon takes Russian endings and Korean particles off. */

import { Lexicon } from './lexicon.ts';

/** Lists of words, each parted by commas, as one. */
export function wordList(...lists: readonly string[]): string[] {
  return lists.flatMap((list) => list.split(', '));
}

const KINDS = {
  /** Greetings, wishes, opinions, and whatever speaks to a rival. */
  pleasantry: wordList(
    'hi, hello, hey, dear, greetings, good morning, good evening, good night, good game, good one, luck, lucky, unlucky',
    'thanks, thank, thx, cheers, regards, sincerely, sorry, apologies, congratulations, congrats, welcome, bye, love',
    'well played, well done, nice, bold, clever, brave, poor, wow, ouch, lol, ha, haha, gg, gl, bravo, fun, dice, beware',
    'hope, hoping, hopefully, fingers crossed, wish, wishes, enjoy, happy, merry, weekend, holiday, long live, glory, vive',
    'you, your, yours, over to, my move, my turn, here is, here are, here s, here goes, here we go, here comes, here come',
    'let the, will fall, shall fall, will be mine, will be ours, here i come, here we come, by christmas, no hard feelings',
    'take care, keep well, stay safe, fly safe, stay tuned, bring it on, watch out, look out, what a, looking forward',
    'привет, приветствую, здравствуйте, добрый, доброго, салют, удачи, успехов, спасибо, благодарю, уважение, уважаемый',
    'извините, извини, простите, прости, прощения, поздравляю, надеюсь, желаю, слава, да здравствует, ура, браво, увы',
    'ты, вы, тебя, тебе, вас, вам, твой, твоя, твои, ваш, ваша, ваши, мой ход, ход за, вот, кубы, кубики, повезло, жаль',
    'снимаю шляпу, отличный, красиво, молодец, всем мира, мир всем, держись, держитесь, берегись, берегитесь, трепещите, выходные, праздник',
    '안녕하세요, 안녕하십니까, 감사합니다, 고맙습니다, 죄송합니다, 미안합니다, 수고하세요, 수고하셨습니다, 축하합니다',
    '만세, ㅋㅋ, ㅋㅋㅋ, ㅎㅎ, ㅎㅎㅎ, ㅠㅠ, 행운, 건투, 바랍니다, 화이팅, 파이팅, 차례, 차례입니다, 차례예요, 주사위, 드림, 올림, 님',
  ),
  /** What mail programs and employers add. */
  footer: wordList(
    'this mail, this email, this e mail, this message, this communication, confidential, privileged, recipient, sender',
    'disclaimer, liability, unsubscribe, registered, sent from, sent with, sent via, sent using, get outlook, virus',
    'before printing, the company, addressee, views expressed, ltd, llc, inc, plc, gmbh, company number, www, http, https',
    'это письмо, это сообщение, данное сообщение, настоящее сообщение, конфиденциальный, конфиденциальность, отправитель',
    'отправлено из, отправлено с, отправлено со, ооо',
    '본 메일, 이 메일, 기밀, 수신자, 보냄, 주식회사',
  ),
  address: wordList(
    'tel, phone, mobile, fax, university, street, avenue, office, club, department, staff',
    'тел, телефон, ул, улица, университет, офис, клуб, отдел, ао, зао, пао',
    '전화, 대학교',
  ),
  /** A sentence with one of these tells how things are, and seldom what to do. */
  statement: wordList(
    'is, are, was, were, isn t, has been, have been, had, looks, seems, did, didn t, couldn t, think, thought, still, last game, always gets',
    'был, была, было, были, выглядит, кажется, похоже, думаю, теперь, опять, настоящий, прямо',
    '입니다, 이네요, 네요, 같습니다, 같아요',
  ),
  /** What orders are about in any game of war, whatever its own words are. */
  war: wordList(
    'army, armies, troops, units, men, forces, stack, corps, garrison, fleet, fleets, navy, ship, ships, boats, planes, plane',
    'aircraft, guns, losses, casualties, flank, retreat, withdraw, pull out, pull back, fall back, attack, attacks, assault',
    'battle, battles, fight, defend, mines, siege, raid, landing, scramble, peace, alliance, war, money, cash, leftover, purchase, buy',
    'vote, votes, bid, motion, card, call off, call it off, stay put, hold back, press on',
    'армия, войска, отряд, части, корпус, гарнизон, флот, корабли, эскадра, самолёты, авиация, пушки, пушек, потери, фланг',
    'отступать, отходить, атака, штурм, бой, бою, битва, сражение, оборона, осада, высадка, перемирие, война, деньги, казна',
    'покупка, ставка, голосовать, голосую, карта',
    '병력, 부대, 군대, 함대, 수송선, 비행기, 항공기, 손실, 후퇴, 철수, 공격, 방어, 전투, 상륙, 구매, 카드',
  ),
  /** Someone wants something done. */
  wish: wordList(
    'please, i want, we want, i d like, would like, i ll, we ll, i will, we will, going to, let s, could you, can you',
    'should, must, need, needs, forgot, actually, also, rather, i d, we d, make sure, try, prefer, whatever, wherever, whichever',
    'прошу, пожалуйста, хочу, хотим, пусть, надо, нужно, должен, должна, буду, забыл, забыла, также, бы, ещё, лучше, туда же',
    '주세요, 부탁합니다, 부탁드립니다, 싶습니다',
  ),
  /** These bear on other lines, whatever else the line says. */
  correction: wordList(
    'cross out, take back, remove the last, drop the last, delete the, last line, last order, вычеркните, вычеркнуть, снимаю, уберите, удалите, последний пункт, последний приказ',
    'scratch, strike that, miscounted, whole thing, make that, i meant, correction, instead, disregard',
    'ignore that, ignore the, ignore my, forget that, forget the, cancel that, cancel the, cancel my, change that',
    'same as, same buy, same again, as before, as last round, the usual, rest of the units, everything else, all the rest, as last turn',
    'вместо, точнее, исправление, отменяю, отменяется, игнорируйте, передумал, передумала, как в прошлый, остальные войска',
    'отбой, стоп, не надо, не нужно, столько же, то же самое',
    '정정, 정정합니다, 대신, 취소합니다, 나머지',
  ),
  /** From one place to another. */
  motion: wordList('to, from, into, onto, via, through, towards, ->', 'в, во, на, из, через, к', '출발, 도착, 경유'),
  /** These make no line by themselves, and are in every order. */
  link: wordList(
    'in, at, on, with, and, all, for, the, of, no, not, none, yes, then, by, x',
    'с, со, у, по, и, за, от, все, не, нет, да, против, х',
    '및, 전부, 모두, 위치, 없음, 안함',
  ),
  /** What may stand before an order's verb: "Also, please buy…" */
  opener: wordList(
    'please, i, we, i m, i am, we re, we are, also, then, and, now, first, next, finally, lastly, ok, okay, so, ps, p s',
    'пожалуйста, прошу, я, мы, также, затем, далее, и, а, ещё, теперь, сначала, приказываю, зы',
    '그리고, 또한, 먼저, 추신',
  ),
  /** What may stand after an order. */
  closer: wordList('please, thanks, thank you, thx', 'пожалуйста, спасибо', '부탁합니다, 부탁드립니다'),
  /** The parts of a turn, as headings name them. */
  section: wordList(
    'order, orders, turn, round, phase, step, action, actions, purchase, purchases, purchasing, buy, buys, buying, builds',
    'move, moves, movement, movements, moving, combat, combats, noncombat, non, ncm, cm, attack, attacks, battles',
    'placement, placements, replacements, reinforcements, units, land, sea, air, naval, military, diplomacy, economy, construction, standing, change, changes',
    'заявка, приказ, ход, раунд, фаза, действия, решение, решений, покупка, покупок, закупка, закупок, покупаю, строю',
    'движение, передвижение, перемещение, перемещений, передвижений, двигаюсь, атака, атак, бой, боевые, небоевые, войска',
    'размещение, строительство, постройки, построек, найм, наём, военные, армия, флот, дипломатия, экономика, политика',
    'стадия, акции, акций, внешняя, внутренняя, торговля, прочее, разное, изменения, изменений, делаю',
    '명령, 턴, 라운드, 단계, 구매, 이동, 전투, 비전투, 공격, 배치, 외교, 건설',
  ),
  /** Padding in a heading: "my orders for this turn". */
  padding: wordList(
    'my, our, the, this, for, of, s, to, and, at all',
    'мой, моя, мои, наши, этот, этом, на, в, и, за',
    '이번, 제, 나의',
  ),
  nothing: wordList(
    'no, none, nothing, skip',
    'нет, ничего, ничего не, без, не будет, не',
    '없음, 없습니다, 안함, 안 함, 생략',
  ),
  /** Book-keeping. */
  sum: wordList(
    'total, subtotal, sum, cost, costs, spent, spend, spending, left, leaving, leaves, over, remaining, remain, remains',
    'remainder, resources, save, saved, saving, keep, keeping, bank, banked, treasury, income, balance, budget, each, used, unused, spare',
    'cash, funds, carry over, carried over, carryover, to spend, nothing saved, nothing left, none left',
    'итого, итог, всего, сумма, стоимость, цена, расход, потрачено, остаток, осталось, остаётся, останется, казна, доход, баланс',
    '합계, 총, 총액, 비용, 잔액, 남음, 잔여, 저축',
  ),
};

export type Everyday = keyof typeof KINDS;

export const EVERYDAY = new Lexicon(Object.entries(KINDS) as [Everyday, string[]][]);
