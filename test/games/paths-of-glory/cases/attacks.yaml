name: No space is attacked twice
rules: paths-of-glory
cites: [C1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    koblenz: { units: [ge2] }
    metz: { units: [ge4] }
    sedan: { units: [fr5] }
steps:
  - cp: |
      play 12 ops
      attack sedan from koblenz
      attack sedan from metz
dice: []
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: No unit attacks twice
rules: paths-of-glory
cites: [C1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
    brussels: { units: [be1] }
steps:
  - cp: |
      play 12 ops
      attack cambrai from sedan
      attack brussels from sedan
dice: []
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: An empty space is no target
rules: paths-of-glory
cites: [C1]
position:
  base: empty
  turn: 3
  spaces:
    koblenz: { units: [ge2] }
steps:
  - cp: |
      play none
      attack sedan from koblenz
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: One shared space lets two nations attack
rules: paths-of-glory
cites: [C2]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01] }
  spaces:
    brussels: { units: [bef, frc] }
    verdun: { units: [fr3] }
    sedan: { units: [ge2], control: cp }
steps:
  - ap: |
      play 1 ops
      attack sedan from brussels, verdun
dice:
  - { always: 1 }
expect:
  rolls: { fire: 2 }
---
name: London does not attack alone
rules: paths-of-glory
cites: [C2]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    london: { units: [br1] }
    calais: { units: [gec], control: cp }
steps:
  - ap: |
      play none
      attack calais from london
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: It does with a unit in France
rules: paths-of-glory
cites: [C2]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01] }
  spaces:
    london: { units: [br1] }
    amiens: { units: [brc] }
    calais: { units: [gec], control: cp }
steps:
  - ap: |
      play 1 ops
      attack calais from london, amiens
dice:
  - { always: 1 }
expect:
  rolls: { fire: 2 }
---
name: Germans wait for OberOst to attack Russian forts
rules: paths-of-glory
cites: [C3]
position:
  base: empty
  turn: 3
  spaces:
    insterberg: { units: [ge8] }
steps:
  - cp: |
      play none
      attack kovno from insterberg
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: After it they may
rules: paths-of-glory
cites: [C3, F4]
position:
  base: empty
  turn: 3
  events: { cp11: 2 }
  spaces:
    insterberg: { units: [ge8] }
steps:
  - cp: |
      play none
      attack kovno from insterberg
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      kovno: { fort: destroyed, control: ap }
---
name: Nobody attacks into the desert in summer
rules: paths-of-glory
cites: [C3]
position:
  base: empty
  turn: 6
  active: ap
  at_war: [tu]
  spaces:
    cairo: { units: [brc] }
    sinai: { units: [tuc] }
steps:
  - ap: |
      play none
      attack sinai from cairo
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
# Army 5, die 1: LN 2, all paid by the corps. Corps 1 + 3, die 6: LN 2, under the LF of 3.
name: A fort adds its strength to its own side
rules: paths-of-glory
cites: [C5]
position:
  base: empty
  turn: 3
  spaces:
    metz: { units: [ge4] }
    verdun: { units: [frc] }
steps:
  - cp: |
      play none
      attack verdun from metz
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [6] }
expect:
  position:
    ap: { eliminated: [frc] }
    spaces:
      metz: { units: [ge4] }
      verdun: { units: [], fort: intact }
---
# Army 5 shifted to 3, die 3: LN 2. Army 3 shifted to 4, die 3: LN 3.
name: A level 2 trench shifts the attacker two and the defender one
rules: paths-of-glory
cites: [C6]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5], trench: { ap: 2 } }
steps:
  - cp: |
      play none
      attack cambrai from sedan
dice:
  - { kind: fire, by: cp, faces: [3] }
  - { kind: fire, by: ap, faces: [3] }
expect:
  position:
    spaces:
      sedan: { units: [(ge2)] }
      cambrai: { units: [fr5] }
---
# Corps 1 shifted to 0, die 5: LN 1.
name: Shifts stop at the end of the table
rules: paths-of-glory
cites: [C6]
position:
  base: empty
  turn: 3
  spaces:
    strasbourg: { units: [(gec)] }
    nancy: { units: [frc], trench: { ap: 2 } }
steps:
  - cp: |
      play none
      attack nancy from strasbourg
