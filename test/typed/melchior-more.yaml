# Model-written. test/typed/typed.test.ts gives the format.

- name: no-verb 1
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1-я армия — Шампань — Реймс"
  means: move army 1 to Champagne -> Reims

- name: no-verb 2
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Армия №2: Анжу → Овернь"
  means: move army 2 to Auvergne

- name: no-verb 3
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Армия 1 (Иль-де-Франс) -> Пикардия"
  means: move army 1 to Picardy

- name: no-verb 4
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "II армия из Анжу в Бретань"
  means: move army 2 to Brittany

- name: no-verb 5
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Первую армию в Пикардию, вторую - в Овернь"
  means: "move army 1 to Picardy\nmove army 2 to Auvergne"

- name: no-verb 6
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армию в Пикардию, 2 в Овернь"
  means: "move army 1 to Picardy\nmove army 2 to Auvergne"

- name: no-verb 7
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Армию из Анжу в Овернь"
  means: move army 2 to Auvergne

- name: no-verb 8
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Флот: Булонь - Ла-Манш - Северное море"
  means: sail from Boulogne to Channel -> North Sea

- name: no-verb 9
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Флот в 4 м/з"
  means: sail from Boulogne to Channel

- name: no-verb 10
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Реймс: + 1 Луч"
  means: recruit 1 archer into garrison Reims

- name: no-verb 11
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Гарнизон Реймса: 1 Арб"
  means: recruit 1 crossbow into garrison Reims

- name: no-verb 12
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 Луч в гарнизон столицы"
  means: recruit 1 archer into garrison Paris

- name: no-verb 13
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Овернь - Лагерь"
  means: build camp in Auvergne

- name: no-verb 14
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 Луч из гарнизона Парижа в 3 армию"
  means: transfer 1 archer from garrison Paris to army 3

- name: no-verb 15
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "+1 ЛС в Булони"
  means: build 1 light ship in Boulogne

- name: no-verb 16
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "army 2: Anjou - Auvergne"
  means: move army 2 to Auvergne

- name: no-verb 17
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: england
  typed: "2 армия: Нормандия - Руан"
  means: move army 2 to Rouen

- name: no-verb 18
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: denmark
  typed: "1 армия Дании на Ютландию"
  means: move army 1 to Jutland

- name: verb-heading 1
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Снос построек:\nАнжу — Частокол"
  means: demolish palisade in Anjou

- name: verb-heading 2
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Найм\n1 Луч в Реймс\n1 Арб в Булонь"
  means: "recruit 1 archer into garrison Reims\nrecruit 1 crossbow into garrison Boulogne"

- name: verb-heading 3
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Снос\nЧастокол в Анжу"
  means: demolish palisade in Anjou

- name: verb-heading 4
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Постройки:\n- Анжу: Лагерь\n- Шампань: Частокол"
  means: "build camp in Anjou\nbuild palisade in Champagne"

- name: verb-heading 5
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "IV. Найм войск\nБулонь — 1 арбалетчик"
  means: recruit 1 crossbow into garrison Boulogne

- name: verb-heading 6
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Найм в гарнизоны:\nРеймс - 1 Луч\nПариж - 1 СВ"
  means: "recruit 1 archer into garrison Reims\nrecruit 1 spear into garrison Paris"

- name: verb-heading 7
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Объявляю войну:\n- Фландрии\n- Бургундии"
  means: "declare war on Flanders\ndeclare war on Burgundy"

- name: verb-heading 8
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Покупка ресурсов:\nХ/о - 2\nКони x1"
  means: "buy 2 weapons\nbuy 1 horses"

- name: verb-heading 9
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Построить в Реймсе:\nКазарму\nКаменные стены\nКупить 1 Лес"
  means: "build barracks in Reims\nbuild stone wall in Reims\nbuy 1 wood"

- name: verb-heading 10
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Выплаты:\nАнглии 10 д\nДании - 5"
  means: "pay 10 to England\npay 5 to Denmark"

