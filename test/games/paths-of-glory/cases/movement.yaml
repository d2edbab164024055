name: A neutral is closed
rules: paths-of-glory
cites: [G4]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    nice: { units: [frc] }
steps:
  - ap: |
      play none
      move frc from nice to turin
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Salonika opens two Greek spaces
rules: paths-of-glory
cites: [G4]
position:
  base: empty
  turn: 3
  active: ap
  events: { ap30: 2 }
  spaces:
    monastir: { units: [sbc] }
steps:
  - ap: |
      play none
      move sbc from monastir to salonika to kavala
dice: []
expect:
  position:
    spaces:
      kavala: { units: [sbc] }
---
name: And no others
rules: paths-of-glory
cites: [G4]
position:
  base: empty
  turn: 3
  active: ap
  events: { ap30: 2 }
  spaces:
    monastir: { units: [sbc] }
steps:
  - ap: |
      play none
      move sbc from monastir to florina
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Retaking a VP space moves the marker back
rules: paths-of-glory
cites: [G3]
position:
  base: empty
  turn: 3
  active: ap
  vp: 11
  spaces:
    cambrai: { control: cp }
    amiens: { units: [frc] }
steps:
  - ap: |
      play none
      move frc from amiens to cambrai
dice: []
expect:
  position:
    vp: 10
    spaces:
      cambrai: { control: ap }
---
name: A unit moves no farther than its MF
rules: paths-of-glory
cites: [M1]
position:
  base: empty
  turn: 3
  spaces:
    berlin: { units: [ge1] }
