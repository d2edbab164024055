# Model-written, by the writer of the reader. test/typed/typed.test.ts gives the format.

- name: motion-wording 1
  kind: motion-wording
  rules: great-powers
  position: &decisions { base: opening }
  seat: fabii
  typed: Вношу предложение провести призыв ополчения в Умбрии и Самнии
  means: propose levy in Umbria, Samnium

- name: motion-wording 2
  kind: motion-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Призвать по одному отряду ополчения в Лации, Этрурии и Умбрии
  means: propose levy in Latium, Etruria, Umbria

- name: motion-wording 3
  kind: motion-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Свобода +10
  means: propose freedom up

- name: motion-wording 4
  kind: motion-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Сформировать новую армию в Этрурии, командующий — Корнелии
  means: propose army in Etruria under Cornelii

- name: motion-wording 5
  kind: motion-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Передать Рим-2 под командование Корнелиев
  means: propose commander Cornelii for rome-2

- name: motion-wording 6
  kind: motion-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Отдать Умбрию в наместничество Корнелиям
  means: propose governor Cornelii for Umbria

- name: motion-wording 7
  kind: motion-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: |-
    Предложения на госсовет:
    1. Призыв в Лации
    2. Повышение свободы
  means: |-
    propose levy in Latium
    propose freedom up

- name: motion-wording 8
  kind: motion-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: "Инициировать решение: назначить командующим 2-й армией Корнелиев"
  means: propose commander Cornelii for rome-2

- name: motion-wording 9
  kind: motion-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: "Motion: levy militia in Latium and Umbria"
  means: propose levy in Latium, Umbria

- name: motion-wording 10
  kind: motion-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Повысить свободу на 20
  means: refuse

- name: motion-wording 11
  kind: motion-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Сменить полководца армии Валериев
  means: refuse

- name: korean 1
  kind: korean
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: 움브리아 총독으로 발레리우스 가문을 제안합니다
  means: propose governor Valerii for Umbria

- name: korean 2
  kind: korean
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: 발레리우스 가문에게 2달란트를 지급합니다
  means: pay 2 to Valerii

