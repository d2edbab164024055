# Model-written. test/typed/typed.test.ts gives the format.

- name: motion-wording 1
  kind: motion-wording
  rules: great-powers
  position: { base: opening }
  seat: cornelii
  typed: "Выношу на госсовет: призыв ополчения в Лации и Этрурии"
  means: propose levy in Latium, Etruria

- name: motion-wording 2
  kind: motion-wording
  rules: great-powers
  position: { base: opening }
  seat: cornelii
  typed: Инициирую решение о создании армии в Умбрии под командованием Корнелиев
  means: propose army in Umbria under Cornelii

- name: motion-wording 3
  kind: motion-wording
  rules: great-powers
  position: { base: opening }
  seat: fabii
  typed: Повысить свободу
  means: propose freedom up

- name: self-reference 1
  kind: self-reference
  rules: great-powers
  position: { base: opening }
  seat: fabii
  typed: Предлагаю себя в наместники Умбрии
  means: propose governor Fabii for Umbria

- name: self-reference 2
  kind: self-reference
  rules: great-powers
  position: { base: opening }
  seat: valerii
  typed: Предлагаю назначить меня правителем
  means: propose ruler Valerii

- name: self-reference 3
  kind: self-reference
  rules: great-powers
  position: { base: opening }
  seat: cornelii
  typed: Предлагаю создать армию в Лации под моим командованием
  means: propose army in Latium under Cornelii

- name: payment-wording 1
  kind: payment-wording
  rules: great-powers
  position: { base: opening }
  seat: fabii
  typed: Плачу Валериям 2 таланта за голос
  means: pay 2 to Valerii

- name: payment-wording 2
  kind: payment-wording
  rules: great-powers
  position: { base: opening }
  seat: cornelii
  typed: Фабиям 3 таланта
  means: pay 3 to Fabii

- name: vote-by-number 1
  kind: vote-by-number
  rules: great-powers
  position:
    {
      base: opening,
      stage: council,
      powers:
        {
          rome:
            {
              motions:
                [
                  { by: valerii, type: freedom, change: 10 },
                  { by: valerii, type: governor, place: umbria, family: valerii },
                  { by: valerii, type: levy, places: [latium] },
                ],
            },
        },
    }
  seat: fabii
  typed: |-
    1 - за
    2 - против
    3 - воздержался
  means: |-
    vote yes 1
    vote no 2
    vote abstain 3
  others:
    cornelii: vote no 1

- name: vote-by-number 2
  kind: vote-by-number
  rules: great-powers
  position:
    {
      base: opening,
      stage: council,
      powers:
        {
          rome:
            {
              motions:
                [
                  { by: valerii, type: freedom, change: 10 },
                  { by: valerii, type: governor, place: umbria, family: valerii },
                  { by: valerii, type: levy, places: [latium] },
                ],
            },
        },
    }
  seat: fabii
  typed: |-
    1. Против
    2. За
  means: |-
    vote no 1
    vote yes 2
  others:
    cornelii: vote no 2, 3

- name: vote-by-number 3
  kind: vote-by-number
  rules: great-powers
  position:
    {
      base: opening,
      stage: council,
      powers:
        {
          rome:
            {
              motions:
                [
                  { by: valerii, type: freedom, change: 10 },
                  { by: valerii, type: governor, place: umbria, family: valerii },
                  { by: valerii, type: levy, places: [latium] },
                ],
            },
        },
    }
  seat: fabii
  typed: За 1, 2, против 3
  means: |-
    vote yes 1, 2
    vote no 3
  others:
    cornelii: vote no 1, 2

- name: vote-by-number 4
  kind: vote-by-number
  rules: great-powers
  position:
    {
      base: opening,
      stage: council,
      powers:
        {
          rome:
            {
              motions:
                [
                  { by: valerii, type: freedom, change: 10 },
                  { by: valerii, type: governor, place: umbria, family: valerii },
                  { by: valerii, type: levy, places: [latium] },
                ],
            },
        },
    }
  seat: fabii
  typed: По первому вопросу за, по второму против
  means: |-
    vote yes 1
    vote no 2
  others:
    cornelii: vote no 1, 3

