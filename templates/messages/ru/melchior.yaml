# Names and small pieces
person: '{{ru}}'
figure: '{{whole}}{{#if decimals}},{{decimals}}{{/if}}'
army: '{{army}} армия'
garrison: гарнизон г. {{place}}
goods: '{{good}} {{num count}}'
building-at: '{{building}} ({{place}})'
share: '{{num taken}} из {{num limit}}'
'yes': да
'no': нет
clear: ясно
ground-city: город
ground-sea: море
trait-feudal: феодализм
trait-raider: набеги
trait-nordic: норманны
trait-southern: южане
trait-blockade: блокада
trait-horde: орда
trait-vandal: вандалы
trait-terror: устрашение
trait-civil_ruler: гражданский правитель
title: '{{turn}}-й ход ({{year}} г.)'
task: заявка на {{turn}}-й ход ({{year}} г.)
fallback: Без заявки войска стоят на местах и обороняются, а доход и содержание идут как обычно.
seating: В этом мире играют от 1 до {{most}} игроков, по державе на каждого.
measure: Размер владений
legend: Число — юниты державы в локации или морской зоне. Чужие войска видны только рядом с вашими землями и силами.

# What a line lacks
a-building: постройка
a-city: город
a-commander: имя вашего полководца
a-condition: местность, постройка или условие боя
a-destination: куда идти, например «в Нормандию»
a-merchant-zone: морская зона для торговца, например «и отправить в 4 м/з»
a-start: откуда плыть, например «из 4 м/з»
a-sum: сумма денег
a-tactic: тактика
an-army: армия с номером, например «1 армия»
one-force: одна армия или один гарнизон, например «в 1 армию»
two-forces: откуда и куда, например «из 1 армии во 2 армию»
some-goods: товар с количеством, например «2 Кожа»
some-units: юниты с количеством, например «2 СВ»

