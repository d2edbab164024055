# Names
army: '{{power}}-{{number}}'
stage-decisions: стадия решений
stage-council: государственный совет
stage-actions: стадия акций
stage-over: конец игры
calendar: '{{turn}}-й игровой ход: {{stage}}'
road: дорога
temple: храм
port: порт
post: торговая фактория
games: игры
work-at: '{{work}} {{at place}}'
vote-yes: за
vote-no: против
vote-abstain: воздержались
motion-army: создать армию {{at place}} под командованием {{decline family "gen"}}
motion-commander: передать армию {{army}} {{decline family "dat"}}
motion-levy: 'призвать ополчение: {{places}}'
motion-governor: поставить {{decline family "acc"}} наместниками {{at place}}
motion-ruler: сделать {{decline family "acc"}} правящей семьёй
motion-freedom: '{{#if rises}}повысить{{else}}понизить{{/if}} уровень свободы на {{step}}'
agenda-item: '№ {{number}}. {{cap motion}} (предлагают {{family}})'
motion-number: '№ {{number}}{{#if motion}} ({{motion}}){{/if}}'

# The chronicle
news-opening: '{{and powers}} делят между собой известный мир и находят, что поделили его плохо. В каждой столице знатные семьи клянутся служить отечеству — и косятся друг на друга.'
news-quiet:
  - В державах тихо. Летописец чинит перья.
  - Ничего достойного летописи не случилось, чем народы весьма довольны.
  - 'Знатные семьи выжидают: каждая надеется, что первой ошибётся другая.'
news-councils:
  - 'Созываются государственные советы: {{powers}}. Ораторы прочищают горло.'
  - 'Глашатаи зовут знать на совет: {{powers}}.'
  - 'Предложения внесены, дело за советами: {{powers}}.'
news-guards:
  - '{{and families}} собирают личную гвардию — разумеется, только для защиты отечества.'
  - '{{and families}} обзаводятся личной гвардией. Соседи по совету становятся заметно вежливее.'
  - 'Родовая молодёжь берётся за оружие: личную гвардию создают {{and families}}.'
news-paid:
  - '{{family}} передают {{decline payee "dat"}} {{amount}} {{plural amount "талант" "таланта" "талантов"}}. Из чистой дружбы, конечно.'
  - '{{payee}} получают от {{decline family "gen"}} {{amount}} {{plural amount "талант" "таланта" "талантов"}}. К голосованию это, говорят, отношения не имеет.'
news-paid-abroad:
  - '{{family}} отправляют за границу, {{decline payee "dat"}}, {{amount}} {{plural amount "талант" "таланта" "талантов"}}. На рынках гадают, за что.'
  - '{{payee}} принимают от {{decline family "gen"}} {{amount}} {{plural amount "талант" "таланта" "талантов"}}: чужеземное серебро звенит не хуже своего.'
news-annexed:
  - '{{power}} {{agree power "присоединяет" "присоединяют"}} {{decline place "acc"}}. Вслед за войском приходят сборщики податей.'
  - '{{place}} {{agree place "входит" "входят"}} в состав {{decline power "gen"}}. Жителей об этом извещают.'
  - '{{power}} {{agree power "аннексирует" "аннексируют"}} {{decline place "acc"}}. Межевые камни переносят в тот же день.'
news-sphered:
  - '{{place}} {{agree place "входит" "входят"}} в сферу влияния {{decline power "gen"}} и {{agree place "клянётся" "клянутся"}} в вечной дружбе.'
  - '{{power}} {{agree power "берёт" "берут"}} {{decline place "acc"}} под своё покровительство. Отказаться не предлагали.'
