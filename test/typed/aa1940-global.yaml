# Model-written. test/typed/typed.test.ts gives the format.

- name: global 1
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: buy 3 inf for the Pacific
  means: buy 3 inf for pacific

- name: global 2
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: UK Pacific buys 3 infantry and a tank
  means: buy 3 inf, 1 tank for pacific

- name: global 3
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: buy 3 inf in India
  means: buy 3 inf for pacific

- name: global 4
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: buy 3 inf (Pacific)
  means: buy 3 inf for pacific

- name: global 5
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: "Pacific: please buy 3 inf (9 IPC), thanks"
  means: buy 3 inf for pacific

- name: global 6
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: "UK: buy 3 inf for pacific"
  means: buy 3 inf for pacific

- name: global 7
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: buy 3 inf, 2 art for europe, 1 tank, 1 ftr for pacific
  means: |
    buy 3 inf, 2 art
    buy 1 tank, 1 ftr for pacific

- name: global 8
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: |
    Pacific:
    buy 3 inf
    Europe:
    buy 2 tanks
  means: |
    buy 2 tank
    buy 3 inf for pacific

- name: global 9
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: |
    UK Europe
    Purchases:
    6 inf

    UK Pacific
    Purchases:
    5 inf
  means: |
    buy 6 inf
    buy 5 inf for pacific

- name: global 10
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: |
    Pacific:
    buy 3 inf

    buy 1 tank
  means: |
    buy 1 tank
    buy 3 inf for pacific

- name: global 11
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: |
    Pacific:
    buy 1 tank for europe
  means: buy 1 tank

- name: global 12
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: |
    Calcutta
    buy 3 inf
  means: buy 3 inf for pacific

- name: global 13
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: |
    India purchases:
    buy 3 inf
  means: buy 3 inf for pacific

- name: global 14
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: |
    Purchase Units - British
    British buy 1 fighter and 6 infantry; Remaining resources: 0 PUs;
    Purchase Units - UK_Pacific
    UK_Pacific buy 3 infantry and 2 mech_infantrys; Remaining resources: 0 PUs;
  means: |
    buy 1 ftr, 6 inf
    buy 3 inf, 2 mech for pacific

- name: global 15
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: |
    buy 3 inf for pacific
    buy 2 inf
    noncombat
    place everything in India
  means: |
    buy 3 inf for pacific
    buy 2 inf
    noncombat
    place 3 inf in India

- name: global 16
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: buy 3 inf for pacfic
  means: refuse

- name: global 17
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: buy 3 inf for West India
  means: refuse

- name: global 18
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: no scramble in the Pacific
  means: refuse

- name: global 19
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: купить 3 пех для Тихого океана
  means: buy 3 inf for pacific

- name: global 20
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: |
    Тихий океан
    купить 3 пех
  means: buy 3 inf for pacific

- name: global 21
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: куплю 3 пехоты для Индии
  means: buy 3 inf for pacific

- name: global 22
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: 구매 3 보병 소속 태평양
  means: buy 3 inf for pacific

- name: global 23
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: britain }
  seat: britain
  typed: 태평양에서 보병 3기를 구매합니다
  means: buy 3 inf for pacific

- name: global 24
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: japan }
  seat: japan
  typed: |
    Pacific:
    buy 3 tt
  means: buy 3 tt

- name: global 25
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: japan }
  seat: japan
  typed: "Japan declares war on the UK, France & the United States"
  means: |
    declare britain
    declare france
    declare usa

- name: global 26
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: japan }
  seat: japan
  typed: объявить войну Британии и АНЗАКу
  means: declare britain

- name: global 27
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: japan }
  seat: japan
  typed: 영국과 프랑스에 선전포고
  means: |
    declare britain
    declare france

- name: global 28
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: japan }
  seat: japan
  typed: declare war on the Allies
  means: refuse

- name: global 29
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: japan }
  seat: japan
  typed: Germany declares war on Russia
  means: refuse

- name: global 30
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: japan }
  seat: japan
  typed: "Japanese takes Political Action: Political Action Japanese To War With UK_Pacific"
  means: declare britain

- name: global 31
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: japan }
  seat: japan
  typed: |
    Combat Move - Japanese
    1 infantry moved from Jehol to Chahar
    Japanese take Chahar from Chinese
  means: move 1 inf from jehol to chahar

- name: global 32
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: japan }
  seat: japan
  typed: |
    declare war on france
    2 inf from Siam to FIC
  means: |
    declare france
    move 2 inf from siam to french-indo-china

- name: global 33
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: japan }
  seat: japan
  typed: атакую Аньхой 3 пехотой из Шаньдуна
  means: move 3 inf from shantung to anhwe

- name: global 34
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: japan }
  seat: japan
  typed: 광서에서 보병 3을 운남으로 이동
  means: move 3 inf from kwangsi to yunnan

- name: global 35
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: china }
  seat: china
  typed: |
    Chinese buy 4 infantry; Remaining resources: 0 PUs;
    noncombat
    4 infantry placed in Szechwan
  means: |
    buy 4 inf
    noncombat
    place 4 inf in szechwan

- name: global 36
  rules: aa1940
  options: { board: global }
  position: { base: opening, turn: usa, round: 4 }
  seat: usa
  typed: declare war on the Axis
  means: |
    declare germany
    declare japan
    declare italy