# Refusals
lacks: 'В приказе не сказано главное. Нужно указать: {{wanted}}.'
only-one: '«{{word}}» — лишнее: в этом приказе только раз указывается {{wanted}}. Разбейте его на две строки.'
extra: Непонятно, к чему в этом приказе «{{word}}». Пишите по одному приказу в строке, а примечание — после //.
no-count: 'Сколько «{{word}}»? Поставьте число: «2 {{word}}».'
bad-count: '«{{word}}» не годится как количество: нужно число больше нуля, кратное 0,5 (R3).'
bad-sum: '«{{word}}» не годится как сумма: нужно число больше нуля, с точностью до сотых.'
unknown-word: Непонятно слово «{{word}}».{{#if suggestion}} Может быть, «{{suggestion}}»?{{/if}} Примечание пишите после //, а если это гражданская часть игры, начните строку с «ГМ:», и её получит ведущий.
civil-line: Похоже, это гражданская часть игры, а арбитр ведёт только войну, казну и договоры. Начните строку с «ГМ:» или «ведущему:», и её получит ведущий. Если это лишь примечание, начните её с //.
no-such-order: 'Похоже на приказ, но непонятно, что делать. В строке нужен один приказ с глаголом: «Переместить 1 армию в Анжу». Примечание начните с //, а строку для ведущего — с «ГМ:».'
ships-start-in-port: Боевые корабли появляются в городе, где построены, а торговец уходит в одну морскую зону. Выводите флот отдельной строкой.
two-orders: Похоже, здесь два приказа. Пишите каждый в своей строке.
too-many-armies: Вместе ходят не больше двух армий (M6). Третьей дайте отдельный приказ.
no-siege: 'Осад в этой игре нет. Либо штурмуйте город («1 армией штурмовать Руан»), либо идите в его провинцию.'
wrong-role: '«{{word}}» не подходит к этому приказу, а без предлога смысл был бы другим. Пишите только то, что делает ваша страна.'
whose-treaty: 'Это может быть договор между этими странами или ваш договор с каждой из них. Поставьте перед их названиями «с», а примечание начните с //.'
not-yours: 'Здесь сказано, что делает «{{word}}», а это решает только её игрок. Примечание начните с //.'
which-army: 'Какая армия: {{or armies}}? Укажите номер.'
which-force: 'Куда нанимать: {{or forces}}? Укажите одно.'
which-fleet: 'Откуда плыть: {{or places}}? Укажите одно.'
which-place: 'Где собрать армию: {{or places}}? Укажите одно.'
each-or-all: 'Это можно понять и как «каждому», и как «на всех». Напишите «по», или дайте каждому свою строку.'
build-or-demolish: 'Такая постройка там уже есть: {{building}} ({{place}}). Напишите «построить» или «снести», а примечание начните с //.'
leads-none: '{{person}} не командует ни одной армией. Укажите номер армии.'
leads-other: '{{person}} командует {{army}} армией, а в строке названа другая. Укажите одну из них или назначьте его отдельной строкой.'
no-free-slot: 'Новую армию создать нельзя: все слоты ({{limit}}) заняты.'
no-mercenary: 'Таких наёмников не бывает: {{unit}}.'
no-fleet-there: 'У вас нет боевых кораблей {{at place}}.'
fixed-term: 'Срок такого договора в ходах всегда один: {{turns}}. Укажите его или не указывайте никакого.'
victory-alone: '«В случае победы» и «затем» могут только продолжать предыдущее перемещение той же армии. Другие приказы с условием не принимаются.'
holds-and-moves: '{{army}} армии приказано и стоять, и двигаться: здесь и в строке {{line}}. Оставьте одно.'
holds-elsewhere: '{{army}} армия будет {{at place}}, а не {{at other}}. Переместите её или исправьте место.'
raised-empty: 'Армии без войск не бывает. Добавьте строку вроде «Нанять 2 СВ в {{army}} армию».'
changed-roles: 'Предлог больше не отбрасывается, поэтому «Передать 20 д от Англии» отклоняется. По миру провинции уступаются, только если так и сказано. Две армии из разных мест, отправленные в одно, идут туда порознь.'
recruit-late: Наём и пополнение идут до первого перемещения или грабежа, а он в строке {{line}}. Поднимите эту строку выше.
no-slot: 'Армии с номером {{army}} быть не может: у вас слоты с 1 по {{limit}}.'
no-army: 'Армии {{army}} у вас нет{{#if armies}}; есть: {{armies}}{{/if}}. Чтобы создать армию, укажите место найма: «Нанять 2 СВ в {{army}} армию в …».'
start-apart: 'Армии {{and armies}} не могут идти вместе: одна будет {{at place}}, другая {{at other}}. Сначала сведите их.'
wrong-start: К этой строке {{army}} армия будет {{at place}}, а не {{at from}}. Исправьте или уберите «{{outOf from}}».
already-there: Маршрут ведёт {{into place}}, но к этой строке войска уже там. Уберите этот шаг.
gap: '{{cap (outOf from)}} нет прямого пути {{into to}}.{{#if route}} Кратчайший: {{join route " → "}}.{{/if}}'
sail-overland: '{{place}} — провинция, а флот ходит только по морским зонам и своим городам.{{#if port}} Может быть, г. {{port}}?{{/if}}'
odds-no-attack: 'У атакующих нет юнитов, способных вести этот бой. Пример: «2 СВ, 2 Арб».'
odds-no-defence: Без юнитов и укреплений обороняться некому, и боя не будет.
odds-ground: 'Местность: {{ground}}, ширина фронта {{width}}{{#if forts}}, укрепления: {{forts}}{{/if}}. В ясную погоду у атаки {{num attack}} БО, у обороны {{num defence}}.'
odds-attacker: 'Организация, боевой дух, тактики и снабжение атакующих — как у вашей державы ({{nation}}); командира нет, если не указан навык.'
odds-no-crossing: 'Переправа не учтена. Если она есть, добавьте «: река», «: пролив» или «: десант».'

# Why an order is skipped, or goes part of the way
no-money: Нужно {{num price}} д, а в казне {{num money}} д.
no-goods: 'Не хватает товаров: {{goods}}. Купленное в этом ходу приходит только к его концу.'
no-manpower: Нужно {{num needed}} МП, а занято уже {{num used}} из {{num ceiling}}.
no-damaged: '{{unit}}: половину юнита можно взять, только чтобы восполнить повреждённый юнит того же типа.'
no-offer: '{{units}} вам не предлагают. Сейчас в предложении: {{offers}}.'
over-limit: '{{unit}}: лимит найма — {{num limit}} за ход{{#if used}}, и {{num used}} уже нанято{{/if}}.'
not-land: 'Корабли не входят в армии и гарнизоны: их строят на верфи.'
no-garrison: Гарнизон бывает только в своём неоккупированном городе, а {{place}} не подходит.
garrison-full: Гарнизон г. {{place}} принимает за ход юнитов не больше чем {{num limit}}.
no-muster: '{{cap (at place)}} набора нет: войска набирают в столице или в своей провинции с лагерем.'
over-levy: Набор {{at place}} — {{size}} за ход{{#if used}}, и {{num used}} уже взято{{/if}}.
army-elsewhere: '{{army}} армия уже есть и стоит {{at place}}.'
army-gone: Армии {{army}} к этому времени нет.
army-at-sea: '{{army}} армия в море.'
reinforce-type: Пополнить {{army}} армию можно только регулярными юнитами тех типов, что в ней есть.
reinforce-limit: Пополнение — не больше {{num limit}} за ход на армию.
reinforce-losses: Пополнение не превышает потерь, а у {{army}} армии их {{num losses}}.
not-home: '{{place}} — не ваша локация, либо она оккупирована или разрушена.'
no-shipyard: '{{unit}}: {{at place}} их строить негде. Боевым кораблям нужна верфь, торговым — пристань, верфь или порт.'
far-zone: Торговец уходит только в морскую зону у вашей провинции, а {{place}} не подходит.
ships-a-turn: За ход строится кораблей не больше чем {{num limit}}.
fleet-limit: Лимит флота — {{num limit}}.
no-units: 'Столько нет: {{force}} имеет {{units}}.'
same-force: Откуда и куда — одно и то же.
apart: Нужно стоять в одном месте, а здесь {{place}} и {{other}}.
not-capital: Новую армию выделяет только столичный гарнизон.
not-controlled: Вы не контролируете {{decline place "acc"}}.
lead-captive: '{{person}} в плену у {{decline nation "gen"}}.'
lead-age: '{{person}} не может вести армию: возраст {{age}}, а нужен от {{least}} до {{most}}.'
lead-female: '{{person}} не может вести армию: женщины в этом мире не командуют.'
lead-civil: '{{person}} не может вести армию: ваш правитель — лицо гражданское.'
lend-limit: '{{#if limit}}За ход можно передать не больше {{num limit}}.{{else}}У вашей державы нет традиции наёмничества.{{/if}}'
lend-far: Передавать войска можно только соседу, а {{prep "с" nation "ins"}} вы не граничите.
lend-type: '{{unit}}: наёмников такого типа не бывает, либо это уже наёмники.'
lend-unmet: Либо нет согласия {{decline nation "gen"}}, либо {{army}} армии этой державы здесь нет.
stopped: '{{army}} армия в этом ходу уже высаживалась, грабила или проиграла атаку.'
no-steps: '{{army}} армии не хватает шагов: пройдено {{used}} из {{steps}}, нужно ещё {{needed}}.'
no-transport: Лимит перевозки — {{num limit}}, занято {{num used}}, а нужно ещё {{num units}}. Его дают торговые корабли.
no-sea-range: За ход армия пересекает морских границ не больше чем {{seaRange}}.
strait-closed: Пролив {{outOf from}} {{into to}} перекрыт вражеским флотом.
not-at-start: '{{army}} армия оказалась {{at place}}, а приказ начинается {{at from}}.'
beaten: Атака на {{decline place "acc"}} отбита.
city-razed: Город {{place}} разрушен, войти в него нельзя.
closed: 'Путь {{into place}} закрыт: {{prep "с" nation "ins"}} у вас нет ни войны, ни союза, ни транзита.'
no-ships: '{{cap (at place)}} нет таких боевых кораблей, или они уже ходили. Готово к выходу: {{ships}}.'
sailed-far: Корабль проходит за ход не больше {{steps}} {{plural steps "шага" "шагов" "шагов"}}.
wrong-site: '{{building}} {{at place}} не строится: {{#if (eq where "province")}}нужна провинция{{else if (eq where "city")}}нужен город{{else}}нужен приморский город{{/if}}.'
needs-trait: '{{building}} строится только у держав с особенностью «{{trait}}».'
already-built: '{{building}} {{at place}} уже есть.'
not-built: '{{cap (at place)}} нет такой постройки: {{building}}.'
raze-unoccupied: Разрушить можно только оккупированный вами город, а {{place}} не подходит.
raze-once: За ход разрушают только один город.
raze-piety: Для разрушения нужно благочестие выше {{num least}}, а у вас {{num piety}}.
not-razed: Восстановить можно только свой разрушенный город, а {{place}} не подходит.
raid-barred: Грабить могут только державы набегов и те, у кого на свободе есть полководец-грабитель.
raid-target: Грабят только неоккупированные земли другого игрока, а {{place}} не подходит.
raid-relation: '{{place}} — земля вашего союзника или врага, а их не грабят.'
raid-again: '{{cap (at place)}} всё уже разграблено.'
raid-far: '{{cap (outOf from)}} до {{decline place "gen"}} не достать: провинцию грабят из соседней провинции, побережье — из соседней морской зоны.'
not-raided: '{{cap (at place)}} и так порядок.'
no-army-there: '{{cap (at place)}} нет вашей армии.'
not-sea: '{{place}} — не морская зона.'
repeated: Такой приказ уже отдан.
not-a-player: '{{nation}} — не держава другого игрока.'
no-such-state: '{{nation}} — это вы сами или выбывшая держава.'
already-known: Тактика «{{tactic}}» уже изучена.
no-xp: Нужно {{num price}} в/о, а у вас {{num xp}}.
in-truce: '{{prep "С" nation "ins"}} перемирие по {{until}}-й ход.'
at-war: Вы уже воюете {{prep "с" nation "ins"}}.
allied: Вы в союзе {{prep "с" nation "ins"}}.
not-allied: '{{prep "С" nation "ins"}} у вас нет союза.'
not-at-war: '{{prep "С" nation "ins"}} вы не воюете.'
not-at-peace: Союз заключают и расторгают только в мирное время, а {{nation}} {{agree nation "воюет" "воюют"}}.
ally-unmet: Встречного приказа о союзе от {{decline nation "gen"}} не было.
peace-unmet: Приказа о мире на тех же условиях от {{decline nation "gen"}} не было.
peace-ai: '{{nation}} — АИ-страна, и мир принимает только без уступок.'
peace-foreign: Уступить можно только провинцию одной из сторон, а {{place}} не подходит.
peace-limit: '{{nation}} не {{agree nation "может" "могут"}} присоединить столько провинций сразу.'
retreat-early: Приказы об отступлении действуют с начала хода, а {{army}} армии тогда ещё нет. Повторите его в следующем ходу.
fate-done: Исполнено.
fate-skipped: Пропущено ({{rule}}). {{reason}}
fate-halted: Остановка {{at place}} ({{rule}}). {{reason}}

# Warnings and forecasts
warn-skip: При нынешнем положении приказ будет пропущен. {{reason}}
warn-halt: При нынешнем положении путь кончится {{at place}}. {{reason}}
warn-hopeless: 'Атака на {{decline place "acc"}} проиграет при любой погоде уже тем защитникам, о которых известно: укреплениям, ополчению, туземцам или армии АИ-страны.'
warn-no-warship: К концу хода {{at place}} у вас не будет боевого корабля, и приказ ничего не даст.
warn-deficit: 'К концу хода в казне останется {{num money}} д: наёмники уйдут, а войска будут хуже драться.'
forecast-title: '{{place}}: бой против {{decline nation "gen"}}'
forecast-points: 'В ясную погоду: ваши {{ours}} — {{num attack}} БО; у противника {{theirs}} — {{num defence}} БО.'
forecast-guess: Видно только число чужих юнитов, поэтому их состав — догадка. Их полководец и тактики не учтены, а в море все корабли сочтены боевыми.
forecast-unseen: Войска, которых вы не видите или которые подойдут раньше, не учтены.
forecast-later: Считается, что предыдущие атаки удались.

# Orders as understood
said-move: '{{#if isJoint}}Армии {{and armies}} идут вместе{{else}}{{armies}} армия идёт{{/if}}{{#if from}} {{outOf from}}{{/if}} {{into first}}{{#if rest}} → {{join rest " → "}}{{/if}}'
said-hold: '{{army}} армия стоит {{#if place}}{{at place}}{{else}}на месте{{/if}}'
said-raise: 'Создать {{army}} армию {{at place}}'
said-sail: Флот{{#if units}} ({{units}}){{/if}} идёт {{outOf from}} {{into first}}{{#if rest}} → {{join rest " → "}}{{/if}}
said-recruit: 'Нанять {{units}}: {{force}}{{#if place}} {{at place}}{{/if}}'
said-reinforce: Пополнить {{army}} армию на {{units}}
said-transfer: 'Перевести {{units}}: {{from}} → {{to}}'
said-disband: Расформировать {{army}} армию
said-assign: '{{person}} принимает {{army}} армию'
said-lend: 'Передать {{units}} в наёмники: {{army}} армия → {{theirArmy}} армия {{decline nation "gen"}}'
said-accept: Принять наёмников от {{decline nation "gen"}}
said-launch: Построить {{units}} {{at place}}{{#if zone}} и отправить {{into zone}}{{/if}}
said-build: 'Построить {{at place}}: {{building}}'
said-demolish: 'Снести {{at place}}: {{building}}'
said-raze: Разрушить {{decline place "acc"}}
said-rebuild: Восстановить {{decline place "acc"}}
said-raid: '{{army}} армия грабит {{decline place "acc"}}'
said-restore: Восстановить порядок {{at place}}
said-pirate: Пиратствовать {{at place}}
said-hunt: Атаковать пиратов {{at place}}
said-buy: 'Купить: {{goods}}'
said-pay: Передать {{decline nation "dat"}} {{num amount}} д
said-learn: Изучить тактику «{{tactic}}»
said-war: Объявить войну {{decline nation "dat"}}
said-ally: Заключить союз {{prep "с" nation "ins"}}
said-break: Расторгнуть союз {{prep "с" nation "ins"}}
said-transit: Предоставить транзит {{decline nation "dat"}}
said-peace: Заключить мир {{prep "с" nation "ins"}}{{#if places}} с уступкой {{and places "gen"}}{{/if}}
said-retreat: '{{army}} армии при поражении отступать {{#if place}}{{into place}}{{else}}по общему правилу{{/if}}'
said-claim: '{{#if places}}Претендовать на {{and places "acc"}}{{else}}Претензий нет{{/if}}'
said-pass: Пропустить ход

# The board page
pick-which: 'Что выбрать?'
pick-whom: 'Кому?'
pick-sum: 'Какая сумма?'
pick-provinces: 'Какие провинции?'
pick-their-army: 'В какую их армию?'
priced: '{{thing}} ({{num price}})'
way: '{{place}}{{#if via}} (путь: {{join via " → "}}){{/if}}'
tap-group: '{{force}}'
tap-diplomacy: 'Дипломатия'
tap-move: '{{#if isJoint}}Переместить вместе армии {{and armies}}{{else}}Переместить {{armies}} армию{{/if}}'
tap-hold: 'Стоять на месте'
tap-sail: 'Переместить флот'
tap-sail-some: 'Переместить часть флота'
tap-recruit: 'Нанять войска'
tap-raise: 'Создать здесь {{army}} армию'
tap-garrison: 'Нанять в гарнизон'
tap-reinforce: 'Восполнить потери'
tap-transfer: 'Перевести войска'
tap-from-garrison: 'Вывести войска из гарнизона'
tap-lend: 'Отдать войска в наёмники'
tap-disband: 'Расформировать'
tap-assign: 'Назначить полководца'
tap-raid: 'Разграбить'
tap-retreat: 'Указать, куда отступать при поражении'
tap-anywhere: 'По общему правилу'
tap-build: 'Построить'
tap-demolish: 'Снести'
tap-launch: 'Построить корабль'
tap-buy: 'Купить товары'
tap-learn: 'Изучить тактику за опыт'
tap-pay: 'Передать деньги'
tap-accept: 'Принять наёмников'
tap-war: 'Объявить войну'
tap-ally: 'Заключить союз'
tap-break: 'Расторгнуть союз'
tap-transit: 'Предоставить транзит'
tap-cede: 'Заключить мир {{prep "с" nation "ins"}} с уступкой провинций'
tap-claim: 'Заявить претензии на провинции'

# Money and private notes
money-land: Доход с земель
money-trade: Торговые корабли
money-weariness: ВУ (−{{num weary}}%)
money-troops: Содержание войск
money-fleet: Содержание флота
money-buildings: Содержание построек
money-rounding: Округление
money-default: Не выплачено
money-units: 'Наём: {{units}}'
money-goods: 'Закупка: {{goods}}'
money-rebuild: Восстановление г. {{place}}
money-plunder: Добыча {{at place}}
money-loot: Грабёж {{decline place "gen"}}
money-piracy: Пиратство {{at place}}
money-paid: Передано {{decline nation "dat"}}
money-received: Получено от {{decline nation "gen"}}
note-order: 'Очерёдность хода: {{nations}}.'
note-private: Только для {{decline nation "gen"}}. {{text}}
note-city-cleared: 'Вместе с г. {{place}} потеряно: {{units}}.'
note-lent: 'От {{decline nation "gen"}} в {{army}} армию поступили наёмники: {{units}}.'
note-hunt-empty: '{{cap (at place)}} сразиться с пиратами не довелось.'
note-robbed: '{{cap (at place)}} пираты обобрали ваших торговцев, и дохода те не принесли. Их защитил бы боевой корабль в той же зоне.'
note-piracy-empty: Пиратство {{at place}} ничего не принесло.
note-unpaid: Казна пуста! Наёмники разошлись, а войска без жалованья получат в следующем ходу {{signed pct}}% в бою.
note-offer: 'Наёмники предлагают услуги на один ход: {{units}} за {{num price}} д.'
note-stranded: '{{army}} армия не может оставаться {{at from}} и возвращена {{into to}}.'

# The chronicle
news-opening: Идёт {{year}} год. {{and nations}} присматриваются к соседям.
news-quiet:
  - Годы проходят в тишине. Летописец скучает.
  - Мечи ржавеют, поля родят. Записывать решительно нечего.
news-victory: '{{nation}} {{agree nation "добивается" "добиваются"}} гегемонии! На этом летопись кончается.'
news-shared-victory: '{{and nations}} делят гегемонию поровну. На этом летопись кончается.'
news-no-winner: Держав не осталось, и гегемония не достаётся никому.
news-eliminated:
  - '{{nation}} {{agree nation "теряет" "теряют"}} последнюю провинцию и {{agree nation "исчезает" "исчезают"}} с карты.'
  - У {{decline nation "gen"}} не остаётся ни пяди земли. Картографы вздыхают и берутся за скребки.
news-annexed:
  - '{{nation}} {{agree nation "присоединяет" "присоединяют"}} {{and places "acc"}}.'
  - '{{and places}} {{agree places "переходит" "переходят"}} под власть {{decline nation "gen"}}.'
news-razed:
  - '{{nation}} {{agree nation "стирает" "стирают"}} с лица земли г. {{place}}!'
  - По приказу {{decline nation "gen"}} г. {{place}} предан огню! Камня на камне не остаётся.
news-war:
  - '{{nation}} {{agree nation "объявляет" "объявляют"}} войну {{decline other "dat"}}.'
  - '{{nation}} {{agree nation "объявляет" "объявляют"}} войну {{decline other "dat"}}. Повод, как водится, самый законный.'
  - Послы {{decline nation "gen"}} привозят {{decline other "dat"}} объявление войны и спешат откланяться.
news-war-joined:
  - '{{nation}} {{agree nation "вступается" "вступаются"}} за {{decline ally "acc"}} и {{agree nation "начинает" "начинают"}} войну {{prep "с" other "ins"}}.'
  - 'Союз {{prep "с" ally "ins"}} обязывает: {{nation}} тоже {{agree nation "воюет" "воюют"}} {{prep "с" other "ins"}}.'
news-alliance:
  - '{{nation}} и {{other}} заключают союз.'
  - '{{nation}} и {{other}} клянутся друг другу в вечной дружбе. Соседи считают, надолго ли.'
news-alliance-broken:
  - '{{nation}} {{agree nation "расторгает" "расторгают"}} союз {{prep "с" other "ins"}}.'
  - Вечная дружба {{decline nation "gen"}} и {{decline other "gen"}} окончена.
news-transit: '{{nation}} {{agree nation "открывает" "открывают"}} свои дороги войскам {{decline other "gen"}}.'
news-liberated: '{{nation}} {{agree nation "освобождает" "освобождают"}} {{decline place "acc"}}{{#if other}} для {{decline other "gen"}}{{/if}}.'
news-raided:
  - Отряды {{decline nation "gen"}} наведываются {{into place}}. Уходят, как водится, не с пустыми руками.
  - '{{nation}} {{agree nation "грабит" "грабят"}} {{decline place "acc"}}. Войны при этом никто не объявлял.'
news-restored: '{{nation}} {{agree nation "наводит" "наводят"}} порядок {{at place}}.'
news-rebuilt: '{{nation}} {{agree nation "отстраивает" "отстраивают"}} г. {{place}} из руин.'
news-settled:
  - '{{place}} {{agree place "входит" "входят"}} в состав {{decline nation "gen"}}. Мнения жителей не спрашивают.'
  - '{{nation}} окончательно {{agree nation "закрепляет" "закрепляют"}} за собой {{decline place "acc"}}.'
news-abandoned: Войск {{decline nation "gen"}} {{at place}} больше нет, и жители возвращаются к прежним порядкам.
news-freed: '{{person}} ({{nation}}) возвращается из плена.'
news-captured:
  - Полководец {{decline nation "gen"}} {{person}} попадает в плен.
  - '{{person}}, полководец {{decline nation "gen"}}, не успевает уйти с поля и попадает в плен.'
news-ruler-captured: Правитель {{decline nation "gen"}} {{person}} попадает в плен!
news-capital-falls: Столица {{decline other "gen"}}, г. {{place}}, в руках {{decline nation "gen"}}!
news-walkover:
  - '{{nation}} без боя {{agree nation "занимает" "занимают"}} {{decline place "acc"}}.'
  - Войска {{decline nation "gen"}} входят {{into place}}, не встретив сопротивления.
news-end-treaty:
  - '{{nation}} и {{other}} заключают мир.'
  - '{{nation}} и {{other}} договариваются о мире. Победу празднуют обе стороны.'
news-end-ruler: '{{nation}} {{agree nation "выигрывает" "выигрывают"}} войну {{prep "с" other "ins"}}: пленный правитель подписывает всё, что ему приносят.'
news-end-capital:
  - '{{nation}} {{agree nation "удерживает" "удерживают"}} столицу {{decline other "gen"}} и {{agree nation "выигрывает" "выигрывают"}} войну.'
  - Вернуть столицу {{decline other "dat"}} не удаётся. Война кончается победой {{decline nation "gen"}}.
news-end-provinces: Долгая война {{decline nation "gen"}} и {{decline other "gen"}} окончена. {{nation}} {{agree nation "удерживает" "удерживают"}} больше земель и {{agree nation "диктует" "диктуют"}} мир.
news-end-draw:
  - '{{nation}} и {{other}}, навоевавшись, заключают перемирие. Границы остаются прежними.'
  - Война {{decline nation "gen"}} и {{decline other "gen"}} затухает сама собой. Ради чего она велась, уже не помнят.
news-battle: '{{story}}{{#if sequel}} {{sequel}}{{/if}}'
news-retreat:
  - Уцелевшие отступают {{into place}}.
  - Остатки разбитого войска уходят {{into place}}.
news-surrender:
  - Уцелевшие попадают в плен.
  - Отступать некуда, и побеждённые складывают оружие.
news-wiped-out:
  - Из разбитых не спасается никто.
  - Рассказать о поражении некому.
news-won-field:
  - '{{nation}} {{agree nation "разбивает" "разбивают"}} войско {{decline other "gen"}} {{at place}}.'
  - '{{#if person}}{{person}} ведёт войско {{decline nation "gen"}}{{else}}Войско {{decline nation "gen"}} вторгается{{/if}} {{into place}} и опрокидывает армию {{decline other "gen"}}.'
  - '{{cap (at place)}} сходятся армии {{decline nation "gen"}} и {{decline other "gen"}}. Поле остаётся за {{decline nation "ins"}}.'
news-lost-field:
  - '{{other}} {{agree other "отбивает" "отбивают"}} атаку {{decline nation "gen"}} {{at place}}.'
  - '{{#if person}}{{person}} ведёт войско {{decline nation "gen"}}{{else}}Войско {{decline nation "gen"}} вторгается{{/if}} {{into place}} и терпит неудачу. Виновата, разумеется, погода.'
  - 'Наступление {{decline nation "gen"}} {{at place}} захлёбывается: воины {{decline other "gen"}} стоят крепко.'
news-won-storm:
  - '{{nation}} {{agree nation "берёт" "берут"}} штурмом г. {{place}}.'
  - Воины {{decline nation "gen"}} врываются в г. {{place}}. Сопротивление {{decline other "gen"}} сломлено.
  - Город {{place}} не выдерживает приступа и достаётся {{decline nation "dat"}}.
news-lost-storm:
  - Город {{place}} отбивает штурм {{decline nation "gen"}}.
  - '{{nation}} {{agree nation "штурмует" "штурмуют"}} г. {{place}}, но лестницы оказываются коротки.'
news-won-landing:
  - Войско {{decline nation "gen"}} с боем высаживается {{at place}}.
  - Десант {{decline nation "gen"}} сбивает защитников с берега и берёт {{decline place "acc"}}.
news-lost-landing:
  - Десант {{decline nation "gen"}} {{at place}} терпит неудачу.
  - Войско {{decline nation "gen"}} пытается высадиться {{at place}}, но на берегу его уже ждут.
news-won-natives:
  - '{{nation}} {{agree nation "вторгается" "вторгаются"}} {{into place}} и {{agree nation "разбивает" "разбивают"}} местные племена.'
  - Жители {{decline place "gen"}} встречают войско {{decline nation "gen"}} с оружием. Это не помогает.
news-lost-natives:
  - Жители {{decline place "gen"}} прогоняют войско {{decline nation "gen"}}.
  - 'Поход {{decline nation "gen"}} {{into place}} кончается конфузом: туземцы оказываются сильнее.'
news-won-militia:
  - '{{nation}} {{agree nation "вторгается" "вторгаются"}} {{into place}} и {{agree nation "рассеивает" "рассеивают"}} ополчение {{decline other "gen"}}.'
  - Ополчение {{decline place "gen"}} выходит навстречу войску {{decline nation "gen"}} и гибнет.
news-lost-militia:
  - Ополчение {{decline place "gen"}} отбивает вторжение {{decline nation "gen"}}.
  - Войско {{decline nation "gen"}} бито {{at place}} простыми ополченцами. При дворе об этом не говорят.
news-won-forts: '{{nation}} {{agree nation "берёт" "берут"}} укрепления {{decline other "gen"}} {{at place}}.'
news-lost-forts: Укрепления {{at place}} оказываются войску {{decline nation "gen"}} не по зубам.
news-won-sea:
  - Корабли {{decline nation "gen"}} одолевают флот {{decline other "gen"}} {{at place}}.
  - '{{cap (at place)}} {{nation}} {{agree nation "выигрывает" "выигрывают"}} морской бой у {{decline other "gen"}}.'
news-lost-sea:
  - Флот {{decline other "gen"}} не пускает корабли {{decline nation "gen"}} {{into place}}.
  - Корабли {{decline nation "gen"}} входят {{into place}} и, встретив флот {{decline other "gen"}}, жалеют об этом.
news-won-raid: Защитники {{decline place "gen"}} не могут остановить грабителей {{decline nation "gen"}}.
news-lost-raid:
  - '{{other}} {{agree other "отбивает" "отбивают"}} набег {{decline nation "gen"}} на {{decline place "acc"}}.'
  - Грабители {{decline nation "gen"}} идут {{into place}} за шерстью, а оказываются стрижены.
news-won-clash: Война застаёт силы {{decline nation "gen"}} и {{decline other "gen"}} бок о бок {{at place}}. {{nation}} {{agree nation "бьёт" "бьют"}} без промедления и {{agree nation "побеждает" "побеждают"}}.
news-lost-clash: Война застаёт силы {{decline nation "gen"}} и {{decline other "gen"}} бок о бок {{at place}}. {{nation}} {{agree nation "бьёт" "бьют"}} без промедления, но верх {{agree other "берёт" "берут"}} {{other}}.
news-won-hunt: Флот {{decline nation "gen"}} настигает и разбивает пиратов {{at place}}. В трюмах находят флаги {{decline other "gen"}}.
news-lost-hunt: Флот {{decline nation "gen"}} настигает пиратов {{at place}} и терпит поражение. Зато теперь известно, что они служат {{decline other "dat"}}.
news-built: 'Построено: {{works}}.'
news-demolished: 'Снесено: {{works}}.'

# Battle logs
log-title: '{{place}} ({{ground}}, {{weather}}): победа {{decline winner "gen"}}'
log-approach: '{{#if isRaid}}Набег{{else if isLanding}}Десант{{else if isStorm}}Штурм{{else}}Атака{{/if}} {{outOf from}}.'
log-clash: 'Стычка: война застала врагов в одном месте. Укрепления и ополчение не участвуют.'
log-hunt: Охота на пиратов.
log-weather: 'Погода: {{weather}}{{#if favoured}} для {{decline favoured "gen"}}{{/if}}. Кубик:'
log-attack: 'Атака: {{nation}}'
log-defence: 'Оборона: {{nation}}'
log-outcome: Итог
troop-army: '{{army}} армия {{decline nation "gen"}}'
troop-garrison: Гарнизон {{decline nation "gen"}}
troop-fleet: Флот {{decline nation "gen"}}
troop-militia: Ополчение {{decline nation "gen"}}
troop-natives: Туземцы
log-troop: '{{troop}}: {{units}}.'
log-leader: 'Командует {{person}}: скилл {{skill}}{{#if perk}}, «{{perk}}»{{/if}}.'
log-stack: '{{units}} × {{value}} = {{total}}{{#if terms}} (сила {{num strength}}, {{terms}}){{/if}}'
log-idle: '{{units}}: здесь бесполезны.'
log-factor: '{{label}} ×{{amount}}'
log-bonus: '{{label}} {{signed amount}}'
log-percent: '{{label}} {{signed amount}}%'
log-walls-alone: Войск нет, обороняются одни укрепления.
log-base: База {{base}}. Фронт {{num front}}/{{num width}}.
log-percentages: 'Модификаторы: {{terms}}{{#if isFloor}}; ниже {{num percent}}% итог не падает{{/if}}.'
log-flats: 'Сверх того: {{terms}}.'
log-sum: '{{base}} × {{factor}}{{#if flat}} + {{flat}}{{/if}} = {{num points}} БО'
log-verdict: '{{num won}} БО против {{num lost}}: победа {{decline nation "gen"}}.'
log-tie: 'По {{num won}} БО. Побеждает {{#if hasMorale}}сторона с высшим б/духом{{else}}оборона{{/if}}: {{nation}}.'
log-row: 'Соотношение от {{num ratioFrom}}: проигравший теряет {{num loserPct}}% своих юнитов, победитель — {{num winnerPct}}% от числа меньшей стороны.'
log-pursuit: Преследование добавляет к потерям {{decline nation "gen"}} {{num count}}.
log-losses: '{{troop}}: {{#if killed}}убито {{killed}}{{else}}убитых нет{{/if}}{{#if captured}}; в плену {{captured}}{{/if}}{{#if scattered}}; рассеяно {{scattered}}{{/if}}{{#if left}}; осталось {{left}}{{/if}}{{#if refuge}}; отступление {{into refuge}}{{/if}}.'
log-xp: '{{nation}}: {{signed xp}} в/о.'
log-taken-with-army: '{{person}} остаётся без армии и попадает в плен.'
log-capture: '{{person}} {{#if isCaptured}}попадает в плен{{else}}избегает плена{{/if}} (плен на {{target}}). Кубик:'
term-afloat: в море
term-blockade: блокада
term-combined: комбо
term-commander: командир
term-desert: из пустыни
term-enemy: '«{{name}}» противника'
term-escort: поддержка флота
term-fort: '{{name}}'
term-landing: десант
term-org: орг-ция
term-own: '«{{name}}»'
term-river: река
term-strait: пролив
term-supply: снабжение
term-terrain: местность
term-unpaid: без жалованья
term-weather: погода
term-width: сверх фронта

# The balance sheet and the rankings
sheet-treasury: Казна и бюджет на ход
sheet-state: Держава
sheet-armies: Армии
sheet-ways: Куда могут шагнуть армии
sheet-stations: Гарнизоны и корабли
sheet-commanders: Полководцы
sheet-sightings: Чужие войска поблизости
sheet-units: Наём
sheet-needs: Что нужно юниту
sheet-offers: Наёмники на этот ход
sheet-goods: Склад
sheet-places: Локации
sheet-treaties: Войны и договоры
sheet-buildings: Постройки
sheet-tactics: Тактики
sheet-lands: Крупнейшие державы
sheet-incomes: Доход с земель
sheet-cities: Крупнейшие города
sheet-wars: Идущие войны
sheet-alliances: Союзы
column-age: Возраст
column-army: Армия
column-building: Постройка
column-city: Город
column-first: С хода
column-fort: Защита
column-good: Товар
column-goods: Товары
column-ground: Местность
column-item: Статья
column-last: По ход
column-levy: Набор
column-limit: Лимит
column-manpower: МП
column-money: Деньги
column-name: Имя
column-nation: Держава
column-parties: Стороны
column-place: Место
column-price: Цена
column-provinces: Провинций
column-size: Размер
column-skill: Скилл
column-status: Статус
column-steps: Шаги
column-stock: Запас
column-strength: Сила
column-tactic: Тактика
column-total: Юнитов
column-treaty: Отношения
column-unit: Юнит
column-units: Состав
column-upkeep: Содерж.
column-value: Значение
column-xp: В/о
column-yield: За ход
row-treasury: В казне
row-net: Итого за ход
row-capital: Столица
row-manpower: МП занято
row-weariness: ВУ
row-xp: Военный опыт
row-org: Организация
row-naval-org: Организация флота
row-morale: Боевой дух
row-supply: Лимит снабжения
row-width: Бонус к фронту
row-armies: Армии
row-transport: Лимит перевозки
row-sea-range: Дальность по морю
row-fleet: Боевые корабли
row-ships: Кораблей за ход
row-annex: Провинций за войну
row-lend: Передача наёмников
row-piety: Благочестие
row-traits: Особенности
row-raid: Можно грабить
row-raze: Можно разрушать
row-unpaid: Долг по жалованью
cell-army: '{{army}}{{#if person}} ({{person}}){{/if}}'
cell-units: '{{units}}{{#if losses}}; потери {{num losses}}{{/if}}'
cell-unit: '{{abbr}} ({{unit}})'
cell-zone: '{{number}} м/з ({{place}})'
cell-city: г. {{place}}
cell-person: '{{person}}{{#if isRuler}}, правитель{{/if}}{{#if perk}}, «{{perk}}»{{/if}}'
cell-free: может вести армию
cell-capital: столица
cell-razed: разрушен
cell-raided: разграблено
cell-held: 'удержание: {{held}} из {{holdTurns}}'
cell-occupied: 'оккупант: {{nation}}'
cell-alliance: союз
cell-war: война
cell-truce: перемирие
cell-transit-given: транзит им
cell-transit-got: транзит вам
cell-learned: изучена
cell-affordable: можно изучить
survey-zone: '{{number}} м/з'
survey-size: 'размер {{size}}'
survey-width: 'ширина фронта {{width}}'
survey-good: 'товар: {{good}}'
survey-natives: 'туземцы выставят: {{units}}'
survey-river: 'за рекой: {{and places}}'
survey-strait: 'за проливом: {{and places}}'
survey-held: 'удерживается {{held}} {{plural held "ход" "хода" "ходов"}}'
survey-militia-spent: ополчение уже выступало
survey-unseen: 'вне видимости: чужие войска здесь неизвестны'
survey-army: '{{army}}{{#if person}} ({{person}}, навык {{skill}}){{/if}}: {{units}}'
survey-sighted: '{{num total}} {{plural total "отряд" "отряда" "отрядов"}}'

# For a newcomer
primer-goal: Ваша держава — {{nation}}, её столица — г. {{home}}. Побеждает тот, кто первым соберёт {{victoryProvinces}} {{plural victoryProvinces "провинцию" "провинции" "провинций"}}, а после {{lastTurn}}-го хода — тот, чьи владения больше.
primer-turn: Все подают заявки тайно, к одному сроку. Потом жребий определяет очерёдность, и приказы каждой державы исполняются сверху вниз. Невыполнимый приказ пропускается бесплатно. Ваши войска, цены и лимиты — в балансе.
primer-orders: 'Пишите по приказу в строке, сначала наём, потом перемещения: «Нанять 1 Луч в гарнизон г. …», «Переместить 1 армию в …». Армии набирают в столице или в провинции с лагерем. Пехота проходит 3 шага за ход, конница — 4.'
primer-war: Ничейную провинцию (на карте она кремовая) можно отбить у туземцев и удержать армией три хода. Чтобы войти в чужие земли, объявите войну. Бой выигрывает тот, у кого больше боевых очков, а войну — тот, кто удержал столицу врага или пленил его правителя. Проверка заявки покажет шансы каждого боя.
primer-credits: '«Гегемонию Мельхиора» придумали и ведут её ведущие и игроки (github.com/AllainDM/dipaeu26). Этот арбитр неофициальный; карта, экономика и таблица потерь в нём свои.'
help-writing: 'Пишите, как писали бы ведущему: глагол может стоять где угодно, названия — в любом падеже, а заголовок относится к строкам под ним. Примечания после // не читаются. Пустой ход: «Пропускаю ход».'
help-raising: 'Наём, до всех перемещений: «Нанять 2 СВ, 1 Луч в 3 армию в Париже», «Нанять 1 Луч в гарнизон г. Реймс», «Нанять 1 СВ* в 1 армию», «Пополнить 1 армию на 1 СВ».'
help-regrouping: 'Армии: «Перевести 1 Луч из 1 армии в гарнизон Парижа», «Расформировать 2 армию», «Назначить Филиппа в 1 армию», «Передать 2 СВ из 1 армии во 2 армию Англии», «Принять наёмников от Империи».'
help-moving: 'Перемещение и атака: «Переместить 1 армию в Нормандию -> г. Руан», «Армиями 1 и 2 атаковать Нормандию», «Погрузить 1 армию в 4 м/з, затем высадить в Уэссексе».'
help-ships: 'Флот: «Построить 1 ТС в Лондоне», «Построить 1 ТОР в Лондоне и отправить в 4 м/з», «Флот из 4 м/з переместить в 3 м/з».'
help-raids: 'Грабёж: «1 армией разграбить Пикардию», «Восстановить порядок в Пикардии», «Пиратствовать в 4 м/з», «Атакую пиратов в 4 м/з».'
help-works: 'Хозяйство: «Построить в г. Реймс Кам/стены», «В провинции Нормандия снести Замок», «Разрушить Руан», «Восстановить Руан», «Купить Х/о 2 ед.», «Передать Англии 20 д», «Изучаю тактику Засада».'
help-treaties: 'Дипломатия: «Объявляю войну Фландрии», «Заключаю союз с Кастилией», «Расторгаю союз с Кастилией», «Предоставляю транзит Англии», «Заключаю мир с Англией с уступкой Нормандии».'
help-standing: 'Постоянные приказы, в любое время: «1 армии отступать в Шампань», «Претендую на Нормандию, Аквитанию».'
help-civil: Религию, культуру, науку и всё гражданское ведёт не арбитр, а ведущий. Начните такую строку с «ГМ:», и он её получит.

# For the web pages
game-name: Гегемония Мельхиора
game-blurb: Форумная стратегия, в которой все державы подают заявки одновременно.
