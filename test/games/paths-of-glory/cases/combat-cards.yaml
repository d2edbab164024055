name: A removable card adds to the die, and leaves the game
rules: paths-of-glory
cites: [C11, C12]
position:
  base: empty
  turn: 3
  cp: { hand: [cp15] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      use 15
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [4] }
expect:
  position:
    cp: { out: [cp15], used: [cp15], hand: [] }
    spaces:
      cambrai: { units: [(fr5)] }
---
name: A card whose conditions fail stays in the hand
rules: paths-of-glory
cites: [C11]
position:
  base: empty
  turn: 3
  cp: { hand: [cp03] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      use 3
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [4] }
expect:
  position:
    cp: { hand: [cp03] }
    spaces:
      cambrai: { units: [fr5] }
---
name: A face-up card is used by default, and discarded on a tie
rules: paths-of-glory
cites: [Q3, C12]
position:
  base: empty
  turn: 3
  cp: { face_up: [cp40] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [4] }
expect:
  position:
    cp: { face_up: [], discard: [cp40] }
    spaces:
      cambrai: { units: [(fr5)] }
---
name: Use none keeps it out of the combat
rules: paths-of-glory
cites: [Q3]
position:
  base: empty
  turn: 3
  cp: { face_up: [cp40] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      use none
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [4] }
expect:
  position:
    cp: { face_up: [cp40] }
    spaces:
      cambrai: { units: [fr5] }
---
name: A card is used once in a round
rules: paths-of-glory
cites: [C10]
position:
  base: empty
  turn: 3
  cp: { face_up: [cp40], used: [cp40] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      use 40
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [4] }
expect:
  position:
    cp: { face_up: [cp40] }
    spaces:
      cambrai: { units: [fr5] }
---
name: The next round frees it
rules: paths-of-glory
cites: [C10]
position:
  base: empty
  turn: 3
  active: ap
  cp: { face_up: [cp40], used: [cp40] }
steps:
  - ap: |
      pass
dice: []
expect:
  position:
    cp: { used: [] }
---
name: A standing use is for defence only
rules: paths-of-glory
cites: [Q3]
position:
  base: empty
  turn: 3
  cp: { hand: [cp15], standing: [use 15] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [4] }
expect:
  position:
    cp: { hand: [cp15] }
    spaces:
      cambrai: { units: [fr5] }
---
name: An unsupplied defender uses no cards
rules: paths-of-glory
cites: [C10]
position:
  base: empty
  turn: 3
  active: ap
  cp: { hand: [cp18] }
  spaces:
    cambrai: { units: [ge3], control: cp, trench: { cp: 1 } }
    amiens: { units: [fr5] }
steps:
  - ap: |
      play none
      attack cambrai from amiens
    cp: |
      use 18
dice:
  - { always: 1 }
expect:
  position:
    cp: { hand: [cp18] }
---
name: Severe Weather needs its terrain and season
rules: paths-of-glory
cites: [C11]
position:
  base: empty
  turn: 3
  active: ap
  cp: { hand: [cp04] }
  spaces:
    belfort: { units: [fr1] }
    mulhouse: { units: [ge7] }
steps:
  - ap: |
      play none
      attack mulhouse from belfort
    cp: |
      use 4
dice:
  - { always: 1 }
expect:
  position:
    cp: { face_up: [cp04] }
    spaces:
      belfort: { units: [(fr1)] }
---
name: In spring the mountains give it nothing
rules: paths-of-glory
cites: [C11]
position:
  base: empty
  turn: 5
  active: ap
  cp: { hand: [cp04] }
  spaces:
    belfort: { units: [fr1] }
    mulhouse: { units: [ge7] }
steps:
  - ap: |
      play none
      attack mulhouse from belfort
    cp: |
      use 4
dice:
  - { always: 1 }
expect:
  position:
    cp: { hand: [cp04] }
    spaces:
      belfort: { units: [fr1] }
---
name: Putnik retires after turn 7
rules: paths-of-glory
cites: [C11]
position:
  base: empty
  turn: 8
  active: ap
  ap: { hand: [ap05] }
  spaces:
    valjevo: { units: [sb2] }
    sarajevo: { units: [ahc] }
