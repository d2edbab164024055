# The expected results are model-labelled.
name: Zimmermann Telegram needs combined war status 30 before its own
rules: paths-of-glory
cites: [P54, K3, T1]
position:
  base: empty
  turn: 13
  active: ap
  cp: { war_status: 15 }
  ap: { war_status: 14, hand: [ap54] }
steps:
  - ap: |
      play ap54 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Zimmermann Telegram and 14 Points each cost 1 VP
rules: paths-of-glory
cites: [P54, P40, T1]
position:
  base: empty
  turn: 13
  active: ap
  cp: { war_status: 15 }
  ap: { war_status: 15, hand: [ap54, ap40] }
  spaces:
    paris: { units: [fr6] }
steps:
  - ap: |
      play ap54 event
      move fr6 from paris to melun
  - cp: |
      pass
  - ap: |
      play ap40 event
expect:
  position:
    vp: 8
    entered: false
    ap: { war_status: 17 }
    spaces:
      melun: { units: [fr6] }
---
name: Over There needs the Zimmermann Telegram
rules: paths-of-glory
cites: [P55]
position:
  base: empty
  turn: 13
  active: ap
  ap: { hand: [ap55] }
steps:
  - ap: |
      play ap55 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Americans follow Over There in the same turn
rules: paths-of-glory
cites: [P55, T1]
position:
  base: empty
  turn: 14
  active: ap
  events: { ap54: 13 }
  ap: { hand: [ap55, ap43] }
steps:
  - ap: |
      play ap55 event
  - cp: |
      pass
  - ap: |
      play ap43 event
      place us1 in bordeaux
expect:
  position:
    ap: { reserve: [usc, usc] }
    spaces:
      bordeaux: { units: [us1] }
---
name: Tsar Takes Command needs three Russian VP spaces, and a siege is not control
rules: paths-of-glory
cites: [Z28, T2]
position:
  base: empty
  turn: 8
  cp: { hand: [cp28] }
  spaces:
    lodz: { control: cp }
    kovno: { control: cp, fort: destroyed }
    warsaw: { units: [ge8] }
steps:
  - cp: |
      play cp28 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Fall of the Tsar is refused at 32
rules: paths-of-glory
cites: [Z52, T3]
position:
  base: empty
  turn: 12
  events: { cp28: 9 }
  cp: { war_status: 15, hand: [cp52] }
  ap: { war_status: 14 }
  spaces:
    lodz: { control: cp }
    warsaw: { control: cp, fort: destroyed }
    kovno: { control: cp, fort: destroyed }
steps:
  - cp: |
      play cp52 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Fall of the Tsar at 33 gives 3 VP while Romania is neutral
rules: paths-of-glory
cites: [Z52, T3]
position:
  base: empty
  turn: 12
  events: { cp28: 9 }
  cp: { war_status: 15, hand: [cp52] }
  ap: { war_status: 15 }
  spaces:
    lodz: { control: cp }
    warsaw: { control: cp, fort: destroyed }
    kovno: { control: cp, fort: destroyed }
steps:
  - cp: |
      play cp52 event
expect:
  position:
    vp: 13
    tsar_fell: 3
---
name: After the Tsar falls, two Russian units cost 2 OPS to attack
rules: paths-of-glory
cites: [Z52]
position:
  base: empty
  turn: 13
  active: ap
  events: { cp28: 9, cp52: 12 }
  spaces:
    dubno: { units: [ru3, ruc] }
    tarnopol: { units: [ah3] }
steps:
  - ap: |
      play none
      attack tarnopol with ru3
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap }]
---
name: Bolshevik Revolution needs a gain since the Tsar fell
rules: paths-of-glory
cites: [Z53, T3]
position:
  base: empty
  turn: 14
  tsar_fell: 3
  events: { cp28: 9, cp52: 12 }
  cp: { hand: [cp53] }
  spaces:
    lodz: { control: cp }
    warsaw: { control: cp, fort: destroyed }
    kovno: { control: cp, fort: destroyed }
steps:
  - cp: |
      play cp53 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Bolshevik Revolution follows one more Russian VP space
rules: paths-of-glory
cites: [Z53, T3]
position:
  base: empty
  turn: 13
  tsar_fell: 3
  ap: { mo: ru }
  events: { cp28: 9, cp52: 12 }
  cp: { hand: [cp53] }
  spaces:
    vilna: { control: cp }
    lodz: { control: cp }
    warsaw: { control: cp, fort: destroyed }
    kovno: { control: cp, fort: destroyed }
steps:
  - cp: |
      play cp53 event
expect:
  position:
    events: { cp53: 13 }
    ap: { mo: none }
---
name: After the Revolution Russia has 1 RP
rules: paths-of-glory
cites: [Z53, K9]
position:
  base: empty
  turn: 14
  round: 6
  active: ap
  events: { cp28: 9, cp52: 12, cp53: 13 }
  ap: { rp: { ru: 4, fr: 2 } }
steps:
  - ap: |
      pass
dice:
  - { kind: mo, always: 6 }
  - { kind: draw, always: 1 }
expect:
  position:
    phase: replace
    ap: { rp: { ru: 1, fr: 2 } }
---
name: Brest-Litovsk needs the Bolshevik Revolution
rules: paths-of-glory
cites: [Z45]
position:
  base: empty
  turn: 14
  events: { cp28: 9, cp52: 12 }
  cp: { hand: [cp45] }
steps:
  - cp: |
      play cp45 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Brest-Litovsk interns Russians who are abroad or with allies
rules: paths-of-glory
cites: [Z45]
position:
  base: empty
  turn: 15
  at_war: [ro]
  events: { cp28: 9, cp52: 12, cp53: 14 }
  ap: { reserve: [ruc] }
  cp: { hand: [cp45] }
  spaces:
    jassy: { units: [ru8, roc] }
    nis: { units: [ruc] }
    barlad: { units: [ru3] }
steps:
  - cp: |
      play cp45 event
expect:
  position:
    ap: { eliminated: [ru8, ruc], reserve: [ruc] }
    spaces:
      jassy: { units: [roc] }
      nis: { units: [] }
      barlad: { units: [ru3] }
---
name: After Brest-Litovsk the Russians do not attack
rules: paths-of-glory
cites: [Z45]
position:
  base: empty
  turn: 16
  active: ap
  events: { cp28: 9, cp52: 12, cp53: 14, cp45: 15 }
  spaces:
    kovno: { units: [ru1] }
    insterberg: { units: [gec] }
steps:
  - ap: |
      play none
      attack insterberg from kovno
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap }]
