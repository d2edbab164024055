# The expected results are model-labelled.
name: A pass cannot award ten VP and win the war
rules: paths-of-glory
cites: [K1]
position:
  base: empty
  turn: 3
  round: 6
  active: ap
steps:
  - ap: |
      pass
      adjust vp -10
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Guns of August takes Liege by itself
rules: paths-of-glory
cites: [Z1]
position:
  base: opening
steps:
  - cp: |
      play cp01 event
expect:
  position:
    active: ap
    vp: 10
    cp: { war_status: 2 }
    spaces:
      liege: { units: [ge1, ge2], control: cp, fort: destroyed }
      aachen: { units: [] }
      koblenz: { units: [ge3] }
---
name: Guns of August does not activate Metz
rules: paths-of-glory
cites: [Z1]
position:
  base: opening
steps:
  - cp: |
      play cp01 event
      attack sedan from liege, metz
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp }]
---
name: Guns of August only in the first action
rules: paths-of-glory
cites: [Z1, K2]
position:
  base: empty
  turn: 2
  cp: { hand: [cp01] }
  spaces:
    aachen: { units: [ge1] }
    koblenz: { units: [ge2, ge3] }
steps:
  - cp: |
      play cp01 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Landwehr restores an army and two corps
rules: paths-of-glory
cites: [Z5]
position:
  base: empty
  turn: 2
  cp: { reserve: [(gec)], hand: [cp05] }
  spaces:
    koblenz: { units: [(ge1), (gec)] }
steps:
  - cp: |
      play cp05 event
      restore ge1, gec in koblenz
      restore gec in reserve
expect:
  position:
    cp: { reserve: [gec], out: [cp05] }
    spaces:
      koblenz: { units: [ge1, gec] }
---
name: Landwehr restores two army steps, not three
rules: paths-of-glory
cites: [Z5]
position:
  base: empty
  turn: 2
  cp: { hand: [cp05] }
  spaces:
    koblenz: { units: [(ge1), (ge2), (ge3)] }
steps:
  - cp: |
      play cp05 event
      restore ge1, ge2, ge3
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp }]
---
name: Entrench digs a trench under an army
rules: paths-of-glory
cites: [Z6, P12]
position:
  base: empty
  turn: 2
  cp: { hand: [cp06] }
  spaces:
    aachen: { units: [ge1] }
    koblenz: { units: [ge3] }
steps:
  - cp: |
      play cp06 event
      place trench in koblenz
expect:
  position:
    spaces:
      koblenz: { units: [ge3], trench: { cp: 1 } }
---
name: Entrench needs an army in the space
rules: paths-of-glory
cites: [Z6, P12]
position:
  base: empty
  turn: 2
  cp: { hand: [cp06] }
  spaces:
    koblenz: { units: [ge3] }
    berlin: { units: [gec] }
steps:
  - cp: |
      play cp06 event
      place trench in berlin
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp }]
---
name: Reichstag Truce gives 1 VP
rules: paths-of-glory
cites: [Z9]
position:
  base: empty
  turn: 2
  cp: { hand: [cp09] }
steps:
  - cp: |
      play cp09 event
expect:
  position:
    vp: 11
    cp: { war_status: 1, out: [cp09] }
---
name: Sud Army activates an Austrian army and two German corps for 1 OPS
rules: paths-of-glory
cites: [Z10]
position:
  base: empty
  turn: 3
  events: { cp10: 2 }
  spaces:
    cracow: { units: [ah1, gec, gec] }
steps:
  - cp: |
      play none
      move ah1, 2 gec from cracow to tarnow
expect:
  position:
    spaces:
      tarnow: { units: [ah1, gec, gec] }
---
name: Falkenhayn in August 1914 needs Moltke
rules: paths-of-glory
cites: [Z13]
position:
  base: empty
  turn: 1
  round: 2
  cp: { hand: [cp13] }
steps:
  - cp: |
      play cp13 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Mata Hari looks first and then operates
rules: paths-of-glory
cites: [Z17, P23]
position:
  base: empty
  turn: 5
  ap: { hand: [ap01] }
  cp: { hand: [cp17] }
  spaces:
    aachen: { units: [ge1] }
steps:
  - cp: |
      play cp17 event
  - cp: |
      move ge1 from aachen to essen
expect:
  position:
    active: ap
    cp: { out: [cp17] }
    spaces:
      essen: { units: [ge1] }
---
name: High Seas Fleet scores when the Allies do something else
rules: paths-of-glory
cites: [Z25]
position:
  base: empty
  turn: 6
  cp: { hand: [cp25] }
steps:
  - cp: |
      play cp25 event
  - ap: |
      pass
expect:
  position:
    vp: 11
    sortie: false
---
name: Place of Execution is no event while a French fort stands
rules: paths-of-glory
cites: [Z26]
position:
  base: empty
  turn: 8
  events: { cp13: 3 }
  cp: { hand: [cp26] }
  spaces:
    verdun: { fort: destroyed }
    nancy: { fort: destroyed }
    belfort: { fort: destroyed }
steps:
  - cp: |
      play cp26 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Zeppelin Raids take 4 British RP
