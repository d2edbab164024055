/** The words of the order language, in English, Russian and Korean. A verb's own are in its file. */

import { russianVerbs, wordList } from '../../../kit/index.ts';

const SUBJECTS = {
  army: wordList('army, armies, legion, legions, troops', 'армия, войска, легион', '군대, 군, 군단'),
  commander: wordList(
    'commander, general, command, in command',
    'полководец, полководца, командующий, командир, военачальник, командование, командовать, командует, командуют, во главе, во главу',
    '사령관, 지휘관, 지휘권',
  ),
  levy: [
    ...wordList('levy, levies, conscription, conscript, mobilise, mobilize, call up'),
    ...wordList('призыв, мобилизация, 징집, 징병, 동원'),
    ...russianVerbs('призвать (призовут), призывать, созвать (созовут), мобилизовать'),
  ],
  governor: wordList('governor, governors, governorship, govern', 'наместник, наместничество, губернатор', '총독'),
  ruler: wordList(
    'ruler, rulers, ruling family',
    'правитель, правящая семья, правящий род, правящая, власть, правление',
    '통치자, 통치 가문',
  ),
  freedom: wordList('freedom, liberty', 'свобода', '자유, 자유도'),
  up: [
    ...wordList(
      'up, raise, raising, increase, increasing, more, повышение, увеличение, поднятие, расширение, рост, больше',
    ),
    ...russianVerbs('повысить, повышать, поднять (поднимут), поднимать, увеличить, увеличивать, расширить'),
    ...wordList('인상, 상승, 증가, 올리기'),
  ],
  down: [
    ...wordList('down, lower, lowering, reduce, reducing, reduction, decrease, decreasing, cut, less'),
    ...wordList('понижение, снижение, уменьшение, ограничение, меньше, 인하, 하락, 감소, 내리기'),
    ...russianVerbs('понизить, понижать, снизить, снижать, уменьшить, уменьшать, ограничить, урезать'),
  ],
  new: wordList('new, another', 'новая', '새, 새로운, 신규'),
};

const BALLOTS = {
  yes: [
    ...wordList('yes, aye, yea, in favour, in favor, support, approve'),
    ...wordList('да, согласен, согласна, согласны, в поддержку, 찬성, 찬성표, 동의'),
    ...russianVerbs('поддержать (поддержат), поддерживать, одобрить, одобрять'),
  ],
  /** A vote in a ballot, and a preposition anywhere else. */
  for: wordList('for, за'),
  no: [
    ...wordList(
      'no, nay, against, oppose, reject',
      'нет, против, не согласен, не согласна, не согласны',
      '반대, 반대표',
    ),
    ...wordList('не поддерживаю, не поддерживаем, не поддержу, не одобряю'),
    ...russianVerbs('отклонить, отклонять, возражать'),
  ],
  abstain: [
    ...wordList(
      'abstain, abstains, abstaining, abstention',
      'воздержался, воздержалась, воздержались, возд, воздерж',
      '기권',
    ),
    ...russianVerbs('воздержаться (воздержатся), воздерживаться'),
  ],
  veto: wordList('veto, vetoes', 'вето, ветирую, ветировать', '거부, 거부권'),
  motion: wordList(
    'motion, motions, proposal, proposals, item, items, question, questions, moved by, proposed by',
    'предложение, предложения, предложений, вопрос, решение, решения, решений, пункт, п, инициатива, законопроект',
    '안건, 번, 호, 의안',
  ),
  /** Of a commander. No motion is tabled so, since it would not say who follows him. */
  removal: wordList('removal', 'снятие, смещение, отстранение, вывести, вывод', '해임'),
  last: wordList('last', 'последний, последняя, последнего, последнему, последнее', '마지막'),
  except: wordList('except, apart from', 'кроме, за исключением'),
  /** They point back. Only a motion that was excepted is found by one: «кроме 3, по нему против». */
  those: wordList('нему, него, ним, них, ней, им, ему, туда, туда же, там же, столько же'),
};

