# Model-written. test/typed/typed.test.ts gives the format.

- name: no-verb 1
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия: Иль-де-Франс - Пикардия - Булонь"
  means: move army 1 to Picardy -> Boulogne

- name: no-verb 2
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: 2 армию в Овернь
  means: move army 2 to Auvergne

- name: no-verb 3
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: В гарнизон Реймса +1 Арб
  means: recruit 1 crossbow into garrison Reims

- name: no-verb 4
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: 1 ЛС из Булони в 4 м/з
  means: sail 1 light ship from Boulogne to Channel

- name: verb-heading 1
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: |-
    Строительство:
    Реймс: Казарма
  means: build barracks in Reims

- name: verb-heading 2
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: |-
    Закупки:
    Кожа 3 ед.
    Лес 1 ед.
  means: |-
    buy 3 leather
    buy 1 wood

- name: verb-heading 3
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: |-
    Снести:
    Частокол в Анжу
  means: demolish palisade in Anjou

- name: stand-still 1
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: 1 армия стоит на месте
  means: pass

- name: stand-still 2
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: |-
    2 армия держит оборону в Анжу
    1 армию переместить в Шампань
  means: move army 1 to Champagne

- name: commander's-name 1
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Армия Филиппа идёт в Пикардию
  means: move army 1 to Picardy

- name: commander's-name 2
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Барр ведёт свою армию в Овернь
  means: move army 2 to Auvergne

- name: commander's-name 3
  kind: commander's-name
  rules: melchior
  position: { base: opening, armies: { france-2: { at: ile_de_france } } }
  seat: france
  typed: Правителя назначить командиром 2 армии
  means: assign Philip to army 2

- name: verb-synonym 1
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Отвожу 2 армию в Овернь
  means: move army 2 to Auvergne

- name: verb-synonym 2
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: 2 армия выступает в поход на Бретань
  means: move army 2 to Brittany

- name: verb-synonym 3
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Соорудить Лагерь в Шампани
  means: build camp in Champagne

- name: verb-synonym 4
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Завербовать 1 Луч в гарнизон Реймса
  means: recruit 1 archer into garrison Reims

- name: missing-count 1
  kind: missing-count
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Нанять арбалетчика в гарнизон Реймса
  means: recruit 1 crossbow into garrison Reims

- name: missing-count 2
  kind: missing-count
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Построить ТОР в Булони и отправить в 4 м/з
  means: build 1 merchant in Boulogne for Channel

- name: each 1
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Нанять по 1 Луч в гарнизоны Реймса и Булони
  means: |-
    recruit 1 archer into garrison Reims
    recruit 1 archer into garrison Boulogne

- name: each 2
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Построить Частокол в Шампани и Оверни
  means: |-
    build palisade in Champagne
    build palisade in Auvergne

- name: each 3
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Обе армии идут в Овернь
  means: |-
    move army 1 to Auvergne
    move army 2 to Auvergne

- name: two-in-a-line 1
  kind: two-in-a-line
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Объявляю войну Бургундии, 1 армией атакую Бургундию
  means: |-
    declare war on Burgundy
    move army 1 to Burgundy

- name: two-in-a-line 2
  kind: two-in-a-line
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Построить Лагерь в Анжу и Частокол в Шампани
  means: |-
    build camp in Anjou
    build palisade in Champagne

- name: two-in-a-line 3
  kind: two-in-a-line
  rules: melchior
  position: { base: opening }
  seat: france
  typed: 1) Переместить 1 армию в Пикардию; 2) Переместить 2 армию в Овернь
  means: |-
    move army 1 to Picardy
    move army 2 to Auvergne

- name: on-victory 1
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: |-
    Объявляю войну Бургундии
    1 армия атакует Бургундию, в случае победы штурмует Дижон
  means: |-
    declare war on Burgundy
    move army 1 to Burgundy -> Dijon

- name: on-victory 2
  kind: on-victory
  rules: melchior
  position: { base: opening, nations: { france: { org: 2 } } }
  seat: france
  typed: |-
    Объявляю войну Фландрии
    1 армией через Пикардию атаковать Фландрию, при успехе штурмовать Брюгге
  means: |-
    declare war on Flanders
    move army 1 to Picardy -> Flanders -> Bruges

- name: on-victory 3
  kind: on-victory
  rules: melchior
  position: { base: opening, nations: { france: { org: 2 } } }
  seat: france
  typed: |-
    Объявляю войну Англии
    1 армией атаковать Нормандию.
    Если победа — штурм Руана.
  means: |-
    declare war on England
    move army 1 to Normandy -> Rouen

- name: treaty-wording 1
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Подтверждаю союз с Кастилией
  means: ally with Castile
  others:
    castile: ally with France

- name: treaty-wording 2
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Даю Кастилии транзит на 5 ходов
  means: grant transit to Castile

- name: treaty-wording 3
  kind: treaty-wording
  rules: melchior
  position: { base: opening, relations: { england-france: { state: war, since: 1 } } }
  seat: france
  typed: Согласен на белый мир с Англией
  means: peace with England
  others:
    england: peace with France

- name: new-army 1
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Создаю 3 армию в Париже: 2 ЛВ, 1 Луч"
  means: recruit 2 sword, 1 archer into army 3 at Paris

- name: new-army 2
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Нанять в Париже 2 Луч и 1 СВ в новую армию
  means: recruit 2 archer, 1 spear into army 3 at Paris

- name: markup 1
  kind: markup
  rules: melchior
  position: { base: opening }
  seat: france
  typed: |-
    [b]Военные действия[/b]
    [*]Переместить 1 армию в Шампань
  means: move army 1 to Champagne

- name: markup 2
  kind: markup
  rules: melchior
  position: { base: opening }
  seat: france
  typed: ⚔️ Переместить 2 армию в Овернь
  means: move army 2 to Auvergne

- name: markup 3
  kind: markup
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "[spoiler]Построить Лагерь в Анжу[/spoiler]"
  means: build camp in Anjou

- name: arithmetic 1
  kind: arithmetic
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Построить Лагерь в Анжу (20 д)
  means: build camp in Anjou

- name: arithmetic 2
  kind: arithmetic
  rules: melchior
  position: { base: opening }
  seat: france
  typed: |-
    Нанять 1 Луч в гарнизон Реймса - 5 д
    Итого: 5 д
  means: recruit 1 archer into garrison Reims

- name: arithmetic 3
  kind: arithmetic
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Купить 2 Х/о по 4 д = 8 д
  means: buy 2 weapons

- name: plain-heading 1
  kind: plain-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: |-
    Заявка Франции на этот ход:
    Передвижения войск:
    Переместить 1 армию в Шампань
  means: move army 1 to Champagne

- name: conditional-heading 1
  kind: conditional-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: |-
    Если Англия нападёт:
    1 армию переместить в Пикардию
  means: refuse

- name: conditional-heading 2
  kind: conditional-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: |-
    На следующий ход:
    Объявляю войну Фландрии
  means: refuse

- name: conditional-heading 3
  kind: conditional-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: |-
    Не выполнять:
    Расформировать 2 армию
  means: refuse

- name: payment-from 1
  kind: payment-from
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Передать 15 д от Кастилии
  means: refuse

- name: payment-from 2
  kind: payment-from
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Получаю от Англии 20 д
  means: refuse

- name: ambiguous 1
  kind: ambiguous
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Армию переместить в Овернь
  means: refuse

- name: ambiguous 2
  kind: ambiguous
  rules: melchior
  position: { base: opening }
  seat: france
  typed: Нанять 1 Луч в гарнизон
  means: refuse
