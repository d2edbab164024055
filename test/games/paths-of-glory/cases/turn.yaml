name: A mixed stack costs one per nationality, idle units too
rules: paths-of-glory
cites: [A8]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    brussels: { units: [bef, be1] }
steps:
  - ap: |
      play none
      move bef from brussels to cambrai
dice: []
expect:
  refused: [{ seat: ap }]
---
name: Moves take spaces and trenches, and pass a fort once it is besieged
rules: paths-of-glory
cites: [M1, M6, F1, F2, G3]
position:
  base: empty
  turn: 3
  spaces:
    aachen: { units: [ge1, gec] }
    brussels: { trench: { ap: 2 } }
steps:
  - cp: |
      play none
      move ge1 from aachen to liege
      move 1 gec from aachen to liege to brussels to cambrai
dice: []
expect:
  position:
    vp: 12
    spaces:
      liege: { units: [ge1], control: ap, fort: besieged }
      brussels: { units: [], control: cp, trench: { cp: 1 } }
      cambrai: { units: [gec], control: cp }
---
name: Two corps can't enter a fort of 3
rules: paths-of-glory
cites: [F2]
position:
  base: empty
  turn: 3
  spaces:
    aachen: { units: [gec, gec] }
steps:
  - cp: |
      play none
      move 2 gec from aachen to liege
dice: []
expect:
  refused: [{ seat: cp }]
---
name: A second try at entrenching rolls at -1
rules: paths-of-glory
cites: [M5]
position:
  base: empty
  turn: 3
  events: { cp06: 2 }
  spaces:
    metz: { units: [ge4] }
steps:
  - cp: |
      play none
      entrench ge4
  - ap: |
      pass
  - cp: |
      play none
      entrench ge4
dice:
  - { kind: entrench, faces: [4, 4] }
expect:
  position:
    round: 2
    active: ap
    spaces:
      metz: { units: [ge4], trench: { cp: 1 }, dig: null }
  rolls: { entrench: 2 }
---
name: SR by land, by sea and from the reserve
rules: paths-of-glory
cites: [D1, D2, D3]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01, ap03], reserve: [frc] }
  spaces:
    grenoble: { units: [fr6] }
    london: { units: [brc] }
steps:
  - ap: |
      play ap03 sr
      redeploy 1 brc from london to marseilles
      redeploy 1 frc from reserve to grenoble
  - cp: |
      pass
  - ap: |
      pass
  - cp: |
      pass
  - ap: |
      play ap01 sr
      redeploy fr6 from grenoble to calais
dice: []
expect:
  position:
    ap: { reserve: [], discard: [ap01, ap03] }
    spaces:
      london: { units: [] }
      marseilles: { units: [brc] }
      grenoble: { units: [frc] }
      calais: { units: [fr6] }
---
name: A reinforcement, then a neutral entry
rules: paths-of-glory
cites: [A4, A5, A7]
position:
  base: empty
  turn: 5
  cp: { hand: [cp12] }
  ap: { hand: [ap17] }
steps:
  - cp: |
      play cp12 event
      place ge10 in breslau
  - ap: |
      play ap17 event
dice: []
expect:
  position:
    at_war: [it]
    entered: true
    cp: { reserve: [gec, gec], out: [cp12], reinforced: [ge] }
    ap: { war_status: 2, reserve: [itc, itc, itc, itc] }
    spaces:
      breslau: { units: [ge10] }
      udine: { units: [(it2)], trench: { ap: 1 } }
      rome: { units: [itc] }
---
# Cambrai is cut off and reverts (-1). Nancy falls on a 3 (+1). CP missed its offensive (-1).
name: "End of turn: attrition, a siege and a missed offensive"
rules: paths-of-glory
cites: [E1, E2, E3, E4, S1]
position:
  base: empty
  turn: 3
  active: ap
  round: 6
  vp: 11
  cp: { mo: ge, reserve: [gec] }
  spaces:
    cambrai: { units: [ge3, gec], control: cp, trench: { cp: 2 } }
    nancy: { units: [ge6] }
steps:
  - ap: |
      pass
dice:
  - { kind: siege, place: nancy, faces: [3] }
  - { kind: mo, by: cp, faces: [2] }
  - { kind: mo, by: ap, faces: [4] }
expect:
  position:
    turn: 4
    round: 1
    active: cp
    vp: 10
    cp: { mo: ah, reserve: [gec], eliminated: [gec], removed: [ge3] }
    ap: { mo: none }
    spaces:
      cambrai: { units: [], control: ap, trench: { ap: 1 } }
      nancy: { units: [ge6], control: cp, fort: destroyed }
---
# After AP passes, only CP has anything to do. The draw takes the lowest ids.
name: Replacements, limited war with Turkey, and the draw
rules: paths-of-glory
cites: [A3, E5, E6, E7]
position:
  base: empty
  turn: 3
  round: 6
  cp: { hand: [cp04, cp12], war_status: 4, eliminated: [ge2, gec, ah3] }
  spaces:
    metz: { units: [(ge4)] }
steps:
  - cp: |
      play cp12 rp
  - ap: |
      pass
  - cp: |
      restore ge4
      rebuild (ge2) in essen
      rebuild 1 gec
      rebuild ah3 in vienna
      discard cp04
dice:
  - { kind: draw, always: 1 }
  - { always: 6 }
expect:
  position:
    turn: 4
    at_war: [tu]
    cp:
      {
        commitment: limited,
        reserve: [gec],
        eliminated: [],
        discard: [],
        hand: [cp04, cp12, cp15, cp16, cp17, cp18, cp19, cp20],
      }
    spaces:
      metz: { units: [ge4] }
      essen: { units: [(ge2)] }
      vienna: { units: [ah3] }
      gaza: { units: [tuc], trench: { cp: 1 } }
  rolls: { draw: 8, mo: 2 }
---
# 13 + 2 - 2 = 13.
name: "The last turn: two US armies never came, and the Tsar never fell"
rules: paths-of-glory
cites: [E4]
position:
  base: empty
  turn: 20
  active: ap
  round: 6
  vp: 13
steps:
  - ap: |
      pass
dice: []
expect:
  position:
    phase: over
    winner: cp
    vp: 13