- name: korean 3
  kind: korean
  rules: great-powers
  position:
    &council {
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
  typed: "1번 찬성, 2번 반대"
  means: |-
    vote yes 1
    vote no 2
  others:
    cornelii: vote no 1

- name: korean 4
  kind: korean
  rules: great-powers
  position: *council
  seat: fabii
  typed: "2번 반대, 나머지는 찬성"
  means: |-
    vote no 2
    vote yes 1, 3
  others:
    cornelii: vote no 1, 3

- name: korean 5
  kind: korean
  rules: great-powers
  position: &auction { base: opening, stage: council }
  seat: fabii
  typed: 용병 2개를 3달란트씩 입찰
  means: bid 3, 3

- name: korean 6
  kind: korean
  rules: great-powers
  position:
    &actions {
      base: opening,
      stage: actions,
      families: { fabii: { hired: 2, guard: true, treasury: 20 } },
      powers: { rome: { levies: 2 } },
    }
  seat: fabii
  typed: 캄파니아에 신전을 건설합니다
  means: build temple in Campania

- name: korean 7
  kind: korean
  rules: great-powers
  position: *actions
  seat: fabii
  typed: 로마-1 대기
  means: pass

- name: self-reference 1
  kind: self-reference
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Прошу назначить меня наместником Умбрии
  means: propose governor Fabii for Umbria

- name: self-reference 2
  kind: self-reference
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Предлагаю сделать нашу семью правящей
  means: propose ruler Fabii

- name: self-reference 3
  kind: self-reference
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Новая армия в Умбрии, полководец — я
  means: propose army in Umbria under Fabii

- name: self-reference 4
  kind: self-reference
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Передать Рим-2 под моё командование
  means: propose commander Fabii for rome-2

- name: self-reference 5
  kind: self-reference
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Назначить меня командующим армией Валериев
  means: propose commander Fabii for rome-2

- name: self-reference 6
  kind: self-reference
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: propose myself as governor of Umbria
  means: propose governor Fabii for Umbria

- name: self-reference 7
  kind: self-reference
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: propose a new army in Latium under my command
  means: propose army in Latium under Fabii

- name: payment-wording 1
  kind: payment-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Перевожу Корнелиям пять талантов
  means: pay 5 to Cornelii

- name: payment-wording 2
  kind: payment-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Валериям — 3 т. (за поддержку моего предложения)
  means: pay 3 to Valerii

- name: payment-wording 3
  kind: payment-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Корнелиям и Валериям по 2 таланта
  means: |-
    pay 2 to Cornelii
    pay 2 to Valerii

- name: payment-wording 4
  kind: payment-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: "Взятка Корнелиям: 2"
  means: pay 2 to Cornelii

- name: payment-wording 5
  kind: payment-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Give the Valerii three talents for their vote
  means: pay 3 to Valerii

- name: payment-wording 6
  kind: payment-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Плачу Валериям 2 за голос если поддержат
  means: refuse

- name: payment-wording 7
  kind: payment-wording
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Валериям 3 (уже передал)
  means: refuse

- name: payment-from 1
  kind: payment-from
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Валерии платят мне 3 таланта
  means: refuse

- name: payment-from 2
  kind: payment-from
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Валерии передают 3 таланта
  means: refuse

- name: payment-from 3
  kind: payment-from
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Беру у Корнелиев 4 таланта в долг
  means: refuse

- name: payment-from 4
  kind: payment-from
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Взять с Валериев 2 таланта
  means: refuse

- name: payment-from 5
  kind: payment-from
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Valerii pay 3
  means: refuse

- name: payment-from 6
  kind: payment-from
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Receive 3 talents from the Valerii
  means: refuse

- name: payment-from 7
  kind: payment-from
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Валерии должны мне 3 таланта
  means: refuse

- name: verb-synonym 1
  kind: verb-synonym
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Формирую отряд личной гвардии
  means: create guard

- name: verb-synonym 2
  kind: verb-synonym
  rules: great-powers
  position:
    &occupied {
      base: opening,
      spaces: { apulia: { occupier: rome, natives: 0 }, liguria: { occupier: rome, natives: 0 } },
    }
  seat: cornelii
  typed: Присоединяю Апулию к Риму
  means: annex Apulia

- name: verb-synonym 3
  kind: verb-synonym
  rules: great-powers
  position: *occupied
  seat: cornelii
  typed: Лигурию — в сферу влияния
  means: sphere Liguria

- name: verb-synonym 4
  kind: verb-synonym
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Рим-1 выдвигается в Лаций, затем в Умбрию
  means: move rome-1 via Latium to Umbria

- name: verb-synonym 5
  kind: verb-synonym
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Рим-1 вторгается в Бруттий и начинает осаду
  means: move rome-1 to Bruttium

- name: verb-synonym 6
  kind: verb-synonym
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Прокладываю дороги в Кампании и Умбрии
  means: |-
    build road in Campania
    build road in Umbria

- name: verb-synonym 7
  kind: verb-synonym
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Организую игры в Кампании
  means: hold games in Campania

- name: verb-synonym 8
  kind: verb-synonym
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Присоединяю отряд личной гвардии к своей армии
  means: assign guard to rome-1

- name: verb-synonym 9
  kind: verb-synonym
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Reinforce Rome-1 with two mercenaries
  means: assign 2 mercs to rome-1

- name: verb-synonym 10
  kind: verb-synonym
  rules: great-powers
  position:
    &two {
      base: opening,
      stage: actions,
      families: { fabii: { hired: 3, guard: true } },
      armies: { rome-1: { units: { militia: 2, guard: 1 } }, rome-2: { commander: fabii, units: { militia: 1 } } },
    }
  seat: fabii
  typed: Перевести гвардию из Рим-1 в Рим-2
  means: assign guard to rome-2

- name: verb-synonym 11
  kind: verb-synonym
  rules: great-powers
  position: *two
  seat: fabii
  typed: Отозвать гвардию из армии
  means: recall guard

- name: stand-still 1
  kind: stand-still
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: Предложений не вношу
  means: pass

- name: stand-still 2
  kind: stand-still
  rules: great-powers
  position: *decisions
  seat: fabii
  typed: No motions this turn
  means: pass

- name: stand-still 3
  kind: stand-still
  rules: great-powers
  position: *auction
  seat: fabii
  typed: Наёмников не покупаю
  means: pass

- name: stand-still 4
  kind: stand-still
  rules: great-powers
  position: *actions
  seat: fabii
  typed: |-
    Армию не двигаю
    Храм в Кампании
  means: build temple in Campania

- name: stand-still 5
  kind: stand-still
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Rome-1 holds
  means: pass

- name: stand-still 6
  kind: stand-still
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Храм в Кампании не строить
  means: refuse

- name: stand-still 7
  kind: stand-still
  rules: great-powers
  position:
    &siege {
      base: opening,
      stage: actions,
      armies: { rome-1: { at: bruttium } },
      spaces: { bruttium: { natives: 0, siege: rome-1 } },
    }
  seat: fabii
  typed: Rome-1 continues the siege
  means: pass

- name: two-in-a-line 1
  kind: two-in-a-line
  rules: great-powers
  position: &rich { base: opening, families: { fabii: { treasury: 30 } } }
  seat: fabii
  typed: Создаю гвардию, Валериям 3 таланта
  means: |-
    create guard
    pay 3 to Valerii

- name: two-in-a-line 2
  kind: two-in-a-line
  rules: great-powers
  position: *rich
  seat: fabii
  typed: Предлагаю призыв в Лации и повышение свободы
  means: |-
    propose levy in Latium
    propose freedom up

- name: two-in-a-line 3
  kind: two-in-a-line
  rules: great-powers
  position: *rich
  seat: fabii
  typed: Предлагаю призыв в Лации и армию в Умбрии под моим командованием
  means: |-
    propose levy in Latium
    propose army in Umbria under Fabii

- name: two-in-a-line 4
  kind: two-in-a-line
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Рим-1 идёт в Лаций, храм в Кампании
  means: |-
    move rome-1 to Latium
    build temple in Campania

- name: two-in-a-line 5
  kind: two-in-a-line
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Наёмников в Рим-1, и армия идёт в Апулию
  means: |-
    assign 2 mercs to rome-1
    move rome-1 to Apulia

- name: two-in-a-line 6
  kind: two-in-a-line
  rules: great-powers
  position: *actions
  seat: fabii
  typed: В Кампании строю храм, в Умбрии дорогу
  means: |-
    build temple in Campania
    build road in Umbria

- name: two-in-a-line 7
  kind: two-in-a-line
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Строю храм в Кампании и 2 эскадры в Тирренском море
  means: |-
    build temple in Campania
    fleet 2 to Tyrrhenian

- name: vote-by-number 1
  kind: vote-by-number
  rules: great-powers
  position: *council
  seat: fabii
  typed: "1) за 2) против 3) за"
  means: |-
    vote yes 1, 3
    vote no 2
  others:
    cornelii: vote no 1, 3

- name: vote-by-number 2
  kind: vote-by-number
  rules: great-powers
  position: *council
  seat: fabii
  typed: |-
    [b]Голосование[/b]
    1) против
    2) за
  means: |-
    vote no 1
    vote yes 2
  others:
    cornelii: vote no 2

