# The subject
subject-yours: 'Ваш ход{{#if seats}}: {{seats}}{{/if}} (ход {{n}})'
subject-answer: 'Нужен ваш ответ{{#if seats}}: {{seats}}{{/if}} (ход {{n}})'
subject-others: '{{#if seats}}{{agree seats "Ходит" "Ходят"}} {{and seats}}{{else}}Ждём заявок от {{count}} {{plural count "державы" "держав" "держав"}}{{/if}} (ход {{n}})'
subject-welcome: 'Добро пожаловать! {{state}}'
subject-status: 'Сводка. {{state}}'
subject-both: '{{first}} · {{second}}'
subject-over: 'Игра окончена{{#if n}} (ход {{n}}){{/if}}. {{verdict}}'

# The masthead
title-welcome: Добро пожаловать в игру
title-status: Положение дел
title-closing: Итоги игры
title-turn: 'Итоги {{n}}-го хода'
title-turns: 'Итоги ходов {{first}}–{{last}}'
addressee: 'Личный отчёт: {{and seats}}'

# The call
call-yours: Ваш ход
call-answer: Нужен ваш ответ
call-others: '{{#if count}}{{agree seats "Ходит" "Ходят"}} {{and seats}}{{else}}Сейчас никто не ходит{{/if}}'
deadline: 'Срок: {{deadline}}'
no-deadline: Срок не назначен.
how-to-reply: 'Ответьте на это письмо: по одному приказу в строке, выше цитаты.'
if-silent: 'Что будет, если не успеть? {{cap fallback}}'
several-asked: 'Каждое ваше место отвечает за себя. Над его строками поставьте {{or lines}}.'
seat-line: '«место {{seat}}»'
for-seat: '{{seat}} — {{text}}'
default-answer: 'Ответ по умолчанию. {{cap fallback}}'
also-due: 'Ждём и других: {{seats}}.'
nothing-to-do: От вас сейчас ничего не требуется.
game-over: Игра окончена

# The sections
map: Карта
no-map: Карту на этот раз нарисовать не удалось. В остальном отчёт полон.
chronicle: Хроника
battle-logs: Логи боёв
logs: Протоколы
balance: Баланс
standings: Рейтинги
dice: Кубики
form: Ваше следующее письмо
left-out: Часть текста не уместилась в оформленное письмо. Целиком он есть в текстовой версии этого письма.
too-long: Часть опущена, чтобы письмо не вышло слишком тяжёлым. Пришлите «отчёт» и номер хода, чтобы получить этот ход отдельно.
logs-left-out: 'Чтобы почта не обрезала отчёт, здесь {{plural count "опущен" "опущены" "опущено"}} {{count}} {{plural count "ранний лог" "ранних лога" "ранних логов"}}. Все логи есть в текстовой версии этого письма.'

# The chronicle and the logs
turn: 'Ход {{n}}'
number: '№ {{n}}'
world-event: Мировое событие
quiet:
  - Летописцу нечего записать.
  - Всё тихо, и чернила летописца сохнут без дела.
rolled: выпало
rules: '{{plural count "п." "пп." "пп."}} {{numbers}}'

# Odds
chance: '{{percent probability}}'
chance-nearly-all: более 99,9%
chance-nearly-none: менее 0,1%
odds-win: 'победа атаки — {{chance}}'
odds-hold: 'оборона устоит — {{chance}}'
odds-undecided: 'останутся обе стороны — {{chance}}'
odds-mutual: 'погибнут все — {{chance}}'
odds-before: 'Шансы перед боем: {{join outcomes "; "}}.{{#if sampling}} {{sampling}}{{/if}}'
odds-ahead: 'Шансы: {{join outcomes "; "}}.'
odds-losses: 'Ожидаемые потери: у атаки {{num attacker}}, у обороны {{num defender}}.'
odds-sampled: 'Оценка по {{trials}} {{plural trials "бою" "боям" "боям"}}, ±{{percent margin}}.'

# The balance sheet
money: 'Доходы и расходы, ход {{n}}{{#if treasury}}: {{treasury}}{{/if}}'
money-before: На начало хода
money-after: На конец хода
your-orders: 'Ваши приказы, ход {{n}}'
standing-orders: Действующие постоянные приказы

# The dice footer
luck: Ваша удача с начала игры
dice-how: Броски каждого хода выводятся из секрета, выбранного до приёма заявок. Чтобы проверить ход, вычислите SHA-256 от байтов секрета и сравните с обязательством, записанным в журнал до начала хода.
commitment: Обязательство
secret: Секрет
seed: Зерно
pledges: Для вашего архива
next-commitment: 'Обязательство на ход {{n}}'
ledger-head: Последний хеш журнала
game-secret-hash: Хеш секрета игры
game-secret: Секрет игры
roll-commitment: Обязательство на следующий свободный бросок

# The order form
form-sample: 'Допустимые приказы для примера:'
form-link: Написать заявку
form-link-idle: Написать судье
form-hint: >-
  Ссылка откроет новое письмо, в котором нужен ваш пароль; строка, начатая с #, — лишь примечание. Годится и простой ответ на этот отчёт, поэтому не пересылайте его. Все приказы и команды пришлём в ответ на слово «помощь».
