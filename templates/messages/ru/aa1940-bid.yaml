# The step
calendar: Ставка
task: '{{power}}: разместите ставку в {{money}} IPC за всю свою сторону ({{side}}). Каждая строка добавляет одну единицу по обычной цене туда, где у её державы уже есть войска, и не больше одной в зону. Строка «ставка 2 ipc для» с названием державы добавляет деньги.'
fallback: Вся ставка уйдёт в казну {{decline power "gen"}}.
no-bid: 'для фазы «bid» нужен параметр «bid» больше 0'

# Orders as understood
order-unit: 'Добавить {{at place}}{{#if power}} для {{decline power "gen"}}{{/if}}: {{force}}'
order-money: 'Добавить {{money}} IPC в {{#if treasury}}казну: {{treasury}}{{else}}свою казну{{/if}}'

# Refusals and warnings
bid-step-only: Ставку размещают только перед первым ходом и только в партии со ставкой.
only-bids: 'Сейчас размещается только ставка, и каждая строка начинается с этого слова: «ставка 1 пех в Египте». Ходы начнутся потом.'
one-unit: По ставке в зону ставится не больше одной единицы. Дайте каждой единице свою строку и свою зону.
units-only: На ставку нельзя взять ни сооружение, ни повреждённый корабль.
space-taken: Строка {{earlier}} уже добавляет единицу {{at place}}, а по ставке в зону ставится не больше одной.
nobody-there: У вашей стороны нет войск {{at place}}, а ставка лишь пополняет те, что уже стоят.
no-unit-there: Ставка пополняет только войска своей державы, а у {{decline power "gen"}} их {{at place}} нет.
whose: '{{cap (at place)}} стоят войска {{and powers "gen"}}. Укажите, чья будет новая единица: допишите «для» и державу.'
other-side: Ставка положена вашей стороне, а не {{decline power "dat"}}.
not-for-this-power: 'Для {{decline power "gen"}} по ставке можно взять только это: {{or units}}.'
wrong-element: '{{cap (at place)}} эта единица стоять не может. Корабли ставятся в море, сухопутные войска и бомбардировщики — на сушу, прочие самолёты — на сушу или на палубу.'
no-deck: На авианосцах {{decline power "gen"}} {{at place}} нет свободного места.
too-dear: Эта строка стоит {{cost}} IPC, а после строк выше от ставки осталось {{left}}.
warn-unspent: От ставки остаётся {{left}} IPC, и они уйдут в казну {{decline power "gen"}}.

# The report
chronicle-units: 'Накануне войны {{side}} {{agree side "тратит" "тратят"}} ставку в {{money}} IPC на подкрепления.'
chronicle-money: 'Накануне войны {{side}} {{agree side "кладёт" "кладут"}} ставку в {{money}} IPC в казну.'
note-unit: 'По ставке у {{decline power "gen"}} {{at place}} прибавилось: {{force}}.'
note-money: '{{#if isChange}}Остаток ставки{{else}}Из ставки{{/if}}: {{amount}} IPC в казну ({{treasury}}).'
money: Ставка

# The board page and help
tap-unit: Взять единицу по ставке
tap-here: Поставить сюда единицу для {{decline power "gen"}}
tap-money: Взять ставку деньгами
pick-unit: Какую единицу? Осталось {{left}} IPC
pick-money: Сколько? Осталось {{left}} IPC
choice-unit: '{{unit}}, {{cost}} IPC'
help: ставка 1 пл в sz98 [для Британии]; ставка 2 ipc для СССР — размещение ставки перед первым ходом.