- name: vote-by-number 3
  kind: vote-by-number
  rules: great-powers
  position: *council
  seat: fabii
  typed: №1 — за, №2 — против, №3 — за
  means: |-
    vote yes 1, 3
    vote no 2
  others:
    cornelii: vote no 1, 3

- name: vote-by-number 4
  kind: vote-by-number
  rules: great-powers
  position: *council
  seat: fabii
  typed: "1 за 2 против 3 воздержался"
  means: |-
    vote yes 1
    vote no 2
    abstain 3
  others:
    cornelii: vote no 1

- name: vote-by-number 5
  kind: vote-by-number
  rules: great-powers
  position: *council
  seat: fabii
  typed: |-
    Вопрос 1: да
    Вопрос 2: нет
  means: |-
    vote yes 1
    vote no 2
  others:
    cornelii: vote no 1

- name: vote-by-number 6
  kind: vote-by-number
  rules: great-powers
  position: *council
  seat: fabii
  typed: Второе не поддерживаю
  means: vote no 2

- name: vote-by-number 7
  kind: vote-by-number
  rules: great-powers
  position: *council
  seat: fabii
  typed: "1. Голосую за 2"
  means: vote yes 2
  others:
    cornelii: vote no 2

- name: vote-by-number 8
  kind: vote-by-number
  rules: great-powers
  position: *council
  seat: fabii
  typed: "1: yes, 2: no, 3: abstain"
  means: |-
    vote yes 1
    vote no 2
    abstain 3
  others:
    cornelii: vote no 1