- name: verb-heading 11
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия:\nидёт в Шампань\n2 армия:\nв Овернь"
  means: "move army 1 to Champagne\nmove army 2 to Auvergne"

- name: verb-heading 12
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Расформировать:\n2 армия"
  means: disband army 2

- name: verb-heading 13
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Снести:\nЧастокол в Анжу, Частокол в Булони"
  means: "demolish palisade in Anjou\ndemolish palisade in Boulogne"

- name: verb-heading 14
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Транзит:\nКастилии"
  means: grant transit to Castile

- name: verb-heading 15
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Recruitment:\nReims garrison: 1 archer"
  means: recruit 1 archer into garrison Reims

- name: verb-heading 16
  kind: verb-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Строительство кораблей:\nБулонь: 1 ЛС"
  means: build 1 light ship in Boulogne

- name: stand-still 1
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "2 армия пропускает ход"
  means: pass

- name: stand-still 2
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия стоит где стояла"
  means: pass

- name: stand-still 3
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Обе армии остаются на своих позициях"
  means: pass

- name: stand-still 4
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия никуда не идёт"
  means: pass

- name: stand-still 5
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "2 армию оставить в Анжу\nКупить 1 Лес"
  means: buy 1 wood

- name: stand-still 6
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Вторая армия обороняет Анжу, первая идёт в Пикардию"
  means: move army 1 to Picardy

- name: stand-still 7
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия стоит, 2 армия в Овернь"
  means: move army 2 to Auvergne

- name: stand-still 8
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Армия Барра отдыхает"
  means: pass

- name: stand-still 9
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армию в Шампань\nОстальные войска стоят на месте"
  means: move army 1 to Champagne

- name: stand-still 10
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Флот остаётся в порту Булони"
  means: pass

- name: stand-still 11
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Ничего не строю, никого не нанимаю"
  means: pass

- name: stand-still 12
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Армии не двигаются"
  means: pass

- name: stand-still 13
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия без изменений\n2 армию не трогаю"
  means: pass

- name: stand-still 14
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия идёт в Пикардию и держит там оборону"
  means: move army 1 to Picardy

- name: stand-still 15
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Все стоят на месте"
  means: pass

- name: stand-still 16
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "2 армия - на месте (Анжу)"
  means: pass

- name: stand-still 17
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "army 1 stays in Ile-de-France"
  means: pass

- name: stand-still 18
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1군은 대기합니다"
  means: pass

- name: stand-still 19
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия стоит на месте\n1 армию в Пикардию"
  means: refuse

- name: stand-still 20
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "2 армия держит оборону в Оверни"
  means: refuse

- name: stand-still 21
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "2 армия оставляет Анжу"
  means: refuse

- name: stand-still 22
  kind: stand-still
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Оставить 1 Луч в гарнизоне Парижа"
  means: refuse

- name: commander's-name 1
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Королевская армия идёт в Пикардию"
  means: move army 1 to Picardy

- name: commander's-name 2
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Назначить правителя полководцем во 2 армию"
  means: assign Philip to army 2

- name: commander's-name 3
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Филипп выступает в Шампань"
  means: move army 1 to Champagne

- name: commander's-name 4
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Король ведёт войска в Пикардию"
  means: move army 1 to Picardy

- name: commander's-name 5
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Армию под командованием Барра отправить в Овернь"
  means: move army 2 to Auvergne

- name: commander's-name 6
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия (Филипп) - в Шампань"
  means: move army 1 to Champagne

- name: commander's-name 7
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Король Филипп II во главе 1 армии идёт в Шампань"
  means: move army 1 to Champagne

- name: commander's-name 8
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Войско Барра: Анжу - Овернь"
  means: move army 2 to Auvergne

- name: commander's-name 9
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Распустить армию Барра"
  means: disband army 2

- name: commander's-name 10
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Барра в Иль-де-Франс\nПередать командование 1 армией Барру"
  means: "move army 2 to Ile-de-France\nassign Barres to army 1"

- name: commander's-name 11
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Philip's army marches to Picardy"
  means: move army 1 to Picardy

