owner: владелец
control: контроль
occupier: оккупант
patron: покровитель
holders: владелец
units: войска
cargo: груз
contested: спорная
mobilised: мобилизована
closed: закрыта
shared: общая
neutral: нейтралитет
strict: строгий
pro-allies: за союзников
pro-axis: за Ось
attacked: атакована
facilities: сооружения
damage: повреждения
damaged-battleship: повреждённый линкор
damaged-carrier: повреждённый авианосец
was: владелец в начале хода
spent: уже ходившие войска
spent_cargo: уже ходившие транспорты
flying: самолёты в воздухе
trapped: самолёты на повреждённых авианосцах
unit: войско
range: остаток дальности
kind: вид
civilised: цивилизованная
barbarian: варварская
governor: наместник
population: население
loyalty: лояльность
revolt: мятеж
buildings: постройки
port: порт
road: дорога
temple: храм
post: фактория
natives: местные
siege: осада
fleet: флот
size: размер
since: с хода
until: до хода
held: ходов удержания
raided: разграблена
razed: разорена
militiaSpent: ополчение исчерпано
trench: окопы
fort: крепость
intact: цела
besieged: осаждена
destroyed: разрушена
dig: кто окапывается
armies: армии
at: место
commander: командующий
commanders: полководцы
immuneUntil: несменяем до хода
losses: потери
name: имя
nation: держава
nations: державы
skill: мастерство
age: возраст
ruler: правитель
female: женщина
perk: особенность
captor: в плену у
round: раунд
turn: ход
phase: фаза
ask: вопросы задаются
stage: стадия
order: порядок хода
active: чей ход
winner: победитель
winners: победители
treasury: казна
money: деньги
goods: товары
capital: столица
powers: державы
families: семьи
influence: влияние
freedom: свобода
militiaPower: сила ополчения
guardPower: сила гвардии
levies: наборы
hired: нанято
motions: предложения
out: вне игры
relations: отношения
state: состояние
war: война
truce: перемирие
alliance: союз
wars: войны
at_war: воюют
usa_at_war: США воюют
submarine_warfare: подводная война
just_declared: объявлено после прошлого хода
revolution: революция
provoked: спровоцированы
achieved: достигнутые цели
xp: опыт
weariness: усталость от войны
piety: благочестие
morale: боевой дух
supply: снабжение
limits: лимиты
traits: черты
tactics: тактики
unpaid: без жалованья
offers: 'доступные наёмники'
transit: 'право прохода'
armyLimit: 'предел армий'
fleetLimit: 'предел кораблей'
org: 'организация'
navalOrg: 'организация флота'
widthBonus: 'прибавка к ширине фронта'
navalWidthBonus: 'прибавка к ширине фронта на море'
strengthBonus: 'прибавка к силе'
manpowerBonus: 'прибавка к людским резервам'
seaRange: 'дальность плавания'
shipsPerTurn: 'кораблей за ход'
upkeepRate: 'ставка содержания'
holdTurns: 'ходов на удержание'
annexLimit: 'предел аннексий'
lendLimit: 'предел одалживания'
piracyRate: 'ставка пиратства'
vp: победные очки
events: события
beachhead: плацдарм
hand: рука
deck: колода
discard: сброс
face_up: открытые карты
used: использованные карты
reserve: резерв
eliminated: уничтожены
removed: удалены насовсем
war_status: уровень войны
commitment: степень вовлечения
mo: обязательное наступление
rp: очки пополнения
sizes: число карт
points: очки
spaces: области
side: сторона
place: место
card: карта
factory: 'завод'

# Questions and combats
question: открытый вопрос
question/seat: кому задан
seats: кому задан
combat: бой
battle: сражение
agenda: что ещё предстоит
task: шаг
task/round: раунд боя
attack: атака
attacks: атаки
defend: оборона
defence: оборона
attacker: атакующий
defender: обороняющийся
attackers: атакующие
defenders: обороняющиеся
retreat: отступление
fire: огонь
hits: попадания
force: войска
count: количество
to: куда
by: кто
verb: приказ

# Axis & Allies
power: держава
zone: морская зона
zones: морские зоны
submerge: погружение
rounds: раунды
tactics/until: отход при таком числе кораблей
includingUsa: атакует и США
asks: спрашивать после каждого раунда
diving: чьи подлодки погружаются
engaged: начавшие бой державы
thrown: брошенные кубики
faces: выпало
fought: бой окончен
intent: оставшиеся приказы
began: в начале хода
landings: высадки
holds: гружёные транспорты
landsIn: место высадки
lands: высаживается
aborted: отменённые высадки
flights: вылеты
path: маршрут
placements: размещения
picks: выбор союзника
verb/sponsor: кому армия нейтрала
verb/award: кому территория
revolution/happened: произошла
revolution/declined: отклонена