- name: vote-by-number 9
  kind: vote-by-number
  rules: great-powers
  position: *council
  seat: fabii
  typed: "I vote for #1 and against #2"
  means: |-
    vote yes 1
    vote no 2
  others:
    cornelii: vote no 1

- name: vote-by-number 10
  kind: vote-by-number
  rules: great-powers
  position: *council
  seat: fabii
  typed: "2. Скорее против"
  means: refuse

- name: vote-by-number 11
  kind: vote-by-number
  rules: great-powers
  position: *council
  seat: fabii
  typed: Я не против 2
  means: refuse

- name: ambiguous 1
  kind: ambiguous
  rules: great-powers
  position: *council
  seat: fabii
  typed: За 1, 2, 3 против
  means: refuse

- name: ambiguous 2
  kind: ambiguous
  rules: great-powers
  position: *auction
  seat: fabii
  typed: Ставлю 6 талантов на 2 отряда
  means: refuse

- name: ambiguous 3
  kind: ambiguous
  rules: great-powers
  position: *auction
  seat: fabii
  typed: "2 наёмника за 6 талантов"
  means: refuse

- name: ambiguous 4
  kind: ambiguous
  rules: great-powers
  position: *auction
  seat: fabii
  typed: Ставка 2 x 3
  means: refuse

- name: ambiguous 5
  kind: ambiguous
  rules: great-powers
  position: *auction
  seat: fabii
  typed: Ставка 2 по 2,5
  means: refuse

- name: ambiguous 6
  kind: ambiguous
  rules: great-powers
  position: *two
  seat: fabii
  typed: Наёмников в мою армию
  means: refuse

- name: ambiguous 7
  kind: ambiguous
  rules: great-powers
  position: *two
  seat: fabii
  typed: Атакую Апулию
  means: refuse

- name: vote-all 1
  kind: vote-all
  rules: great-powers
  position: *council
  seat: fabii
  typed: По всем вопросам — за
  means: vote yes 1, 2, 3
  others:
    cornelii: vote no 1, 2, 3

- name: vote-all 2
  kind: vote-all
  rules: great-powers
  position: *council
  seat: fabii
  typed: За все три предложения
  means: vote yes 1, 2, 3
  others:
    cornelii: vote no 1, 2, 3

- name: vote-all 3
  kind: vote-all
  rules: great-powers
  position: *council
  seat: fabii
  typed: За всё, кроме 2, против 2
  means: |-
    vote yes 1, 3
    vote no 2
  others:
    cornelii: vote no 1, 3

- name: vote-all 4
  kind: vote-all
  rules: great-powers
  position: *council
  seat: fabii
  typed: "1-2 за, 3 против"
  means: |-
    vote yes 1, 2
    vote no 3
  others:
    cornelii: vote no 1, 2

- name: vote-all 5
  kind: vote-all
  rules: great-powers
  position: *council
  seat: fabii
  typed: |-
    2 - против
    Остальные - за
  means: |-
    vote no 2
    vote yes 1, 3
  others:
    cornelii: vote no 1, 3

- name: vote-all 6
  kind: vote-all
  rules: great-powers
  position: *council
  seat: fabii
  typed: Yes to all
  means: vote yes 1, 2, 3
  others:
    cornelii: vote no 1, 2, 3

- name: vote-all 7
  kind: vote-all
  rules: great-powers
  position: *council
  seat: fabii
  typed: За оба предложения
  means: refuse

- name: vote-by-subject 1
  kind: vote-by-subject
  rules: great-powers
  position: *council
  seat: fabii
  typed: Против наместничества Валериев в Умбрии
  means: vote no 2

- name: vote-by-subject 2
  kind: vote-by-subject
  rules: great-powers
  position: *council
  seat: fabii
  typed: "2. Наместник в Умбрии - против"
  means: vote no 2

- name: vote-by-subject 3
  kind: vote-by-subject
  rules: great-powers
  position: *council
  seat: fabii
  typed: Vote against the levy
  means: vote no 3