dice:
  - { kind: fire, by: cp, faces: [5] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      nancy: { units: [(frc)] }
---
# Corps 2, die 4 - 3: LN 0.
name: An attack out of Sinai is at -3
rules: paths-of-glory
cites: [C7]
position:
  base: empty
  turn: 5
  at_war: [tu]
  spaces:
    sinai: { units: [tuc, tuc] }
    cairo: { units: [brc] }
steps:
  - cp: |
      play none
      attack cairo from sinai
dice:
  - { kind: fire, by: cp, faces: [4] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      cairo: { units: [brc] }
---
name: The pipeline lifts it for AP
rules: paths-of-glory
cites: [C7]
position:
  base: empty
  turn: 5
  active: ap
  at_war: [tu]
  events: { ap49: 4 }
  spaces:
    sinai: { units: [brc], control: ap }
    gaza: { units: [tuc] }
steps:
  - ap: |
      play none
      attack gaza from sinai
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [2] }
expect:
  position:
    spaces:
      gaza: { units: [(tuc)] }
---
name: A flank attempt needs an army
rules: paths-of-glory
cites: [C8]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    koblenz: { units: [gec] }
    metz: { units: [gec] }
    sedan: { units: [fr5] }
steps:
  - cp: |
      play 12 ops
      flank sedan from koblenz, metz
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: And two spaces
rules: paths-of-glory
cites: [C8]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      flank cambrai from sedan
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: And no trench
rules: paths-of-glory
cites: [C8]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    koblenz: { units: [ge2] }
    metz: { units: [ge4] }
    sedan: { units: [fr5], trench: { ap: 1 } }
steps:
  - cp: |
      play 12 ops
      flank sedan from koblenz, metz
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: And open terrain
rules: paths-of-glory
cites: [C8]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap01] }
  spaces:
    belfort: { units: [fr1] }
    strasbourg: { units: [fr2], control: ap, fort: destroyed }
    mulhouse: { units: [gec] }
steps:
  - ap: |
      play 1 ops
      flank mulhouse from belfort, strasbourg
dice: []
expect:
  refused: [{ seat: ap, line: 2 }]
---
name: And more than an empty fort
rules: paths-of-glory
cites: [C8]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    aachen: { units: [ge1] }
    koblenz: { units: [ge2] }
steps:
  - cp: |
      play 12 ops
      flank liege from aachen, koblenz
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: The space that touches other enemies pins, and a side with nothing left does not fire
rules: paths-of-glory
cites: [C8, C9]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    koblenz: { units: [ge2] }
    metz: { units: [ge4] }
    sedan: { units: [frc] }
    verdun: { units: [fr3] }
steps:
  - cp: |
      play 12 ops
      flank sedan from koblenz, metz
dice:
  - { kind: flank, faces: [3] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    ap: { eliminated: [frc] }
  rolls: { flank: 1, fire: 1 }
---
# Army 6-8, die 1: LN 3. Corps 1, die 4: LN 1. The corps then holds.
name: A replacement corps fires back after a flank
rules: paths-of-glory
cites: [C9, L4]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  ap: { reserve: [frc] }
  spaces:
    koblenz: { units: [ge2] }
    metz: { units: [gec] }
    sedan: { units: [(fr5)] }
steps:
  - cp: |
      play 12 ops
      flank sedan from koblenz, metz
    ap: |
      hold
dice:
  - { kind: flank, faces: [6] }
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [4] }
expect:
  position:
    spaces:
      metz: { units: [(gec)] }
      sedan: { units: [(frc)] }
---
name: Only the besiegers attack a besieged fort
rules: paths-of-glory
cites: [F3]
position:
  base: empty
  turn: 3
  spaces:
    liege: { units: [ge1] }
    koblenz: { units: [ge2] }
steps:
  - cp: |
      play none
      attack liege from koblenz
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: Besiegers that destroy the fort take the space at once
rules: paths-of-glory
cites: [F3, F4]
position:
  base: empty
  turn: 3
  spaces:
    verdun: { units: [ge4] }
steps:
  - cp: |
      play none
      attack verdun from verdun
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    vp: 11
    spaces:
      verdun: { units: [ge4], control: cp, fort: destroyed }
---
name: Besiegers attack outward only if the siege holds
rules: paths-of-glory
cites: [F3]
position:
  base: empty
  turn: 3
  spaces:
    liege: { units: [ge1, gec] }
    brussels: { units: [be1] }
steps:
  - cp: |
      play none
      attack brussels with ge1
dice: []
expect:
  refused: [{ seat: cp, line: 2 }]
---
name: The corps may sally while the army stays
rules: paths-of-glory
cites: [F3]
position:
  base: empty
  turn: 3
  spaces:
    liege: { units: [ge1, gec] }
    brussels: { units: [be1] }
steps:
  - cp: |
      play none
      attack brussels with gec
dice:
  - { always: 1 }
expect:
  rolls: { fire: 2 }
---
name: Two sallies may not empty the siege between them
rules: paths-of-glory
cites: [F3]
position:
  base: empty
  turn: 3
  spaces:
    liege: { units: [ge1, ge2] }
    brussels: { units: [be1] }
    sedan: { units: [fr5] }
steps:
  - cp: |
      play none
      attack brussels with ge1
      attack sedan with ge2
dice: []
expect:
  refused: [{ seat: cp, line: 3 }]
---
name: Besiegers cut below strength stay, and besiege nothing
rules: paths-of-glory
cites: [F2]
position:
  base: empty
  turn: 3
  spaces:
    liege: { units: [(gec), (gec), (gec)] }
