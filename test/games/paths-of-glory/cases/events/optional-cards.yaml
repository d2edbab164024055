# The expected results are model-labelled.
name: Paris Taxis restore an army beside Paris
rules: paths-of-glory
cites: [P56]
options: { deck: optional }
position:
  base: empty
  turn: 1
  active: ap
  ap: { hand: [ap56] }
  spaces:
    paris: { units: [(fr6)] }
    melun: { units: [(fr9)] }
steps:
  - ap: |
      play ap56 event
      restore fr9
expect:
  position:
    spaces:
      paris: { units: [(fr6)] }
      melun: { units: [fr9] }
---
name: Russian Cavalry joins a Russian army, even on turn 1
rules: paths-of-glory
cites: [P57]
options: { deck: optional }
position:
  base: empty
  turn: 1
  active: ap
  ap: { hand: [ap57] }
  spaces:
    kovno: { units: [ru1] }
    lomza: { units: [ru2] }
steps:
  - ap: |
      play ap57 event
      place cavc in lomza
expect:
  position:
    spaces:
      lomza: { units: [ru2, cavc, cavc] }
---
name: Alpine Troops are no use with a French corps in the attack
rules: paths-of-glory
cites: [P59, B1]
options: { deck: optional }
position:
  base: empty
  turn: 6
  active: ap
  at_war: [it]
  ap: { hand: [ap01, ap59] }
  spaces:
    udine: { units: [it1, frc] }
    trieste: { units: [ah1] }
steps:
  - ap: |
      play ap01 ops
      attack trieste from udine
      use ap59
