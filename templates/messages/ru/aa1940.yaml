# The turn
calendar-combat: 'Раунд {{round}}: {{power}}, бои'
calendar-noncombat: 'Раунд {{round}}: {{power}}, небоевой ход'
task-combat: '{{power}}, раунд {{round}}, первое письмо: {{#if isHomeless}}боевые ходы. Без столицы покупать нельзя.{{else}}объявление войны, закупки (в казне {{money}} IPC) и боевые ходы.{{/if}} Если боёв нет, ход можно закончить этим же письмом: добавьте строку «небоевой», а под ней — остальные ходы и размещение.'
task-noncombat: '{{power}}, раунд {{round}}, второе письмо: небоевые ходы и посадка авиации.{{#if bought}} Ждут размещения: {{bought}}.{{/if}}'
fallback-combat: Закупок и ходов не будет. Корабли в одной зоне с боевыми кораблями противника вступят в бой.
fallback-noncombat: Ведущий посадит авиацию, разместит войска, начиная со столицы, и начислит доход.
verdict: '{{side}} {{agree side "побеждает" "побеждают"}} в войне в раунде {{round}}.'

# Reading orders
a-condition: '«обстрел», «беречь наземные» или «потери»'
a-facility: '«завод», «авиабаза» или «вмб»'
a-standing-verb: '«все» или название постоянного приказа'
factory: завод
clear-form: 'Сбросить можно только постоянные приказы: потери, вылет, перехват, камикадзе, погружение, спросить, перелёт, призыв или все сразу.'
retreat-form: 'Укажите, когда отступать: «отступить из Франции после 2 раундов», «отступить из Франции меньше 3 наземных» или «отступить из Франции защитников не более 1». Чтобы решать после каждого раунда, напишите «спросить во Франции».'
submerge-form: 'В атаке пишите «погружение в sz110 после 1 раунда», для обороны — «погружение всегда», «никогда», «одни» или «спросить».'
which-factory: 'Уточните: «малый завод», «крупный завод» или «расширение завода».'
wrong-state: 'Это слово не подходит к «{{unit}}». Повреждёнными бывают линкоры и авианосцы, пустыми и гружёными — транспорты и авианосцы.'
not-a-unit: '«{{unit}}» — постройка, а этому приказу нужны войска.'
no-muster: Призыв при освобождении столицы есть только у Франции.
muster-too-large: Призвать можно сухопутные войска и авиацию не дороже {{limit}} IPC.