- name: commander's-name 12
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "필리프의 군대는 피카르디로 이동합니다"
  means: move army 1 to Picardy

- name: commander's-name 13
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: england
  typed: "Маршал отводит армию в Руан"
  means: move army 2 to Rouen

- name: commander's-name 14
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: almohads
  typed: "Армия Абу Хафса идёт в Гранаду"
  means: move army 1 to Granada

- name: commander's-name 15
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: empire
  typed: "Императора с армией направить в Баварию"
  means: move army 1 to Bavaria

- name: commander's-name 16
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Филипп ведёт 2 армию в Овернь"
  means: refuse

- name: commander's-name 17
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Вывести Барра из 2 армии"
  means: refuse

- name: verb-synonym 1
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Разбить лагерь в Анжу"
  means: build camp in Anjou

- name: verb-synonym 2
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Заказать 1 ЛС в Булони"
  means: build 1 light ship in Boulogne

- name: verb-synonym 3
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Перебрасываем 2 армию в Овернь"
  means: move army 2 to Auvergne

- name: verb-synonym 4
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "2 армия вторгается в Бретань"
  means: move army 2 to Brittany

- name: verb-synonym 5
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Пусть 1 армия следует через Пикардию в Булонь"
  means: move army 1 to Picardy -> Boulogne

- name: verb-synonym 6
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Поставить частокол в Шампани"
  means: build palisade in Champagne

- name: verb-synonym 7
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Разобрать частокол в Анжу"
  means: demolish palisade in Anjou

- name: verb-synonym 8
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Закладываю в Булони лёгкое судно"
  means: build 1 light ship in Boulogne

- name: verb-synonym 9
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Усилить гарнизон Реймса одним лучником"
  means: recruit 1 archer into garrison Reims

- name: verb-synonym 10
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Пополнить гарнизон Булони 1 Арб"
  means: recruit 1 crossbow into garrison Boulogne

- name: verb-synonym 11
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Приобретаем 3 ед. кожи"
  means: buy 3 leather

- name: verb-synonym 12
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Перечислить Кастилии 15 золотых"
  means: pay 15 to Castile

- name: verb-synonym 13
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Франция объявляет войну Фландрии"
  means: declare war on Flanders

- name: verb-synonym 14
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Вывести флот из Булони в Ла-Манш"
  means: sail from Boulogne to Channel

- name: verb-synonym 15
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Купить 1 Луч в гарнизон Реймса"
  means: recruit 1 archer into garrison Reims

- name: verb-synonym 16
  kind: verb-synonym
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Передать Англии двадцать монет"
  means: pay 20 to England

- name: missing-count 1
  kind: missing-count
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Построить торговца в Булони и отправить его в Ла-Манш"
  means: build 1 merchant in Boulogne for Channel

- name: missing-count 2
  kind: missing-count
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять отряд лучников в гарнизон Реймса"
  means: recruit 1 archer into garrison Reims

- name: missing-count 3
  kind: missing-count
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять в Париже копейщика и лучника в 3 армию"
  means: recruit 1 spear, 1 archer into army 3 at Paris

- name: missing-count 4
  kind: missing-count
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Перевести лучника из гарнизона Парижа в новую армию"
  means: transfer 1 archer from garrison Paris to army 3

- name: missing-count 5
  kind: missing-count
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять Луч за 5 д в гарнизон Реймса"
  means: recruit 1 archer into garrison Reims

- name: missing-count 6
  kind: missing-count
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Купить коня"
  means: buy 1 horses

- name: missing-count 7
  kind: missing-count
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "hire an archer for the Reims garrison"
  means: recruit 1 archer into garrison Reims

- name: missing-count 8
  kind: missing-count
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять лучников в гарнизон Реймса"
  means: refuse

- name: missing-count 9
  kind: missing-count
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Купить кожу за 10 д"
  means: refuse

- name: missing-count 10
  kind: missing-count
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Купить кожи на 10 д"
  means: refuse

