name: An unsupplied unit does not move
rules: paths-of-glory
cites: [S4, S1]
position:
  base: empty
  turn: 3
  spaces:
    cambrai: { units: [ge3], control: cp }
steps:
  - cp: |
      play none
      move ge3 from cambrai to sedan
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Nor attack
rules: paths-of-glory
cites: [S4]
position:
  base: empty
  turn: 3
  spaces:
    cambrai: { units: [ge3], control: cp }
    sedan: { units: [frc] }
steps:
  - cp: |
      play none
      attack sedan from cambrai
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Supply regained in the action comes too late
rules: paths-of-glory
cites: [S4]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    cambrai: { units: [ge3], control: cp }
    koblenz: { units: [ge2] }
steps:
  - cp: |
      play 12 ops
      move ge2 from koblenz to sedan
      move ge3 from cambrai to brussels
dice: []
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: Supply lost in the action counts at once
rules: paths-of-glory
cites: [S4]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    liege: { units: [ge1] }
    brussels: { units: [ge2], control: cp }
steps:
  - cp: |
      play 12 ops
      move ge1 from liege to aachen
      move ge2 from brussels to cambrai
dice: []
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: Supply runs through a besieged fort
rules: paths-of-glory
cites: [S1]
position:
  base: empty
  turn: 3
  spaces:
    liege: { units: [ge1] }
    brussels: { units: [ge2], control: cp }
steps:
  - cp: |
      play none
      move ge2 from brussels to cambrai
dice: []
expect:
  position:
    spaces:
      cambrai: { units: [ge2] }
---
# Army 3, die 4: LN 3 each way.
name: An unsupplied army defends at full value, and is removed when it dies
rules: paths-of-glory
cites: [S4, L6, L4]
position:
  base: empty
  turn: 3
  active: ap
  cp: { reserve: [gec] }
  spaces:
    cambrai: { units: [(ge3)], control: cp }
    amiens: { units: [fr5] }
steps:
  - ap: |
      play none
      attack cambrai from amiens
dice:
  - { kind: fire, by: ap, faces: [4] }
  - { kind: fire, by: cp, faces: [4] }
expect:
  position:
    cp: { removed: [ge3], eliminated: [] }
    spaces:
      cambrai: { units: [gec] }
      amiens: { units: [(fr5)] }
---
name: The British in Egypt are supplied by sea
rules: paths-of-glory
cites: [S2]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    cairo: { units: [brc] }
steps:
  - ap: |
      play none
      move brc from cairo to port-said
dice: []
expect:
  position:
    spaces:
      port-said: { units: [brc] }
---
name: Not once the ports are lost
rules: paths-of-glory
cites: [S2, S4]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  spaces:
    cairo: { units: [brc] }
    alexandria: { control: cp }
    port-said: { control: cp }
steps:
  - ap: |
      play none
      move brc from cairo to sinai
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: A besieged port gives no supply
rules: paths-of-glory
cites: [S2, S4]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  spaces:
    ahwaz: { units: [brc] }
    basra: { units: [tuc] }
    khorramabad: { control: cp }
steps:
  - ap: |
      play none
      move brc from ahwaz to qurna
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Russians have no sea supply
rules: paths-of-glory
cites: [S2, S4]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    cairo: { units: [ruc] }
steps:
  - ap: |
      play none
      move ruc from cairo to port-said
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Germans are supplied across the Baltic
rules: paths-of-glory
cites: [S2]
position:
  base: empty
  turn: 3
  spaces:
    memel: { units: [gec] }
    insterberg: { control: ap }
steps:
  - cp: |
      play none
      move gec from memel to libau
dice: []
expect:
  position:
    spaces:
      libau: { units: [gec], control: cp }
---
name: A port serves only its own side
rules: paths-of-glory
cites: [S2, S4]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    memel: { units: [brc], control: ap }
    libau: { control: cp }
    szawli: { control: cp }
steps:
  - ap: |
      play none
      move brc from memel to insterberg
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Constantinople is no port without Gallipoli
rules: paths-of-glory
cites: [S2, S4]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  spaces:
    constantinople: { units: [brc], control: ap }
steps:
  - ap: |
      play none
      move brc from constantinople to bursa
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: With Gallipoli it is
rules: paths-of-glory
cites: [S2]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  spaces:
    constantinople: { units: [brc], control: ap }
    gallipoli: { control: ap }
steps:
  - ap: |
      play none
      move brc from constantinople to bursa
dice: []
expect:
  position:
    spaces:
      bursa: { units: [brc] }
---
name: The MEF lands on a beach, which becomes the beachhead
rules: paths-of-glory
cites: [A6]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  ap: { hand: [ap31] }
steps:
  - ap: |
      play 31 event
      place mef in mef2
dice: []
expect:
  position:
    beachhead: mef2
    spaces:
      mef2: { units: [mef] }
---
name: After Salonika the MEF comes to London
rules: paths-of-glory
cites: [A6]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  events: { ap30: 4 }
  ap: { hand: [ap31] }
steps:
  - ap: |
      play 31 event
dice: []
expect:
  position:
    beachhead: null
    spaces:
      london: { units: [mef] }
---
name: The MEF costs 3 and each corps 1 through the beachhead
rules: paths-of-glory
cites: [A9, S2]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  beachhead: mef1
  ap: { hand: [ap01] }
  spaces:
    mef1: { units: [mef, aus] }
