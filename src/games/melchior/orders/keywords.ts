/** The words that are no cue. The lexicon takes Russian endings and Korean particles off by itself. */

export function words(...lists: readonly string[]): string[] {
  return lists.flatMap((list) => list.split(', '));
}

export const LINKS = {
  army: words('army, armies', 'армия, армиями', '군, 군단'),
  garrison: words('garrison', 'гарнизон', '수비대'),
  from: words('from, out of', 'из, с, со, от'),
  to: words('to, into, onto, for, against', 'в, во, на, к, до, для'),
  via: words('via, through', 'через'),
  /** Korean puts it after the place. */
  passing: words('경유, 거쳐'),
  next: words('->, then', 'затем, потом, далее, оттуда'),
  and: [',', ...words('and', 'и, а', '및, 그리고, 과, 와')],
  filler: words(
    'at, in, on, with, of, by, the, a, an, my, our, new, s, x, city, province, tactic, commander, mercenaries',
    'money, gold, coins, units, ceding, cede, ceded, all, (, )',
    'г, гор, город, пров, провинция, д, денег, деньги, монет, ед, единиц, шт, юнит, х, тактика, наёмники',
    'уступка, уступкой, уступая, уступаю, командир, командующий, полководец, новую, свою, мою, весь, все, силами, состав, номер',
    'совершить, совершаю, соверши, заняться, занимаюсь, на корабли, на суда',
    '제, 개, 기, 척, 명, 을, 를, 이, 가, 금, 전술, 용병, 할양, 도시, 지방',
  ),
};
export type Link = keyof typeof LINKS;

/** From one to six, as many as there are army slots. */
export const NUMBER_WORDS = [
  words('one, first', 'один, одна, одного, первая'),
  words('two, second', 'два, две, двух, вторая'),
  words('three, third', 'три, трёх, третья, третьей'),
  words('four, fourth', 'четыре, четырёх, четвёртая'),
  words('five, fifth', 'пять, пятая'),
  words('six, sixth', 'шесть, шестая'),
];

/** Signs that a line is an order in the civil game, which the moderator runs (N3). */
export const CIVIL_WORDS = words(
  'research, tax, taxes, marry, marriage, religion, reform, vassal, technology, colonise, colonize',
  'основать, основываю, исследовать, исследую, технология, инновация, налог, реформа, религия, культура, брак',
  'женить, женю, вассал, вассалитет, пакт, стабильность, торговый договор, продать, продаю, внедряю, провожу',
  '연구, 세금, 결혼, 종교, 개혁',
);