- name: vote-by-subject 4
  kind: vote-by-subject
  rules: great-powers
  position:
    &stormy {
      base: opening,
      stage: council,
      powers:
        {
          rome:
            {
              motions:
                [
                  { by: cornelii, type: army, place: latium, family: cornelii },
                  { by: cornelii, type: commander, army: rome-1, family: valerii },
                  { by: fabii, type: levy, places: [etruria, umbria] },
                  { by: valerii, type: freedom, change: -10 },
                  { by: valerii, type: ruler, family: valerii },
                ],
            },
        },
    }
  seat: fabii
  typed: Против передачи Рим-1 Валериям
  means: vote no 2

- name: vote-by-subject 5
  kind: vote-by-subject
  rules: great-powers
  position: *stormy
  seat: fabii
  typed: Против смены правителя
  means: vote no 5

- name: vote-by-subject 6
  kind: vote-by-subject
  rules: great-powers
  position:
    &sole { base: opening, stage: council, powers: { rome: { motions: [{ by: valerii, type: freedom, change: 10 }] } } }
  seat: fabii
  typed: Голосую за
  means: vote yes 1
  others:
    cornelii: vote no 1

- name: vote-by-subject 7
  kind: vote-by-subject
  rules: great-powers
  position: *sole
  seat: fabii
  typed: "Yes"
  means: refuse

- name: bid-wording 1
  kind: bid-wording
  rules: great-powers
  position: *auction
  seat: fabii
  typed: Покупаю двух наёмников по 4 таланта
  means: bid 4, 4

- name: bid-wording 2
  kind: bid-wording
  rules: great-powers
  position: *auction
  seat: fabii
  typed: "Наёмники: 3 по 2"
  means: bid 2, 2, 2

- name: bid-wording 3
  kind: bid-wording
  rules: great-powers
  position: *auction
  seat: fabii
  typed: Один отряд за 4 и два по 3
  means: bid 4, 3, 3

- name: bid-wording 4
  kind: bid-wording
  rules: great-powers
  position: *auction
  seat: fabii
  typed: "Ставки на двух наёмников: 4 и 3"
  means: bid 4, 3

- name: bid-wording 5
  kind: bid-wording
  rules: great-powers
  position: *auction
  seat: fabii
  typed: Беру наёмника за 5
  means: bid 5

- name: bid-wording 6
  kind: bid-wording
  rules: great-powers
  position: *auction
  seat: fabii
  typed: Ставлю 3 таланта за отряд, 2 отряда
  means: bid 3, 3

- name: bid-wording 7
  kind: bid-wording
  rules: great-powers
  position: *auction
  seat: fabii
  typed: "3 наёмника по 3 (9 талантов)"
  means: bid 3, 3, 3

- name: bid-wording 8
  kind: bid-wording
  rules: great-powers
  position: *auction
  seat: fabii
  typed: I bid 3 each for 2 mercenaries
  means: bid 3, 3

- name: bid-wording 9
  kind: bid-wording
  rules: great-powers
  position: *auction
  seat: fabii
  typed: my bid is 4
  means: bid 4

- name: bid-wording 10
  kind: bid-wording
  rules: great-powers
  position: *auction
  seat: fabii
  typed: Ставка 3-4
  means: refuse

- name: bid-wording 11
  kind: bid-wording
  rules: great-powers
  position: *auction
  seat: fabii
  typed: Ставлю по 3 таланта на наёмников
  means: refuse

- name: no-verb 1
  kind: no-verb
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Рим-1 → Лаций → Этрурия
  means: move rome-1 via Latium to Etruria

- name: no-verb 2
  kind: no-verb
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Кампания — Лаций — Тирренское море — Корсика
  means: move rome-1 via Latium, Tyrrhenian to Corsica

- name: no-verb 3
  kind: no-verb
  rules: great-powers
  position: *actions
  seat: fabii
  typed: "Рим-1: Бруттий"
  means: move rome-1 to Bruttium

- name: no-verb 4
  kind: no-verb
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Игры в Умбрии
  means: hold games in Umbria

- name: no-verb 5
  kind: no-verb
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Гвардию и 1 наёмника в Рим-1
  means: assign guard, 1 merc to rome-1

- name: no-verb 6
  kind: no-verb
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Rome-1 to Apulia
  means: move rome-1 to Apulia

- name: no-verb 7
  kind: no-verb
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Рим-1 в Лации
  means: refuse

