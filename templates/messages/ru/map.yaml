barrier: непроходимо
base: морская база
battle: бой
blank: вне игры
capital: столица
closed: закрыто
closer: Области без подписей — на более подробных картах.
contested: оспаривается
controlled: море под контролем
factory: завод
forces: '{{cap legend}}'
fort: крепость
link: соседи
mines: минное поле
minor: малые государства
move: последний ход
neutral: без владельца
objective: ключевой пункт
occupied: оккупировано
part: '{{place}} и окрестности'
revolt: восстание
ruin: руины
siege: осада
trench: окопы
whole-board: Вся карта
