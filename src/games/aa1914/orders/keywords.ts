/** The words of the order language. Each list has its Russian form first and its Korean second. */

import type { Verb } from './order.ts';

export const VERB_WORDS = {
  buy: ['купить', '구매', 'purchase', 'build', 'покупаю', 'покупка', 'закупка', '구입'],
  place: ['разместить', '배치', 'deploy', 'размещаю'],
  move: ['ход', '이동', 'sail', 'fly', 'переместить', 'двигать'],
  ship: ['перевезти', '수송', 'перевожу'],
  load: ['погрузить', '선적'],
  unload: ['высадить', '하역', 'выгрузить'],
  attack: ['атака', '공격', 'атаковать', 'атакую'],
  abort: ['отбой', '상륙중지', '상륙 중지'],
  pass: ['пас', '패스'],
  lose: ['потери', '손실', 'losses'],
  share: ['доля', '분담'],
  sponsor: ['покровитель', '후원'],
  award: ['отдать', '양도'],
  submerge: ['погружение', '잠수'],
  armistice: ['перемирие', '휴전'],
  declare: ['объявить', '선언', 'объявляю'],
} as const satisfies Record<Verb, readonly string[]>;

export const CLAUSE_WORDS = {
  for: ['на'],
  rounds: ['раунд', '라운드', 'round'],
  until: ['до'],
  left: ['잔존'],
  submerge: ['погружение', '잠수'],
  including: ['включая', '포함'],
  below: ['меньше', '미만'],
} as const;

export const SHARE_WORDS = {
  first: ['первым', '먼저'],
  even: ['поровну', '균등', 'evenly'],
  last: ['последним', '나중'],
} as const;

export const ARMISTICE_WORDS = {
  accept: ['принять', '수락'],
  decline: ['отклонить', '거절'],
} as const;

export const DECLARATION_WORDS = {
  'submarine warfare': [
    'подводную войну',
    '무제한 잠수함 작전',
    'usw',
    'unrestricted submarine warfare',
    'неограниченную подводную войну',
  ],
} as const;

/** Adjectives for "onto British sz8", beyond the scenario's own names and aliases. */
export const POWER_ADJECTIVES = {
  austria: ['австрийский'],
  russia: ['русский', 'российский'],
  germany: ['немецкий', 'германский'],
  france: ['французский'],
  britain: ['британский', 'английский', 'Англия'],
  ottoman: ['османский', 'турецкий'],
  italy: ['итальянский'],
  usa: ['американский'],
} as const;