steps:
  - cp: |
      play none
      attack liege from liege
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      liege: { units: [(gec), (gec)], fort: intact }
---
name: What the units cannot pay destroys their fort
rules: paths-of-glory
cites: [F4]
position:
  base: empty
  turn: 3
  spaces:
    metz: { units: [ge4] }
    nancy: { units: [frc] }
steps:
  - cp: |
      play none
      attack nancy from metz
dice:
  - { kind: fire, by: cp, faces: [4] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      nancy: { units: [], fort: destroyed, control: ap }
---
name: An empty fort gets nothing from a trench
rules: paths-of-glory
cites: [F4]
position:
  base: empty
  turn: 3
  spaces:
    metz: { units: [ge4] }
    verdun: { trench: { ap: 2 } }
steps:
  - cp: |
      play none
      attack verdun from metz
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      verdun: { fort: destroyed }
---
name: A German attack in the west meets the offensive
rules: paths-of-glory
cites: [G6]
position:
  base: empty
  turn: 3
  cp: { mo: ge }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
dice:
  - { always: 1 }
expect:
  position:
    cp: { mo: none }
---
name: An empty fort does not
rules: paths-of-glory
cites: [G6]
position:
  base: empty
  turn: 3
  cp: { mo: ge }
  spaces:
    aachen: { units: [ge1] }
steps:
  - cp: |
      play none
      attack liege from aachen
dice:
  - { always: 1 }
expect:
  position:
    cp: { mo: ge }
---
name: Nor does an attack on Russians
rules: paths-of-glory
cites: [G6]
position:
  base: empty
  turn: 3
  cp: { mo: ge }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ru2] }
steps:
  - cp: |
      play none
      attack plock from tannenberg
dice:
  - { always: 1 }
expect:
  position:
    cp: { mo: ge }
---
name: Australians do not meet the British offensive
rules: paths-of-glory
cites: [G6]
position:
  base: empty
  turn: 3
  active: ap
  ap: { mo: br }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [aus] }
steps:
  - ap: |
      play none
      attack sedan from cambrai
dice:
  - { always: 1 }
expect:
  position:
    ap: { mo: br }
---
name: The offensive against Italy needs Italians or Italy
rules: paths-of-glory
cites: [G6]
position:
  base: empty
  turn: 3
  at_war: [it]
  cp: { mo: ah_it }
  spaces:
    trent: { units: [ah1] }
    verona: { units: [frc] }
steps:
  - cp: |
      play none
      attack verona from trent
dice:
  - { always: 1 }
expect:
  position:
    cp: { mo: none }
---
name: An attack on Russians is not it
rules: paths-of-glory
cites: [G6]
position:
  base: empty
  turn: 3
  at_war: [it]
  cp: { mo: ah_it }
  spaces:
    tarnopol: { units: [ah3] }
    dubno: { units: [ru3] }
steps:
  - cp: |
      play none
      attack dubno from tarnopol
dice:
  - { always: 1 }
expect:
  position:
    cp: { mo: ah_it }
---
name: An attack whose units lost their supply is skipped
rules: paths-of-glory
cites: [Q8, S4, F2]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    liege: { units: [(gec), (gec), (gec)] }
    brussels: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play 12 ops
      attack liege from liege
      attack cambrai from brussels
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      cambrai: { units: [fr5] }
  rolls: { fire: 2 }
---
name: A flank attempt that lost a space becomes a plain attack
rules: paths-of-glory
cites: [Q8]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    liege: { units: [(gec), (gec), (gec)] }
    brussels: { units: [ge2], control: cp }
    metz: { units: [ge4] }
    sedan: { units: [fr5] }
steps:
  - cp: |
      play 12 ops
      attack liege from liege
      flank sedan from brussels, metz
dice:
  - { always: 1 }
expect:
  rolls: { flank: 0, fire: 4 }
---
name: Activated spaces are asked for targets until they pass
rules: paths-of-glory
cites: [A8, Q1]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2, ge3], control: cp }
    cambrai: { units: [fr5] }
    brussels: { units: [bef] }
steps:
  - cp: |
      play none
      activate sedan
  - cp: |
      attack cambrai with ge2
  - cp: |
      pass
dice:
  - { always: 1 }
expect:
  position:
    active: ap
  rolls: { fire: 2 }
---
name: A late attack comes only from an activated space
rules: paths-of-glory
cites: [A8]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
    brussels: { units: [ge1], control: cp }
steps:
  - cp: |
      play none
      activate sedan
  - cp: |
      attack cambrai from brussels
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: Retreated units in their own fort leave it empty
rules: paths-of-glory
cites: [C1, L7, F4]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2, ge3], control: cp }
    chateau-thierry: { units: [fr5] }
steps:
  - cp: |
      play none
      activate sedan
      attack chateau-thierry with ge2
    ap: |
      retreat to verdun
  - cp: |
      attack verdun with ge3
      advance
dice:
  - { kind: fire, by: cp, faces: [2, 2] }
  - { kind: fire, by: ap, faces: [2, 1] }
expect:
  position:
    ap: { eliminated: [fr5] }
    spaces:
      verdun: { units: [ge3], fort: destroyed, control: cp }