const THINGS = {
  road: wordList('road, roads', 'дорога', '도로'),
  temple: wordList('temple, temples', 'храм', '신전, 사원'),
  port: wordList('port, ports, harbour, harbor', 'порт, гавань', '항구'),
  post: wordList(
    'post, posts, trading post, trading posts, trade post',
    'фактория, торговая фактория, торговый пост',
    '교역소',
  ),
  games: wordList('games', 'игры, игр, игрища, гладиаторские игры, зрелища', '경기, 경기 대회'),
  sphere: wordList('sphere, sphere of influence', 'сфера, сфера влияния', '세력권'),
  squadron: wordList('squadron, squadrons, ship, ships', 'эскадра, корабль', '전대, 척, 함선'),
  piece: wordList('unit, units, lot, lots', 'отряд, лот, штука, шт, отр, ед', '부대, 개, 명, 기'),
  realm: wordList('realm, state, empire', 'держава, государство, империя, республика', '국가'),
  reserve: wordList('reserve, home', 'резерв, на баланс, на баланс семьи, домой', '예비대'),
};

const SMALL_WORDS = {
  own: wordList(
    'my, our, mine, my own',
    'мой, моя, мою, моё, мои, моей, моего, моему, моих, наш, наша, свой, своего, своему, собственный',
    '내, 제, 나의, 저의, 우리, 저희',
  ),
  self: wordList('i, we', 'я, мы', '나는, 저는'),
  all: wordList(
    'all, every, everything, everyone, whole, entire, bought, hired, purchased, won, levied, just bought',
    'все, всё, весь, вся, всю, всех, всем, всеми, всему, везде, целиком, полностью',
    'купленный, нанятый, выигранный, призванный, полученный, набранный, купленный на аукционе, выигранный на аукционе',
    '모두, 모든, 전부, 전체, 전원, 구매한, 고용한, 낙찰받은, 낙찰된, 징집한, 징집된',
  ),
  both: wordList('both', 'оба, обе, обоих, обеих, обоим, обоими', '둘 다'),
  rest: wordList(
    'rest, remaining, others, other, everything else, all else',
    'остальные, оставшиеся, оставшихся, оставшимся, оставшегося, прочие, другие, всего остального',
    '나머지',
  ),
  each: wordList('each, apiece, per, a piece', 'каждый', '각, 각각, 씩, 당'),
  because: wordList(
    'as agreed, as promised, in return, in exchange, as a gift, as a bribe, as a loan, as payment, towards',
    'в обмен, в счёт, в уплату, в оплату, в качестве, в благодарность, в знак, в подарок, в дар, в долг, взаймы',
    'как договаривались, как договорились, как обещал, как обещали, как и обещал, по договору, по уговору, чтобы, за то что, за то чтобы',
    'по договорённости, согласно, 약속대로',
  ),
  stay: [
    ...wordList('stay, stays, remain, remains, hold, holds, stand, stands, wait, waits, rests, put, still, in place'),
    ...wordList('position, ground, keep, keeps, continue, continues, maintain, maintains, siege, defend, defends'),
    ...russianVerbs('оставаться, остаться (останутся), стоять (стоят), оставить, оставлять, ждать (ждут), отдыхать'),
    ...russianVerbs('продолжать, продолжить, держать (держат), удерживать, обороняться, оборонять, охранять, осаждать'),
    ...wordList(
      'продолжая, продолжается, на месте, на местах, без движения, осада, позиция, оборона, лагерем, гарнизоном',
    ),
    ...wordList('대기, 유지, 주둔, 계속, 포위, 공성, 제자리, 그대로, 현 위치'),
  ],
  not: wordList(
    'not, don t, do not, does not, doesn t, won t, will not, nothing, none, nowhere',
    'не, ничего, никого, никому, никуда, никаких, без, 안, 안함, 없음, 없습니다, 않음, 않습니다',
  ),
  /** With a "not", these say that nothing is done. */
  idle: [
    ...russianVerbs('участвовать, делать, подавать'),
    ...wordList('принимаю, буду, будем, будет, пока, 함, 합니다'),
  ],
};

export const KEYWORDS = { ...SUBJECTS, ...BALLOTS, ...THINGS, ...SMALL_WORDS };
export type Keyword = keyof typeof KEYWORDS;

