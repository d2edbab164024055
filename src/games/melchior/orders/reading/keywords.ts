/** The words that are no verb's own. The lexicon takes Russian endings and Korean particles off by itself. */

import { russianVerbs, wordList } from '../../../../kit/index.ts';

/** Each of these, followed by each of those. */
function joined(...parts: readonly string[]): string[] {
  return parts
    .map((part) => wordList(part))
    .reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => `${start} ${end}`)));
}

export const MONEY = wordList(
  'money, gold, coin, coins, ducat, ducats',
  'д, ден, денег, деньги, монет, золото, золотых, зол, дукат',
  '금, 골드, 원',
);

/** What shapes the things that a line names. */
export const LINKS = {
  army: wordList('army, armies', 'армия, армиями', '군, 군단, 군대'),
  /** An army, where the line names no other force. */
  troops: wordList('troops, forces', 'войска', '병력'),
  garrison: wordList('garrison, garrisons', 'гарнизон, гарн', '수비대'),
  money: MONEY,
  turns: wordList('turn, turns', 'ход, хода, ходов', '턴, 턴간, 턴 동안'),
  /** "A company of archers" is one. */
  piece: wordList('unit, units, company, companies', 'ед, единица, шт, штука, юнит, отряд', '개, 기, 척, 명, 부대'),
  city: wordList('city, town', 'город', '도시'),
  capital: wordList('capital', 'столица', '수도'),
  ruler: wordList(
    'ruler, king, emperor, caliph, sultan',
    'правитель, король, император, халиф, султан, монарх, государь, его величество, королевская, императорская',
    '왕, 국왕, 황제, 군주, 칼리프',
  ),
  it: wordList('it, them, his', 'она, её, ей, ней, неё, ею, он, его, им, их, них'),
  there: wordList('there', 'там, туда, там же, туда же'),
  new: wordList('new', 'новая', '새, 새로운, 신규'),
  all: wordList('all, every, each', 'все, весь, вся, всю, всех, всем, всеми, каждая', '모든, 각'),
  both: wordList('both', 'обе, обеих, обеим, обеими, оба, обоих', '양'),
  rest: wordList('other, others', 'остальные, прочие', '나머지'),

  from: wordList('from, out of', 'из, изо, от, покидает, покидают, покинув'),
  to: wordList(
    'to, into, onto, for, back to, on to',
    'в, во, на, к, ко, для, обратно в, обратно во, назад в, назад во',
  ),
  against: wordList('against', 'против'),
  /** «До Анжу» is a goal, but «до 3 СВ» is no count. */
  until: wordList('up to', 'до'),
  at: wordList('at, in, on'),
  /** Before a place, «с» is "from". */
  with: wordList('with, by, between', 'с, со, между'),
  via: wordList('via, through', 'через, по территории'),
  /** Korean puts it after the place. */
  passing: wordList('경유, 거쳐'),
  price: wordList('costing', 'за, стоимостью, ценой, это, обойдётся в'),
  next: wordList(
    '->, then',
    'затем, потом, далее, дальше, оттуда, после чего, после этого, с последующим',
    '후, 그 후',
  ),
  and: [',', ...wordList('and', 'и, а, а также', '및, 그리고, 과, 와')],
  /** It offers a second course, so no order has a place for it. */
  otherwise: wordList('а то, не то, а не то'),
  /** M5: a route goes on only after a won battle, so this condition is always there. */
  victory: [
    ...wordList('if victorious, if successful, if won, after winning, on winning'),
    ...joined('on, upon, after, in case of, in the event of', 'victory, success, a win'),
    ...joined('if', 'i, we, it, they, he', 'win, wins, succeed, succeeds'),
    ...joined('в случае, при, после, если, если будет', 'победа, успех, удача'),
    ...joined('в случае, при, после', 'удачный исход, успешный исход, успешная атака, победа в бою, захват провинции'),
    ...joined('если бой, если атака, если битва, если сражение', 'выигран, будет выигран, удачна, успешна, удастся'),
    ...joined('если бой будет, если атака будет', 'удачной, успешной'),
    ...joined(
      'если она, если он, если армия, если мы, если я',
      'победит, победим, побеждаю, выиграет, выиграем, выиграю',
    ),
    ...joined('если', 'успешно, удачно, получится, удастся, побеждаю, побеждает, победит, победим, победят'),
    ...joined('если', 'выиграю, выиграет, выиграем, выиграют, выиграю бой, выиграет бой'),
    ...wordList('победив, одержав победу', '승리하면, 이기면, 성공하면, 승리 시, 승리시, 성공 시, 승리할 경우'),
  ],
  /** Only words whose loss can change no order. */
  filler: [
    ...wordList('of, the, a, an, my, our, s, x, province, tactic, number, route, this turn, resources, goods, (, )'),
    ...wordList(
      'г, гор, пров, провинция, локация, х, тактика, номер, свою, своя, своей, своих, своими, мою, моя, мои, моей, наша',
    ),
    ...wordList('силами, состав, в составе, в состав, маршрут, по маршруту, сроком, о, об'),
    ...wordList('в этот ход, в этом ходу, на этот ход, на этом ходу, на корабли, на суда, с кораблей, в порту'),
    ...wordList(
      'на берег, в поход, ещё, тоже, лично, буду, будем, цель, на условиях, приказываю, пусть, то, сразу, сразу же, сырьё, на рынке, на службу, ресурсы, товары',
    ),
    ...wordList('королевство, герцогство, графство, государство, kingdom, will, target'),
    ...russianVerbs('продолжать, совершить, совершать, заняться (займутся), заниматься'),
    ...wordList('제, 을, 를, 이, 가, 전술, 지방, 이번 턴'),
  ],
};
export type Link = keyof typeof LINKS;

