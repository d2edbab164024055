# The expected results are model-labelled.
# Army 6-8, die 3: LN 4. Nobody is left to fire back.
name: Wireless Intercepts flanks Russians with no roll
rules: paths-of-glory
cites: [Z2, B2]
position:
  base: empty
  turn: 2
  cp: { hand: [cp12, cp02] }
  spaces:
    tannenberg: { units: [ru2], control: ap }
    insterberg: { units: [ge8] }
    danzig: { units: [gec] }
steps:
  - cp: |
      play cp12 ops
      flank tannenberg from insterberg, danzig
      use cp02
dice:
  - { kind: fire, by: cp, faces: [3] }
expect:
  position:
    cp: { out: [cp02] }
    ap: { removed: [ru2] }
  rolls: { flank: 0, fire: 1 }
---
name: Wireless Intercepts is no use against the French
rules: paths-of-glory
cites: [Z2, B1]
position:
  base: empty
  turn: 3
  cp: { hand: [cp12, cp02] }
  spaces:
    sedan: { units: [fr5] }
    koblenz: { units: [ge2] }
    metz: { units: [ge4] }
steps:
  - cp: |
      play cp12 ops
      flank sedan from koblenz, metz
      use cp02
dice:
  - { kind: flank, faces: [1] }
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    cp: { hand: [cp02], out: [] }
  rolls: { flank: 1 }
---
# Army 5, die 2: LN 3, and the step comes back. Army 3, die 1: LN 1.
name: Withdrawal is played by naming it
rules: paths-of-glory
cites: [P6, R7, B1]
position:
  base: empty
  turn: 2
  ap: { hand: [ap06] }
  spaces:
    sedan: { units: [fr5] }
    koblenz: { units: [ge2] }
steps:
  - cp: |
      play none
      attack sedan from koblenz
    ap: |
      use ap06 at sedan
      retreat from sedan to cambrai
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    ap: { out: [ap06] }
    spaces:
      cambrai: { units: [fr5] }
      sedan: { units: [] }
---
# Army 9-11, die 4: LN 5. Army 6-8, die 1: LN 3.
name: They Shall Not Pass holds Verdun and is then discarded
rules: paths-of-glory
cites: [P39]
position:
  base: empty
  turn: 12
  ap: { hand: [ap39] }
  spaces:
    verdun: { units: [fr3] }
    metz: { units: [ge4, ge5] }
steps:
  - cp: |
      play none
      attack verdun from metz
    ap: |
      use ap39
