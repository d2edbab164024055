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
holder: 'владельцы'
seat: 'игровые места'
side: 'стороны'
place: 'области'
card: 'карты'
factory: 'завод'