news-capital-moved: '{{power}} {{agree power "теряет" "теряют"}} столицу! Двор и казна перебираются {{into place}}.'
news-power-fell: '{{power}} {{agree power "теряет" "теряют"}} последнюю провинцию и {{agree power "исчезает" "исчезают"}} с карты! Знатные семьи уходят в изгнание.'
news-auction:
  - Наёмники идут с торгов. {{#if buyers}}Их разбирают {{and buyers}}.{{/if}}{{#if outbid}} {{and outbid}} уходят ни с чем.{{/if}}
  - 'На рынке наёмников людно{{#if buyers}}: раскошеливаются {{and buyers}}{{/if}}.{{#if outbid}} {{and outbid}} поскупились и остаются при своих деньгах.{{/if}}'
news-no-auction:
  - Наёмники напрасно ждут нанимателя и расходятся, ругая мирные времена.
  - На наёмников нет спроса. Трактирщики отпускают им в долг.
news-vetoed: Скандал в совете {{decline power "gen"}}! {{proposer}} предлагают {{motion}}, но {{remark}}.
news-coup-fails:
  - '{{family}} метят в правители {{decline power "gen"}}, но совет не разделяет их воодушевления.'
  - Совет {{decline power "gen"}} отказывает {{decline family "dat"}} во власти. Правящая семья всё запомнила.
news-ruler:
  - Перемена власти! Во главе {{decline power "gen"}} встают {{family}}.
  - Совет {{decline power "gen"}} вручает власть {{decline family "dat"}}. Прежних правителей благодарят за труды.
news-freedom-up:
  - Совет {{decline power "gen"}} расширяет права граждан. Казначеи вздыхают.
  - '{{power}} {{agree power "дарует" "даруют"}} народу новые вольности: свободный человек дерётся лучше, хотя платит хуже.'
news-freedom-down:
  - Совет {{decline power "gen"}} урезает вольности — для блага самих же граждан.
  - '{{power}} {{agree power "наводит" "наводят"}} порядок: свобод меньше, податей больше.'
news-commander:
  - Совет {{decline power "gen"}} передаёт армию {{army}} {{decline family "dat"}}. Прежний полководец удаляется писать записки.
  - Армию {{army}} принимают {{family}}. Солдаты учат новое имя.
news-army:
  - '{{power}} {{agree power "собирает" "собирают"}} {{at place}} новую армию. Командовать будут {{family}}.'
  - '{{cap (at place)}} поднимают знамёна новой армии {{decline power "gen"}}; во главе её — {{family}}.'
  - '{{family}} получают от совета {{decline power "gen"}} армию. Пока это один отряд {{at place}}, но планы большие.'
news-governor:
  - '{{family}} получают наместничество {{at place}} и немедля справляются о доходах.'
  - Совет {{decline power "gen"}} вверяет {{decline place "acc"}} {{decline family "dat"}}.
  - '{{cap (at place)}} встречают нового наместника из рода {{decline family "gen"}}. Ценное на всякий случай прячут.'
news-levied:
  - '{{power}} {{agree power "призывает" "призывают"}} ополчение ({{places}}). Пахари меняют плуг на копьё без особой радости.'
  - Вербовщики {{decline power "gen"}} обходят {{and places "acc"}}.
news-marched:
  - Армия {{army}} переходит {{outOf from}} {{into to}}.
  - '{{family}} ведут армию {{army}} {{outOf from}} {{into to}}.'
  - Армия {{army}} покидает {{decline from "acc"}} и встаёт лагерем {{at to}}.
news-sailed:
  - Армия {{army}} садится на корабли и благополучно прибывает {{into to}}.
  - '{{family}} перевозят армию {{army}} морем {{outOf from}} {{into to}}. Потери — только от качки.'
news-attack-wins:
  - '{{family}} {{#if landing}}высаживают армию {{army}} {{at place}}{{else}}ведут армию {{army}} {{into place}}{{/if}} и разбивают армию {{enemy}}. {{aftermath}}'
  - Сражение {{at place}}! Армия {{army}} опрокидывает армию {{enemy}}; {{enemyFamily}} винят погоду. {{aftermath}}
  - 'Армия {{enemy}} не удерживает {{decline place "acc"}}: поле остаётся за {{decline family "ins"}} и армией {{army}}. {{aftermath}}'
news-attack-fails:
  - Армия {{army}} {{#if landing}}высаживается {{at place}}{{else}}вторгается {{into place}}{{/if}}, но армия {{enemy}} отбивает атаку. {{aftermath}}
  - '{{family}} ищут славы {{at place}}, а находят армию {{enemy}} и терпят поражение. {{aftermath}}'
  - '{{enemyFamily}} удерживают {{decline place "acc"}}: натиск армии {{army}} отбит. {{aftermath}}'
news-natives-beaten:
  - Армия {{army}} {{#if landing}}высаживается {{at place}}{{else}}вторгается {{into place}}{{/if}} и разбивает {{#if tribe}}тамошние племена{{else}}местное войско{{/if}}.
  - '{{family}} рассеивают {{#if tribe}}варваров{{else}}защитников{{/if}} {{decline place "gen"}}. В донесении совету врагов втрое больше.'
  - '{{#if tribe}}Племена{{else}}Граждане{{/if}} {{decline place "gen"}} выходят против армии {{army}} — и напрасно. {{family}} празднуют победу.'
news-natives-hold:
  - '{{#if tribe}}Племена{{else}}Граждане{{/if}} {{decline place "gen"}} отбивают {{#if landing}}высадку{{else}}атаку{{/if}} армии {{army}}! {{aftermath}}'
  - '{{family}} обещали лёгкую прогулку {{into place}}, но армия {{army}} терпит неудачу. {{aftermath}}'
news-retreat:
  - Уцелевшие отступают {{into place}}.
  - Разбитое войско отходит {{into place}}.
news-no-retreat:
  - Из побеждённых не спасается никто.
  - Разбитой армии больше нет.
news-sea-taken:
  - Эскадры {{decline power "gen"}} без боя занимают {{decline place "acc"}}.
  - '{{place}} отныне под надзором флота {{decline power "gen"}}. Пираты ищут другое ремесло.'
news-sea-won:
  - Сражение {{at place}}! Флот {{decline attacker "gen"}} пускает ко дну эскадры {{decline defender "gen"}}.
  - '{{attacker}} {{agree attacker "отнимает" "отнимают"}} у {{decline defender "gen"}} {{decline place "acc"}}. Обломки ещё долго прибивает к берегу.'
news-sea-held:
  - 'Флот {{decline defender "gen"}} удерживает {{decline place "acc"}}: эскадры {{decline attacker "gen"}} идут ко дну.'
  - '{{attacker}} {{agree attacker "посылает" "посылают"}} корабли {{into place}}. Флот {{decline defender "gen"}} не отпускает назад ни одного.'
news-drowned: Беда! Армия {{army}} выходит {{into place}}, где уже хозяйничает враг, и гибнет вся.
news-wasted:
  - Голод и болезни добивают армию {{army}} {{at place}}. {{family}} возвращаются домой одни.
  - Остатки армии {{army}} разбегаются {{at place}}, не дождавшись обоза.
news-disbanded: Армия {{army}} {{at place}} расходится по домам.
news-besieged:
  - Армия {{army}} осаждает {{decline place "acc"}}.
  - '{{family}} начинают осаду {{decline place "gen"}}. Горожане пересчитывают запасы.'
  - '{{place}} в осаде: под стенами стоит армия {{army}}.'
news-occupied:
  - '{{place}} {{agree place "открывает" "открывают"}} ворота армии {{army}}. {{family}} принимают ключи и поздравления.'
  - Армия {{army}} берёт {{decline place "acc"}} штурмом. Провинция оккупирована.
  - 'Осада окончена: {{place}} в руках {{decline power "gen"}}, а слава достаётся {{decline family "dat"}}.'
news-tribe-subdued:
  - Вожди {{decline place "gen"}} склоняются перед {{decline family "ins"}} и выдают заложников.
  - Армия {{army}} занимает {{decline place "acc"}}. Осаждать здесь нечего.
news-capital-taken: Пала столица {{decline owner "gen"}}! {{family}} вводят армию {{army}} {{into place}}.
news-freed:
  - Армия {{army}} освобождает {{decline place "acc"}}. Выясняется, что все жители тайно сопротивлялись.
  - '{{family}} изгоняют захватчиков {{outOf place}}.'
news-revolted:
  - Восстание {{at place}}! Чиновники {{decline power "gen"}} спасаются бегством.
  - '{{place}} {{agree place "восстаёт" "восстают"}} против {{decline power "gen"}}! Податные списки горят первыми.'
  - Мятеж {{at place}}! Войск {{decline power "gen"}} поблизости, как назло, нет.
news-still-in-revolt:
  - Восстание {{at place}} не утихает. Если войско не придёт, {{power}} {{agree power "лишится" "лишатся"}} провинции.
  - Мятежники по-прежнему держат {{decline place "acc"}} и уже поговаривают об отделении от {{decline power "gen"}}.
news-nipped:
  - '{{cap (at place)}} вспыхивает мятеж! Армия {{army}} топит его в крови в тот же день.'
  - Жители {{decline place "gen"}} берутся за оружие, позабыв об армии {{army}}. Она о себе напоминает.
news-suppressed:
  - Армия {{army}} подавляет восстание {{at place}}. Уцелевшие клянутся в верности.
  - Армия {{army}} усмиряет {{decline place "acc"}}. Становится тихо и заметно просторнее.
news-seceded:
  - '{{place}} {{agree place "отделяется" "отделяются"}} от {{decline power "gen"}} и {{agree place "объявляет" "объявляют"}} независимость!'
  - Не дождавшись карателей, {{place}} {{agree place "выходит" "выходят"}} из-под власти {{decline power "gen"}}!
news-invaded:
  - Варвары вторгаются {{into place}}! Мятежная провинция разорена и потеряна для {{decline power "gen"}}; соседи в ужасе.
  - Вслед за смутой {{into place}} приходят варвары! От власти {{decline power "gen"}} остаются одни развалины.
news-end: Летопись окончена. {{verdict}}
site: '{{place}} ({{family}})'
news-roads: 'Проложены дороги: {{sites}}.'
news-temples: 'Освящены храмы: {{sites}}.'
news-ports: 'Построены порты: {{sites}}.'
news-posts: 'Открыты торговые фактории: {{sites}}.'
news-games:
  - 'Народ тешат играми: {{sites}}.'
  - 'Устроены игры: {{sites}}. О податях на время забыто.'
verdict: 'Побеждают {{and families}} ({{powers}}): {{score}} {{plural score "очко" "очка" "очков"}}.'
verdict-none: Не уцелело ни одной державы, и победителя нет.

# Notes under the chronicle
army-entry: '{{army}} ({{units}})'
fleet-entry: '{{place}} ({{power}}, эскадр: {{count}})'
note-reinforced: 'Пополнение: {{entries}}.'
note-disbanded: 'Распущены: {{entries}}.'
note-recalled: 'Гвардия отозвана: {{entries}}.'
note-surplus: 'Уступили место пополнению (R5): {{entries}}.'
note-attrition: 'Потери от истощения (O1): {{entries}}.'
note-fleets: 'Усилены флоты: {{entries}}.'
note-order: 'Очерёдность {{turn}}-го хода: {{powers}}.'

# Logs
agenda-title: Повестка совета {{decline power "gen"}}
minutes-title: 'Протокол совета {{decline power "gen"}}: принято {{passed}} из {{tabled}}'
voter: '{{family}} {{weight}}'
lobby: '{{cap vote}}: {{voters}}.'
minutes-result: '{{join lobbies " "}} Итог {{yes}}:{{no}}{{#if casting}}, решает голос правящей семьи{{/if}} — {{result}}.{{#if remark}} {{cap remark}}{{#if vetoed}}.{{/if}}{{/if}}'
result-passed: принято
result-rejected: отклонено
result-vetoed: снято
result-lapsed: одобрено, но не исполнено
vetoed-by: '{{family}} накладывают вето'
already-settled: Вопрос уже решён предложением № {{number}}.
nobody-to-levy: В названных провинциях призыв в этот ход больше невозможен.
auction-title: 'Аукцион наёмников: продано {{sold}} из {{offered}}'
auction-bid: '{{rank}}. {{family}}: {{amount}}{{#if bonus}} (+{{bonus}} за провинции наёмников){{/if}} — {{#if won}}отряд нанят{{else}}ставка перебита{{/if}}'
auction-ties: При равных ставках решает влиятельность, затем очерёдность хода, затем старшинство.
battle-title: '{{place}}: {{agree winner "побеждает" "побеждают"}} {{winner}}'
side-army: '{{army}} ({{family}})'
side-natives: '{{power}}'
battle-attack: 'Атака: {{side}}, {{outOf from}}'
battle-defence: 'Оборона: {{side}}'
battle-outcome: Исход
battle-part: '{{units}} × {{num rating}}'
battle-power: '{{join parts " + "}} = {{num power}} БМ'
battle-strength: 'Сила: {{num power}}{{#if penalty}} − {{num penalty}} (десант){{/if}} + {{roll}} (бросок) = {{num strength}}'
battle-ratio: '{{num winner}} против {{num loser}}: {{#if tie}}при равенстве побеждает оборона{{else if ratio}}соотношение сил {{num ratio}}{{else}}полный разгром{{/if}}.'
battle-losses: '{{side}}: {{#if fallen}}потери — {{fallen}}{{else}}без потерь{{/if}}; {{#if left}}в строю — {{left}}{{else}}не осталось никого{{/if}}.'
battle-retreat: 'Армия {{army}} отступает {{into place}}{{#if choices}} (по жребию: {{choices}}){{/if}}.'
battle-cornered: Армии {{army}} некуда отступать, и она уничтожена.
battle-landing-lost: 'Десант сорван: армия {{army}} уничтожена.'
sea-strength: '{{#if attacks}}Атака{{else}}Оборона{{/if}}: {{power}}, {{count}} {{plural count "эскадра" "эскадры" "эскадр"}} + {{roll}} (бросок) = {{strength}}'
sea-losses: '{{power}}: потоплено {{sunk}}, осталось {{left}}.'
revolt-title: 'Проверка на восстания: {{#if revolts}}вспыхнуло {{revolts}}{{else}}всё спокойно{{/if}}'
revolt-check: '{{place}}: лояльность {{loyalty}}{{#if temple}} и храм выдерживают{{else}} выдерживает{{/if}} бросок до {{limit}}. Восстание!'
revolt-roll: '{{place}} {{roll}}/{{limit}}'
revolt-quiet: 'Спокойны (бросок / сколько выдержит): {{provinces}}.'
influence-title: Влиятельность семей
influence-line: '{{family}} {{signed sum}}: {{deeds}}'
deed: '{{label}} ({{signed amount}})'
deed-victory: победа {{at place}}
deed-defeat: поражение {{at place}}
deed-province: взятие {{decline place "gen"}}
deed-sea: господство {{at place}}
deed-rule: правление

# Money
income-capital: столичные доходы
income-governor: наместничество {{at place}}
income-post: фактория {{at place}}
income-stopped: '{{label}} ({{#if revolt}}восстание{{else}}оккупация{{/if}})'
cost-guard: личная гвардия
cost-mercenaries: наёмники, {{count}} {{plural count "отряд" "отряда" "отрядов"}}
cost-squadrons: '{{count}} {{plural count "эскадра" "эскадры" "эскадр"}} {{into place}}'
paid-to: передано {{decline family "dat"}}
paid-by: получено от {{decline family "gen"}}

# What became of an order
fate-done: Исполнено.
fate-guard-created: Гвардия создана и ждёт в резерве. Назначьте её в армию на стадии акций.
fate-tabled: Внесено в совет под № {{number}}.
fate-power-fell: 'Не исполнено: держава пала.'
fate-bids: 'Выиграло ставок: {{won}} из {{made}}.{{#if won}} Уплачено {{paid}}. Назначьте наёмников в армию на стадии акций, иначе они разойдутся.{{/if}}'
motion-result: '№ {{number}} — {{result}}'
fate-votes: 'Учтено: {{join results "; "}}.'
fate-army-gone: 'Не исполнено: армии {{army}} к этому времени уже нет.'
fate-surplus: 'Армия переполнена, слабейшие распускаются: {{units}}.'
fate-no-room: Мест хватает для {{placed}} из {{sent}}; остальное ополчение распускается.
fate-forestalled: 'Не исполнено: старшая семья построила то же самое раньше. Деньги остались у вас.'
fate-cut-off: 'Не исполнено: враг перекрыл путь в эту акваторию. Деньги остались у вас.'
fate-fleet: Эскадры влились во флот; теперь их {{fleet}}.
fate-sea-taken: 'Акватория взята; эскадр в ней: {{fleet}}.'
fate-fleet-sunk: Эскадры потоплены в бою.
fate-move-lost: 'Не исполнено: армия отступила раньше, чем до неё дошла очередь (M10).'
fate-blocked: 'Армия осталась на месте: весь маршрут занят союзными войсками (M2).'
fate-cut-short: Конец маршрута занят союзниками, и армия остановилась {{at place}} (M2).
fate-arrived: Армия пришла {{into place}}.
fate-beaten: Армия разбита {{at place}} и {{#if refuge}}отступила {{into refuge}}{{else}}погибла{{/if}}.
fate-drowned: 'Армия погибла: {{place}} только что захватил враг (M7).'

# Orders as understood
order-pass: Без приказов на этой стадии.
order-propose: Предложить совету {{motion}}.
order-create: Создать личную гвардию за {{cost}} {{plural cost "талант" "таланта" "талантов"}}.
order-pay: Передать {{decline family "dat"}} {{cost}} {{plural cost "талант" "таланта" "талантов"}}.
order-annex: Аннексировать {{decline place "acc"}}.
order-sphere: Включить {{decline place "acc"}} в сферу влияния.
order-vote: '{{#if abstains}}Воздержаться{{else}}Голосовать {{vote}}{{/if}}: {{join motions "; "}}.'
order-veto: 'Вето: {{join motions "; "}}.'
order-bid: '{{count}} {{plural count "ставка" "ставки" "ставок"}} на наёмников, по отряду каждая: {{join amounts "; "}} (всего до {{cost}}).'
order-disband: '{{#if units}}Распустить из армии {{army}}: {{units}}{{else}}Распустить всю армию {{army}}{{/if}}.'
order-recall: Отозвать гвардию в резерв.
order-assign: 'Назначить в армию {{army}}: {{units}}.'
order-build: 'Строить {{at place}}: {{work}} ({{cost}} {{plural cost "талант" "таланта" "талантов"}}).'
order-games: Устроить игры {{at place}} за {{cost}} {{plural cost "талант" "таланта" "талантов"}}.
order-fleet: Отправить {{count}} {{plural count "эскадру" "эскадры" "эскадр"}} {{into place}} за {{cost}} {{plural cost "талант" "таланта" "талантов"}}.
order-move: 'Двигать армию {{army}}: {{join route " → "}}.'

# Lines that can't be read
misread: '{{fault}} Образец: {{form}}'
unknown-word: Непонятно слово «{{word}}».{{#if suggestion}} Может быть, «{{suggestion}}»?{{/if}}
lacks: В приказе не хватает {{wanted}}.
stray: '«{{word}}» в этом приказе лишнее. Пишите по одному приказу в строке.'
no-ranges: Перечислите числа по одному, через запятую.
assign-from: Отряды не переходят из армии в армию (A8); для гвардии назовите только новую армию.
no-army-in: '{{cap (at place)}} нет армии.'
not-yours: 'Здесь сказано о чужом действии («{{word}}»), а приказать можно только своё. Примечание начните с #.'
pay-from: 'Платёж от {{decline family "gen"}} могут приказать только они сами. Своим приказом можно лишь отдать деньги.'
commands-none: 'У {{decline family "gen"}} нет армии.'
other-commander: 'Армией {{army}} командуют {{family}}.'
which-army: 'Это может быть {{or armies}}. Назовите армию.'
which-count: 'Это может быть один отряд или все ({{units}}). Укажите число или напишите «всё».'
which-disband: '«{{word}}» — это либо армия, из которой распускаются отряды, либо армия, которая распускается целиком. Пишите каждый роспуск в своей строке, отряды — со словом «из».'
which-vote: '«{{words}}» можно отнести и к предыдущему голосу, и к следующему. Пишите каждый голос в своей строке.'
which-motion: '«{{words}}» подходит к нескольким предложениям: {{join agenda "; "}}. Укажите номер.'
no-motion-on: '«{{words}}» не подходит ни к одному предложению.{{#if agenda}} В повестке: {{join agenda "; "}}.{{/if}}'
so-many-motions: 'Строка не сходится с числом предложений, по которым осталось голосовать: их {{count}}.'
which-bids: '«{{word}}» — это либо две ставки, {{first}} и {{second}}, либо одна дробная. Ставки бывают только целыми; если их две, напишите «{{first}}, {{second}}».'
each-or-total: '{{price}} — это цена либо каждого отряда, либо всех вместе. Укажите цену одного: «ставка {{count}} по …».'
which-is-price: 'Это либо {{first}} по {{second}}, либо {{second}} по {{first}}. Перечислите цены через запятую, по одной на отряд.'
which-prices: 'Это либо всего {{count}} {{plural count "ставка" "ставки" "ставок"}} ({{prices}}), либо {{count}} по первой цене и ещё сверх того. Перечислите цены через запятую, по одной на отряд.'
count-or-price: '{{number}} — это либо число эскадр, либо их цена. Допишите к числу эскадр слово «эскадры».'
stays-elsewhere: 'Армия {{army}} стоит {{at place}} и остаться может только там.'
takes-back: 'Эта строка, возможно, отменяет приказ выше. Пришлите только то, что нужно сделать.'
a-motion-number: 'номера предложения'
a-price: 'цены отряда'
some-lots: числа отрядов
some-squadrons: 'числа эскадр'
the-word-sphere: 'слов «в сферу влияния»'
changed-counts: 'Отряды без числа, как в приказе «назначить наёмников», теперь означают все такие отряды, а не один. «Ставка 2,5» без пробела отклоняется: это может быть дробь.'
a-number: числа
a-province: названия провинции
a-sea: названия акватории
a-family: названия семьи
a-vote: слова «за», «против» или «воздержаться»
a-motion: 'сути предложения: армия, полководец, призыв, наместник, правитель или свобода'
a-direction: слова «повысить» или «понизить»
a-destination: провинции, в которой кончается маршрут
an-army: названия армии
an-army-number: номера армии после названия державы
an-improvement: 'постройки: дорога, храм, порт или фактория'
some-units: 'отрядов: ополчение, наёмники или гвардия'
the-word-games: слова «игры» (армия без приказа и так стоит на месте)
the-word-guard: слова «гвардию» (армию создаёт только совет)

# Refusals
wrong-stage: 'Сейчас {{current}}, а для этого приказа нужна другая стадия: {{wanted}}.'
no-standing-orders: В этой игре нет постоянных приказов.
repeats: 'Это уже решено в строке {{earlier}}: {{subject}}. Оставьте одну из двух строк.'
claim-motion: предложение {{motion}}
claim-guard: судьба гвардии
claim-province: судьба {{decline place "gen"}}
claim-vote: голос по предложению № {{number}}
claim-veto: вето на предложение № {{number}}
claim-disband: роспуск армии {{army}}
claim-games: игры, которые семья устраивает раз в ход
claim-move: маршрут армии {{army}}
overspent-talents: Приказы стоят {{spent}} {{plural spent "талант" "таланта" "талантов"}}, а в казне {{held}}. Сократите расходы.
overspent-hired: 'Назначено наёмников: {{spent}}, а нанято в этот ход: {{held}}. Те, кто уже служит, армию не меняют.'
overspent-levies: 'Назначено отрядов ополчения: {{spent}}, а призвано в этот ход: {{held}}.'
not-a-province: '{{place}} — не провинция.'
not-a-sea: '{{place}} — не акватория. Эскадры посылают в море.'
not-owned: '{{place}} не {{agree place "принадлежит" "принадлежат"}} {{decline power "dat"}}. Выберите провинцию своей державы.'
is-occupied: '{{place}} под оккупацией {{decline power "gen"}}. Сначала освободите провинцию.'
is-in-revolt: '{{cap (at place)}} восстание. Сначала подавите его армией.'
not-ruler: Такой приказ отдаёт только правящая семья — {{ruler}}.
no-such-army: 'У {{decline power "gen"}} нет армии {{army}}.{{#if armies}} Есть: {{armies}}.{{/if}}'
not-in-command: Армией {{army}} командуют {{family}}, а не вы.
too-many-motions: Семья вносит не больше {{most}} {{plural most "предложения" "предложений" "предложений"}} за ход. Призыв в нескольких провинциях можно внести одним.
foreign-family: '{{family}} — не семья {{decline power "gen"}}.'
army-limit: Провинций у державы {{provinces}}, и предел армий — {{limit}}; их уже {{armies}}.
not-vacant: '{{cap (at place)}} уже стоят войска. Новой армии нужна свободная провинция.'
too-many-commands: '{{family}} уже командуют армиями {{and armies}}; больше одной семье не положено.'
already-commands: '{{family}} и так командуют армией {{army}}.'
already-governs: '{{family}} и так наместники {{at place}}.'
already-rules: '{{family}} и так правят.'
capital-governor: '{{place}} — столица, а в столице наместника не бывает.'
freedom-at-limit: Уровень свободы уже {{freedom}}, дальше некуда.
levied-twice: '{{place}} в списке дважды, а провинция даёт один отряд в ход.'
too-few-people: Население {{decline place "gen"}} — {{num population}}, а для призыва нужно не меньше {{num least}}.
has-guard: Гвардия у семьи только одна, и она у вас уже есть.
no-guard: У вас нет гвардии. Её создают на стадии решений.
guard-in-reserve: Ваша гвардия и так в резерве.
guard-elsewhere: Ваша гвардия служит в армии {{army}}.
pays-itself: Самим себе платить нельзя. Назовите другую семью.
family-out: '{{family}} выбыли из игры.'
not-occupied: '{{power}} не {{agree power "оккупирует" "оккупируют"}} {{decline place "acc"}}. Сначала провинцию должна взять армия.'
owned-by-power: '{{place}} {{agree place "принадлежит" "принадлежат"}} {{decline power "dat"}}. Провинцию великой державы можно только аннексировать.'
annex-barbarian: '{{place}} — варварская провинция: аннексировать её нельзя, но можно включить в сферу влияния.'
annex-enemy: '{{cap (at place)}} стоят вражеские войска. Сначала выбейте их.'
annex-no-chain: От {{decline place "gen"}} до столицы ({{capital}}) нет непрерывной цепи из ваших провинций, акваторий и земель сферы влияния.
no-such-motion: 'Предложения № {{number}} нет: {{#if tabled}}в повестке вашего совета их {{tabled}}{{else}}повестка вашего совета пуста{{/if}}.'
motion-twice: Предложение № {{number}} названо дважды.
veto-not-yours: Предложение № {{number}} не отнимает у вас армию, так что вето невозможно. Голосуйте против.
veto-no-immunity: Ваш иммунитет истёк, и вето на предложение № {{number}} невозможно. Голосуйте против.
bid-too-low: Наименьшая ставка — {{least}} {{plural least "талант" "таланта" "талантов"}}. Каждое число — цена одного отряда.
too-many-bids: С этой строкой ставок выходит {{bids}}, а можно не больше {{most}}.
too-few-units: 'Столько отрядов нет. В армии {{army}}: {{units}}{{#if lines}}; после роспуска выше (строки: {{lines}}) остаётся: {{left}}{{/if}}.'
out-of-reach: Армию {{army}} {{at place}} не пополнить. Она должна стоять в провинции державы, в оккупированной ею цивилизованной провинции, у союзного минора, по соседству с ними или на берегу вашей акватории.
already-built: '{{cap (at place)}} уже есть {{work}}.'
no-coast: У {{decline place "gen"}} нет выхода к морю, порт там не построить.
sea-out-of-reach: 'Эскадрам {{decline power "gen"}} не попасть {{into place}}: нужна своя соседняя акватория или свой спокойный порт на её берегу.{{#if seas}} Доступны: {{seas}}.{{/if}}'
stands-elsewhere: 'Армия {{army}} стоит {{at place}}: маршрут должен начинаться там.'
not-adjacent: '{{from}} и {{to}} не граничат, а в маршруте нужен каждый шаг. {{#if route}}Можно так: {{join route " → "}}.{{else}}Соседи {{decline from "gen"}}: {{borders}}.{{/if}}'
wild-land: '{{place}} — дикие земли, туда хода нет.'
route-repeats: '{{place}} в маршруте дважды, считая его начало. Чтобы армия осталась на месте, приказ не нужен.'
sea-not-ours: '{{place}} не под контролем вашей державы. Акваторию нужно занять флотом хотя бы ходом раньше.'
no-port: '{{cap (at place)}} нет порта, а сесть на корабли можно только в порту, построенном до этой стадии.'
embarks-twice: Выход {{into place}} — вторая посадка на корабли, а за ход разрешена одна.
ends-at-sea: Маршрут кончается {{at place}}, а должен кончаться на суше.
too-far: 'Шагов в маршруте: {{steps}}. Армия делает {{plain}}, а если на пути есть дорога, построенная до этой стадии, — {{byRoad}}.'
seating: В этом сценарии играют от 1 до {{most}} человек.

# Warnings
warn-no-army: У вас нет армии, а наёмники, не назначенные в свою армию в этот же ход, разойдутся.
warn-may-veto: 'Голос против — ещё не вето. У вас иммунитет: чтобы наверняка сохранить армию, добавьте строку «вето {{number}}».'
warn-outcome: Вот чем это кончится. {{fate}}
warn-ally: '{{cap (at end)}} стоят союзные войска. Если они не уйдут раньше, армия закончит ход {{at place}}.'
warn-siege: Уйдя, армия снимет осаду {{decline place "gen"}}. Оставшись, она возьмёт провинцию в конце хода.
warn-fleet: Во флоте не больше {{most}} эскадр. Лишние ({{lost}}) будут оплачены и пропадут.
warn-attrition: Армия {{army}} закончит ход {{at place}} и без пополнения погибнет от истощения.
warn-unassigned: 'Не назначены в армию и будут распущены: {{units}}.'

# Odds
forecast-battle: '{{place}}: {{army}} ({{num power}} БМ), противник — {{enemy}} ({{units}}; {{num enemyPower}} БМ)'
forecast-sea: '{{place}}: ваши эскадры ({{count}}) против флота {{decline power "gen"}} ({{fleet}})'
forecast-assumes: 'Расчёт по нынешней карте и вашим приказам: чужие приказы тайны и могут всё изменить.'
forecast-later: До этого боя армия дойдёт с вероятностью {{percent chance}}; шансы даны на этот случай, с учётом прежних потерь.
forecast-landing: 'Десант: −{{num penalty}} БМ, а при поражении гибнет вся армия.'
forecast-cornered: 'Отступать будет некуда: при поражении гибнет вся армия.'
forecast-crossing: Морской переход армии {{army}}
forecast-seizure: '{{place}} (ваших эскадр: {{fleet}}) в пределах досягаемости врага: {{powers}}. Флоты ходят раньше армий, и если акваторию захватят, армия погибнет.'
an-odds-unit: ополчение, наёмники, гвардия, местные или эскадры
a-condition: десант, атака, оборона, свобода, воинственные или окружение
odds-freedom: Уровень свободы — от 0 до 100.
odds-mixed: Эскадры сражаются только с эскадрами.
odds-natives: Местные отряды только обороняются, и всегда одни.
odds-powers: 'Боевая мощь: {{num attack}} против {{num defence}}.'
odds-no-refuge: 'Защитникам некуда отступать: поражение их уничтожит (B6).'
odds-then-natives: После армии придётся сразиться и с местными (M5).
odds-overland: 'Считается, что атака идёт по суше. Для атаки с моря добавьте «: десант».'

# Offers on the board page
tap-propose: 'Внести предложение'
tap-levy: 'Призвать ополчение'
tap-army: 'Создать армию'
tap-governor: 'Назначить наместника'
tap-commander: 'Сменить полководца армии {{army}}'
tap-ruler: 'Сменить правящую семью'
tap-freedom: '{{#if rises}}Повысить{{else}}Понизить{{/if}} свободу на {{step}}'
tap-create: 'Создать личную гвардию ({{cost}} {{plural cost "талант" "таланта" "талантов"}})'
tap-pay: 'Передать деньги другой семье'
tap-annex: 'Аннексировать'
tap-sphere: 'Включить в сферу влияния'
tap-yes: 'За'
tap-no: 'Против'
tap-abstain: 'Воздержаться'
tap-veto: 'Наложить вето'
tap-bid: 'Сделать ставку на наёмников'
tap-assign: 'Пополнить армию {{army}}'
tap-recall: 'Отозвать гвардию из армии {{army}}'
tap-disband-units: 'Распустить отряды армии {{army}}'
tap-disband: 'Распустить всю армию {{army}}'
tap-build: 'Строить: {{work}} ({{cost}} {{plural cost "талант" "таланта" "талантов"}})'
tap-games: 'Устроить игры ({{cost}} {{plural cost "талант" "таланта" "талантов"}})'
tap-fleet: 'Отправить эскадры ({{cost}} {{plural cost "талант" "таланта" "талантов"}} за каждую)'
tap-move: 'Двигать армию {{army}}'
tap-move-by: 'Двигать армию {{army}}, выбрав маршрут'
route: '{{join route " → "}}'
pick-where: 'Где?'
pick-route: 'Каким маршрутом?'
pick-family: 'Какая семья?'
pick-talents: 'Сколько талантов?'
pick-price: 'Сколько талантов за отряд?'

# What is due
task-decisions: 'Стадия решений: внесите предложения в совет, создайте гвардию или передайте деньги{{#if rules}}; как правящая семья, решите судьбу оккупированных провинций{{/if}}. Талантов в казне: {{treasury}}.'
task-council: 'Государственный совет: {{#if agenda}}проголосуйте и {{/if}}сделайте ставки на наёмников. Талантов в казне: {{treasury}}.{{#if agenda}} Повестка: {{join agenda "; "}}.{{/if}}'
task-actions: 'Стадия акций: пополняйте и двигайте армии, стройте, посылайте эскадры. Талантов в казне: {{treasury}}.{{#if hired}} Ждут назначения наёмники: {{hired}}.{{/if}}{{#if levies}} Ждут назначения ополченцы: {{levies}}.{{/if}}'
fallback-decisions: Семья ничего не предлагает и ничего не тратит.
fallback-council: Семья голосует за свои предложения, по остальным воздерживается и ставок не делает.
fallback-actions: Армии стоят на месте, а не назначенные отряды распускаются.

# The balance sheet, rankings and map
sheet-house: '{{family}}: казна и гвардия'
sheet-council: '{{power}}: свобода {{freedom}}, БМ ополчения {{num militiaPower}}'
sheet-armies: 'Армии державы: {{count}} при пределе {{limit}}'
sheet-provinces: Провинции державы
sheet-dependencies: Оккупация и сфера влияния
sheet-fleets: Флоты, эскадр
sheet-prices: Цены этой стадии, в талантах
row-treasury: Казна, талантов
row-income: Доход за ход, если ничего не изменится
row-guard: Личная гвардия
row-bonus: Бонус на аукционе
row-hired: Наёмники ждут назначения
row-levies: Ополчение ждёт приказа правителя
guard-state: '{{#if guard}}{{#if army}}в армии {{army}}{{else}}в резерве{{/if}}, {{num power}} БМ{{else}}нет (была бы {{num power}} БМ){{/if}}'
ruling: '{{family}} (правят)'
family-of: '{{family}} ({{power}})'
army-cell: '{{army}}, {{family}}{{#if immunity}} (иммунитет по {{immunity}}-й ход){{/if}}'
camp-cell: '{{place}}{{#if siege}}, осада{{/if}}{{#if attrition}}, истощение{{/if}}'
loyalty-cell: '{{loyalty}}{{#if risk}} (риск {{percent risk}}){{/if}}'
state-capital: столица
state-governor: наместники — {{family}}
state-no-governor: без наместника
state-post: фактория {{decline family "gen"}}
state-revolt: восстание{{#if last}}, отделится в конце хода{{/if}}
state-occupied: под оккупацией {{decline power "gen"}}
state-siege: осаждает {{army}}
state-client: в сфере влияния{{#if occupier}}, под оккупацией {{decline occupier "gen"}}{{/if}}
state-ours: оккупация{{#if annex}}; можно аннексировать{{/if}}{{#if sphere}}; можно включить в сферу влияния{{/if}}
survey-wild: дикие земли, закрытые для армий
survey-fleet: '{{fleet}} {{plural fleet "эскадра" "эскадры" "эскадр"}}'
survey-civilised: цивилизованная провинция
survey-barbarian: варварская провинция
survey-population: 'население {{num population}}'
survey-loyalty: 'лояльность {{loyalty}}'
survey-warlike: воинственные племена
survey-mercenaries: рынок наёмников
survey-seafaring: мореходы
survey-force: '{{#if army}}{{army}}: {{/if}}{{units}} ({{num power}} БМ)'
price-mercenary: наёмники, наименьшая ставка за отряд
price-squadron: эскадра
column-number: '№'
column-motion: Предложение
column-proposer: Кто внёс
column-family: Семья
column-influence: Влият.
column-talents: Казна
column-score: Очки
column-army: Армия
column-place: Где
column-units: Отряды
column-power: БМ
column-province: Провинция
column-population: Жит.
column-loyalty: Лояльность
column-state: Положение
column-state-power: Держава
column-calm: Спокойных провинций
column-clients: В сфере
standings-families: Семьи
standings-powers: Державы
measure: Очки лучшей семьи державы
legend: Числа — отряды или эскадры; * — с гвардией.

# Help
help-decisions: 'Решения: {{form}}'
help-council: 'Совет: {{form}}'
help-actions: 'Акции: {{form}}'
help-any: 'На любой стадии: {{form}}'
form-propose: '«предложить армию в Лации под командованием Фабиев», «предложить полководца Валериев для Рим-1», «предложить призыв в Лации, Умбрии», «предложить наместника Фабиев в Умбрии», «предложить правителя Фабиев», «предложить свободу повысить»'
form-create: '«создать личную гвардию»'
form-pay: '«передать 3 Фабиям»'
form-annex: '«аннексировать Апулию» (правящая семья)'
form-sphere: '«включить Лигурию в сферу влияния» (правящая семья)'
form-vote: '«голосовать за 1, 3», «голосовать против 2»'
form-abstain: '«воздержаться 2»'
form-veto: '«вето 2» (полководец с иммунитетом)'
form-bid: '«ставка 4, 3, 3» (три ставки, по отряду каждая)'
form-disband: '«распустить 1 ополчение, 1 наёмника из Рим-1», «распустить Рим-1»'
form-recall: '«отозвать гвардию»'
form-assign: '«назначить гвардию, 2 наёмника в Рим-1», «назначить 2 ополчения в Рим-1» (ополчение — правящая семья)'
form-build: '«построить храм в Лации» (или дорогу, порт, факторию)'
form-hold: '«устроить игры в Умбрии»'
form-fleet: '«флот 2 в Ионическое море»'
form-move: '«двигать Рим-1 в Кампанию», «двигать Рим-1 из Лация через Тирренское море на Корсику»'
form-pass: '«пас»'
primer-aim: 'Вы — {{family}}, знатная семья {{decline power "gen"}}.{{#if rivals}} {{and rivals}} — ваши союзники в войне и соперники во всём остальном.{{/if}} Побеждает одна семья: после {{lastTurn}}-го хода (или раньше, если какая-то держава соберёт {{provincesToWin}} {{plural provincesToWin "спокойную провинцию" "спокойные провинции" "спокойных провинций"}}) к её влиятельности прибавляют по {{province}} за каждую спокойную провинцию державы и по {{client}} за каждую землю в сфере влияния. Влиятельность приносят победы, взятые провинции, постройки и игры.'
primer-decisions: 'В ходе три стадии, и на каждой все семьи пишут приказы тайно и одновременно. На стадии решений вносят в совет до {{motions}} {{plural motions "предложения" "предложений" "предложений"}}: новая армия, призыв ополчения, наместничество (оно даёт доход). Тогда же за {{guard}} {{plural guard "талант" "таланта" "талантов"}} можно создать личную гвардию — сильнейший отряд в игре. Если делать нечего, напишите «пас».'
primer-council: 'В совете семья голосует всей своей влиятельностью («голосовать за 1»), так что о голосах стоит договориться заранее. Тогда же с закрытых торгов идут {{mercenaries}} {{plural mercenaries "отряд" "отряда" "отрядов"}} наёмников: «ставка 3, 2» — это две ставки, по отряду каждая.'
primer-actions: 'На стадии акций назначают новые отряды в армии, строят и ведут армии — до {{spaces}} шагов, называя каждый. Сила в бою — боевая мощь (БМ) плюс бросок. Чужую провинцию берут, простояв в ней два хода (варварскую — один), и каждый такой ход стоит армии отряда. Взятую провинцию правящая семья может аннексировать. Не забывайте о лояльности: недовольные провинции восстают.'
primer-credits: '«Великие державы» — форумная игра 2014 года, её правила опубликовал Shapsug. Из них взята глава об армиях; остальные правила и карта — наши, домашние. Этот арбитр — неофициальный проект.'

# For the web pages
game-name: Great Powers
game-blurb: Знатные семьи античного Средиземноморья спорят в советах и водят армии.