- name: vote-all 1
  kind: vote-all
  rules: great-powers
  position:
    {
      base: opening,
      stage: council,
      powers:
        {
          rome:
            {
              motions:
                [
                  { by: valerii, type: freedom, change: 10 },
                  { by: valerii, type: governor, place: umbria, family: valerii },
                  { by: valerii, type: levy, places: [latium] },
                ],
            },
        },
    }
  seat: fabii
  typed: Голосую за все
  means: vote yes 1, 2, 3
  others:
    cornelii: vote no 1, 2, 3

- name: vote-all 2
  kind: vote-all
  rules: great-powers
  position:
    {
      base: opening,
      stage: council,
      powers:
        {
          rome:
            {
              motions:
                [
                  { by: valerii, type: freedom, change: 10 },
                  { by: valerii, type: governor, place: umbria, family: valerii },
                  { by: valerii, type: levy, places: [latium] },
                ],
            },
        },
    }
  seat: fabii
  typed: Голосую за 1-3
  means: vote yes 1, 2, 3
  others:
    cornelii: vote no 1, 2, 3

- name: vote-all 3
  kind: vote-all
  rules: great-powers
  position:
    {
      base: opening,
      stage: council,
      powers:
        {
          rome:
            {
              motions:
                [
                  { by: valerii, type: freedom, change: 10 },
                  { by: valerii, type: governor, place: umbria, family: valerii },
                  { by: valerii, type: levy, places: [latium] },
                ],
            },
        },
    }
  seat: fabii
  typed: Против 2, по остальным за
  means: |-
    vote no 2
    vote yes 1, 3
  others:
    cornelii: vote no 1, 3

- name: vote-by-subject 1
  kind: vote-by-subject
  rules: great-powers
  position:
    {
      base: opening,
      stage: council,
      powers:
        {
          rome:
            {
              motions:
                [
                  { by: valerii, type: freedom, change: 10 },
                  { by: valerii, type: governor, place: umbria, family: valerii },
                  { by: valerii, type: levy, places: [latium] },
                ],
            },
        },
    }
  seat: fabii
  typed: Голосую против повышения свободы
  means: vote no 1
  others:
    cornelii: vote no 2, 3

- name: vote-by-subject 2
  kind: vote-by-subject
  rules: great-powers
  position:
    {
      base: opening,
      stage: council,
      powers:
        {
          rome:
            {
              motions:
                [
                  { by: valerii, type: freedom, change: 10 },
                  { by: valerii, type: governor, place: umbria, family: valerii },
                  { by: valerii, type: levy, places: [latium] },
                ],
            },
        },
    }
  seat: fabii
  typed: Голосую за призыв в Лации
  means: vote yes 3
  others:
    cornelii: vote no 1, 2, 3

- name: bid-wording 1
  kind: bid-wording
  rules: great-powers
  position: { base: opening, stage: council }
  seat: fabii
  typed: Ставлю по 3 таланта на 2 отряда наёмников
  means: bid 3, 3

- name: bid-wording 2
  kind: bid-wording
  rules: great-powers
  position: { base: opening, stage: council }
  seat: fabii
  typed: "Ставка на одного наёмника: 4 таланта"
  means: bid 4

- name: bid-wording 3
  kind: bid-wording
  rules: great-powers
  position: { base: opening, stage: council }
  seat: fabii
  typed: "Аукцион: 3 отряда по 2 таланта"
  means: bid 2, 2, 2

- name: no-verb 1
  kind: no-verb
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: fabii
  typed: "Рим-1: Кампания - Лаций - Умбрия"
  means: move rome-1 Campania -> Latium -> Umbria

- name: no-verb 2
  kind: no-verb
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: fabii
  typed: Рим-1 в Лаций
  means: move rome-1 to Latium

- name: no-verb 3
  kind: no-verb
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: fabii
  typed: Храм в Кампании
  means: build temple in Campania

- name: verb-synonym 1
  kind: verb-synonym
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: fabii
  typed: Рим-1 атакует Бруттий
  means: move rome-1 to Bruttium

- name: verb-synonym 2
  kind: verb-synonym
  rules: great-powers
  position: { base: opening, stage: actions, families: { fabii: { hired: 2 } } }
  seat: fabii
  typed: Присоединяю 2 наёмников к армии Рим-1
  means: assign 2 mercenaries to rome-1