rules: paths-of-glory
cites: [Z27, K9]
position:
  base: empty
  turn: 6
  round: 6
  active: ap
  events: { cp27: 6 }
  ap: { rp: { br: 5, fr: 2 } }
steps:
  - ap: |
      pass
dice:
  - { kind: mo, always: 6 }
  - { kind: draw, always: 1 }
expect:
  position:
    phase: replace
    ap: { rp: { br: 1, fr: 2 } }
---
name: 11th Army activates with an Austrian corps for 1 OPS
rules: paths-of-glory
cites: [Z29]
position:
  base: empty
  turn: 6
  events: { cp29: 5 }
  spaces:
    cracow: { units: [ge11, ahc] }
steps:
  - cp: |
      play none
      move ge11, ahc from cracow to tarnow
expect:
  position:
    spaces:
      tarnow: { units: [ge11, ahc] }
---
name: War in Africa takes the corps that the Allies name
rules: paths-of-glory
cites: [Z32]
position:
  base: empty
  turn: 6
  ap: { reserve: [brc, frc] }
  cp: { hand: [cp32] }
steps:
  - cp: |
      play cp32 event
  - ap: |
      remove brc from reserve
expect:
  position:
    active: ap
    vp: 10
    ap: { reserve: [frc], removed: [brc] }
---
name: War in Africa gives 1 VP by default
rules: paths-of-glory
cites: [Z32]
position:
  base: empty
  turn: 6
  ap: { reserve: [brc] }
  cp: { hand: [cp32] }
steps:
  - cp: |
      play cp32 event
  - ap: |
      pass
expect:
  position:
    round: 1
    active: ap
    vp: 11
    ap: { reserve: [brc] }
---
name: Rathenau gives a German RP every turn
rules: paths-of-glory
cites: [Z33, K9]
position:
  base: empty
  turn: 6
  round: 6
  active: ap
  events: { cp33: 5 }
  spaces:
    metz: { units: [(ge4)] }
steps:
  - ap: |
      pass
  - cp: |
      restore ge4
dice:
  - { kind: mo, always: 6 }
  - { kind: draw, always: 1 }
expect:
  position:
    spaces:
      metz: { units: [ge4] }
---
name: U-Boats needs H-L Take Command
rules: paths-of-glory
cites: [Z36]
position:
  base: empty
  turn: 12
  cp: { hand: [cp36] }
steps:
  - cp: |
      play cp36 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: U-Boats bar US reinforcements
rules: paths-of-glory
cites: [Z36, P38]
position:
  base: empty
  turn: 15
  active: ap
  events: { ap54: 12, ap55: 13, cp54: 12, cp36: 14 }
  ap: { hand: [ap47] }
steps:
  - ap: |
      play ap47 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: Hoffmann needs H-L Take Command
rules: paths-of-glory
cites: [Z37]
position:
  base: empty
  turn: 12
  cp: { hand: [cp37] }
steps:
  - cp: |
      play cp37 event
dice:
  - { always: 1 }
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: A French attack on a mutiny turn gives the Central Powers 1 VP
rules: paths-of-glory
cites: [Z47]
position:
  base: empty
  turn: 14
  active: ap
  events: { cp47: 13 }
  ap: { mo: fr }
  spaces:
    cambrai: { units: [fr5] }
    sedan: { units: [ge1], control: cp }
steps:
  - ap: |
      play none
      attack sedan from cambrai
dice:
  - { kind: fire, by: ap, faces: [1] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    vp: 11
    ap: { mo: none }
---
name: A quiet mutiny turn costs nothing, and the warning can be rolled again
rules: paths-of-glory
cites: [Z47]
position:
  base: empty
  turn: 14
  round: 6
  active: ap
  events: { cp47: 13 }
  ap: { mo: fr }
steps:
  - ap: |
      pass
dice:
  - { kind: mo, faces: [6, 1] }
  - { kind: draw, always: 1 }
expect:
  position:
    turn: 15
    vp: 10
    ap: { mo: fr }
---
name: Lloyd George bars a British attack on a level 2 German trench
rules: paths-of-glory
cites: [Z55]
position:
  base: empty
  turn: 14
  active: ap
  events: { cp55: 14 }
  spaces:
    cambrai: { units: [br1] }
    sedan: { units: [ge1], control: cp, trench: { cp: 2 } }
steps:
  - ap: |
      play none
      attack sedan from cambrai
dice:
  - { always: 1 }
expect:
  refused: [{ seat: ap }]
---
name: OberOst and Race to the Sea lift the 1914 bans
rules: paths-of-glory
cites: [Z8, Z11, C3, M4]
position:
  base: empty
  turn: 2
  cp: { hand: [cp08, cp11, cp03] }
  spaces:
    cambrai: { units: [ge1], control: cp }
    sedan: { control: cp }
    insterberg: { units: [ge8] }
steps:
  - cp: |
      play cp08 event
  - ap: |
      pass
  - cp: |
      play cp11 event
  - ap: |
      pass
  - cp: |
      play cp03 ops
      move ge1 from cambrai to amiens
      attack grodno from insterberg
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      amiens: { units: [ge1], control: cp }
      grodno: { fort: destroyed }