- name: each 1
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Во все гарнизоны по 1 Луч"
  means: "recruit 1 archer into garrison Boulogne\nrecruit 1 archer into garrison Paris\nrecruit 1 archer into garrison Reims"

- name: each 2
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "По одному лучнику в гарнизоны Парижа, Реймса и Булони"
  means: "recruit 1 archer into garrison Paris\nrecruit 1 archer into garrison Reims\nrecruit 1 archer into garrison Boulogne"

- name: each 3
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять по 1 Луч в Реймс и Булонь"
  means: "recruit 1 archer into garrison Reims\nrecruit 1 archer into garrison Boulogne"

- name: each 4
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять по лучнику в гарнизон Реймса и в гарнизон Булони"
  means: "recruit 1 archer into garrison Reims\nrecruit 1 archer into garrison Boulogne"

- name: each 5
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "В Шампани и в Оверни построить по частоколу"
  means: "build palisade in Champagne\nbuild palisade in Auvergne"

- name: each 6
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Построить в Оверни Лагерь и Частокол"
  means: "build camp in Auvergne\nbuild palisade in Auvergne"

- name: each 7
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 и 2 армии идут в Овернь"
  means: "move army 1 to Auvergne\nmove army 2 to Auvergne"

- name: each 8
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Все армии в Анжу"
  means: move army 1 to Anjou

- name: each 9
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Объявляю войну Фландрии и Бургундии"
  means: "declare war on Flanders\ndeclare war on Burgundy"

- name: each 10
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Передать Англии и Дании по 10 д"
  means: "pay 10 to England\npay 10 to Denmark"

- name: each 11
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Купить по 2 Кожи и Леса"
  means: buy 2 leather, 2 wood

- name: each 12
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Даю транзит Кастилии, Дании и Империи"
  means: "grant transit to Castile\ngrant transit to Denmark\ngrant transit to Empire"

- name: each 13
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "both armies to Auvergne"
  means: "move army 1 to Auvergne\nmove army 2 to Auvergne"

- name: each 14
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "랭스와 불로뉴 수비대에 궁병 1명씩 모집"
  means: "recruit 1 archer into garrison Reims\nrecruit 1 archer into garrison Boulogne"

- name: each 15
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Передать Англии и Дании 10 д"
  means: refuse

- name: each 16
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять 2 Луч в гарнизоны Реймса и Булони"
  means: refuse

- name: each 17
  kind: each
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 и 2 армии в Овернь и Анжу"
  means: refuse

- name: two-in-a-line 1
  kind: two-in-a-line
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Объявляю войну Бургундии и атакую её 1 армией"
  means: "declare war on Burgundy\nmove army 1 to Burgundy"

- name: two-in-a-line 2
  kind: two-in-a-line
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Купить 2 Кожи, построить Лагерь в Анжу; 2 армию в Овернь"
  means: "buy 2 leather\nbuild camp in Anjou\nmove army 2 to Auvergne"

- name: two-in-a-line 3
  kind: two-in-a-line
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять 1 Луч в гарнизон Реймса, 2 армию в Овернь"
  means: "recruit 1 archer into garrison Reims\nmove army 2 to Auvergne"

- name: two-in-a-line 4
  kind: two-in-a-line
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять 1 Луч в гарнизон Реймса и 1 Арб в гарнизон Булони"
  means: "recruit 1 archer into garrison Reims\nrecruit 1 crossbow into garrison Boulogne"

- name: two-in-a-line 5
  kind: two-in-a-line
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Снести в Анжу частокол и построить там лагерь"
  means: "demolish palisade in Anjou\nbuild camp in Anjou"

- name: two-in-a-line 6
  kind: two-in-a-line
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Дать Кастилии транзит и передать ей 10 д"
  means: "grant transit to Castile\npay 10 to Castile"

- name: on-victory 1
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Объявляю войну Бургундии\n1 армия атакует Бургундию\nВ случае победы\nШтурм Дижона"
  means: "declare war on Burgundy\nmove army 1 to Burgundy -> Dijon"