dice:
  - { kind: fire, by: ap, faces: [1] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    ap: { hand: [ap59] }
---
# Army 4, die 1: LN 2. Corps 1, die 1: LN 0.
name: Maude puts British corps at Basra on the army table
rules: paths-of-glory
cites: [P61]
options: { deck: optional }
position:
  base: empty
  turn: 7
  active: ap
  at_war: [tu]
  ap: { hand: [ap61] }
  spaces:
    basra: { units: [brc, brc] }
    qurna: { units: [tuc] }
steps:
  - ap: |
      play none
      attack qurna from basra
      use ap61
dice:
  - { kind: fire, by: ap, faces: [1] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    ap: { out: [ap61] }
    cp: { eliminated: [tuc] }
---
name: The Sixtus Affair rolls on the low row at any status
rules: paths-of-glory
cites: [P62]
options: { deck: optional }
position:
  base: empty
  turn: 13
  active: ap
  cp: { war_status: 12 }
  ap: { war_status: 12, hand: [ap62] }
steps:
  - ap: |
      play ap62 event
dice:
  - { kind: peace, faces: [3] }
expect:
  position:
    vp: 9
    ap: { war_status: 13 }
  rolls: { peace: 1 }
---
name: The optional US card brings a fifth and sixth corps
rules: paths-of-glory
cites: [P64]
options: { deck: optional }
position:
  base: empty
  turn: 17
  active: ap
  events: { ap54: 12, ap55: 13 }
  ap: { reserve: [usc, usc, usc, usc], hand: [ap64] }
steps:
  - ap: |
      play ap64 event
expect:
  position:
    ap: { reserve: [usc, usc, usc, usc, usc, usc] }
---
name: Influenza bars the RP actions of both sides
rules: paths-of-glory
cites: [P65]
options: { deck: optional }
position:
  base: empty
  turn: 17
  active: ap
  cp: { war_status: 15, hand: [cp12] }
  ap: { war_status: 15, hand: [ap65] }
steps:
  - ap: |
      play ap65 event
  - cp: |
      play cp12 rp
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Kaisertreu adds 1 to an Austrian defence
rules: paths-of-glory
cites: [Z57]
options: { deck: optional }
position:
  base: empty
  turn: 2
  active: ap
  cp: { hand: [cp57] }
  spaces:
    dubno: { units: [ru3] }
    tarnopol: { units: [ah3] }
steps:
  - ap: |
      play none
      attack tarnopol from dubno
    cp: |
      use cp57
dice:
  - { kind: fire, by: ap, faces: [2] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    cp: { out: [cp57] }
    spaces:
      dubno: { units: [(ru3)] }
      tarnopol: { units: [(ah3)] }
---
name: Stavka Timidity bars a Russian attack on entrenched Germans
rules: paths-of-glory
cites: [Z58]
options: { deck: optional }
position:
  base: empty
  turn: 10
  events: { cp28: 9 }
  cp: { hand: [cp58] }
  spaces:
    plock: { units: [ru2] }
    tannenberg: { units: [ge8], trench: { cp: 1 } }
steps:
  - cp: |
      play cp58 event
  - ap: |
      play none
      attack tannenberg from plock
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap }]
---
name: Polish Restoration trades 1 VP for three corps
rules: paths-of-glory
cites: [Z59]
options: { deck: optional }
position:
  base: empty
  turn: 8
  cp: { hand: [cp59] }
  spaces:
    warsaw: { control: cp, fort: destroyed }
steps:
  - cp: |
      play cp59 event
expect:
  position:
    vp: 9
    cp: { reserve: [plc, plc, plc] }
---
# Army 8 shifted to 5, die 4: LN 4. Army 5 shifted to 6-8, die 1: LN 3.
name: Haig lets entrenched Germans stand against the British
rules: paths-of-glory
cites: [Z61]
options: { deck: optional }
position:
  base: empty
  turn: 10
  cp: { hand: [cp61] }
  spaces:
    cambrai: { units: [br1, br2] }
    sedan: { units: [ge1], control: cp, trench: { cp: 1 } }
steps:
  - cp: |
      play cp61 event
  - ap: |
      play none
      attack sedan from cambrai
dice:
  - { kind: fire, by: ap, faces: [4] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    spaces:
      sedan: { units: [(ge1)] }
---
# Army 5, die 1 + 1: LN 3. Army 3, die 4: LN 3.
name: Achtung Panzer adds 1 against clear terrain
rules: paths-of-glory
cites: [Z62]
options: { deck: optional }
position:
  base: empty
  turn: 17
  cp: { hand: [cp62] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      use cp62
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [4] }
expect:
  position:
    cp: { out: [cp62] }
    spaces:
      sedan: { units: [(ge2)] }
      cambrai: { units: [(fr5)] }
---
name: Russian Desertions reduce the units named
rules: paths-of-glory
cites: [Z63]
options: { deck: optional }
position:
  base: empty
  turn: 13
  events: { cp28: 9, cp52: 12 }
  cp: { hand: [cp63] }
  spaces:
    kovno: { units: [ru1, ruc] }
    lomza: { units: [ru2] }
    dubno: { units: [ru3] }
steps:
  - cp: |
      play cp63 event
      reduce ru1, ruc from kovno
      reduce ru2
expect:
  position:
    spaces:
      kovno: { units: [(ru1), (ruc)] }
      lomza: { units: [(ru2)] }
      dubno: { units: [ru3] }
---
name: Alberich cancels an attack and hands back its cards
rules: paths-of-glory
cites: [Z64]
options: { deck: optional }
position:
  base: empty
  turn: 13
  active: ap
  ap: { mo: br, hand: [ap18] }
  cp: { hand: [cp64] }
  spaces:
    cambrai: { units: [br1] }
    sedan: { units: [ge1], control: cp }
steps:
  - ap: |
      play none
      attack sedan from cambrai
      use ap18
    cp: |
      use cp64
expect:
  position:
    ap: { hand: [ap18], mo: none }
    cp: { out: [cp64] }
    spaces:
      cambrai: { units: [br1] }
      sedan: { units: [ge1] }
  rolls: { fire: 0 }
---
name: Prince Max is refused after turn 16
rules: paths-of-glory
cites: [Z65]
options: { deck: optional }
position:
  base: empty
  turn: 17
  cp: { hand: [cp65] }
steps:
  - cp: |
      play cp65 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp, line: 1 }]