steps:
  - cp: |
      play none
      move ge1 from berlin to leipzig to erfurt to nuremberg to augsburg
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: A unit moves once
rules: paths-of-glory
cites: [M1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    aachen: { units: [ge1] }
steps:
  - cp: |
      play 12 ops
      move ge1 from aachen to essen
      move ge1 from essen to kassel
dice: []
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: A dashed link is for its nations alone
rules: paths-of-glory
cites: [M1]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    calais: { units: [frc] }
steps:
  - ap: |
      play none
      move frc from calais to london
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Nobody moves into enemy units
rules: paths-of-glory
cites: [M1]
position:
  base: empty
  turn: 3
  spaces:
    koblenz: { units: [ge2] }
    sedan: { units: [frc] }
steps:
  - cp: |
      play none
      move ge2 from koblenz to sedan
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Nobody stops in a space activated for attack
rules: paths-of-glory
cites: [M1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    aachen: { units: [ge1] }
    koblenz: { units: [ge2] }
    sedan: { units: [frc] }
steps:
  - cp: |
      play 12 ops
      move ge1 from aachen to koblenz
      attack sedan from koblenz
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: But it may be crossed
rules: paths-of-glory
cites: [M1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    aachen: { units: [ge1] }
    koblenz: { units: [ge2] }
    sedan: { units: [fr5] }
steps:
  - cp: |
      play 12 ops
      move ge1 from aachen to koblenz to metz
      attack sedan from koblenz
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      metz: { units: [ge1] }
---
name: Four units may not end in a space
rules: paths-of-glory
cites: [M2]
position:
  base: empty
  turn: 3
  spaces:
    aachen: { units: [ge1] }
    essen: { units: [gec, gec, gec] }
steps:
  - cp: |
      play none
      move ge1 from aachen to essen
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Stacking counts only when all moves are done
rules: paths-of-glory
cites: [M2]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    aachen: { units: [ge1] }
    essen: { units: [gec, gec, gec] }
steps:
  - cp: |
      play 12 ops
      move ge1 from aachen to essen
      move gec from essen to aachen
dice: []
expect:
  position:
    spaces:
      essen: { units: [ge1, gec, gec] }
      aachen: { units: [gec] }
---
name: Other armies keep out of the Near East
rules: paths-of-glory
cites: [M3]
position:
  base: empty
  turn: 5
  at_war: [tu]
  spaces:
    adrianople: { units: [ge1] }
steps:
  - cp: |
      play none
      move ge1 from adrianople to constantinople
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: No army crosses the Caucasus
rules: paths-of-glory
cites: [M3]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    poti: { units: [cau] }
steps:
  - ap: |
      play none
      move cau from poti to caucasus
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: A corps does
rules: paths-of-glory
cites: [M3]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    poti: { units: [ruc] }
steps:
  - ap: |
      play none
      move ruc from poti to caucasus
dice: []
expect:
  position:
    spaces:
      caucasus: { units: [ruc] }
---
name: The BEF Corps keeps out of Italy
rules: paths-of-glory
cites: [M3]
position:
  base: empty
  turn: 3
  active: ap
  at_war: [it]
  spaces:
    nice: { units: [befc] }
steps:
  - ap: |
      play none
      move befc from nice to turin
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: On turn 1 Russians attack no German fort
rules: paths-of-glory
cites: [M3]
position:
  base: empty
  turn: 1
  active: ap
  spaces:
    insterberg: { units: [ru1], control: ap }
steps:
  - ap: |
      play none
      attack konigsberg from insterberg
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: French armies wait for total war to enter Italy
rules: paths-of-glory
cites: [M3]
position:
  base: empty
  turn: 3
  active: ap
  at_war: [it]
  spaces:
    nice: { units: [fr5] }
steps:
  - ap: |
      play none
      move fr5 from nice to turin
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: Then they may
rules: paths-of-glory
cites: [M3]
position:
  base: empty
  turn: 3
  active: ap
  at_war: [it]
  ap: { commitment: total }
  spaces:
    nice: { units: [fr5] }
steps:
  - ap: |
      play none
      move fr5 from nice to turin
dice: []
expect:
  position:
    spaces:
      turin: { units: [fr5] }
---
name: CP may not stop on the Channel coast
rules: paths-of-glory
cites: [M4]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [gec], control: cp }
steps:
  - cp: |
      play none
      move gec from sedan to cambrai to calais
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: It may cross it
rules: paths-of-glory
cites: [M4, G3]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [gec], control: cp }
steps:
  - cp: |
      play none
      move gec from sedan to cambrai to amiens to rouen
dice: []
expect:
  position:
    vp: 13
    spaces:
      amiens: { control: cp }
      rouen: { units: [gec] }
---
name: War status 4 lifts the ban
rules: paths-of-glory
cites: [M4]
position:
  base: empty
  turn: 3
  cp: { war_status: 4 }
  spaces:
    sedan: { units: [gec], control: cp }
steps:
  - cp: |
      play none
      move gec from sedan to cambrai to calais
dice: []
expect:
  position:
    spaces:
      calais: { units: [gec] }
---
name: German armies may not stop in Trent
rules: paths-of-glory
cites: [M4]
position:
  base: empty
  turn: 3
  spaces:
    innsbruck: { units: [ge1] }
steps:
  - cp: |
      play none
      move ge1 from innsbruck to trent
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Nobody entrenches before the event
rules: paths-of-glory
cites: [M5]
position:
  base: empty
  turn: 3
  spaces:
    metz: { units: [ge4] }
steps:
  - cp: |
      play none
      entrench ge4
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: A corps does not entrench
rules: paths-of-glory
cites: [M5]
position:
  base: empty
  turn: 3
  events: { ap12: 2 }
  spaces:
    metz: { units: [gec] }
steps:
  - cp: |
      play none
      entrench gec
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: One army entrenches in a space
rules: paths-of-glory
cites: [M5]
position:
  base: empty
  turn: 3
  events: { ap12: 2 }
  spaces:
    metz: { units: [ge4, ge5] }
steps:
  - cp: |
      play none
      entrench ge4
      entrench ge5
dice: []
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: A trench stops at level 2
rules: paths-of-glory
cites: [M5]
position:
  base: empty
  turn: 3
  events: { ap12: 2 }
  spaces:
    metz: { units: [ge4], trench: { cp: 2 } }
steps:
  - cp: |
      play none
      entrench ge4
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: A die at the LF deepens the trench, while another unit leaves
rules: paths-of-glory
cites: [M5]
position:
  base: empty
  turn: 3
  events: { ap12: 2 }
  spaces:
    metz: { units: [ge4, ge5], trench: { cp: 1 } }
steps:
  - cp: |
      play none
      entrench ge4
      move ge5 from metz to koblenz
dice:
  - { kind: entrench, faces: [3] }
expect:
  position:
    spaces:
      metz: { units: [ge4], trench: { cp: 2 } }
---
name: Russians get nothing for a second try
rules: paths-of-glory
cites: [M5]
position:
  base: empty
  turn: 3
  active: ap
  events: { ap12: 2 }
  spaces:
    warsaw: { units: [ru1], dig: ru1 }
steps:
  - ap: |
      play none
      entrench ru1
dice:
  - { kind: entrench, faces: [3] }
expect:
  position:
    spaces:
      warsaw: { trench: null }
---
name: A failure is forgotten after one action
rules: paths-of-glory
cites: [M5]
position:
  base: empty
  turn: 3
  events: { ap12: 2 }
  spaces:
    metz: { units: [ge4], dig: ge4 }
steps:
  - cp: |
      pass
  - ap: |
      pass
  - cp: |
      play none
      entrench ge4
dice:
  - { kind: entrench, faces: [4] }
expect:
  position:
    spaces:
      metz: { trench: null, dig: ge4 }
---
name: A level 1 trench disappears when the enemy enters
rules: paths-of-glory
cites: [M6]
position:
  base: empty
  turn: 3
  spaces:
    koblenz: { units: [ge2] }
    sedan: { trench: { ap: 1 } }
steps:
  - cp: |
      play none
      move ge2 from koblenz to sedan
dice: []
expect:
  position:
    spaces:
      sedan: { trench: null, control: cp }
---
name: A unit stops at an unbesieged fort
rules: paths-of-glory
cites: [F2]
position:
  base: empty
  turn: 3
  spaces:
    aachen: { units: [ge1] }
steps:
  - cp: |
      play none
      move ge1 from aachen to liege to brussels
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Three corps besiege a fort of 3
rules: paths-of-glory
cites: [F1]
position:
  base: empty
  turn: 3
  spaces:
    aachen: { units: [gec, gec, gec] }
steps:
  - cp: |
      play none
      move 3 gec from aachen to liege
dice: []
expect:
  position:
    spaces:
      liege: { fort: besieged, control: ap }
---
name: A siege may not be left under strength
rules: paths-of-glory
cites: [F2]
position:
  base: empty
  turn: 3
  spaces:
    liege: { units: [ge1, gec] }
steps:
  - cp: |
      play none
      move ge1 from liege to aachen
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: It may be given up
rules: paths-of-glory
cites: [F2]
position:
  base: empty
  turn: 3
  spaces:
    liege: { units: [ge1, gec] }
steps:
  - cp: |
      play none
      move ge1, gec from liege to aachen
dice: []
expect:
  position:
    spaces:
      liege: { units: [], fort: intact }