- name: on-victory 2
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Объявляю войну Бургундии\n1 армия атакует Бургундию\nЕсли атака удачна, то штурмуем Дижон"
  means: "declare war on Burgundy\nmove army 1 to Burgundy -> Dijon"

- name: on-victory 3
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Объявляю войну Бургундии\n1 армия атакует Бургундию\nВ случае победы:\n1 армия штурмует Дижон"
  means: "declare war on Burgundy\nmove army 1 to Burgundy -> Dijon"

- name: on-victory 4
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Объявляю войну Бургундии\n1 армию в Бургундию\nПри успехе - на Дижон\nКупить 1 Лес"
  means: "declare war on Burgundy\nmove army 1 to Burgundy -> Dijon\nbuy 1 wood"

- name: on-victory 5
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Объявляю войну Бургундии\nАтаковать Бургундию 1 армией, после победы штурмовать город"
  means: "declare war on Burgundy\nmove army 1 to Burgundy -> Dijon"

- name: on-victory 6
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Объявляю войну Бургундии\nФилипп нападает на Бургундию и, если победит, берёт штурмом Дижон"
  means: "declare war on Burgundy\nmove army 1 to Burgundy -> Dijon"

- name: on-victory 7
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Объявляю войну Бургундии\n1 армия атакует Бургундию (при победе — штурм Дижона)"
  means: "declare war on Burgundy\nmove army 1 to Burgundy -> Dijon"

- name: on-victory 8
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "declare war on Burgundy\narmy 1 attacks Burgundy. If it wins, storm Dijon"
  means: "declare war on Burgundy\nmove army 1 to Burgundy -> Dijon"

- name: on-victory 9
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "부르고뉴에 전쟁 선포\n1군 부르고뉴 공격, 승리하면 디종 공성"
  means: "declare war on Burgundy\nmove army 1 to Burgundy -> Dijon"

- name: on-victory 10
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армию в Пикардию\nЗатем в Булонь"
  means: move army 1 to Picardy -> Boulogne

- name: on-victory 11
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Объявляю войну Бургундии\n1 армия атакует Бургундию, в случае победы 2 армия идёт в Овернь"
  means: refuse

- name: on-victory 12
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия атакует Бургундию\nВ случае победы:\nПостроить Лагерь в Анжу"
  means: refuse

- name: on-victory 13
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия атакует Бургундию, в случае поражения идёт в Шампань"
  means: refuse

- name: on-victory 14
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия атакует Бургундию\nЕсли Англия нападёт:\nв случае победы штурм Дижона"
  means: refuse

- name: on-victory 15
  kind: on-victory
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "В случае победы штурмовать Дижон"
  means: refuse

- name: treaty-wording 1
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Союз против Англии"
  means: refuse

- name: treaty-wording 2
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Проход в Кастилию"
  means: refuse

- name: treaty-wording 3
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Объявляю войну против Фландрии"
  means: declare war on Flanders

- name: treaty-wording 4
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Разрешаю Кастилии пройти через Францию"
  means: grant transit to Castile

- name: treaty-wording 5
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Принимаю предложение Кастилии о союзе"
  means: ally with Castile
  others: { castile: ally with France }

- name: treaty-wording 6
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Вступаю в союз с Кастилией"
  means: ally with Castile
  others: { castile: ally with France }

- name: treaty-wording 7
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Подписываем союзный договор между Францией и Кастилией"
  means: ally with Castile
  others: { castile: ally with France }

- name: treaty-wording 8
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Разрешаю войскам Кастилии проход по моей территории"
  means: grant transit to Castile

- name: treaty-wording 9
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Открываю границы для Кастилии сроком на пять ходов"
  means: grant transit to Castile

- name: treaty-wording 10
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Кастилии - право прохода через наши земли"
  means: grant transit to Castile

- name: treaty-wording 11
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Согласен на союз с Кастилией"
  means: ally with Castile
  others: { castile: ally with France }