- name: own-army 1
  kind: own-army
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Веду свою армию на Тарент
  means: move rome-1 to Apulia

- name: own-army 2
  kind: own-army
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Первая римская армия наступает на Апулию
  means: move rome-1 to Apulia

- name: own-army 3
  kind: own-army
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Армию из Кампании в Лаций
  means: move rome-1 to Latium

- name: own-army 4
  kind: own-army
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Распускаю свою армию
  means: disband rome-1

- name: own-army 5
  kind: own-army
  rules: great-powers
  position: *actions
  seat: fabii
  typed: "1st army to Latium"
  means: move rome-1 to Latium

- name: own-army 6
  kind: own-army
  rules: great-powers
  position: *two
  seat: fabii
  typed: Моя армия из Самния идёт в Умбрию
  means: move rome-2 to Umbria

- name: own-army 7
  kind: own-army
  rules: great-powers
  position: *two
  seat: fabii
  typed: Рим-1 в Лаций, Рим-2 в Апулию
  means: |-
    move rome-1 to Latium
    move rome-2 to Apulia

- name: all-units 1
  kind: all-units
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Обоих наёмников в мою армию
  means: assign 2 mercs to rome-1

- name: all-units 2
  kind: all-units
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Только что нанятых наёмников назначаю в 1-ю армию
  means: assign 2 mercs to rome-1

- name: all-units 3
  kind: all-units
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Пополняю армию всеми наёмниками
  means: assign 2 mercs to rome-1

- name: all-units 4
  kind: all-units
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Assign all my mercenaries to my army
  means: assign 2 mercs to rome-1

- name: all-units 5
  kind: all-units
  rules: great-powers
  position: *actions
  seat: cornelii
  typed: Всё ополчение — в армию Валериев
  means: assign 2 militia to rome-2

- name: all-units 6
  kind: all-units
  rules: great-powers
  position: *actions
  seat: cornelii
  typed: По одному ополчению в Рим-1 и Рим-2
  means: |-
    assign 1 militia to rome-1
    assign 1 militia to rome-2

- name: all-units 7
  kind: all-units
  rules: great-powers
  position: *two
  seat: fabii
  typed: |-
    1 наёмника в Рим-1
    Остальных наёмников в Рим-2
  means: |-
    assign 1 merc to rome-1
    assign 2 mercs to rome-2

- name: arithmetic 1
  kind: arithmetic
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Храм в Кампании - 6
  means: build temple in Campania

- name: arithmetic 2
  kind: arithmetic
  rules: great-powers
  position: *actions
  seat: fabii
  typed: |-
    Дорога в Умбрии (4), храм в Умбрии (6)
    Итого: 10 талантов
  means: |-
    build road in Umbria
    build temple in Umbria

- name: arithmetic 3
  kind: arithmetic
  rules: great-powers
  position: *actions
  seat: fabii
  typed: "Флот: 2 эскадры в Ионическое море, 2 x 2 = 4 таланта"
  means: fleet 2 to Ionian

- name: arithmetic 4
  kind: arithmetic
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Игры в Кампании за 4 таланта, остаток 16
  means: hold games in Campania

- name: arithmetic 5
  kind: arithmetic
  rules: great-powers
  position: *actions
  seat: fabii
  typed: |-
    Казна: 20
    Строю порт в Кампании (-6)
    20 - 6 = 14
  means: build port in Campania

- name: arithmetic 6
  kind: arithmetic
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Флот в Ионическое море за 6 талантов
  means: refuse

- name: arithmetic 7
  kind: arithmetic
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Флот в Ионическое море — 4
  means: refuse

- name: plain-heading 1
  kind: plain-heading
  rules: great-powers
  position: *actions
  seat: fabii
  typed: |-
    Стадия акций:
    Рим-1 в Лаций
  means: move rome-1 to Latium

- name: plain-heading 2
  kind: plain-heading
  rules: great-powers
  position: *actions
  seat: fabii
  typed: |-
    Строительство:
    - храм в Кампании
    - игры в Умбрии
    Флот:
    - 2 в Ионическое
  means: |-
    build temple in Campania
    hold games in Umbria
    fleet 2 to Ionian