# 1940
phase/bid: размещение ставки
phase/combat: боевое движение
phase/noncombat: небоевое движение
forfeited: навсегда утраченные цели
kamikaze: осталось жетонов камикадзе
kamikazes: камикадзе
mongolia: Монголия
mongolia/waiting: выжидает
mongolia/joined: вступила в войну
mongolia/lapsed: договор утратил силу
claim: заявка на победу
claim_pacific: заявка на победу на Тихом океане
guests: самолёты союзников на авианосцах
guests/spent: уже ходил
damaged: повреждён
bought: покупки
bought_pacific: покупки тихоокеанской экономики
declared: кому объявлена война в этот ход
raid: налёт
raids: налёты
pieces/raids: цель налёта
task/surprise: внезапный удар
task/close: конец сражения
task/diversions: самолёты без места посадки
threats: угрозы
battles: сражения
scrambleZones: зоны для вылета
kamikazeZones: зоны для камикадзе
full: базы без свободных мест
byDefault: по умолчанию
combat/base: база
ship: корабль
ships: корабли
ships/all: все
state/empty: пустой
state/loaded: гружёный
tokens: жетоны
interceptors: перехватчики
bombarding: обстреливающие корабли
bombard: обстрел
bombards: обстрелы
hits/attack: по атакующему
hits/defence: по обороняющемуся
hits/nothing: по любым войскам
hits/aircraft: не по самолётам
hits/submarines: не по подлодкам
isAntiAircraft: зенитный огонь
silenced: зоны без обстрела
combat/move: боевое движение
fronts: атакуемые территории
retreats: условия отступления
when: условие
land-units: сухопутные войска
fewer-defenders: обороняющихся не больше
more-defenders: обороняющихся не меньше
ways: пути отступления
diveAfter: погружение после раунда
keepsLand: беречь сухопутную единицу
shellHits: попадания от обстрела
unhunted: против кого нет эсминцев
facedOnlySubmarines: в обороне только подлодки
retreatedTo: куда отступили
pieces: войска в деле
pieces/line: строка приказов
pieces/spent: уже ходил
pieces/trapped: на повреждённом авианосце
pieces/deck: номер авианосца
pieces/left: вышел из боя
submerged: погрузился
retreated: уже отступали

# Great Powers
stage/decisions: стадия решений
stage/council: государственный совет
stage/actions: стадия акций
over: конец игры
type: вид
army: армия
levy: набор
family: семья
places: области
change: изменение

# Melchior
nations/cargo: вместимость торгового корабля
claims: притязания
claimOrder: приказ о притязаниях
retreatTo: куда отступать
retreatOrder: приказ об отступлении
traits/feudal: феодализм
traits/raider: набеги
traits/nordic: норманны
traits/southern: южане
traits/blockade: блокада
traits/horde: орда
traits/vandal: вандалы
traits/terror: устрашение
traits/civil_ruler: гражданский правитель
name/en: по-английски
name/ru: по-русски
name/ko: по-корейски
log: битвы этого хода
attackerBp: сила атакующего
defenderBp: сила обороняющегося
attackerKilled: убито у атакующего
defenderKilled: убито у обороняющегося

# Paths of Glory
action: действие
phase/replace: пополнения
winner/draw: ничья
entered: в этот ход вступил нейтрал
sortie: Флот открытого моря вышел
tsar_fell: счёт России при падении царя
quotas: использованные квоты Ближнего Востока
br_sr: британская переброска
ru_sr: русская переброска
cp_sr: переброска Центральных держав
ru_march: русский переход через Кавказ
homebound: ближневосточные армии, вступившие на родине
ana_holds: удерживает Арабская северная армия
commitment/mobilization: мобилизация
commitment/limited: ограниченная война
commitment/total: тотальная война
reshuffle: колода будет перетасована
mo/none: нет
mo/ah_it: Австро-Венгрия против Италии
last: предыдущее действие
ops: операции
sr: стратегическая переброска
event: событие
reinforced: получили подкрепление в этот ход
evade: уклонение
cards: боевые карты
advance: продвижение
africa: корпус для Африки
peace: условия мира
peace-die: бросок за условия мира
sixtus: принц Сикст
action/ready: ещё не атаковали
action/open: активированные пункты
action/attacked: атакованные пункты
sallied: атаковали из пункта с вражеской крепостью
space: пункт
flank: охват
flanking: попытка охвата
pin: сковывающий пункт
bonus: прибавка
counter: часть
replaces: заменяет
unsupplied: без снабжения
choices: решения атакующего
replies: решения обороняющегося
fighters: части в бою
from_hand: карты с руки
modifiers: поправки
source: источник
source/declared: заявлена
modifiers/add: к кубику
effects: эффекты
effects/no trench: окоп не учитывается
effects/no shift: окоп не сдвигает колонки
effects/first: огонь первым
effects/army table: огонь по армейской таблице
effects/no retreat: 'обороняющиеся не отступают'
effects/withdraw: 'обороняющиеся возвращают один шаг и отходят на один пункт'
effects/own trench: 'обороняющиеся считаются в окопе 1-го уровня'
effects/free hold: 'обороняющиеся могут держаться без потерь'
effects/must advance: 'теряется 1 ПО, если никто не продвинется'
effects/no combat: 'бой кончается до начала огня'
shot: огонь
die: кубик
loss: число потерь
empty_fort: крепость сражается одна
task/approach: сближение
task/engage: начало боя
task/verdict: итог боя
role: сторона
refund: шаг, возвращаемый при отходе
before: до
after: после
trail: первые пункты отступления

# The kinds of thing that a list offers
kinds/holder: владельцы
kinds/seat: игровые места
kinds/side: стороны
kinds/place: области
kinds/card: карты
kinds/unit: войска
kinds/nation: державы
kinds/economy: экономики
kinds/board: игровые поля
kinds/city: города
kinds/canal: каналы и проливы
kinds/objective: цели
kinds/good: товары
kinds/building: постройки
kinds/terrain: местность
kinds/weather: погода
kinds/perk: особенности
kinds/tactic: тактики
kinds/person: персонажи
kinds/turn: ходы
kinds/pool: фонды пополнений
kinds/box: поля вне карты