/** The writer's own family. */
export const SELF = wordList(
  'me, myself, us, ourselves, my family, our family, my house, our house',
  'меня, мне, себя, себе, нас, нам, моя семья, мою семью, моей семьи, наша семья, свою семью, мой род, наш род, свой род',
  'свою кандидатуру, мою кандидатуру, баллотируюсь',
  '저를, 나를, 본인, 우리 가문, 저희 가문, 내 가문, 제 가문',
);

/** By the id that a power has in the shipped scenario. */
export const ARMIES_OF: Readonly<Record<string, readonly string[]>> = {
  rome: wordList('Roman army, Roman legion, римская армия, римский легион, 로마군'),
  carthage: wordList('Carthaginian army, карфагенская армия, 카르타고군'),
  macedon: wordList('Macedonian army, македонская армия, 마케도니아군'),
  egypt: wordList('Egyptian army, египетская армия, 이집트군'),
};

export const MORE_UNIT_NAMES = {
  militia: wordList('опол, ополч'),
  mercenary: wordList('наёмный, наёмн, наймы, мерк'),
  guard: wordList('bodyguard, гвардейцы'),
};

export const MONEY = wordList('talent, talents, t, tal, gold, coins', 'талант, т, тал, монета, золотых', '달란트');

/** They stand before what they govern. */
export const PREPOSITIONS = {
  to: wordList('to, in, into, at, on, onto, в, во, на, к, до, в состав, семье, роду'),
  from: wordList('from, out of, из, из состава, с, со, от, у'),
  via: wordList('via, through, across, через, по, сквозь'),
  for: wordList(
    'under, under command of, under the command of, led by, commanded by',
    'для, под, под командованием, под началом, под управлением, под руководством, под предводительством, во главе с',
  ),
  none: wordList('with, by, x, х'),
};

/** Korean puts them after, where they stand apart: after a number, or as a word of their own. */
export const POSTPOSITIONS = {
  to: wordList('로, 으로, 에, 에는, 에게, 까지, 도착'),
  from: wordList('에서, 부터, 출발'),
  via: wordList('경유, 거쳐, 지나'),
};

/** Each stands for a mark. */
export const JOINTS = {
  ',': wordList('and, plus, also, и, плюс, также, а также, ещё, 과, 와, 및, 그리고'),
  ';': wordList('but, then, а, но, затем, потом, далее, дальше, оттуда'),
};

/** Words that add nothing to an order. */
export const FILLERS = wordList(
  'a, an, the, of, as, s, be, that, please, family, house, province, level, number, newly, this turn',
  'council, senate, target, this stage, from my treasury, from reserve, from the reserve, from the auction, at auction',
  'обещанный, граждан, совершает, совершаю, трачу, тратим, потратить, spend',
  'семья, семьи, семью, семьёй, род, рода, родом, уровень, уровня, уровню, цель, участие, с аукциона, на этой стадии',
  'пожалуйста, провинция, акватория, номер, о, об, тоже, там, конечно, категорически',
  'совету, сенату, госсовет, гос совет, государственный совет, на рассмотрение, на голосование, на обсуждение, в повестку',
  'в этот ход, в этот раз, в этом ходу, на этом ходу, на этот ход',
  'из казны, из своей казны, из казны семьи, из моей казны, из резерва, за свой счёт',
  'должность, на пост, кандидатура, представитель, маршрут, по маршруту, в размере, на сумму, только что',
  '을, 를, 이, 가, 은, 는, 의, 도, 지휘, 지휘하는, 있는, 가문, 대해, 이번 턴, 행사, 대가, 표',
);

/** These add nothing inside an order. A line that opens on one tells of somebody else, or of how things stand. */
export const TELLING_FILLERS = wordList(
  'is, there, its, their, price, worth, natives, barbarians, people',
  'его, её, их, долг, цена, варваров, местных, народ, совет, сенат',
);

/** Without their endings these would be taken for words of the game's. */
export const LOOKALIKES = new Set(wordList('меняю, ведь, дорогой, дорогие, дорого, игра, игру, игре, дата, строка'));

/** On a line by itself, one of these orders nothing. Most head a list, with a colon or without. */
export const REMARKS = new Set(
  wordList(
    'bids, votes, voting, auction, motions, reinforcements',
    'ставки, аукцион, торги, голосование, предложения, пополнение, 경매, 안건',
    'no questions, нет вопросов, вопросов нет, без вопросов',
  ),
);
