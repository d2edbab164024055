# Expected results are model-labelled.
name: China suffers no convoy raid, and no die is thrown
rules: aa1940
cites: [G4]
options: { board: global }
position:
  base: empty
  turn: china
  phase: noncombat
  spaces:
    kiangsu: { owner: china }
    sz19: { units: { japan: { submarine: 1 } } }
steps:
  - {}
expect:
  rolls: { convoy: 0 }
  position:
    treasury: { china: 21 }
---
name: China's fighter keeps within bounds even in passing
rules: aa1940
cites: [G18]
options: { board: global }
position:
  base: empty
  turn: china
  phase: noncombat
  wars: { japan: [china, britain, anzac] }
  spaces:
    burma: { units: { china: { fighter: 1 } } }
steps:
  - china: move 1 fighter from burma to yunnan via shan-state
expect:
  refused: [{ seat: china, line: 1 }]
---
name: Chinese troops board no friend's transport
rules: aa1940
cites: [G18]
options: { board: global }
position:
  base: empty
  turn: china
  phase: noncombat
  wars: { japan: [china, britain, anzac] }
  spaces:
    burma: { units: { china: { infantry: 1 } } }
    sz38: { units: { britain: { transport: 1 } } }
steps:
  - china: load 1 inf from burma onto britain sz38
expect:
  refused: [{ seat: china, line: 1 }]
---
name: China's fighter cannot be bought again
rules: aa1940
cites: [G18, G19]
options: { board: global }
position:
  base: empty
  turn: china
  treasury: { china: 12 }
steps:
  - china: buy 1 fighter
expect:
  refused: [{ seat: china, line: 1 }]
---
name: Burma, taken by China, goes to Britain
rules: aa1940
cites: [G18, L5]
options: { board: global }
position:
  base: empty
  turn: china
  wars: { japan: [china, britain, anzac] }
  spaces:
    burma: { owner: japan }
    yunnan: { units: { china: { infantry: 1 } } }
    united-kingdom: { owner: germany }
steps:
  - china: move 1 inf from yunnan to burma
expect:
  position:
    spaces:
      burma: { owner: britain }
---
name: While Calcutta is lost, China holds Kwangtung in trust, factory and all
rules: aa1940
cites: [G18, G21, L6]
options: { board: global }
position:
  base: empty
  turn: china
  wars: { japan: [china, britain, anzac] }
  spaces:
    kwangtung: { owner: japan, facilities: [minor-factory] }
    india: { owner: japan }
    kwangsi: { owner: china, units: { china: { infantry: 1 } } }
steps:
  - china: move 1 inf from kwangsi to kwangtung
  - {}
expect:
  position:
    treasury: { china: 16 } # 12 + 1 + 3
    spaces:
      kwangtung: { owner: china, facilities: [minor-factory] }
---
name: China places nothing there
rules: aa1940
cites: [G20]
options: { board: global }
position:
  base: empty
  turn: china
  phase: noncombat
  bought: { infantry: 1 }
  spaces:
    kwangtung: { owner: china, facilities: [minor-factory], damage: { factory: 1 } }
    india: { owner: japan }
steps:
  - china: place 1 inf in kwangtung
expect:
  refused: [{ seat: china, line: 1 }]
---
name: Nor does it repair
rules: aa1940
cites: [G19]
options: { board: global }
position:
  base: empty
  turn: china
  treasury: { china: 5 }
  spaces:
    kwangtung: { owner: china, facilities: [minor-factory], damage: { factory: 1 } }
    india: { owner: japan }
steps:
  - china: repair 1 factory in kwangtung
expect:
  refused: [{ seat: china, line: 1 }]
---
name: China builds no base
rules: aa1940
cites: [G19]
options: { board: global }
position:
  base: empty
  turn: china
  treasury: { china: 20 }
steps:
  - china: buy 1 air base
expect:
  refused: [{ seat: china, line: 1 }]
---
name: Opening the road earns that turn's objective
rules: aa1940
cites: [G19, G33]
options: { board: global }
position:
  base: empty
  turn: china
  spaces:
    yunnan: { owner: japan }
    szechwan: { units: { china: { infantry: 1 } } }
steps:
  - china: move 1 inf from szechwan to yunnan
  - {}
expect:
  position:
    treasury: { china: 18 }