dice:
  - { kind: fire, by: cp, faces: [4] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    ap: { discard: [ap39] }
    spaces:
      verdun: { units: [(fr3)] }
---
# Army 4, die 3: LN 3. Army 5, die 1: LN 2.
name: Landships let the Royal Tank Corps cancel both trench shifts
rules: paths-of-glory
cites: [P28, P48]
position:
  base: empty
  turn: 15
  active: ap
  ap: { hand: [ap28, ap48] }
  spaces:
    amiens: { units: [br1] }
    cambrai: { units: [ge1], control: cp, trench: { cp: 2 } }
    sedan: { control: cp }
steps:
  - ap: |
      play ap28 event
      attack cambrai from amiens
      use ap48
    cp: |
      retreat from cambrai to sedan
dice:
  - { kind: fire, by: ap, faces: [3] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    ap: { discard: [ap48], out: [ap28] }
    spaces:
      amiens: { units: [br1] }
      sedan: { units: [(ge1)] }
---
# Army 3, die 1: LN 1. Army 2, die 5: LN 3.
name: Kemal puts Turkish corps on the army table
rules: paths-of-glory
cites: [Z31]
position:
  base: empty
  turn: 7
  active: ap
  at_war: [tu]
  cp: { hand: [cp31] }
  spaces:
    erivan: { units: [cau] }
    eleskirt: { units: [tuc, tuc] }
steps:
  - ap: |
      play none
      attack eleskirt from erivan
    cp: |
      use cp31
dice:
  - { kind: fire, by: ap, faces: [1] }
  - { kind: fire, by: cp, faces: [5] }
expect:
  position:
    cp: { discard: [cp31] }
    spaces:
      erivan: { units: [(cau)] }
      eleskirt: { units: [tuc, (tuc)] }
---
# Army 5, die 3: LN 3. Army 2, die 3: LN 2.
name: Von Below cancels an Italian trench
rules: paths-of-glory
cites: [Z43, B3]
position:
  base: empty
  turn: 15
  at_war: [it]
  ap: { commitment: total }
  cp: { hand: [cp43] }
  spaces:
    trieste: { units: [ge14] }
    udine: { units: [it1], trench: { ap: 2 } }
steps:
  - cp: |
      play none
      attack udine from trieste
      use cp43
    ap: |
      retreat from udine to venice
dice:
  - { kind: fire, by: cp, faces: [3] }
  - { kind: fire, by: ap, faces: [3] }
expect:
  position:
    cp: { out: [cp43] }
    spaces:
      venice: { units: [(it1)] }
      udine: { units: [], trench: { ap: 2 } }
---
# Army 5, die 1 + 1: LN 3. Army 3, die 1: LN 1.
name: Michael cancels the trench and adds 1
rules: paths-of-glory
cites: [Z49, B3]
position:
  base: empty
  turn: 17
  events: { cp54: 12 }
  cp: { hand: [cp49] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5], trench: { ap: 2 } }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      use cp49
      advance
    ap: |
      retreat from cambrai to amiens to rouen
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    vp: 11
    cp: { out: [cp49], war_status: 1 }
    spaces:
      cambrai: { units: [ge2], control: cp, trench: { cp: 1 } }
      rouen: { units: [(fr5)] }
---
name: Michael needs H-L Take Command
rules: paths-of-glory
cites: [Z49, B1]
position:
  base: empty
  turn: 17
  cp: { hand: [cp49] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5], trench: { ap: 2 } }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      use cp49
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    cp: { hand: [cp49], war_status: 0 }
    spaces:
      cambrai: { units: [fr5] }
---
# Army 9-11, die 1: LN 3. Then army 2, die 1: LN 1.
name: Blucher allows a flank attack on a trench
rules: paths-of-glory
cites: [Z50, B2]
position:
  base: empty
  turn: 17
  events: { cp54: 12 }
  cp: { hand: [cp12, cp50] }
  spaces:
    sedan: { units: [ge2], control: cp }
    brussels: { units: [ge1], control: cp }
    cambrai: { units: [fr5], trench: { ap: 2 } }
steps:
  - cp: |
      play cp12 ops
      flank cambrai from sedan, brussels
      use cp50
    ap: |
      retreat from cambrai to amiens to rouen
dice:
  - { kind: flank, faces: [4] }
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    cp: { out: [cp50] }
    spaces:
      rouen: { units: [(fr5)] }
  rolls: { flank: 1 }
---
name: Peace Offensive costs 1 VP with no advance
rules: paths-of-glory
cites: [Z51]
position:
  base: empty
  turn: 17
  events: { cp54: 12 }
  cp: { hand: [cp51] }
  spaces:
    sedan: { units: [ge2], control: cp }
    cambrai: { units: [fr5], trench: { ap: 2 } }
steps:
  - cp: |
      play none
      attack cambrai from sedan
      use cp51
    ap: |
      retreat from cambrai to amiens to rouen
dice:
  - { kind: fire, by: cp, faces: [2] }
  - { kind: fire, by: ap, faces: [1] }
expect:
  position:
    vp: 9
    spaces:
      rouen: { units: [(fr5)] }
      sedan: { units: [ge2] }
---
# Army 5, die 1 + 6 held to 6: LN 5. Army 6-8, die 4 + 1: LN 5.
name: German die cards add up
rules: paths-of-glory
cites: [B4, C11]
position:
  base: empty
  turn: 7
  cp: { hand: [cp03, cp15, cp19, cp30, cp35, cp40] }
  ap: { hand: [ap04] }
  spaces:
    munkacs: { units: [ge8] }
    stanislau: { units: [ru3, ru8], control: ap }
    tarnopol: { control: ap }
steps:
  - cp: |
      play none
      attack stanislau from munkacs
      use cp03, cp15, cp19, cp30, cp35, cp40
    ap: |
      use ap04
dice:
  - { kind: fire, by: cp, faces: [1] }
  - { kind: fire, by: ap, faces: [4] }
