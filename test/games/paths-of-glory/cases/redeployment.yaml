name: An army takes all of 4 SR
rules: paths-of-glory
cites: [D1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], reserve: [gec, ahc] }
  spaces:
    metz: { units: [ge4, gec] }
steps:
  - cp: |
      play 12 sr
      redeploy ge4 from metz to posen
      redeploy gec from metz to posen
dice: []
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: A unit redeploys once
rules: paths-of-glory
cites: [D1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], reserve: [gec, ahc] }
  spaces:
    metz: { units: [gec] }
steps:
  - cp: |
      play 12 sr
      redeploy gec from metz to posen
      redeploy gec from posen to berlin
dice: []
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: SR ends on friendly ground
rules: paths-of-glory
cites: [D1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], reserve: [gec, ahc] }
  spaces:
    metz: { units: [gec] }
steps:
  - cp: |
      play 12 sr
      redeploy gec from metz to sedan
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Or in a fort that the side besieges
rules: paths-of-glory
cites: [D1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], reserve: [gec, ahc] }
  spaces:
    berlin: { units: [gec] }
    liege: { units: [ge1] }
steps:
  - cp: |
      play 12 sr
      redeploy gec from berlin to liege
dice: []
expect:
  position:
    spaces:
      liege: { units: [ge1, gec] }
---
name: No SR lifts a siege
rules: paths-of-glory
cites: [D1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], reserve: [gec, ahc] }
  spaces:
    liege: { units: [ge1] }
steps:
  - cp: |
      play 12 sr
      redeploy ge1 from liege to berlin
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Russians stay inside Russia
rules: paths-of-glory
cites: [D1]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01], reserve: [ruc, sbc, usc, frc, bec, mnc] }
  spaces:
    kiev: { units: [ruc] }
    tarnopol: { control: ap }
steps:
  - ap: |
      play 1 sr
      redeploy ruc from kiev to tarnopol
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: An unsupplied unit does not redeploy
rules: paths-of-glory
cites: [S4]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], reserve: [gec, ahc] }
  spaces:
    cambrai: { units: [gec], control: cp }
steps:
  - cp: |
      play 12 sr
      redeploy gec from cambrai to reserve
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: An army does not go by sea
rules: paths-of-glory
cites: [D2, D1]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01], reserve: [ruc, sbc, usc, frc, bec, mnc] }
  spaces:
    london: { units: [ne] }
steps:
  - ap: |
      play 1 sr
      redeploy ne from london to alexandria
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: A sea trip has no land leg
rules: paths-of-glory
cites: [D2, D1]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01], reserve: [ruc, sbc, usc, frc, bec, mnc] }
  spaces:
    london: { units: [brc] }
steps:
  - ap: |
      play 1 sr
      redeploy brc from london to cairo
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: SR obeys the bans of movement
rules: paths-of-glory
cites: [M3]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01], reserve: [ruc, sbc, usc, frc, bec, mnc] }
  spaces:
    london: { units: [befc] }
steps:
  - ap: |
      play 1 sr
      redeploy befc from london to basra
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: SR obeys the stacking limit
rules: paths-of-glory
cites: [M2]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], reserve: [gec, ahc] }
  spaces:
    metz: { units: [ge4, ge5, ge6] }
steps:
  - cp: |
      play 12 sr
      redeploy gec from reserve to metz
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: A corps goes to the reserve as it is, and another to its capital or source
rules: paths-of-glory
cites: [D3]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], reserve: [gec, ahc] }
  spaces:
    metz: { units: [(gec)] }
steps:
  - cp: |
      play 12 sr
      redeploy (gec) from metz to reserve
      redeploy gec from reserve to essen
      redeploy ahc from reserve to vienna
dice: []
expect:
  position:
    cp: { reserve: [(gec)] }
    spaces:
      essen: { units: [gec] }
      vienna: { units: [ahc] }
---
name: A corps from the reserve needs its own nationality
rules: paths-of-glory
cites: [D3]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], reserve: [gec, ahc] }
  spaces:
    metz: { units: [ge4] }
steps:
  - cp: |
      play 12 sr
      redeploy ahc from reserve to metz
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: An ally's source will not do
rules: paths-of-glory
cites: [D3]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12], reserve: [gec, ahc] }
steps:
  - cp: |
      play 12 sr
      redeploy ahc from reserve to breslau
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Nor will the Arab Northern Army
rules: paths-of-glory
cites: [D3]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  ap: { hand: [ap01], reserve: [brc] }
  spaces:
    cairo: { units: [ana] }
steps:
  - ap: |
      play 1 sr
      redeploy brc from reserve to cairo
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Nor a Serb with no line of supply
rules: paths-of-glory
cites: [D3]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01], reserve: [ruc, sbc, usc, frc, bec, mnc] }
  spaces:
    belgrade: { control: cp, fort: destroyed }
    nis: { units: [sb1] }
steps:
  - ap: |
      play 1 sr
      redeploy sbc from reserve to nis
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Americans land in France, Serbs in Salonika, and Montenegrins go home
rules: paths-of-glory
cites: [D3]
position:
  base: empty
  turn: 3
  active: ap
  events: { ap30: 2 }
  ap: { hand: [ap01], reserve: [ruc, sbc, usc, frc, bec, mnc] }
steps:
  - ap: |
      play 1 sr
      redeploy usc from reserve to nantes
      redeploy sbc from reserve to salonika
      redeploy mnc from reserve to cetinje
dice: []
expect:
  position:
    spaces:
      nantes: { units: [usc] }
      salonika: { units: [sbc] }
      cetinje: { units: [mnc] }
---
name: The Montenegrins go nowhere else
rules: paths-of-glory
cites: [D3]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01] }
  spaces:
    cetinje: { units: [mnc] }
steps:
  - ap: |
      play 1 sr
      redeploy mnc from cetinje to nis
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: The Arab Northern Army stays on the map
rules: paths-of-glory
cites: [D3]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  ap: { hand: [ap01], reserve: [ruc, sbc, usc, frc, bec, mnc] }
  spaces:
    arabia: { units: [ana] }
steps:
  - ap: |
      play 1 sr
      redeploy ana from arabia to reserve
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: A besieged capital closes the reserve
rules: paths-of-glory
cites: [D4]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01], reserve: [ruc, sbc, usc, frc, bec, mnc] }
  spaces:
    paris: { units: [ge1] }
    nancy: { units: [fr1] }
steps:
  - ap: |
      play 1 sr
      redeploy frc from reserve to nancy
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Belgium is exempt
rules: paths-of-glory
cites: [D4]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01], reserve: [ruc, sbc, usc, frc, bec, mnc] }
  spaces:
    brussels: { control: cp }
    antwerp: { units: [be1] }
steps:
  - ap: |
      play 1 sr
      redeploy bec from reserve to antwerp
dice: []
expect:
  position:
    spaces:
      antwerp: { units: [be1, bec] }