steps:
  - ap: |
      play 1 ops
      move mef, aus from mef1 to gallipoli
dice: []
expect:
  position:
    spaces:
      gallipoli: { units: [mef, aus], control: ap }
---
name: So 3 OPS are too few for both
rules: paths-of-glory
cites: [A9, A8]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  beachhead: mef1
  ap: { hand: [ap03] }
  spaces:
    mef1: { units: [mef, aus] }
steps:
  - ap: |
      play 3 ops
      move aus from mef1 to gallipoli
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: The beachhead supplies no French
rules: paths-of-glory
cites: [S2, S4]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  beachhead: mef1
  spaces:
    gallipoli: { units: [frc], control: ap }
steps:
  - ap: |
      play none
      move frc from gallipoli to adrianople
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: A British corps sails to the beachhead
rules: paths-of-glory
cites: [D2, S2]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  beachhead: mef1
  ap: { hand: [ap08] }
  spaces:
    london: { units: [brc] }
steps:
  - ap: |
      play 8 sr
      redeploy brc from london to mef1
dice: []
expect:
  position:
    spaces:
      mef1: { units: [brc] }
---
name: The Canadians do not
rules: paths-of-glory
cites: [D2, D1]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  beachhead: mef1
  ap: { hand: [ap08] }
  spaces:
    london: { units: [cnd] }
steps:
  - ap: |
      play 8 sr
      redeploy cnd from london to mef1
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Another beach is closed
rules: paths-of-glory
cites: [G4]
position:
  base: empty
  turn: 5
  at_war: [tu]
  beachhead: mef1
  spaces:
    izmir: { units: [tuc] }
steps:
  - cp: |
      play none
      move tuc from izmir to mef3
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: A CP unit that enters the beachhead ends it
rules: paths-of-glory
cites: [A6]
position:
  base: empty
  turn: 5
  at_war: [tu]
  beachhead: mef1
  spaces:
    gallipoli: { units: [tuc] }
steps:
  - cp: |
      play none
      move tuc from gallipoli to mef1
dice: []
expect:
  position:
    beachhead: null
    spaces:
      mef1: { units: [tuc] }
---
name: An attack from the beachhead is not the one Near East attack
rules: paths-of-glory
cites: [A9]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  beachhead: mef4
  ap: { hand: [ap01] }
  spaces:
    mef4: { units: [mef] }
    adana: { units: [tuc] }
    erivan: { units: [ruc] }
    eleskirt: { units: [tuc] }
steps:
  - ap: |
      play 1 ops
      attack adana from mef4
      attack eleskirt from erivan
dice:
  - { always: 1 }
expect:
  rolls: { fire: 4 }
---
name: The beachhead keeps its own units and spaces alive, and no others
rules: paths-of-glory
cites: [S2, E1, E2]
position:
  base: empty
  turn: 5
  active: ap
  round: 6
  at_war: [tu]
  beachhead: mef1
  spaces:
    gallipoli: { units: [mef, frc], control: ap }
    adrianople: { control: ap }
steps:
  - ap: |
      pass
dice:
  - { always: 6 }
expect:
  position:
    ap: { eliminated: [frc] }
    spaces:
      gallipoli: { units: [mef] }
      adrianople: { control: ap }
---
name: With the beachhead gone the MEF starves
rules: paths-of-glory
cites: [S2, E1, E2]
position:
  base: empty
  turn: 5
  active: ap
  round: 6
  at_war: [tu]
  spaces:
    gallipoli: { units: [mef], control: ap }
steps:
  - ap: |
      pass
dice:
  - { always: 6 }
expect:
  position:
    ap: { removed: [mef] }
    spaces:
      gallipoli: { units: [], control: cp }
---
name: Serbs in Serbia, Montenegrins and the desert corps need no line
rules: paths-of-glory
cites: [S3, E1]
position:
  base: empty
  turn: 5
  active: ap
  round: 6
  at_war: [tu]
  spaces:
    belgrade: { control: cp, fort: destroyed }
    nis: { units: [sb1] }
    cetinje: { units: [mnc] }
    arabia: { units: [ana] }
    libya: { units: [sn] }
steps:
  - ap: |
      pass
dice:
  - { always: 6 }
expect:
  position:
    spaces:
      nis: { units: [sb1] }
      cetinje: { units: [mnc], control: ap }
      arabia: { units: [ana] }
      libya: { units: [sn] }
---
name: Romanians trace over Russian dashed links
rules: paths-of-glory
cites: [S1]
position:
  base: empty
  turn: 3
  active: ap
  at_war: [ro]
  spaces:
    odessa: { units: [roc] }
steps:
  - ap: |
      play none
      move roc from odessa to ismail
dice: []
expect:
  position:
    spaces:
      ismail: { units: [roc] }
---
name: But do not move over them
rules: paths-of-glory
cites: [M1]
position:
  base: empty
  turn: 3
  active: ap
  at_war: [ro]
  spaces:
    odessa: { units: [roc] }
steps:
  - ap: |
      play none
      move roc from odessa to caucasus
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Serbs may draw on Salonika
rules: paths-of-glory
cites: [S1]
position:
  base: empty
  turn: 3
  active: ap
  events: { ap30: 2 }
  spaces:
    kavala: { units: [sbc] }
    belgrade: { control: cp, fort: destroyed }
steps:
  - ap: |
      play none
      move sbc from kavala to salonika
dice: []
expect:
  position:
    spaces:
      salonika: { units: [sbc] }
