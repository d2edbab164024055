name: The loss is paid in full even against the list
rules: paths-of-glory
cites: [L1, Q4]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5, frc] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      losses 2 frc
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [4] }
expect:
  position:
    spaces:
      cambrai: { units: [(fr5), frc] }
---
name: A reduced corps replaces an army if there is no full one
rules: paths-of-glory
cites: [L4]
position:
  base: empty
  turn: 3
  ap: { reserve: [(frc)] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [(fr5)] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [6] }
expect:
  position:
    ap: { eliminated: [fr5] }
    spaces:
      cambrai: { units: [(frc)] }
---
name: An inexact payment must destroy an army that has no corps
rules: paths-of-glory
cites: [L5, L6]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5, (fr6)] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      losses fr5
dice:
  - { kind: fire, by: cp, faces: [4] }
  - { kind: fire, by: ap, faces: [6] }
expect:
  position:
    ap: { removed: [fr6] }
    spaces:
      cambrai: { units: [fr5] }
---
name: An exact payment need not
rules: paths-of-glory
cites: [L5]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5, (fr6)] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      losses fr5
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [6] }
expect:
  position:
    spaces:
      cambrai: { units: [(fr5), (fr6)] }
---
name: The CND Corps pays first like the AUS
rules: paths-of-glory
cites: [L2]
position:
  base: empty
  turn: 3
  active: ap
  spaces:
    cambrai: { units: [brc, cnd] }
    sedan: { units: [gec], control: cp }
steps:
  - ap: |
      play none
      attack sedan from cambrai
      losses brc
dice:
  - { always: 2 }
expect:
  position:
    spaces:
      cambrai: { units: [brc, (cnd)] }
---
name: A corps is found by its space
rules: paths-of-glory
cites: [Q4]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    koblenz: { units: [gec] }
    metz: { units: [gec] }
    sedan: { units: [frc] }
steps:
  - cp: |
      play 12 ops
      attack sedan from koblenz, metz
      losses gec from metz
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [4] }
expect:
  position:
    spaces:
      koblenz: { units: [gec] }
      metz: { units: [(gec)] }
---
name: An order for the space beats a general one
rules: paths-of-glory
cites: [Q1]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5, fr6] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      losses fr6 at cambrai
      losses fr5
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [6] }
expect:
  position:
    spaces:
      cambrai: { units: [fr5, (fr6)] }
---
name: A standing order replaces its like, and clear drops all
rules: paths-of-glory
cites: [Q1]
position:
  base: empty
  turn: 3
  cp: { standing: [hold] }
steps:
  - cp: |
      clear
      pass
    ap: |
      losses fr5
      hold at sedan
      losses fr6
      retreat fr5 to melun
      retreat fr6 to paris
dice: []
expect:
  position:
    cp: { standing: [] }
    ap: { standing: [hold at sedan, losses fr6, retreat fr5 to melun, retreat fr6 to paris] }
---
name: Only two forms of advance can stand
rules: paths-of-glory
cites: [Q7]
position:
  base: empty
  turn: 3
steps:
  - cp: |
      advance ge1
dice: []
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: A standing advance is followed
rules: paths-of-glory
cites: [Q7]
position:
  base: empty
  turn: 3
  cp: { standing: [advance always] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      cambrai: { units: [ge2] }
---
name: An order under the attack beats it
rules: paths-of-glory
cites: [Q1, Q7]
position:
  base: empty
  turn: 3
  cp: { standing: [advance always] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      advance none
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      sedan: { units: [ge2] }
---
# Army 9-11 shifted to 6-8, die 5: LN 5. Army 6-8 shifted to 9-11, die 1: LN 3.
name: A trench allows holding, with the unit named
rules: paths-of-glory
cites: [R2, Q5]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2, ge3], control: cp }
    cambrai: { units: [fr5, fr6], trench: { ap: 1 } }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      hold with fr6
dice:
  - { kind: fire, by: cp, faces: [5] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      cambrai: { units: [(fr5), (fr6)] }
---
name: The last step cannot pay for holding
rules: paths-of-glory
cites: [R2]
position:
  base: empty
  turn: 3
  spaces:
    koblenz: { units: [ge2] }
    sedan: { units: [fr5] }
steps:
  - cp: |
      play none
      attack sedan from koblenz
    ap: |
      hold
      retreat to cambrai
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [2] }
expect:
  position:
    spaces:
      sedan: { units: [] }
      cambrai: { units: [(fr5)] }
---
name: By default a unit holds rather than die retreating
rules: paths-of-glory
cites: [Q5]
position:
  base: empty
  turn: 3
  ap: { reserve: [frc] }
  spaces:
    strasbourg: { units: [ge6] }
    belfort: { units: [gec, gec] }
    mulhouse: { units: [fr1], control: ap }
