name: VP, RP, control, trenches and the offensive
rules: paths-of-glory
cites: [X1]
position:
  base: empty
  turn: 3
  cp: { mo: ge }
  ap: { rp: { br: 3 } }
steps:
  - cp: |
      pass
      adjust vp -2
      adjust rp ge +1
      adjust rp br -4
      adjust control sedan cp
      adjust trench metz 2
      adjust mo none
dice: []
expect:
  position:
    vp: 9
    cp: { mo: none, rp: { ge: 1 } }
    ap: { rp: { br: null } }
    spaces:
      sedan: { control: cp }
      metz: { trench: { cp: 2 } }
---
name: Units go between the map and every box
rules: paths-of-glory
cites: [X1]
position:
  base: empty
  turn: 3
  cp: { eliminated: [ge3] }
  spaces:
    london: { units: [brc] }
    metz: { units: [(ge4)] }
steps:
  - cp: |
      pass
      adjust unit brc to removed
      adjust unit (ge3) to essen
      adjust unit 2 gec from unused to reserve
      adjust flip ge4
dice: []
expect:
  position:
    cp: { eliminated: [], reserve: [gec, gec] }
    ap: { removed: [brc] }
    spaces:
      essen: { units: [(ge3)] }
      metz: { units: [ge4] }
---
name: An adjusted unit takes the space and its trench
rules: paths-of-glory
cites: [X1, G3, M6]
position:
  base: empty
  turn: 3
  spaces:
    metz: { units: [ge4] }
    sedan: { trench: { ap: 2 } }
steps:
  - cp: |
      pass
      adjust unit ge4 to sedan
dice: []
expect:
  position:
    vp: 11
    spaces:
      sedan: { control: cp, trench: { cp: 1 } }
---
name: An adjustment mixes no stacks
rules: paths-of-glory
cites: [X1]
position:
  base: empty
  turn: 3
  spaces:
    metz: { units: [ge4] }
    sedan: { units: [frc] }
steps:
  - cp: |
      pass
      adjust unit ge4 to sedan
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: And overstacks none
rules: paths-of-glory
cites: [X1, M2]
position:
  base: empty
  turn: 3
  spaces:
    metz: { units: [ge4] }
    essen: { units: [gec, gec, gec] }
steps:
  - cp: |
      pass
      adjust unit ge4 to essen
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: And makes no counter
rules: paths-of-glory
cites: [X1]
position:
  base: empty
  turn: 3
  active: ap
  ap: { reserve: [bec] }
steps:
  - ap: |
      pass
      adjust unit bec from unused to antwerp
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: A fort can be put back
rules: paths-of-glory
cites: [X1]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    liege: { fort: destroyed }
steps:
  - ap: |
      pass
      adjust fort liege intact
dice: []
expect:
  position:
    spaces:
      liege: { fort: intact }
---
name: A spy shows the hand, and then takes its operations
rules: paths-of-glory
cites: [X1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp17] }
  ap: { hand: [ap01] }
  spaces:
    aachen: { units: [ge1] }
steps:
  - cp: |
      play 17 event
      adjust reveal
  - cp: |
      move ge1 from aachen to essen
dice: []
expect:
  position:
    active: ap
    spaces:
      essen: { units: [ge1] }
---
name: No other card shows a hand
rules: paths-of-glory
cites: [X1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp09] }
steps:
  - cp: |
      play 9 event
      adjust reveal
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
