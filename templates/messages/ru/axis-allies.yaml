a-submerging: '«всегда», «никогда», «одни» или «спросить»'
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
count-without-unit: 'При числе {{count}} не назван род войск. У каждого рода одно число: «3 пех, 1 арт».'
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
choice-ask: 'Спрашивать каждый раунд'
too-few: '{{cap (at place)}} стоит {{held}}, а строка требует {{wanted}}.'
too-many-tactics: 'Строк о том, как вести бои, в одном письме может быть не больше {{limit}}. Уберите те, что повторяют прежние.'
with-needs-transport: 'Слово «с» выбирает транспорты по грузу, а в строке транспортов нет.'
no-such-cargo: '{{cap (at place)}} не хватает свободных транспортов именно с таким грузом: {{force}}.'
a-unit-or-place: 'род войск или место'
all-but: '{{force}} (кроме: {{but}})'
order-garrison: 'Оставить {{at place}}: {{force}}'
help-garrison: 'гарнизон 2 пех в Польше — эти части остаются на месте: «все» их не берёт, и другие строки их не уведут.'
told-to-stay: 'Другая строка оставляет {{at place}} части этого рода ({{unit}}), и для этой строки их не хватает.'
two-names: 'Части «{{first}} {{second}}» в этой игре нет. Если это два рода войск, укажите число для каждого: «1 {{first}}, 1 {{second}}».'
how-many: 'Укажите, сколько именно: «{{word}}».'
count-or-price: 'Число рядом с «{{word}}» может быть и количеством, и ценой. Поставьте количество впереди, например «4 пех».'
unclear: 'Неясно, что приказывает эта строка. Укажите действие, войска и места: «ход 3 пех из А в Б».'
which-enemy: 'Слово «{{word}}» может значить разное: {{or enemies}}. Назовите каждого, кому объявляете войну.'
which-source: 'Эти войска есть в нескольких местах: {{or places}}. Укажите, откуда они идут.'
which-way: 'Это может быть ход {{outOf one}} {{into other}} или {{outOf other}} {{into one}}. Напишите «из» или «в».'
each-or-all: 'Число может относиться к каждому месту ({{and places}}) или ко всем вместе. Укажите войска для каждого.'
reports-a-result: 'Эта строка сообщает о бое, сыгранном в другом месте, и не исполнена. Судья бросает кубики сам.'
not-this-mail: 'Эта строка стоит под заголовком «{{heading}}», который относится к другому письму этого хода, и не исполнена.'
anothers-part: 'Эта строка стоит под заголовком «{{heading}}», который относится к другой державе ({{power}}), и не исполнена.'
changed-moves: 'Ход можно записывать по одной зоне в строке, а войска, идущие в море или через море, едут на транспортах. Английское множественное число без количества («move tanks») теперь означает все такие части, а не одну. В приказе «двигать пехоту» нужно количество, если её там несколько.'
types-only: 'В порядке потерь перечисляют рода войск без чисел, начиная с того, что гибнет первым: «потери арт, пех».'
volley: '{{power}}, {{force}}{{#if boost}} ({{boost}}){{/if}}, нужно {{target}} или меньше: {{hits}} {{plural hits "попадание" "попадания" "попаданий"}}'