steps:
  - cp: |
      play none
      attack mulhouse from strasbourg
dice:
  - { kind: fire, by: cp, faces: [3] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    ap: { removed: [fr1] }
    spaces:
      mulhouse: { units: [frc] }
---
name: The Montenegrins cannot retreat
rules: paths-of-glory
cites: [R3, R6]
position:
  base: empty
  turn: 3
  spaces:
    mostar: { units: [ahc, ahc] }
    cetinje: { units: [mnc] }
steps:
  - cp: |
      play none
      attack cetinje from mostar
dice:
  - { kind: fire, by: cp, faces: [4] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    ap: { eliminated: [mnc] }
    spaces:
      tirana: { units: [] }
---
name: A retreat crosses a full space
rules: paths-of-glory
cites: [R3]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
    amiens: { units: [frc, frc, frc] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      retreat to amiens to rouen
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      rouen: { units: [(fr5)] }
---
# Army 9-11, die 1: LN 3. Army 4, die 1: LN 2. The army finds Amiens full.
name: Units retreat on their own paths, the named ones first
rules: paths-of-glory
cites: [Q6]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2, ge3], control: cp }
    cambrai: { units: [fr5, frc] }
    amiens: { units: [brc, brc] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      retreat frc to amiens
      retreat to amiens
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      amiens: { units: [brc, brc, frc] }
      calais: { units: [(fr5)] }
---
name: At the second step a supplied space comes before one that is cut off
rules: paths-of-glory
cites: [R4]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    verdun: { units: [ge3], control: cp, fort: destroyed }
    cambrai: { control: cp }
    paris: { units: [gec], control: cp, fort: destroyed }
    bar-le-duc: { units: [gec], control: cp }
    chateau-thierry: { units: [fr5] }
    melun: { units: [gec], control: cp }
    ostend: { control: cp }
steps:
  - cp: |
      play none
      attack chateau-thierry from sedan
    ap: |
      retreat to cambrai to brussels
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      brussels: { units: [] }
      cambrai: { control: cp }
      calais: { units: [(fr5)] }
---
name: Nobody retreats into an unbesieged enemy fort
rules: paths-of-glory
cites: [R3, R6]
position:
  base: empty
  turn: 3
  spaces:
    belfort: { units: [ge7], control: cp, fort: destroyed }
    mulhouse: { units: [fr1], control: ap }
    nancy: { control: cp, fort: destroyed }
steps:
  - cp: |
      play none
      attack mulhouse from belfort
    ap: |
      retreat
dice:
  - { kind: fire, by: cp, faces: [3] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    ap: { removed: [fr1] }
    spaces:
      strasbourg: { units: [] }
---
name: A unit that could make only its first step still shows the way
rules: paths-of-glory
cites: [V4, R6]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { control: cp }
    cambrai: { control: cp }
    amiens: { control: cp }
    rouen: { units: [ge1], control: cp }
    le-mans: { units: [gec], control: cp }
    caen: { units: [fr5] }
steps:
  - cp: |
      play none
      attack caen from rouen
      advance to farthest
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      cherbourg: { units: [ge1], control: cp }
---
name: The attacker may advance after a tie, if the defenders are gone
rules: paths-of-glory
cites: [V1]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2, ge3], control: cp }
    cambrai: { units: [(fr5)] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      advance
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [6] }
expect:
  position:
    spaces:
      cambrai: { units: [ge3] }
      sedan: { units: [(ge2)] }
---
name: Those that would overstack stay where they were
rules: paths-of-glory
cites: [V1, Q7]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12] }
  spaces:
    koblenz: { units: [ge2, ge3, gec] }
    metz: { units: [ge4] }
    sedan: { units: [(frc)] }
steps:
  - cp: |
      play 12 ops
      attack sedan from koblenz, metz
      advance
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      sedan: { units: [ge2, ge3, ge4] }
      koblenz: { units: [gec] }
