/** The words of the order language. Each list has its Russian form first and its Korean second. */

export const VERB_WORDS = {
  declare: ['объявить войну', '선전포고', 'declare war', 'объявляю войну', '선전 포고'],
  buy: ['купить', '구매', 'purchase', 'build', 'покупаю', 'закупка', '구입'],
  repair: ['ремонт', '수리', 'починить', 'отремонтировать'],
  move: ['ход', '이동', 'sail', 'fly', 'march', 'переместить'],
  ship: ['перевезти', '수송', 'перевожу'],
  load: ['погрузить', '선적'],
  unload: ['высадить', '하역', 'выгрузить'],
  raid: ['налёт', '폭격'],
  attack: ['атака', '공격', 'атаковать'],
  ignore: ['пропустить', '무시'],
  bombard: ['обстрел', '포격'],
  retreat: ['отступить', '후퇴', 'отступление'],
  keep: ['беречь наземные', '지상군보존', 'keep land', '지상군 보존'],
  place: ['разместить', '배치', 'deploy', 'размещаю'],
  pass: ['пас', '패스'],
  losses: ['потери', '손실', 'lose'],
  scramble: ['вылет', '긴급발진', '긴급 발진'],
  intercept: ['перехват', '요격'],
  submerge: ['погружение', '잠수'],
  divert: ['перелёт', '회항'],
  muster: ['призыв', '소집'],
  clear: ['сбросить', '해제'],
} as const;
export type Verb = keyof typeof VERB_WORDS;

export const CLAUSE_WORDS = {
  on: ['на', '대상', 'по'],
  with: ['с', '함께', 'со'],
  none: ['нет', '없음', 'nothing'],
  after: ['после', '후'],
  rounds: ['раундов', '라운드', 'round'],
  below: ['меньше', '미만'],
  units: ['единиц', '유닛', 'unit'],
  'land units': ['наземных', '지상유닛', 'land unit', 'land', 'наземных единиц', '지상 유닛'],
  against: ['против', '적'],
  'at most': ['не более', '이하'],
} as const;
export type Clause = keyof typeof CLAUSE_WORDS;

export const FACTORY_WORDS = ['завод', '공장', 'factory', 'factories', 'ic', 'industrial complex'] as const;