- name: plain-heading 3
  kind: plain-heading
  rules: great-powers
  position: *actions
  seat: fabii
  typed: |-
    Армия Рим-1:
    +2 наёмника
    Кампания - Апулия
  means: |-
    assign 2 mercs to rome-1
    move rome-1 to Apulia

- name: plain-heading 4
  kind: plain-heading
  rules: great-powers
  position: *actions
  seat: fabii
  typed: |-
    Распустить:
    1 ополчение в Рим-1
  means: disband 1 militia from rome-1

- name: target-first 1
  kind: target-first
  rules: great-powers
  position: *actions
  seat: fabii
  typed: "Цель — Апулия: Рим-1 из Кампании"
  means: move rome-1 to Apulia

- name: target-first 2
  kind: target-first
  rules: great-powers
  position: *actions
  seat: fabii
  typed: На Бруттий идёт Рим-1
  means: move rome-1 to Bruttium

- name: target-first 3
  kind: target-first
  rules: great-powers
  position: *actions
  seat: fabii
  typed: |-
    Атака на Апулию:
    Рим-1
  means: move rome-1 to Apulia

- name: two-in-a-line 8
  kind: two-in-a-line
  rules: great-powers
  position: *two
  seat: fabii
  typed: Рим-1 не двигаю, отзываю гвардию
  means: recall guard

- name: two-in-a-line 9
  kind: two-in-a-line
  rules: great-powers
  position: *two
  seat: fabii
  typed: Рим-1 стоит, Рим-2 в Апулию
  means: move rome-2 to Apulia

- name: vote-all 8
  kind: vote-all
  rules: great-powers
  position: *council
  seat: fabii
  typed: По всем вопросам — нет
  means: vote no 1, 2, 3

- name: arithmetic 8
  kind: arithmetic
  rules: great-powers
  position: *actions
  seat: fabii
  typed: Флот в Ионическое море (3 x 2 = 6)
  means: refuse

- name: motion-wording 201
  kind: motion-wording
  rules: great-powers
  position: { base: opening }
  seat: magonids
  typed: "Решение: сформировать армию в Бизацене, командуют Магониды"
  means: propose army in Byzacena under Magonids

- name: vote-all 202
  kind: vote-all
  rules: great-powers
  position:
    base: opening
    stage: council
    powers:
      carthage:
        motions:
          - by: barcids
            type: levy
            places: [zeugitana]
          - { by: barcids, type: freedom, change: -10 }
          - { by: barcids, type: governor, place: byzacena, family: barcids }
  seat: hannonids
  typed: За всё, кроме 3, по нему против
  means: "vote yes 1, 2

    vote no 3"
  others: { magonids: "vote no 1, 2, 3" }

- name: all-units 203
  kind: all-units
  rules: great-powers
  position:
    base: opening
    stage: actions
    families:
      tobiads: { hired: 3 }
  seat: tobiads
  typed: Всех нанятых назначить в Египет-1
  means: assign 3 mercenaries to egypt-1

- name: motion-wording 204
  kind: motion-wording
  rules: great-powers
  position: { base: opening }
  seat: sostratids
  typed: Предлагаю дать народу больше свободы
  means: propose freedom up

- name: bid-wording 205
  kind: bid-wording
  rules: great-powers
  position: { base: opening, stage: council }
  seat: fabii
  typed: Беру пару наёмников по цене 5
  means: bid 5, 5

- name: vote-all 206
  kind: vote-all
  rules: great-powers
  position:
    base: opening
    stage: council
    powers:
      carthage:
        motions:
          - by: barcids
            type: levy
            places: [byzacena]
          - { by: barcids, type: freedom, change: -10 }
          - { by: barcids, type: governor, place: baleares, family: barcids }
  seat: hannonids
  typed: Против по всем трём пунктам
  means: vote no 1, 2, 3

- name: slang 207
  kind: slang
  rules: great-powers
  position:
    base: opening
    stage: actions
    families:
      hannonids: { hired: 1 }
  seat: hannonids
  typed: Назначить 1 мерка в Карфаген-1
  means: assign 1 merc to carthage-1

- name: target-first 208
  kind: target-first
  rules: great-powers
  position: { base: opening, stage: actions }
  seat: tobiads
  typed: Удар по Набатее наносит Египет-1 из Иудеи
  means: move egypt-1 to Nabataea