steps:
  - ap: |
      play none
      attack sarajevo from valjevo
      use 5
dice:
  - { always: 1 }
expect:
  position:
    ap: { hand: [ap05] }
---
name: The Alpenkorps may attack out of a mountain
rules: paths-of-glory
cites: [C11]
position:
  base: empty
  turn: 3
  at_war: [it]
  cp: { hand: [cp30] }
  spaces:
    trent: { units: [gec] }
    verona: { units: [itc] }
steps:
  - cp: |
      play none
      attack verona from trent
      use 30
dice:
  - { always: 1 }
expect:
  position:
    cp: { face_up: [cp30] }
---
name: Place of Execution raises war status in a combat
rules: paths-of-glory
cites: [C10, C11]
position:
  base: empty
  turn: 3
  events: { cp13: 2 }
  cp: { hand: [cp26] }
  spaces:
    metz: { units: [ge4] }
steps:
  - cp: |
      play none
      attack verdun from metz
      use 26
dice:
  - { always: 1 }
expect:
  position:
    events: { cp26: null }
    cp: { war_status: 1, out: [cp26] }
    spaces:
      verdun: { fort: destroyed }
---
name: It needs Falkenhayn first
rules: paths-of-glory
cites: [C10]
position:
  base: empty
  turn: 3
  cp: { hand: [cp26] }
  spaces:
    metz: { units: [ge4] }
steps:
  - cp: |
      play none
      attack verdun from metz
      use 26
dice:
  - { always: 1 }
expect:
  position:
    cp: { hand: [cp26] }
    spaces:
      verdun: { fort: intact }
---
name: A once card is discarded even by the winner
rules: paths-of-glory
cites: [C12]
position:
  base: empty
  turn: 3
  active: ap
  ap: { hand: [ap36] }
  spaces:
    cambrai: { units: [br1] }
    sedan: { units: [gec], control: cp, trench: { cp: 1 } }
steps:
  - ap: |
      play none
      attack sedan from cambrai
      use 36
dice:
  - { kind: fire, by: ap, faces: [6] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    ap: { discard: [ap36] }
---
# Army 5, die 2: LN 3, which the army alone could pay. Of three corps steps the last comes back.
name: A withdrawal pays with a corps step if it can, and gets it back
rules: paths-of-glory
cites: [R7]
position:
  base: empty
  turn: 3
  ap: { hand: [ap06] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5, frc, frc] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      advance
    ap: |
      use 6
      retreat to amiens
      losses fr5
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    ap: { out: [ap06] }
    spaces:
      cambrai: { units: [ge2] }
      amiens: { units: [fr5, (frc), (frc)] }
---
name: Else it gets an army step back, and retreats one space though it won
rules: paths-of-glory
cites: [R7]
position:
  base: empty
  turn: 3
  ap: { hand: [ap06] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      use 6
      retreat to amiens
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [6] }
expect:
  position:
    spaces:
      sedan: { units: [(ge2)] }
      amiens: { units: [fr5] }
---
name: A withdrawal brings back a destroyed army, and returns its corps
rules: paths-of-glory
cites: [R7, L4]
position:
  base: empty
  turn: 3
  ap: { hand: [ap06], reserve: [frc] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [(fr5)] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      use 6
      retreat to amiens
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    ap: { reserve: [frc], eliminated: [] }
    spaces:
      amiens: { units: [(fr5)] }
---
name: An army with no corps comes back if the loss was paid exactly
rules: paths-of-glory
cites: [R7]
position:
  base: empty
  turn: 3
  ap: { hand: [ap06] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [(fr5)] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      use 6
      retreat to amiens
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    ap: { removed: [] }
    spaces:
      amiens: { units: [(fr5)] }
---
name: And not otherwise
rules: paths-of-glory
cites: [R7]
position:
  base: empty
  turn: 3
  ap: { hand: [ap06] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [(fr5)] }
steps:
  - cp: |
      play none
      attack cambrai from sedan
    ap: |
      use 6
      retreat to amiens
dice:
  - { kind: fire, by: cp, faces: [4] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    ap: { removed: [fr5] }
    spaces:
      amiens: { units: [] }
