aboard: на транспортах
air-base: авиабаза
aligned: 'союзник {{decline power "gen"}} и его армия'
army: номер армии и число её отрядов
barrier: непроходимо
base: морская база
battle: бой
blank: вне игры
canal: '{{canal}}: нужен контроль ({{places}})'
capital: столица
closed: закрыто
closer: Всё, чего здесь нет, показано на крупных картах.
contested: оспаривается
controlled: море под контролем
convoy: зона конвоев
kamikaze: зона камикадзе
counter: часть; ниже — сила, стойкость и ход
damage: повреждения
factory: завод
factory-size: завод и его мощность
forces: '{{cap legend}}'
fort: крепость
fort-level: крепость и её сила
fortifications: укрепления и их очки
how-to-ask: 'Чтобы получить карту, пришлите «карта {{title}}» или слово «карта» и название места.'
leaning: 'нейтрал (симпатии: {{side}}) и его армия'
lesser-nations: '{{side}}: прочие'
link: соседи
manned: крупная точка — есть войска
mines: минное поле
minor: малые государства
move: последний ход
neutral: без владельца
no-such-view: 'Нет ни карты, ни места с названием «{{name}}».'
none: В этой игре карты не рассылаются.
objective: ключевой пункт
occupied: оккупировано
only-for: 'только для: {{nations}}'
other-views: 'Другие карты: {{titles}}.'
part: '{{place}} и окрестности'
port: порт
reduced: ослаблена
restricted: не для всех стран
revolt: восстание
river: река или пролив
road: дороги
ruin: руины
siege: осада
sphere: сфера влияния
strict-neutral: нейтрал и его армия
temple: храм
trading-post: фактория
trench: окопы
trench-level: окопы и их уровень
unnamed-canal: Канал
value: доход
views: Карты этой игры
whole-board: Вся карта