- name: treaty-wording 12
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Даю Кастилии транзит на 2 хода"
  means: refuse

- name: treaty-wording 13
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Прошу транзит через Англию"
  means: refuse

- name: treaty-wording 14
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Принимаю транзит от Кастилии"
  means: refuse

- name: treaty-wording 15
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Англия объявляет войну Франции"
  means: refuse

- name: treaty-wording 16
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Союз с Кастилией против Англии"
  means: refuse

- name: new-army 1
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять в Париже 2 ЛВ и сформировать из них 3 армию"
  means: recruit 2 sword into army 3 at Paris

- name: new-army 2
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Собрать в Париже войско из 2 мечников и лучника"
  means: recruit 2 sword, 1 archer into army 3 at Paris

- name: new-army 3
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Сформировать в Париже новую армию из 2 СВ и 1 Луч"
  means: recruit 2 spear, 1 archer into army 3 at Paris

- name: new-army 4
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Создать армию: 2 ЛВ"
  means: recruit 2 sword into army 3 at Paris

- name: new-army 5
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Новая армия в Париже:\n2 ЛВ\n1 Луч"
  means: recruit 2 sword, 1 archer into army 3 at Paris

- name: new-army 6
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Создать 3 армию в Париже\nНанять 2 ЛВ в 3 армию"
  means: recruit 2 sword into army 3 at Paris

- name: new-army 7
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Создаю в столице третью армию и нанимаю в неё 2 ЛВ"
  means: recruit 2 sword into army 3 at Paris

- name: new-army 8
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "3 армия (новая, Париж): 2 ЛВ, 1 Луч"
  means: recruit 2 sword, 1 archer into army 3 at Paris

- name: new-army 9
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять 2 ЛВ в новую армию в Париже\nНовую армию вывести в Иль-де-Франс"
  means: "recruit 2 sword into army 3 at Paris\nmove army 3 to Ile-de-France"

- name: new-army 10
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Из гарнизона Парижа сформировать 3 армию: 1 СВ"
  means: transfer 1 spear from garrison Paris to army 3

- name: new-army 11
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "raise a new army in Paris with 2 swordsmen"
  means: recruit 2 sword into army 3 at Paris

- name: new-army 12
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Создать 3 армию в Париже"
  means: refuse

- name: markup 1
  kind: markup
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "V. Военные действия: найми 1Луч в гарнизон Реймса"
  means: recruit 1 archer into garrison Reims

- name: markup 2
  kind: markup
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "[list]\n[*][b]1 армия[/b] → [color=red]Шампань[/color]\n[/list]"
  means: move army 1 to Champagne

- name: markup 3
  kind: markup
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "🏰 [b]Постройки[/b]\n• Лагерь в Анжу ✅"
  means: build camp in Anjou

- name: arithmetic 1
  kind: arithmetic
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Построить Лагерь в Анжу - 20"
  means: build camp in Anjou

- name: arithmetic 2
  kind: arithmetic
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять 1 Луч в гарнизон Реймса (5 д + 1 Лес)"
  means: recruit 1 archer into garrison Reims

- name: arithmetic 3
  kind: arithmetic
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Лагерь в Анжу — 20 д\nЧастокол в Шампани — 5 д\nИтого 25 д, остаток 35 д"
  means: "build camp in Anjou\nbuild palisade in Champagne"

- name: arithmetic 4
  kind: arithmetic
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Купить 3 Кожи (3 х 2 = 6 д)"
  means: buy 3 leather

- name: arithmetic 5
  kind: arithmetic
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Казна: 60 д\nКупить Лес 2 ед. за 4 д\n60 - 4 = 56"
  means: buy 2 wood

- name: payment-from 1
  kind: payment-from
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Англия, заплати 20 д"
  means: refuse

- name: payment-from 2
  kind: payment-from
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Прошу Англию передать 20 д"
  means: refuse

- name: payment-from 3
  kind: payment-from
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Англия платит 20 д"
  means: refuse

- name: payment-from 4
  kind: payment-from
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "20 д от Англии"
  means: refuse