/** Words that narrow down which order a line gives. A verb lists those that it allows. */
export const NOUNS = {
  fleet: wordList('fleet, fleets, ships, warships, navy', 'флот, корабли, эскадра, суда', '함대'),
  pirates: wordList('pirates', 'пираты', '해적'),
  mercenaries: wordList('mercenaries, mercs', 'наёмники', '용병'),
  nothing: wordList(
    'nothing, none, nobody, nowhere, anywhere',
    'нет, ничего, больше ничего, никого, больше никого, никому, никуда, куда угодно',
    '없음, 아무데나',
  ),
  not: wordList('not, do not, does not, don t, doesn t, will not', 'не', '안 함, 안함, 하지 않음, 하지 않습니다'),
  each: wordList('apiece', 'по', '각각, 씩, 명씩, 기씩, 개씩, 척씩'),
  together: wordList('together, jointly', 'вместе, совместно, сообща', '함께, 합동'),
  leader: wordList(
    'commander, general, command, in command, led by, under',
    'командир, командующий, главнокомандующий, полководец, полководца, глава, генерал, воевода, командование, во главе, во главу',
    'под командованием, под командой, под началом, под предводительством, под руководством',
    '지휘관, 사령관',
  ),
  treaty: wordList(
    'treaty, agreement, proposal',
    'договор, соглашение, предложение, предложенный, на стандартный срок, на обычный срок',
    '조약, 협정, 제안',
  ),
  white: wordList(
    'white, status quo',
    'белый, статус-кво, без условий, без уступок, без аннексий, без претензий',
    '무조건',
  ),
  ceding: [
    ...wordList('ceding, cede, cedes, ceded', 'уступка, уступая, передачей, отдавая', '할양'),
    ...russianVerbs('уступать, уступить'),
  ],
  lands: [
    ...joined('through, across', 'my, our', 'lands, land, territory'),
    ...joined(
      'по, через, на, в',
      'мои, моей, моим, мою, свои, своей, своим, свою, наши',
      'земли, территория, владения',
    ),
  ],
  /** C5: a retreat is only ever after a lost battle. */
  defeat: wordList(
    'if beaten, if defeated, on defeat',
    'при поражении, в случае поражения, если проиграет',
    '패배 시, 패배시, 패배하면',
  ),
};
export type Noun = keyof typeof NOUNS;

/** Signs that a line is an order in the civil game, which the moderator runs (N3). */
export const CIVIL = {
  verbs: [
    ...wordList('research, marry, colonise, colonize, sell', '연구, 결혼, 판매'),
    ...russianVerbs(
      'основать, основывать, исследовать, женить, выдать замуж, продать, продавать, внедрить, внедрять, учредить',
      'учреждать, открыть (откроют), открывать, повысить, повышать, понизить, снизить, снижать, развить, развивать',
      'колонизировать, улучшить, улучшать',
    ),
  ],
  things: wordList(
    'tax, taxes, marriage, religion, reform, vassal, technology',
    'технология, инновация, налог, реформа, религия, культура, брак, вассал, вассалитет, пакт, стабильность',
    'торговый договор, торговое соглашение, закон, колония, коронация',
    '세금, 종교, 개혁',
  ),
  /** These stand in signatures too, so they are no sign by themselves. */
  buildings: wordList(
    'university, church, cathedral, market, school',
    'университет, храм, собор, церковь, мечеть, монастырь, рынок, школа, библиотека, ферма, шахта',
  ),
};