# Orders as understood
way: '{{force}} {{outOf from}} {{into to}}{{#if via}} через {{and via "acc"}}{{/if}}'
order-declare: Объявить войну {{decline enemy "dat"}}
order-buy: 'Купить: {{force}}'
order-repair: 'Ремонт {{at place}}: {{target}}, снять повреждений: {{points}}'
order-move: 'Ход: {{way}}{{#if cargo}}; на борту: {{cargo}}{{/if}}'
order-raid: 'Налёт: {{way}}; цель — {{target}}'
order-ship: 'Перевезти: {{way}}'
order-load: 'Погрузить: {{way}}{{#if carrier}}, на транспорты {{decline carrier "gen"}}{{/if}}'
order-unload: 'Высадить: {{way}}'
order-attack: Атаковать противника {{at place}}
order-ignore: Не трогать подлодки и транспорты {{at place}}
order-keep: '{{cap (at place)}} терять последнюю наземную часть только после всей авиации'
order-bombard: '{{#if force}}Обстрелять {{decline place "acc"}} {{outOf zone}}: {{force}}{{else}}Не обстреливать {{decline place "acc"}} {{outOf zone}}{{/if}}'
order-retreat: Отступить {{outOf place}}{{#if to}} {{into to}}{{/if}} {{when}}
when-rounds: после раунда {{count}}
when-units: при остатке меньше {{count}} ед.
when-land-units: при остатке меньше {{count}} наземных ед.
when-fewer-defenders: 'когда защитников останется не более {{count}}'
when-more-defenders: 'если после раунда защитников не менее {{count}}'
when-at-most: если атакующих не больше {{count}}
order-dive: Погрузиться {{at place}} {{#if rounds}}после раунда {{rounds}}{{else}}сразу{{/if}}
order-place: 'Разместить {{at place}}: {{force}}{{#if factory}} (завод {{at factory}}){{/if}}'
order-pass: Пропустить этот шаг
order-losses: 'Порядок потерь{{#if place}} {{at place}}{{/if}}: {{types}}, затем остальные'
order-scramble: 'Вылет {{outOf place}}{{#if to}} {{into to}}{{/if}}: {{#if count}}самолётов не больше {{count}}{{else}}не поднимать{{/if}}{{#if limit}}, {{limit}}{{/if}}'
order-intercept: 'Перехват {{at place}}: {{#if count}}истребителей не больше {{count}}{{else}}не поднимать{{/if}}{{#if limit}}, {{limit}}{{/if}}'
order-submerge-always: В обороне{{#if place}} {{at place}}{{/if}} подлодки всегда погружаются
order-submerge-never: В обороне{{#if place}} {{at place}}{{/if}} подлодки не погружаются
order-submerge-alone: В обороне{{#if place}} {{at place}}{{/if}} подлодки погружаются, оставшись одни
order-submerge-ask: В обороне{{#if place}} {{at place}}{{/if}} спрашивать перед каждым раундом, погружаться ли подлодкам
order-divert: Самолёты, оставшиеся {{at place}} без базы и палубы, летят {{into to}}
order-muster: 'Призыв при первом освобождении столицы: {{force}}'
order-clear: Сбросить {{#if topic}}приказы «{{topic}}»{{else}}все постоянные приказы{{/if}}
verb-losses: потери
verb-scramble: вылет
verb-intercept: перехват
verb-submerge: погружение
verb-divert: перелёт
verb-muster: призыв
verb-kamikaze: 'камикадзе'
verb-ask: 'спросить'

# Refusals: politics and money
combat-step-only: 'Этот приказ идёт вместе с боевыми ходами — в первом письме хода и выше строки «небоевой». Дальше принимаются только небоевые ходы и размещение.'
noncombat-step-only: 'Войска размещаются после боёв, во втором письме хода. Если боёв нет, добавьте строку «небоевой» и разместите их под ней.'
own-side: '{{power}} — на вашей стороне.'
too-early: Пока Ось не дала повода, объявить войну можно только с раунда {{round}}.
not-a-strict-neutral: Войну объявляют державе или строгому нейтралу, а {{place}} — ни то ни другое. На нейтрала, склонного к противнику, нападают без объявления.
declared-without-attack: Ни одна строка не атакует {{decline place "acc"}}. Добавьте атаку или уберите объявление войны.
capital-lost: Пока столица у противника, нельзя покупать, чинить и размещать. Ходить и сражаться можно.
too-dear: 'Эта строка стоит {{cost}} IPC, а осталось {{money}}{{#if bought}}; уже куплено: {{bought}}{{/if}}.'
not-for-sale: Повреждённые корабли не продаются ({{unit}}).
no-facility: '{{cap (at place)}} нет такой постройки ({{target}}).'
not-yours: Чинить можно только свои постройки, а {{decline place "acc"}} вы не контролируете.
too-little-damage: '{{cap target}} {{at place}}: повреждений всего {{damage}}.'

# Refusals: movement
going-nowhere: Ход начинается и кончается {{at place}}. Чтобы выйти и вернуться, укажите путь после «через».
out-of-range: '{{cap (outOf from)}} {{into to}} слишком далеко: запас хода — {{range}} ({{unit}}).'
route-too-long: Длина пути — {{steps}}, а запас хода — {{range}} ({{unit}}).
needs-transport: Сухопутные войска попадают {{into place}} только на транспорте. Нужен приказ «перевезти» или «погрузить».
hostile-territory: '{{place}} — у противника, а атакуют в первом письме хода.'
hostile-zone: '{{cap (at place)}} стоит надводный боевой корабль противника. В небоевой ход туда войдут только подлодки.'
stopped-at-sea: 'Корабли останавливаются {{at place}}: там надводный боевой корабль противника. Обойдите зону или закончите ход в ней.'
stopped-by-destroyer: Эсминец противника останавливает подлодки {{at place}}. Обойдите зону или закончите ход в ней.
stopped-on-land: 'Сухопутные войска останавливаются {{at place}}: это земля противника. Прорыв доступен лишь танкам и лишь там, где нет ни войск, ни построек.'
blitz-unnamed: 'Путь лежит через {{decline place "acc"}}, землю противника. Прорыв нужно указать явно: добавьте «через {{decline place "acc"}}».'
mech-needs-tank: Каждой мотопехоте для прорыва через {{decline place "acc"}} нужен свой танк на том же пути.
canal-shut: 'Проход закрыт ({{canal}}): ваша сторона должна с начала хода контролировать {{and places "acc"}}.'
not-at-war: Территорию «{{place}}» контролирует держава, с которой вы не воюете ({{power}}). Объявите войну в первом письме хода или выберите другой путь.
not-yet-friends: Территорию «{{place}}» {{agree power "контролирует" "контролируют"}} {{power}}. Входить туда и пролетать над ней можно, лишь когда воюете вы оба.
bystander: '{{cap (at place)}} стоят войска {{decline power "gen"}}, а с этой державой вы не воюете. Объявите войну и ей.'
neutral-in-peace: '{{place}} — нейтрал, а невоюющая держава к нейтралам не входит.'
neutral-friendly: '{{place}} — дружественный нейтрал. Туда входят только сухопутные войска, заканчивая там небоевой ход.'
neutral-closed: '{{place}} — нейтрал: ни пройти насквозь, ни пролететь нельзя.'
neutral-strict: '{{place}} — строгий нейтрал. Для атаки добавьте «объявить войну {{decline place "dat"}}»; тогда все строгие нейтралы склонятся к противнику.'
just-claimed: '{{place}} {{agree place "переходит" "переходят"}} к вам только в этот ход: проходить насквозь и садиться там пока нельзя.'
guns-claim-nothing: Зенитки не могут занять {{decline place "acc"}}. Сначала введите туда другие сухопутные войска.
guns-never-attack: Зенитки в атаках не участвуют. Перемещайте их во втором письме хода.
no-attack-there: Боевой ход должен кончаться атакой, а {{at place}} её нет. Оставьте этот ход для второго письма.
unarmed-entry: '{{cap (at place)}} противник, а ваши силы там не могут атаковать. Добавьте боевой корабль или самолёт.'
no-way-home: '{{cap unit}} {{at place}} останется с запасом хода {{range}}, и сесть будет негде. Вылетайте с ближнего аэродрома или держите рядом авианосец.'
no-landing-there: '{{cap (at place)}} садиться нельзя: территория должна быть дружественной с начала хода.'
bomber-at-sea: 'Бомбардировщик не сядет {{at place}}: палубы — только для истребителей и штурмовиков.'
no-deck: 'Свободных мест на палубах {{at zone}}: {{free}}, а самолётов больше. Подведите авианосец или садитесь в другом месте.'
home-waters: 'Пока вы не воюете, {{unit}} может закончить ход только здесь: {{zones}}.'
spent: '{{cap (at place)}} стоит {{held}}, но ходить могут только {{left}}: остальные в этот ход уже ходили, сражались или только что призваны.'
trapped: 'Самолёты {{at place}} заперты на повреждённом авианосце до его ремонта. Всего там {{held}}, взлететь могут: {{left}}.'
just-arrived: Часть выполняет один приказ на ход за шаг, и прибывшие {{into place}} свой уже получили. Укажите весь путь одной строкой со словом «через».

# Refusals: transports
no-such-transport: '{{cap (at place)}} подходящих транспортов: {{left}}, а строка требует {{wanted}}. Разгрузившийся транспорт дальше не идёт.'
not-off-the-coast: '{{zone}} — не морская зона у берегов {{decline place "gen"}}.'
not-a-friends-ship: 'Транспорты {{decline power "gen"}} вам недоступны: нужно быть на одной стороне и обоим воевать.'
no-transport: '{{cap (at zone)}} нет транспорта {{decline power "gen"}}, готового к погрузке. Для транспорта союзника назовите державу: «на британский sz110».'
no-room-aboard: 'На транспортах {{at zone}} нет места для этих войск: {{force}}. Каждый берёт одну сухопутную часть и ещё одну пехоту.'
too-few-transports: 'Для перевозки ({{force}}) нужно пустых транспортов: {{needed}}, а {{at zone}} их {{left}}.'
ship-needs-route: 'В приказе «перевезти» после «через» нужны все зоны, от первой до последней: «перевезти 2 пех из Германии в Новгород через sz114, sz115».'
only-land-units-board: 'На транспорт грузят только сухопутные войска, а не это: {{unit}}.'
no-loading-there: '{{cap (at place)}} стоит надводный боевой корабль противника, и транспорты там работать не могут.'
not-aboard: 'Строка требует больше, чем у вас на борту {{at zone}}. Там: {{force}}.'
transport-spent: Этот транспорт {{at place}} в этот ход уже ходил, разгружался или был в бою.
one-beach: Транспорт высаживает войска в одну территорию, а этот уже высаживает {{into place}}.
friends-transport-waits: С транспорта союзника войска сходят не раньше следующего хода.
loaded-without-landing: Войска, погруженные {{outOf place}} боевым ходом, должны в том же письме высадиться у противника. Добавьте высадку или грузите их во втором письме.
unescorted-landing: '{{cap (at place)}} подлодка противника. Для высадки оттуда ваш боевой корабль должен закончить боевой ход в этой зоне.'

# Refusals: raids and battles
only-aircraft-raid: 'В налёте участвует только авиация, а не это: {{unit}}.'
bases-only: Штурмовики бомбят только базы. Добавьте «на авиабазу» или «на вмб».
escort-without-raid: Истребителям некого сопровождать {{into place}}. Для атаки на войска нужен приказ «ход».
cannot-ignore: '{{cap (at place)}} надводный боевой корабль противника, его пропустить нельзя.'
no-battle-there: По вашим приказам боя {{at place}} не будет.
no-submarine-there: '{{cap (at place)}} у вас нет подлодок.'
no-way-back: 'Отступить {{into to}} нельзя. Годится лишь дружественное место, откуда пришли атакующие{{#if ways}}: {{or ways}}{{else}}, а такого нет{{/if}}.'
no-landing-to-cover: Обстрел возможен только при высадке, а {{outOf zone}} {{into place}} её нет.
cannot-bombard: Берег обстреливают только линкоры и крейсеры.
too-many-guns: На каждую высаженную из зоны часть стреляет один корабль; по {{decline place "dat"}} могут стрелять ещё {{room}}.
too-few-guns: '{{cap (at zone)}} для обстрела свободны только: {{force}}.'

# Refusals: placement
not-bought: 'Строка размещает больше, чем куплено. Ждут размещения: {{force}}.'
cannot-stand-there: '{{cap (at place)}} нельзя разместить это: {{unit}}. Корабли появляются в зоне у завода, сухопутные войска и бомбардировщики — на его территории.'
no-factory: 'Для {{decline place "gen"}} нет завода, которым вы владеете с начала хода.{{#if factories}} Ваши заводы: {{factories}}.{{/if}}'
over-capacity: 'Мощность заводов ({{factories}}) в этот ход — {{capacity}}; после других строк остаётся мест: {{room}}.'
own-carriers-only: Новые самолёты ставятся только на свои исправные авианосцы, а {{at zone}} их не хватает.
not-held: Строить можно на территории, которой вы владеете с начала хода, а {{at place}} это не так.
not-homeland: Крупный завод ставят только на своей исконной территории, а {{at place}} это не так.
too-poor: Этому заводу нужна территория с доходом от {{least}} IPC, а {{at place}} доход {{ipc}}.
no-coast: Военно-морской базе нужен берег, а {{at place}} его нет.
nothing-to-upgrade: '{{cap (at place)}} в начале хода не было малого завода, расширять нечего.'
one-of-a-kind: '{{cap (at place)}} может быть только один завод, одна авиабаза и одна военно-морская база.'

# Warnings and odds
warn-already-at-war: Вы уже воюете {{prep "с" power "ins"}}.
warn-strict: Все строгие нейтралы склонятся к противнику.
warn-no-way-back: '{{cap (outOf place)}} пути назад нет: отступить сможет только авиация.'
warn-no-bombardment: '{{cap (at zone)}} будет бой, поэтому обстрела не будет.'
warn-over-capacity: 'Куплено частей: {{count}}, а мощность заводов — {{capacity}}. За лишние вернут деньги.'
warn-nothing-bought: В казне {{money}} IPC, а закупок нет. Во втором письме покупать уже нельзя.
warn-aircraft-alone: '{{cap (decline place "acc")}} атакует только авиация, а она территорий не занимает.'
warn-refund: 'Не будет размещено: {{force}}. Деньги вернутся в казну.'
warn-unplaced: 'Без приказа ведущий разместит {{at place}}: {{force}}.'
warn-ditching: 'Сесть негде, и {{at place}} будет потеряно: {{force}}.'
odds-mixed: Корабли с сухопутными войсками не сражаются. Обстрел при высадке задаётся условием «обстрел 1 лк, 1 кр».
odds-land-only: Эти условия годятся только для боя на суше.
odds-trapped: Самолёты на повреждённых авианосцах не обороняются и не учтены (M10).
forecast-title: 'Атака: {{place}}'
forecast-raid-title: 'Налёт: {{place}}'
forecast-raid: 'В среднем зенитный огонь собьёт самолётов: {{num losses}}; урон без учёта предела: {{num damage}}.{{#if fighters}} На перехват могут подняться истребители: до {{fighters}}.{{/if}}'
forecast-scramble: 'На авиабазе {{at base}}: {{force}}; до трёх из них могут вылететь. В шансах они не учтены.'
forecast-capture: 'Шанс победить и сохранить наземную часть, чтобы занять территорию: {{percent chance}}.'
forecast-landing: Шансы даны для случая, когда высадятся все.
forecast-no-retreat: Шансы даны для боя до конца, без вашего отступления.

# The chronicle
chronicle-opening: 'Весна 1940 года. «Странная война» окончена: немецкие танки стоят у французской границы, а Москва и Вашингтон пока наблюдают.'
chronicle-quiet:
  - '{{power}} никого не {{agree power "атакует" "атакуют"}}. В сводках — бои местного значения.'
  - '{{power}} {{agree power "держит" "держат"}} порох сухим.'
  - Пушки {{decline power "gen"}} пока молчат.
chronicle-regroups:
  - '{{power}} {{agree power "подтягивает" "подтягивают"}} резервы.'
  - Эшелоны {{decline power "gen"}} идут всю ночь.
  - '{{power}} {{agree power "выравнивает" "выравнивают"}} фронт — разумеется, по плану.'
chronicle-waits:
  - Войска {{decline power "gen"}} остаются на местах.
  - '{{power}} {{agree power "выжидает" "выжидают"}}.'
chronicle-war:
  - '{{power}} {{agree power "объявляет" "объявляют"}} войну {{decline enemy "dat"}}!'
  - 'Посол {{decline power "gen"}} вручает ноту: война {{prep "с" enemy "ins"}}!'
chronicle-neutrals-turn: '{{power}} {{agree power "попирает" "попирают"}} нейтралитет {{decline place "gen"}}! Остальные строгие нейтралы склоняются к {{decline side "dat"}}.'
chronicle-scramble:
  - Самолёты {{decline power "gen"}} по тревоге вылетают {{into zone}}.
  - '{{cap (at base)}} воют сирены: эскадрильи уходят {{into zone}}.'
chronicle-raid:
  - Бомбардировщики {{decline power "gen"}} оставляют {{at place}} пожары.
  - '{{power}} {{agree power "бомбит" "бомбят"}} {{decline place "acc"}}. Ремонтным бригадам сегодня не спать.'
chronicle-raid-fails: Налёт {{decline power "gen"}} на {{decline place "acc"}} кончается ничем.
chronicle-swept: Авиация {{decline power "gen"}} уничтожает защитников {{decline place "gen"}}, но занять территорию некому.
chronicle-held:
  - '{{power}} {{agree power "атакует" "атакуют"}} {{decline place "acc"}}, и назад не возвращается никто.'
  - 'Оборона {{decline place "gen"}} выстояла: войска {{decline power "gen"}} разбиты.'
  - Наступление {{decline power "gen"}} {{at place}} кончается катастрофой.
chronicle-mutual: '{{cap (at place)}} силы {{decline power "gen"}} и противника истребляют друг друга до последнего.'
chronicle-retreated:
  - '{{power}} {{agree power "атакует" "атакуют"}} {{at place}}, но {{agree power "отступает" "отступают"}}.'
  - '{{power}} {{agree power "выходит" "выходят"}} из боя {{at place}}. В сводке это названо разведкой боем.'
chronicle-standoff: '{{cap (at place)}} силы {{decline power "gen"}} и противник теряют друг друга из виду.'
chronicle-sea-won:
  - '{{power}} {{agree power "очищает" "очищают"}} {{decline place "acc"}} от кораблей {{and enemies "gen"}}.'
  - '{{power}} {{agree power "выигрывает" "выигрывают"}} сражение {{at place}}.'
  - Корабли {{and enemies "gen"}} {{at place}} больше не выходят на связь.
chronicle-sea-held:
  - Атака {{decline power "gen"}} {{at place}} идёт ко дну.
  - Корабли {{and enemies "gen"}} отбивают атаку {{decline power "gen"}} {{at place}}.
chronicle-landing-fails: Десант {{decline power "gen"}} так и не достигает берегов {{decline place "gen"}}.
chronicle-claimed:
  - '{{place}} {{agree place "встаёт" "встают"}} на сторону {{decline power "gen"}}.'
  - '{{cap (at place)}} войска {{decline power "gen"}} встречают цветами.'
chronicle-capital-falls:
  - '{{city}} в руках {{decline power "gen"}}! Правительство {{decline enemy "gen"}} бежит, не успев вывезти золото.'
  - Над {{decline city "ins"}} флаг {{decline power "gen"}}! {{enemy}} {{agree enemy "теряет" "теряют"}} столицу.
chronicle-capital-freed: '{{power}} {{agree power "освобождает" "освобождают"}} {{decline city "acc"}}! Войска {{decline enemy "gen"}} изгнаны, правительство {{decline owner "gen"}} возвращается домой.'
chronicle-city:
  - '{{power}} {{agree power "берёт" "берут"}} {{decline city "acc"}}!'
  - Войска {{decline enemy "gen"}} оставляют {{decline city "acc"}}; в город входят части {{decline power "gen"}}.
chronicle-liberated:
  - '{{power}} {{agree power "освобождает" "освобождают"}} {{decline place "acc"}} от войск {{decline enemy "gen"}}.'
  - '{{power}} {{agree power "выбивает" "выбивают"}} войска {{decline enemy "gen"}} {{outOf place}}.'
chronicle-retaken:
  - '{{power}} {{agree power "возвращает" "возвращают"}} себе {{decline place "acc"}}.'
  - Войска {{decline power "gen"}} снова {{at place}}.
chronicle-occupied:
  - '{{power}} без выстрела {{agree power "занимает" "занимают"}} {{decline place "acc"}}.'
  - Колонны {{decline power "gen"}} входят {{into place}}; сражаться там не с кем.
chronicle-neutral-falls:
  - '{{power}} {{agree power "захватывает" "захватывают"}} {{decline place "acc"}}: нейтралитет бронёй не стал.'
  - Армия {{decline place "gen"}} сопротивляется, но уступает {{decline power "dat"}}.
chronicle-landed:
  - Десант {{decline power "gen"}} с боем берёт {{decline place "acc"}}.
  - Высадка {{decline power "gen"}} {{at place}} удаётся.
chronicle-taken:
  - '{{power}} {{agree power "прорывает" "прорывают"}} оборону и {{agree power "берёт" "берут"}} {{decline place "acc"}}.'
  - '{{enemy}} {{agree enemy "уступает" "уступают"}} {{decline place "acc"}} войскам {{decline power "gen"}}.'
  - После упорных боёв войска {{decline power "gen"}} занимают {{decline place "acc"}}.
chronicle-rising: 'Столица берётся за оружие: у {{decline power "gen"}} снова есть армия.'
chronicle-convoy:
  - Рейдеры терзают конвои {{decline power "gen"}}.
  - Не все конвои {{decline power "gen"}} доходят до порта.
chronicle-claim: Города, решающие исход войны, в руках {{decline side "gen"}}! Остаётся их удержать.
chronicle-claim-lapsed: Победа ускользает от {{decline side "gen"}}. Война продолжается.
chronicle-victory: Пушки смолкают. Война окончена победой {{decline side "gen"}}!

# Notes
sentences: '{{join sentences " "}}'
note-bought: 'Закупки {{decline power "gen"}}: {{force}}.'
note-repaired: 'Ремонт {{at place}} ({{power}}): {{target}}, снято повреждений: {{points}}.'
note-refitted: 'База чинит корабли {{decline power "gen"}} {{at zone}}: {{force}} (B3).'
note-conquered: '{{place}} ({{ipc}} IPC) {{agree place "переходит" "переходят"}} к {{decline owner "dat"}} по праву завоевания{{#if original}}: исконный владелец, {{original}}, на другой стороне (C12){{else}}. Бывший нейтрал достаётся тому, кто его взял (L1){{/if}}.'
note-retaken: '{{place}} ({{ipc}} IPC) {{agree place "возвращается" "возвращаются"}} к {{decline owner "dat"}}: держава отбила у {{decline loser "gen"}} собственную территорию (L5).'
note-liberated: '{{place}} ({{ipc}} IPC) — освобождённая территория. Её взяли войска {{decline power "gen"}}, но контроль и доход получает исконный владелец, {{owner}}: его столица не у противника (L5).'
note-in-trust: '{{place}} ({{ipc}} IPC) {{agree place "переходит" "переходят"}} под опеку {{decline power "gen"}}: столица исконного владельца, {{decline original "gen"}}, у противника. Доход идёт {{decline power "dat"}}, пока та столица не освобождена (L6).'
note-returned: '{{place}} ({{ipc}} IPC) {{agree place "возвращается" "возвращаются"}} из-под опеки {{decline loser "gen"}} к {{decline owner "dat"}}: столица освобождена (L8).'
note-capital-freed: '{{place}} ({{ipc}} IPC) — столица {{decline owner "gen"}}, а освобождённая столица всегда возвращается своей державе; та снова покупает и получает доход. Изгнанный противник ({{loser}}) ничего не платит (L4).'
note-claimed: '{{place}} ({{ipc}} IPC) — дружественный нейтрал, который переходит к {{decline power "dat"}}, чьи войска вошли первыми (N2).'
note-downgraded: Крупный завод становится малым (C12).
note-facilities: 'Постройки переходят с территорией, со всеми повреждениями: {{facilities}} (L9).'
note-guns: Зенитки {{and powers "gen"}} остаются на месте и владельца не меняют (L10).
note-plundered: Казна {{decline loser "gen"}}, {{amount}} IPC, достаётся {{decline power "dat"}} (L2). Пока столица не освобождена, {{loser}} {{agree loser "ходит" "ходят"}} и {{agree loser "сражается" "сражаются"}}, но без закупок и дохода (L3).
note-neutral-joins: '{{cap (decline place "acc")}} атаковали, но не взяли, и уцелевшая армия переходит на сторону {{decline side "gen"}} (N4).'
note-raised: 'Пополнение {{decline power "gen"}} {{at place}}: {{force}} ({{rule}}).'
note-flew: 'Ведущий сажает авиацию {{decline power "gen"}}, {{from}} → {{to}}: {{force}} ({{rule}}).'
note-ditched: 'Авиации {{decline power "gen"}} {{at place}} негде сесть. Потеряно: {{force}} ({{rule}}).'
note-placed: 'Новые силы {{decline power "gen"}} {{at place}}: {{force}}.'
note-refunded: 'Не размещено: {{force}}. В казну возвращается {{amount}} IPC (U4).'
note-no-income: Столица {{decline power "gen"}} у противника, поэтому дохода нет (L3).
note-claim: Победа достанется {{decline side "dat"}}, если её условия сохранятся до следующего хода {{decline power "gen"}} (V2).
money-repair: 'Ремонт: {{target}} {{at place}}'
money-convoy: Потери конвоев
money-objective: 'Цель: {{objective}}'
fate-battle: 'Бой: {{result}}.'
fate-taken: 'Выполнено: территория взята ({{place}}).'
fate-raid: 'Налёт состоялся, урон: {{damage}}.'
fate-no-landing: 'Высадка сорвалась, на берег не попали: {{force}} (A1).'
fate-not-needed: Не понадобилось.

# Logs
contingent: '{{power}} — {{force}}'
roster: '{{join parts "; "}}'
result-won: победа атакующих
result-held: атака отбита
result-mutual: уничтожены обе стороны
result-retreated: атакующие отступают
result-standoff: стороны разошлись
result-open: 'исход ещё не решён'
boost-artillery: '+1, поддержка артиллерии'
boost-escort: '+1, в паре с истребителем или танком'
fire-bombard: обстрел с моря
fire-surprise: внезапный удар
log-title: '{{place}}: {{result}}'
log-attack: 'Атака: {{forces}}.'
log-seaborne: 'Из них с моря: {{force}}.'
log-defence: 'Оборона: {{forces}}.'
log-round: Раунд {{round}}
log-aa: '{{power}}, зенитки, {{shots}} {{plural shots "выстрел" "выстрела" "выстрелов"}}, нужно {{target}}: {{hits}} {{plural hits "попадание" "попадания" "попаданий"}}'
log-lost: 'Потери: {{forces}}.'
log-damaged: 'Получили попадание и остались на плаву: {{forces}}.'
log-drowned: 'Погибли с транспортами: {{forces}}.'
log-submerged: 'Погрузились: {{forces}}.'
log-defenceless: 'Беззащитны и уничтожены без бросков: {{forces}}.'
log-cornered: 'Не могут ни стрелять, ни отступить и уничтожены без бросков: {{forces}}.'
log-retreated: 'Отступили{{#if to}} {{into to}}{{/if}}: {{forces}}.'
log-survivors: 'Уцелели: {{forces}}.'
log-raid-title: 'Налёт на {{decline place "acc"}}: урон {{damage}}'
log-interceptors: 'Перехватчики: {{forces}}.'
log-target: 'Цель: {{target}}'
log-flak: 'Зенитный огонь, нужно 1: {{#if force}}сбито — {{force}}{{else}}мимо{{/if}}'
log-bombs: 'Бомбы{{#if bonus}}, +{{bonus}} за бомбардировщики{{/if}}: урон с учётом предела {{damage}}, всего повреждений {{total}}'
log-convoy-title: 'Конвои {{decline power "gen"}}: потеряно {{loss}} IPC'
log-convoy: '{{zone}}: {{power}}, {{force}}'
log-convoy-rule: Каждый кубик не выше 3 отнимает столько IPC, сколько на нём выпало, но не больше дохода территорий у этой зоны.

# Sheets
sheet-bought: Ждут размещения
sheet-spent: '{{place}}, уже ходили'
sheet-flying: '{{place}}, в воздухе, запас хода {{range}}'
sheet-facilities: Постройки
sheet-objectives: Национальные цели
survey-convoy: зона конвоев
survey-city: 'город победы: {{city}}'
survey-strict: строгий нейтрал
survey-pro-axis: склоняется к Оси
survey-pro-allies: склоняется к союзникам
survey-attacked: уже было нападение
survey-facility: '{{facility}}{{#if damage}} с уроном {{damage}}{{#if isOut}} — не действует{{/if}}{{/if}}'
survey-on-decks: 'на авианосцах: {{force}}'
survey-trapped: 'заперты на повреждённом авианосце: {{force}}'
survey-aloft: 'в воздухе: {{force}}'
column-facility: Постройка
column-damage: Урон
column-output: Выпуск
column-objective: Цель
column-worth: Премия
column-paying: Сейчас
column-original: Исконный владелец
standings-cities: Города победы (Оси нужно {{needed}})
standings-wars: Кто с кем воюет
standings-neutrals: Нейтралы, склонные к одной из сторон
standings-trust: Под опекой
map-legend: сухопутные войска + авиация; в море — боевые корабли + прочие

# Help
primer-side: Ваша держава — {{power}}, ваша сторона — {{side}}, вместе с вами — {{and allies}}. Державы ходят по очереди.
primer-goal: Ось побеждает, удержав целый раунд {{needed}} из {{cities}} городов победы, включая Берлин или Рим. Союзники — удержав столько же Берлин, Рим и одну из своих столиц.
primer-turn: Ход — это два письма, по приказу в строке. В первом — закупки («купить 4 пех, 2 арт») и только атакующие ходы («ход 3 пех, 1 танк из Голландии во Францию»). В ответ придут итоги боёв. Во втором — остальные ходы, посадка авиации и размещение купленного на заводах («разместить 4 пех, 2 арт в Германии»). В любом из писем годится «пас». Ход без боёв можно прислать одним письмом, разделив его половины строкой «небоевой».
primer-battle: 'В каждом раунде часть бросает кубик и попадает, если выпало не больше её атаки или обороны. Бой идёт до конца, если вместе с атакой не отдан приказ об отступлении или «спросить во Франции», чтобы решать после каждого раунда. До первого броска обороняющихся спрашивают о вылете и перехвате. Первыми гибнут дешёвые части. Постоянные приказы («потери арт, пех», «вылет 3 из Лондона») решают заранее; их можно прислать когда угодно.'
primer-peace: Вы начинаете вне войны. Пока на вас не напали, не дали повода или вы сами не объявили войну (с раунда {{round}}), вы закупаетесь и ходите у себя, не входя к нейтралам и другим державам.
primer-capital: 'Берегите столицу: захватчик заберёт казну, и до освобождения не будет ни закупок, ни дохода.'
primer-credits: Игру Axis & Allies Europe 1940 создал Ларри Харрис, издатель — Wizards of the Coast. Этот ведущий неофициальный.
no-crossing: 'Для перевозки ({{from}} → {{to}}) нужны пустые транспорты из одной зоны ({{needed}}), а способных пройти этот путь у вас нет.'
two-crossings: 'Транспорты могут идти так: {{join one " → "}}, или так: {{join other " → "}}. Перечислите зоны после «через».'
tap-invade: 'Объявить войну и вторгнуться'
tap-share-ship: 'Перевезти вместе с войсками из другого места'
pick-source: 'С войсками откуда?'
tap-land: 'Посадить самолёты {{outOf place}}'
tap-raid: 'Налёт: {{target}}'
tap-repair: 'Ремонт: {{target}} {{at place}}'
tap-place-bought: 'Разместить купленное'
tap-declare: 'Объявить войну'
tap-retreat: 'Отступить при неудаче'
tap-bombard: 'Обстрел {{outOf zone}}'
tap-dive: 'Погрузить атакующие подлодки'
tap-scramble: 'Вылет отсюда'
tap-intercept: 'Перехват налётов здесь'
tap-divert: 'Куда лететь без палубы или базы'
tap-muster: 'Призыв при освобождении столицы'
tap-clear: 'Сбросить постоянные приказы'
pick-points: 'Сколько повреждений?'
pick-rounds: 'После скольких раундов?'
pick-topic: 'Какие приказы?'
choice-rounds: 'После стольких-то раундов'
choice-units: 'Когда частей останется меньше стольких-то'
choice-land-units: 'Когда наземных частей останется меньше стольких-то'
choice-fewer-defenders: 'Когда защитников останется столько или меньше'
choice-more-defenders: 'Если защитников останется столько или больше'
choice-ships: 'Выбрать корабли'
choice-no-ships: 'Без обстрела'
choice-any-zone: 'В любую зону'
choice-few-attackers: 'Если атакующих не больше стольких-то'
no-base: 'У вас нет базы, с которой самолёты могли бы туда подняться.'
fighters-first: 'Истребители всегда вылетают раньше штурмовиков, поэтому укажите только число: «вылет 2 из Лондона».'
help-declare: 'объявить войну СССР — в первом письме: державе или строгому нейтралу, которого вы атакуете.'
help-buy: 'купить 4 пех, 2 арт, 1 авиабаза — в первом письме. Рода войск: пех, арт, мех, танк, пво, истр, штурмовик, бомб, пл, тр, эм, кр, ав, лк.'
help-repair: ремонт 3 завод в Германии — снимает повреждения с завода, авиабазы или вмб по 1 IPC.
help-move: ход 2 танка из Польши в Белоруссию [через Восточную Польшу] — в первом письме атака, во втором любой другой ход. Для прорыва нужно «через».
help-ship: перевезти 1 пех, 1 арт из Германии в Новгород через sz114, sz115 — погрузка, переход и высадка. Эскорту нужен свой приказ.
help-load: погрузить 2 пех из Шотландии на [США] sz111; высадить 2 пех из sz112 в Норвегию — то же по шагам.
help-raid: налёт 2 бомб, 1 истр из Голландии на Лондон [на авиабазу] — бомбит постройку; истребители сопровождают.
help-attack: атака sz109; пропустить sz109 — сражаться ли с подлодками и транспортами, оставшимися в зоне без охраны.
help-bombard: обстрел Норвегии из sz112 с 1 кр (или «с нет») — без приказа стреляют все, кто может.
help-retreat: 'отступить из Франции [в Голландию] после 2 раундов, меньше 3 единиц (наземных) или защитников не более (не менее) 1 — отдаётся вместе с атакой.'
help-keep: беречь наземные во Франции — авиация гибнет раньше последней наземной части.
help-place: разместить 3 пех в Германии; разместить 1 пл в sz113 [из Германии] — во втором письме.
help-pass: пас — пропустить шаг.
help-losses: 'потери арт, пех [во Франции] — постоянный приказ: кого терять первым.'
help-scramble: 'вылет 3 из Лондона [в sz110] [против не более 4]; вылет нет — постоянный приказ авиабазе или ответ на вопрос.'
help-intercept: 'перехват 2 в Лондоне [против не более 3]; перехват нет — постоянный приказ на случай налёта или ответ на вопрос.'
help-submerge: 'погружение всегда, никогда, одни или спросить [в sz110] — постоянный приказ для обороны. В атаке: погружение в sz110 после 1 раунда.'
help-divert: перелёт из sz98 в Египет — постоянный приказ самолётам, потерявшим палубу или базу.
help-muster: призыв 2 танка — постоянный приказ Франции на первое освобождение Парижа.
help-clear: сбросить вылет; сбросить все — отменяет постоянные приказы.

# For the web pages
game-name: Axis & Allies 1940
game-blurb: Вторая мировая на суше, на море и в воздухе.
game-name-global: Axis & Allies Global 1940
game-blurb-global: Та же война на всём земном шаре, с Японией, Китаем и АНЗАК.