- name: payment-from 5
  kind: payment-from
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Взять с Англии 20 д"
  means: refuse

- name: payment-from 6
  kind: payment-from
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "England pays 20"
  means: refuse

- name: payment-from 7
  kind: payment-from
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "잉글랜드가 20 지불"
  means: refuse

- name: payment-from 8
  kind: payment-from
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Передать 20 д за Англию"
  means: refuse

- name: ambiguous 1
  kind: ambiguous
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Усилить гарнизон Реймса до 2 Луч"
  means: refuse

- name: ambiguous 2
  kind: ambiguous
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Создаю 2 армию: 2 ЛВ"
  means: refuse

- name: ambiguous 3
  kind: ambiguous
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Нанять 1 Луч в Париже"
  means: refuse

- name: ambiguous 4
  kind: ambiguous
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия: 2 СВ, 2 Арб, 2 ТК"
  means: refuse

- name: ambiguous 5
  kind: ambiguous
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Частокол в Анжу"
  means: refuse

- name: ambiguous 6
  kind: ambiguous
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армии отступать из Пикардии"
  means: refuse

- name: ambiguous 7
  kind: ambiguous
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 армия идёт в Пикардию или в Шампань"
  means: refuse

- name: ambiguous 8
  kind: ambiguous
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Построить университет в Париже"
  means: refuse

- name: ambiguous 9
  kind: ambiguous
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Исследовать порох"
  means: refuse

- name: ambiguous 10
  kind: ambiguous
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Провожу земельную реформу"
  means: refuse

- name: conditional-heading 1
  kind: conditional-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "В случае нападения англичан\n1 армию в Пикардию"
  means: refuse

- name: plain-heading 1
  kind: plain-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "Ваш ход, Англия\nУдачи в Нормандии!\nМир вам\n2 армию в Овернь\nФилипп II Август, король Франции"
  means: move army 2 to Auvergne

- name: plain-heading 2
  kind: plain-heading
  rules: melchior
  position: { base: opening }
  seat: france
  typed: "1 ход (Франция)\nОтправляю заявку.\n2 армию в Овернь\nЖду ответа"
  means: move army 2 to Auvergne

- name: no-verb 201
  kind: no-verb
  rules: melchior
  position: { base: opening }
  seat: almohads
  typed: Кастилии 10 д
  means: pay 10 to Castile

- name: treaty-wording 202
  kind: treaty-wording
  rules: melchior
  position: { base: opening }
  seat: castile
  typed: Открываю Англии транзит сроком на пять ходов
  means: grant transit to England

- name: new-army 203
  kind: new-army
  rules: melchior
  position: { base: opening }
  seat: almohads
  typed: "В Марракеше набираю ещё одну армию: 2 Луч"
  means: recruit 2 archer into army 3 at Marrakesh

- name: arithmetic 204
  kind: arithmetic
  rules: melchior
  position: { base: opening }
  seat: castile
  typed: "Казна: 60 д

    Построить Лагерь в Леоне (-20)

    Остаток: 40 д"
  means: build camp in Leon

- name: commander's-name 205
  kind: commander's-name
  rules: melchior
  position: { base: opening }
  seat: castile
  typed: Отправить Аро с его войском в Леон
  means: move army 2 to Leon

- name: arithmetic 206
  kind: arithmetic
  rules: melchior
  position: { base: opening }
  seat: almohads
  typed: "Купить 3 ткани, это 9 монет

    Расходы за ход: 9"
  means: buy 3 cloth

- name: slang 207
  kind: slang
  rules: melchior
  position: { base: opening }
  seat: castile
  typed: Нанять 1 арбалет в гарнизон Бургоса
  means: recruit 1 crossbow into garrison Burgos

- name: plain-heading 208
  kind: plain-heading
  rules: melchior
  position: { base: opening }
  seat: denmark
  typed: "Приказы датской короны

    2. Флот и торговля

    Построить 1 ЛС в Роскилле"
  means: build 1 light ship in Roskilde
