# The expected results are model-labelled.
name: Blockade costs 1 VP at the end of a winter turn
rules: paths-of-glory
cites: [P2]
position:
  base: empty
  turn: 4
  round: 6
  active: ap
  events: { ap02: 1 }
steps:
  - ap: |
      pass
dice:
  - { kind: mo, always: 6 }
  - { kind: draw, always: 1 }
expect:
  position:
    turn: 5
    vp: 9
---
name: Moltke only on turns 1 and 2
rules: paths-of-glory
cites: [P9]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap09] }
steps:
  - ap: |
      play ap09 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Moltke makes three armies in France cost 3 OPS
rules: paths-of-glory
cites: [P9]
position:
  base: empty
  turn: 2
  events: { ap09: 1 }
  cp: { hand: [cp03] }
  spaces:
    sedan: { units: [ge1, ge2, ge3], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play cp03 ops
      attack cambrai from sedan
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp }]
---
name: Rape of Belgium costs 1 VP
rules: paths-of-glory
cites: [P13]
position:
  base: empty
  turn: 1
  active: ap
  events: { cp01: 1 }
  ap: { hand: [ap13] }
steps:
  - ap: |
      play ap13 event
expect:
  position:
    vp: 9
    ap: { war_status: 2 }
---
name: Rape of Belgium only at mobilization
rules: paths-of-glory
cites: [P13]
position:
  base: empty
  turn: 5
  active: ap
  events: { cp01: 1 }
  ap: { commitment: limited, hand: [ap13] }
steps:
  - ap: |
      play ap13 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Lusitania needs Blockade
rules: paths-of-glory
cites: [P26]
position:
  base: empty
  turn: 6
  active: ap
  ap: { hand: [ap26] }
steps:
  - ap: |
      play ap26 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Great Retreat lets attacked Russians fall back unhurt
rules: paths-of-glory
cites: [P27]
position:
  base: empty
  turn: 6
  events: { ap27: 6 }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ru2] }
steps:
  - cp: |
      play none
      attack plock from tannenberg
      advance
    ap: |
      evade at plock
      retreat from plock to warsaw
expect:
  position:
    spaces:
      warsaw: { units: [ru2] }
      plock: { units: [ge8], control: cp }
  rolls: { fire: 0 }
---
name: Salonika lands corps and sets up the neutral Greeks
rules: paths-of-glory
cites: [P30]
position:
  base: empty
  turn: 6
  active: ap
  ap: { reserve: [brc], hand: [ap30] }
  spaces:
    marseilles: { units: [frc] }
steps:
  - ap: |
      play ap30 event
      redeploy brc from reserve to salonika
      redeploy frc from marseilles to salonika
expect:
  position:
    at_war: []
    ap: { last: sr, war_status: 1 }
    spaces:
      salonika: { units: [brc, frc] }
      athens: { units: [grc] }
      florina: { units: [grc] }
      larisa: { units: [grc] }
---
name: Salonika must send at least one corps
rules: paths-of-glory
cites: [P30]
position:
  base: empty
  turn: 6
  active: ap
  ap: { reserve: [brc], hand: [ap30] }
steps:
  - ap: |
      play ap30 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap }]
---
name: Grand Fleet at once cancels High Seas Fleet
rules: paths-of-glory
cites: [P33, Z25]
position:
  base: empty
  turn: 6
  cp: { hand: [cp25] }
  ap: { hand: [ap33] }
steps:
  - cp: |
      play cp25 event
  - ap: |
      play ap33 event
expect:
  position:
    vp: 10
    sortie: false
    ap: { out: [ap33] }
---
# Army 5, die 1 + 2: LN 3. Army 5, die 2: LN 3.
name: Yanks and Tanks adds 2 to an American attack
rules: paths-of-glory
cites: [P35]
position:
  base: empty
  turn: 17
  active: ap
  ap: { hand: [ap35] }
  spaces:
    cambrai: { units: [us1] }
    sedan: { units: [ge1], control: cp }
steps:
  - ap: |
      play ap35 event
      attack sedan from cambrai
dice:
  - { kind: fire, by: ap, faces: [1] }
  - { kind: fire, by: cp, faces: [2] }
expect:
  position:
    spaces:
      cambrai: { units: [(us1)] }
      sedan: { units: [(ge1)] }
---
name: 14 Points needs the Zimmermann Telegram
rules: paths-of-glory
cites: [P40]
position:
  base: empty
  turn: 13
  active: ap
  ap: { hand: [ap40] }
steps:
  - ap: |
      play ap40 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Kerensky Offensive needs Fall of the Tsar
rules: paths-of-glory
cites: [P45]
position:
  base: empty
  turn: 13
  active: ap
  ap: { hand: [ap45] }
steps:
  - ap: |
      play ap45 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap, line: 1 }]
---
# Army 3, die 1 + 2: LN 2. Army 3, die 2: LN 2.
name: Kerensky Offensive adds 2 against Austrians
rules: paths-of-glory
cites: [P45]
position:
  base: empty
  turn: 13
  active: ap
  events: { cp28: 9, cp52: 12 }
  ap: { hand: [ap45] }
  spaces:
    dubno: { units: [ru3] }
    tarnopol: { units: [ah3] }
steps:
  - ap: |
      play ap45 event
      attack tarnopol from dubno
      use ap45
dice:
  - { kind: fire, by: ap, faces: [1] }
  - { kind: fire, by: cp, faces: [2] }
expect:
  position:
    spaces:
      dubno: { units: [(ru3)] }
      tarnopol: { units: [(ah3)] }
---
# Army 3, die 1 + 1: LN 2. Army 3, die 2: LN 2.
name: Brusilov Offensive adds 1 and cancels one trench
rules: paths-of-glory
cites: [P46, B3]
position:
  base: empty
  turn: 10
  active: ap
  ap: { hand: [ap46] }
  spaces:
    dubno: { units: [ru3] }
    tarnopol: { units: [ah3], trench: { cp: 2 } }
steps:
  - ap: |
      play ap46 event
      attack tarnopol from dubno
      use ap46
dice:
  - { kind: fire, by: ap, faces: [1] }
  - { kind: fire, by: cp, faces: [2] }
expect:
  position:
    spaces:
      dubno: { units: [(ru3)] }
      tarnopol: { units: [(ah3)], trench: { cp: 2 } }
---
name: Everyone Into Battle needs a 1918 offensive
rules: paths-of-glory
cites: [P51, K10]
position:
  base: empty
  turn: 17
  active: ap
  events: { cp54: 12 }
  ap: { hand: [ap51] }
steps:
  - ap: |
      play ap51 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Convoy needs U-Boats
rules: paths-of-glory
cites: [P52]
position:
  base: empty
  turn: 15
  active: ap
  ap: { hand: [ap52] }
steps:
  - ap: |
      play ap52 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap, line: 1 }]
