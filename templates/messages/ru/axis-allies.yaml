a-submerging: '«всегда», «никогда» или «одни»'
all-of: '{{unit}} (все)'
all-units: все войска
already-moved: '{{cap (at place)}} стоит {{held}}, и {{#if several}}строки {{and lines}} уже увели{{else}}строка {{and lines}} уже увела{{/if}} {{moved}}. Осталось {{left}}, а эта строка требует {{wanted}}.'
broken-route: '{{from}} и {{to}} не граничат. После «через» перечислите по порядку весь путь.'
calendar-over: 'Раунд {{round}}: война окончена'
column-affordable: Хватит на
column-income: Доход
column-owner: Владелец
column-place: Место
column-power: Держава
column-price: Цена
column-strength: Ат./об.
column-treasury: Казна
column-unit: Род войск
column-units: Войска
count-without-unit: 'После числа {{count}} не назван род войск. Число ставится впереди: «3 пех, 1 арт».'
fate-done: Выполнено.
half-a-journey: 'В приказе одно место, а нужно два: «из А в Б» или «А -> Б».'
money-bought: 'Закупка: {{force}}'
money-lost: Потеряно со столицей
money-refund: 'Возврат: {{force}}'
money-seized: Казна {{decline power "gen"}}
none-there: '{{cap (at place)}} у вас нет таких войск ({{unit}}). Купленное в этот ход появится только в его конце.'
not-a-territory: '{{place}} — море, а здесь нужна территория.'
not-a-zone: '{{place}} — суша, а здесь нужна морская зона.'
note-turn-order: 'Очерёдность хода: {{powers}}.'
nothing-to-move: '{{cap (at place)}} у вас нет войск, которые ещё могут ходить.'
odds-too-large: Этот бой слишком велик, чтобы рассчитать шансы.
odds-assumes: Атакуют только названные вами войска; защитники несут потери в обычном порядке.
plain-counts-only: 'Здесь нужны число и род войск: «3 пех, 1 арт». Слова «все», «повреждённый», «пустой» и «гружёный» годятся только для перемещений.'
request-damaged: '{{force}} (из повреждённых)'
request-empty: '{{force}} (без груза)'
request-loaded: '{{force}} (с грузом)'
seating: 'Число игроков в этом сценарии: {{or counts}}.'
sheet-aboard: '{{place}}, на борту'
sheet-forces: Войска
sheet-in-hand: В казне, IPC
sheet-income: Доход при нынешних границах
sheet-nowhere: негде
sheet-prices: Что можно купить
sheet-treasury: Казна
standings-measure: Доход, IPC
standings-powers: Державы
survey-value: '{{ipc}} IPC'
survey-original: 'исходный владелец: {{power}}'
survey-passage: 'ключ к проходу в соседнюю зону ({{beyond}}): {{and keys}}'
survey-cargo: 'на борту{{#if host}} у {{decline host "gen"}}{{/if}}: {{#if (eq count 1)}}{{force}}{{else}}{{count}} × ({{force}}){{/if}}'
group-standing: 'Постоянные приказы'
group-battle: 'Бой'
tap-move: 'Переместить'
tap-ship: 'Перевезти морем'
tap-load: 'Погрузить на транспорты{{#if carrier}} ({{carrier}}){{/if}}'
tap-unload: 'Высадить войска'
tap-buy: 'Купить'
tap-place: 'Разместить здесь новые части'
tap-attack: 'Атаковать'
tap-losses: 'Порядок потерь{{#if isHere}} здесь{{/if}}'
tap-submerge: 'Погружение в обороне{{#if isHere}} здесь{{/if}}'
pick-purchase: 'Что взять, не дороже {{money}} IPC?'
pick-losses: 'Что терять первым? Выберите по порядку.'
pick-power: 'Какая держава?'
pick-way: 'Каким путём?'
pick-when: 'Когда?'
way: '{{#if via}}{{join via " → "}}{{else}}Кратчайшим путём{{/if}}'
choice-always: 'Всегда'
choice-never: 'Никогда'
choice-alone: 'Когда они одни'
too-few: '{{cap (at place)}} стоит {{held}}, а строка требует {{wanted}}.'
too-many-tactics: 'Строк о том, как вести бои, в одном письме может быть не больше {{limit}}. Уберите те, что повторяют прежние.'
types-only: 'В порядке потерь перечисляют рода войск без чисел, начиная с того, что гибнет первым: «потери арт, пех».'
volley: '{{power}}, {{force}}{{#if boost}} ({{boost}}){{/if}}, нужно {{target}} или меньше: {{hits}} {{plural hits "попадание" "попадания" "попаданий"}}'
