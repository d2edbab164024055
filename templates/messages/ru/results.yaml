title: Результаты
link: Результаты и турнирная таблица
intro: Все завершённые открытые игры. У каждой указана вершина журнала, по которой любой может проверить протокол.
none: Завершённых игр пока нет.
standings: Турнирная таблица
games: Завершённые игры
player: Игрок
scoring: Победа даёт очко, ничья — пол-очка. В зачёт идёт игра с результатом, сыгранная не только против ботов.
head: Вершина журнала
downloads: Скачать
column-played: Игры
column-won: Победы
column-drawn: Ничьи
column-lost: Поражения
column-left: Уходы
column-points: Очки
short-played: И
short-won: В
short-drawn: Н
short-lost: П
short-left: У
short-points: О
unnamed: Без имени ({{number}})
bots: Боты
fate-won: победа{{#if isSubstitute}}, на замене{{/if}}
fate-drawn: ничья{{#if isSubstitute}}, на замене{{/if}}
fate-lost: поражение{{#if isSubstitute}}, на замене{{/if}}
fate-left: уход из игры{{#if isSubstitute}}, на замене{{/if}}
fate-none: без результата{{#if isSubstitute}}, на замене{{/if}}
result-win: 'Победа{{#if (eq how "concession")}} ввиду сдачи{{/if}}{{#if (eq how "moderator")}} по решению ведущего{{/if}}: {{winners}}.'
result-draw: Ничья{{#if (eq how "draw")}} по соглашению{{/if}}{{#if (eq how "moderator")}} по решению ведущего{{/if}}.
result-none: Ведущий завершил игру без результата.
options: 'Настройки: {{options}}.'
usual-options: Обычные настройки.
length: 'Окончена {{date}}: {{rounds}} {{plural rounds "раунд" "раунда" "раундов"}} ({{turns}} {{plural turns "ход" "хода" "ходов"}}) за {{days}} {{plural days "день" "дня" "дней"}}.'
uncounted: В зачёт не идёт.
private: Игра закрытая.
name-set: 'Ваше имя в результатах этой игры: {{name}}. Назовитесь так же в других играх, и они пойдут в общий зачёт.'
name-cleared: Теперь в результатах этой игры вы без имени.
bad-name: Имя не длиннее {{most}} знаков, и в нём есть буква или цифра. В нём не может быть почтового адреса, а в конце — числа в скобках.
listed-as: Игра открытая, и её результат будет опубликован{{#if name}} под вашим именем {{name}}{{/if}}. {{#if name}}Чтобы сменить его{{else}}Чтобы попасть в таблицу под именем{{/if}}, напишите «новое имя» и само имя.
help: новое имя Анна — так вас назовут в результатах; «новое имя нет» убирает имя.