---
name: Units left unplaced join the most Chinese units in China, ties by id
rules: aa1940
cites: [G20]
options: { board: global }
position:
  base: empty
  turn: china
  phase: noncombat
  wars: { japan: [china, britain, anzac] }
  bought: { infantry: 5 }
  spaces:
    burma: { units: { china: { infantry: 9 } } }
    yunnan: { units: { china: { infantry: 2 } } }
    szechwan: { units: { china: { infantry: 1 } } }
    anhwe: { units: { britain: { infantry: 4 } } }
steps:
  - china: place 1 inf in szechwan
expect:
  position:
    spaces:
      szechwan: { units: { china: { infantry: 6 } } }
      yunnan: { units: { china: { infantry: 2 } } }
---
name: With no territory China keeps its money, and is refunded
rules: aa1940
cites: [G17, G20]
options: { board: global }
position:
  base: empty
  turn: china
  treasury: { china: 7 }
  spaces:
    anhwe: { owner: japan }
    chahar: { owner: japan }
    hopei: { owner: japan }
    hunan: { owner: japan }
    kansu: { owner: japan }
    kweichow: { owner: japan }
    shensi: { owner: japan }
    sikang: { owner: japan }
    suiyuyan: { owner: japan }
    szechwan: { owner: japan }
    tsinghai: { owner: japan }
    yunnan: { owner: japan }
steps:
  - china: buy 2 inf
  - {}
expect:
  position:
    turn: britain
    treasury: { china: 7 }
---
name: A factory goes when an Ally frees its territory for China
rules: aa1940
cites: [G17, G21]
options: { board: global }
position:
  base: empty
  turn: ussr
  wars: { japan: [china, ussr] }
  spaces:
    amur: { units: { ussr: { infantry: 1 } } }
    manchuria: { facilities: [minor-factory, naval-base], damage: { factory: 3, naval-base: 1 } }
steps:
  - ussr: move 1 inf from amur to manchuria
expect:
  position:
    spaces:
      manchuria: { owner: china, facilities: [naval-base], damage: { factory: null, naval-base: 1 } }
---
name: Manchuria takes only a minor factory
rules: aa1940
cites: [G3, U3]
options: { board: global }
position:
  base: empty
  turn: japan
  phase: noncombat
  bought: { minor-factory: 1, major-factory: 1 }
steps:
  - japan: |
      place 1 minor factory in kiangsu
      place 1 major factory in manchuria
expect:
  refused: [{ seat: japan, line: 2 }]
---
name: An island takes a base, and Japan may upgrade its own factory
rules: aa1940
cites: [G3]
options: { board: global }
position:
  base: empty
  turn: japan
  phase: noncombat
  bought: { air-base: 1, upgrade: 1 }
  spaces:
    japan: { facilities: [minor-factory] }
steps:
  - japan: |
      place 1 air base in formosa
      place 1 upgrade in japan
expect:
  position:
    spaces:
      japan: { facilities: [major-factory] }
      formosa: { facilities: [air-base] }
---
name: China's fighter never scrambles
rules: aa1940
cites: [G18, S1]
options: { board: global }
position:
  base: empty
  turn: japan
  standing: { china: [scramble 1 from kiangsu] }
  spaces:
    kiangsu: { owner: china, facilities: [air-base], units: { china: { fighter: 1 } } }
    shantung: { owner: china }
    sz19: { cargo: [{ transport: japan, units: { japan: { infantry: 1 } } }], units: { japan: { transport: 1 } } }
steps:
  - japan: unload 1 inf from sz19 to shantung
expect:
  position:
    phase: noncombat
    spaces:
      shantung: { owner: japan }
      kiangsu: { units: { china: { fighter: 1 } } }
---
name: China's fighter, left without a field, does not flee out of bounds
rules: aa1940
cites: [G18, C13]
options: { board: global }
position:
  base: empty
  turn: japan
  wars: { japan: [china, britain, anzac] }
  standing: { china: [intercept 1 in burma] }
  spaces:
    burma: { facilities: [air-base], units: { china: { fighter: 1 } } }
    yunnan: { owner: japan, units: { japan: { infantry: 1, bomber: 1 } } }
steps:
  - japan: |
      raid 1 bomber from yunnan to burma on air base
      move 1 inf from yunnan to burma
dice:
  - { always: 6 }
expect:
  rolls: { dogfight: 2 }
  position:
    spaces:
      burma: { owner: japan, units: { japan: { infantry: 1, bomber: 1 } } }
      india: { units: {} }
      shan-state: { units: {} }