expect:
  position:
    cp: { out: [cp15, cp19, cp35], discard: [cp03, cp30, cp40] }
    ap: { out: [ap04] }
    spaces:
      munkacs: { units: [(ge8)] }
---
# Army 7 shifted to 5, die 1 + 4: LN 4. Army 10 shifted to 12-14, die 1 + 1: LN 4.
name: Allied die cards add up against machine guns
rules: paths-of-glory
cites: [B4, C11]
position:
  base: empty
  turn: 13
  active: ap
  ap: { hand: [ap01, ap18, ap19, ap21, ap36] }
  cp: { hand: [cp18] }
  spaces:
    cambrai: { units: [br1, fr5] }
    sedan: { units: [ge1, ge2], control: cp, trench: { cp: 1 } }
steps:
  - ap: |
      play ap01 ops
      attack sedan from cambrai
      use ap18, ap19, ap21, ap36
    cp: |
      use cp18
dice:
  - { kind: fire, by: ap, faces: [1] }
  - { kind: fire, by: cp, faces: [1] }
expect:
  position:
    ap: { out: [ap21], discard: [ap01, ap18, ap19, ap36] }
    cp: { discard: [cp18] }
---
# Corps 2 shifted to 1, die 3 + 1: LN 1. Corps 1, die 2 + 2: LN 1.
name: Liman von Sanders meets Severe Weather
rules: paths-of-glory
cites: [B4, C11]
position:
  base: empty
  turn: 7
  at_war: [tu]
  cp: { hand: [cp16] }
  ap: { hand: [ap07] }
  spaces:
    erzerum: { units: [tuc, tuc] }
    kars: { units: [ruc] }
steps:
  - cp: |
      play none
      attack kars from erzerum
      use cp16
    ap: |
      use ap07
dice:
  - { kind: fire, by: cp, faces: [3] }
  - { kind: fire, by: ap, faces: [2] }
expect:
  position:
    cp: { out: [cp16] }
    ap: { discard: [ap07] }
    spaces:
      erzerum: { units: [tuc, (tuc)] }
      kars: { units: [(ruc)] }
---
# Army 2 shifted to 1, die 4 + 1: LN 2. Army 3, die 2 + 2: LN 3.
name: Putnik meets Severe Weather
rules: paths-of-glory
cites: [B4, C11]
position:
  base: empty
  turn: 7
  active: ap
  ap: { hand: [ap05] }
  cp: { hand: [cp04] }
  spaces:
    valjevo: { units: [sb2] }
    sarajevo: { units: [ah6] }
steps:
  - ap: |
      play none
      attack sarajevo from valjevo
      use ap05
    cp: |
      use cp04
dice:
  - { kind: fire, by: ap, faces: [4] }
  - { kind: fire, by: cp, faces: [2] }
expect:
  position:
    cp: { face_up: [cp04] }
    ap: { discard: [ap05] }
    spaces:
      valjevo: { units: [(sb2)] }
      sarajevo: { units: [(ah6)] }
---
# No mobilization card of the Central Powers helps a defender in clear terrain.
name: No card question when public facts rule out every card
rules: paths-of-glory
cites: [B5, B6]
options: { ask: true }
position:
  base: empty
  turn: 1
  round: 2
  active: ap
  cp: { hand: [cp02, cp03, cp04] }
  spaces:
    dubno: { units: [ru3] }
    tarnopol: { units: [ah3] }
steps:
  - ap: |
      play none
      attack tarnopol from dubno
dice:
  - { kind: fire, by: ap, faces: [1] }
  - { kind: fire, by: cp, faces: [1] }
stopAtQuestion: true
expect:
  position:
    round: 3
    active: cp
    action: null
  rolls: { fire: 2 }
---
# For all that the enemy can see, the hand might hold Withdrawal.
name: The card question comes though the hand has no combat card
rules: paths-of-glory
cites: [B5, B6]
options: { ask: true }
position:
  base: empty
  turn: 2
  ap: { hand: [ap01], deck: [ap06] }
  spaces:
    sedan: { units: [fr5] }
    koblenz: { units: [ge2] }
steps:
  - cp: |
      play none
      attack sedan from koblenz
stopAtQuestion: true
expect:
  position:
    active: cp
  rolls: { fire: 0 }