- name: verb-synonym 3
  kind: verb-synonym
  rules: great-powers
  position: { base: opening, stage: actions, families: { fabii: { hired: 2 } } }
  seat: fabii
  typed: Пополнить Рим-1 двумя отрядами наёмников
  means: assign 2 mercenaries to rome-1

- name: own-army 1
  kind: own-army
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: fabii
  typed: Моя армия идёт в Лаций
  means: move rome-1 to Latium

- name: own-army 2
  kind: own-army
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: fabii
  typed: 1-я армия идёт в Бруттий
  means: move rome-1 to Bruttium

- name: own-army 3
  kind: own-army
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: valerii
  typed: Армия Валериев идёт в Умбрию
  means: move rome-2 to Umbria

- name: all-units 1
  kind: all-units
  rules: great-powers
  position: { base: opening, stage: actions, families: { fabii: { hired: 2 } } }
  seat: fabii
  typed: Назначить всех наёмников в Рим-1
  means: assign 2 mercenaries to rome-1

- name: all-units 2
  kind: all-units
  rules: great-powers
  position: { base: opening, stage: actions, families: { valerii: { hired: 2 } } }
  seat: valerii
  typed: Назначить купленных наёмников в Рим-2
  means: assign 2 mercenaries to rome-2

- name: all-units 3
  kind: all-units
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: barcids
  typed: Распустить всё ополчение в Карфаген-2
  means: disband 3 militia from carthage-2

- name: stand-still 1
  kind: stand-still
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: fabii
  typed: Рим-1 остаётся на месте
  means: pass

- name: stand-still 2
  kind: stand-still
  rules: great-powers
  position: { base: opening }
  seat: fabii
  typed: Решений нет
  means: pass

- name: stand-still 3
  kind: stand-still
  rules: great-powers
  position:
    {
      base: opening,
      stage: actions,
      armies: { rome-1: { at: bruttium } },
      spaces: { bruttium: { natives: 0, siege: rome-1 } },
    }
  seat: fabii
  typed: |-
    Рим-1 продолжает осаду
    Строю дорогу в Кампании
  means: build road in Campania

- name: arithmetic 1
  kind: arithmetic
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: fabii
  typed: Строю храм в Кампании (6 талантов)
  means: build temple in Campania

- name: arithmetic 2
  kind: arithmetic
  rules: great-powers
  position: { base: opening }
  seat: fabii
  typed: Создаю гвардию за 10 талантов
  means: create guard

- name: arithmetic 3
  kind: arithmetic
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: fabii
  typed: |-
    Построить дорогу в Кампании — 4 т.
    Остаток: 6
  means: build road in Campania

- name: two-in-a-line 1
  kind: two-in-a-line
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: fabii
  typed: Строю дорогу в Кампании и храм в Умбрии
  means: |-
    build road in Campania
    build temple in Umbria

- name: two-in-a-line 2
  kind: two-in-a-line
  rules: great-powers
  position: { base: opening }
  seat: fabii
  typed: Создаю гвардию; предлагаю повысить свободу
  means: |-
    create guard
    propose freedom up

- name: conditional-heading 1
  kind: conditional-heading
  rules: great-powers
  position: { base: opening }
  seat: fabii
  typed: |-
    Если Валерии поддержат:
    передать 3 Валериям
  means: refuse

- name: conditional-heading 2
  kind: conditional-heading
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: fabii
  typed: |-
    В следующем ходу:
    двигать Рим-1 в Бруттий
  means: refuse

- name: conditional-heading 3
  kind: conditional-heading
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: fabii
  typed: |-
    Не нужно:
    построить храм в Кампании
  means: refuse

- name: payment-from 1
  kind: payment-from
  rules: great-powers
  position: { base: opening }
  seat: fabii
  typed: Передать 3 таланта от Валериев
  means: refuse

- name: payment-from 2
  kind: payment-from
  rules: great-powers
  position: { base: opening }
  seat: fabii
  typed: Получаю от Корнелиев 2 таланта
  means: refuse

- name: ambiguous 1
  kind: ambiguous
  rules: great-powers
  position: { base: opening, stage: council }
  seat: fabii
  typed: Ставка 2,5
  means: refuse

- name: ambiguous 2
  kind: ambiguous
  rules: great-powers
  position: { base: opening, stage: actions, armies: { rome-2: { commander: fabii } } }
  seat: fabii
  typed: Моя армия идёт в Лаций
  means: refuse