---
name: A full replacement corps forces a retreat, and may advance
rules: paths-of-glory
cites: [L4, R1, V1]
position:
  base: empty
  turn: 3
  cp: { reserve: [gec] }
  spaces:
    sedan: { units: [(ge2)], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      advance
dice:
  - { kind: fire, by: cp, faces: [6] }
  - { kind: fire, by: ap, faces: [4] }
expect:
  position:
    spaces:
      cambrai: { units: [gec] }
---
name: An advance into a standing fort needs a force that besieges it
rules: paths-of-glory
cites: [V5]
position:
  base: empty
  turn: 3
  spaces:
    metz: { units: [gec, gec] }
    verdun: { units: [(frc)] }
steps:
  - cp: |
      play none
      attack verdun from metz
      advance
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      verdun: { units: [], fort: intact }
      metz: { units: [gec, (gec)] }
---
# Army 15, die 2: LN 5. Army 6-8, die 1: LN 3.
name: An army does, and stops there; a later unit passes
rules: paths-of-glory
cites: [V5, F1]
position:
  base: empty
  turn: 3
  spaces:
    metz: { units: [ge4, ge5, ge6] }
    verdun: { units: [fr3] }
steps:
  - cp: |
      play none
      attack verdun from metz
      advance ge5 to bar-le-duc
      advance ge6 to bar-le-duc
    ap: |
      retreat to bar-le-duc to dijon
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      verdun: { units: [ge5], control: ap, fort: besieged }
      bar-le-duc: { units: [ge6], control: cp }
---
name: CP does not follow into Amiens while the ban lasts
rules: paths-of-glory
cites: [V5, M4]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      advance to amiens
    ap: |
      retreat to amiens to paris
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    spaces:
      cambrai: { units: [ge2] }
      amiens: { units: [], control: ap }
---
name: It may take Amiens as the defending space
rules: paths-of-glory
cites: [V5]
position:
  base: empty
  turn: 3
  spaces:
    sedan: { control: cp }
    cambrai: { units: [ge2], control: cp }
    amiens: { units: [frc] }
steps:
  - cp: |
      play none
      attack amiens from cambrai
      advance
dice:
  - { always: 1 }
expect:
  position:
    spaces:
      amiens: { units: [ge2], control: cp }
---
name: A defender that may hold a card is asked, and may use one
rules: paths-of-glory
cites: [Q2, Q3]
options: { ask: true }
position:
  base: empty
  turn: 3
  ap: { hand: [ap04] }
  spaces:
    tannenberg: { units: [ge8] }
    plock: { units: [ru2] }
steps:
  - cp: |
      play none
      attack plock from tannenberg
  - ap: |
      use 4
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [3] }
expect:
  position:
    ap: { out: [ap04] }
    spaces:
      tannenberg: { units: [(ge8)] }
---
name: An answer with a card that does not fit is refused
rules: paths-of-glory
cites: [Q2, C11]
options: { ask: true }
position:
  base: empty
  turn: 3
  ap: { hand: [ap04] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
  - ap: |
      use 4
dice: []
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: The attacker is asked for cards after a flank roll
rules: paths-of-glory
cites: [Q2]
options: { ask: true }
position:
  base: empty
  turn: 3
  cp: { hand: [cp12, cp15], commitment: limited }
  spaces:
    koblenz: { units: [ge2] }
    metz: { units: [ge4] }
    sedan: { units: [frc] }
steps:
  - cp: |
      play 12 ops
      flank sedan from koblenz, metz
  - cp: |
      use 15
dice:
  - { kind: flank, faces: [6] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    cp: { out: [cp15] }
  rolls: { flank: 1 }
---
name: An order for the space spares the question
rules: paths-of-glory
cites: [Q1]
options: { ask: true }
position:
  base: empty
  turn: 3
  ap: { hand: [ap01] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      advance
    ap: |
      use none at cambrai
      retreat from cambrai to amiens
  - ap: |
      pass
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [2] }
expect:
  position:
    round: 2
    spaces:
      amiens: { units: [(fr5)] }
---
name: A general order is the default of a question
rules: paths-of-glory
cites: [Q1]
options: { ask: true }
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      retreat to brussels
  - {}
  - cp: |
      advance
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [2] }
expect:
  position:
    spaces:
      brussels: { units: [(fr5)] }
      cambrai: { units: [ge2] }
---
name: An unlawful payment is refused as an answer
rules: paths-of-glory
cites: [Q2, L1]
options: { ask: true }
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5, fr6, frc] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
  - ap: |
      losses frc
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: So is an unlawful retreat
rules: paths-of-glory
cites: [Q2, R4]
options: { ask: true }
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
    brussels: { control: cp }
steps:
  - cp: |
      play none
      attack cambrai from sedan
  - ap: |
      retreat to brussels
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [2] }
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: So is holding in the clear
rules: paths-of-glory
cites: [Q2, R2]
options: { ask: true }
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
  - ap: |
      hold
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [2] }
expect:
  refused: [{ seat: ap, line: 1 }]
---
name: So is an advance too far
rules: paths-of-glory
cites: [Q2, V1]
options: { ask: true }
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
  - ap: |
      retreat to amiens
  - cp: |
      advance to amiens
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [2] }
expect:
  refused: [{ seat: cp, line: 1 }]
---
name: So is a new action
rules: paths-of-glory
cites: [Q2]
options: { ask: true }
position:
  base: empty
  turn: 3
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
  - ap: |
      play none
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [2] }
expect:
  refused: [{ seat: ap, line: 1 }]
